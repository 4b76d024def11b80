//! The lines of a save that hold each game's rules and deal.

use super::fields::{Fields, is_yes, number, pick};
use crate::settings::MastermindSettings;
use parlour_games::genie::{Card, Deck, Genie};
use parlour_games::mastermind::{Codes, Feedback, Mastermind};
use parlour_games::memory::{Deal, Memory};
use parlour_games::{Choice, Game, Invalid, fold_case};

/// A game that can be saved.
pub trait Saved: Game {
    /// Its name in saves and on the record.
    const GAME_KEY: &'static str;
    /// The keys of the lines that hold its settings and its secret.
    const KEYS: &'static [&'static str];

    /// Its settings and its secret as lines of `key: value`.
    fn write_setup(&self) -> String;

    /// The line for hard mode, if it is on. Only Mastermind has one. It is apart from the setup
    /// because it stands later in a save.
    fn write_mode(&self) -> &'static str {
        ""
    }

    /// The codes that its moves and notes are written in, if it is Mastermind.
    fn codes(&self) -> Option<Codes> {
        None
    }

    /// Reads the game as it was dealt, before any move.
    fn read_setup(fields: &Fields) -> Result<Self, Invalid>;
}

impl Saved for Genie {
    const GAME_KEY: &'static str = "genie";
    const KEYS: &'static [&'static str] = &["suits", "values", "tries", "suit", "value"];

    fn write_setup(&self) -> String {
        let (deck, secret) = (self.view().deck(), self.secret());
        let tries = self.view().tries().map_or("unlimited".into(), |tries| tries.to_string());
        let (suit, value) = (&deck.suits()[secret.suit].name, &deck.values()[secret.value].name);
        format!("{deck}\ntries: {tries}\nsuit: {suit}\nvalue: {value}\n")
    }

    fn read_setup(fields: &Fields) -> Result<Self, Invalid> {
        // The deck's lines are copied out at their own line numbers, so that an error names the right
        // line. Three are enough to show that one of the two comes twice.
        let mut lists = String::new();
        let deck_fields =
            fields.all().filter(|field| field.key == "suits" || field.key == "values");
        for field in deck_fields.take(3) {
            lists += &"\n".repeat(field.line - 1 - lists.lines().count());
            lists += &format!("{}: {}\n", field.key, field.value);
        }
        let deck = Deck::parse(&lists)?;
        let named = |key: &str, list: &[Choice]| {
            let position =
                |name: &str| list.iter().position(|item| fold_case(&item.name) == fold_case(name));
            fields.read(key, |name| {
                position(name).ok_or_else(|| Invalid::new("that is not in the deck"))
            })
        };
        let secret =
            Card { suit: named("suit", deck.suits())?, value: named("value", deck.values())? };
        let tries = fields.read("tries", |tries| {
            if fold_case(tries) == "unlimited" { Ok(None) } else { number(tries).map(Some) }
        })?;
        Self::new(deck, secret, tries)
    }
}

impl Saved for Memory {
    const GAME_KEY: &'static str = "memory";
    const KEYS: &'static [&'static str] = &["deal"];

    fn write_setup(&self) -> String {
        format!("deal: {}\n", self.secret())
    }

    fn read_setup(fields: &Fields) -> Result<Self, Invalid> {
        fields.read("deal", Deal::parse).map(Self::new)
    }
}

impl Saved for Mastermind {
    const GAME_KEY: &'static str = "mastermind";
    const KEYS: &'static [&'static str] =
        &["pegs", "alphabet", "repeats", "answers", "turns", "code", "hard"];

    fn write_setup(&self) -> String {
        let settings = MastermindSettings::new(self.view().rules, self.is_hard());
        format!(
            "pegs: {}\nalphabet: {}\nrepeats: {}\nanswers: {}\nturns: {}\ncode: {}\n",
            settings.pegs,
            settings.alphabet_text(),
            if settings.repeats { "yes" } else { "no" },
            if settings.feedback == Feedback::Counts { "counts" } else { "positions" },
            settings.turns,
            self.write_move(self.secret()),
        )
    }

    fn write_mode(&self) -> &'static str {
        if self.is_hard() { "hard: yes\n" } else { "" }
    }

    fn codes(&self) -> Option<Codes> {
        Some(self.view().rules.codes)
    }

    fn read_setup(fields: &Fields) -> Result<Self, Invalid> {
        let read_feedback = |text: &str| {
            pick(text, [("counts", Feedback::Counts), ("positions", Feedback::Positions)])
        };
        let settings = MastermindSettings {
            pegs: fields.read("pegs", number)?,
            repeats: fields.read("repeats", is_yes)?,
            alphabet: fields.read("alphabet", |text| Ok(text.chars().collect()))?,
            feedback: fields.read("answers", read_feedback)?,
            turns: fields.read("turns", number)?,
            is_hard: fields.optional("hard", is_yes)?.unwrap_or(false),
        };
        // If the settings contradict each other, the error names the alphabet's line.
        let rules = fields.read("alphabet", |_| settings.rules())?;
        let secret = fields.read("code", |code| rules.codes.parse(code))?;
        Ok(Self::new(rules, secret)?.hard(settings.is_hard))
    }
}
