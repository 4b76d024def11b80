//! The lines of a save that hold each game's rules and deal.

use super::fields::{Fields, is_first, is_yes};
use crate::words::preset_of;
use parlour_games::genie::{Deck, Genie};
use parlour_games::mastermind::{Codes, Feedback, Mastermind, Rules};
use parlour_games::memory::{Deal, Memory};
use parlour_games::{Choice, Game, Invalid, fold_case};
use std::str::FromStr;

/// A game that can be saved.
pub trait Saved: Game {
    /// What stands for it in saves and on the record.
    const GAME_KEY: &'static str;
    /// The keys of its set-up.
    const KEYS: &'static [&'static str];

    /// What stands for its rules on the record. Games with the same key are added up, so a key
    /// never changes.
    fn rules_key(&self) -> String;

    /// Its set-up as lines of `key: value`.
    fn write_setup(&self) -> String;

    /// The lines of its set-up that version 1 did not have.
    fn added_setup(&self) -> &'static str {
        ""
    }

    /// The codes that its moves and notes are written in, if they are.
    fn codes(&self) -> Option<Codes> {
        None
    }

    /// The game as it was dealt.
    fn read_setup(fields: &Fields) -> Result<Self, Invalid>;
}

fn number<T: FromStr>(text: &str) -> Result<T, Invalid> {
    text.parse().map_err(|_| Invalid::new("a number belongs here"))
}

impl Saved for Genie {
    const GAME_KEY: &'static str = "genie";
    const KEYS: &'static [&'static str] = &["suits", "values", "tries", "suit", "value"];

    fn rules_key(&self) -> String {
        let deck = self.view().deck();
        let deck = match *deck == Deck::standard() {
            true => "standard".into(),
            false => format!("{}x{}", deck.suits().len(), deck.values().len()),
        };
        match self.view().tries() {
            None => format!("{deck} deck"),
            Some(1) => format!("{deck} deck, 1 try"),
            Some(tries) => format!("{deck} deck, {tries} tries"),
        }
    }

    fn write_setup(&self) -> String {
        let (deck, secret) = (self.view().deck(), self.secret());
        let tries = self.view().tries().map_or("unlimited".into(), |tries| tries.to_string());
        let (suit, value) = (&deck.suits()[secret.suit].name, &deck.values()[secret.value].name);
        format!("{deck}\ntries: {tries}\nsuit: {suit}\nvalue: {value}\n")
    }

    fn read_setup(fields: &Fields) -> Result<Self, Invalid> {
        // The deck's two lines keep their places, so that a refusal names the right one.
        let mut lists = String::new();
        for field in
            fields.all().filter(|field| ["suits", "values"].contains(&field.key.as_str())).take(3)
        {
            lists += &format!(
                "{}{}: {}\n",
                "\n".repeat(field.line - 1 - lists.lines().count()),
                field.key,
                field.value
            );
        }
        let deck = Deck::parse(&lists)?;
        let named = |key: &str, list: &[Choice]| {
            let position =
                |name: &str| list.iter().position(|item| fold_case(&item.name) == fold_case(name));
            fields.read(key, |name| {
                position(name).ok_or_else(|| Invalid::new("that is not in the deck"))
            })
        };
        let secret = parlour_games::genie::Card {
            suit: named("suit", deck.suits())?,
            value: named("value", deck.values())?,
        };
        let tries = fields.read("tries", |tries| {
            (fold_case(tries) != "unlimited").then(|| number(tries)).transpose()
        })?;
        Self::new(deck, secret, tries)
    }
}

impl Saved for Memory {
    const GAME_KEY: &'static str = "memory";
    const KEYS: &'static [&'static str] = &["deal"];

    fn rules_key(&self) -> String {
        match self.view().pairs() {
            1 => "1 pair".into(),
            pairs => format!("{pairs} pairs"),
        }
    }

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

    fn rules_key(&self) -> String {
        let (rules, hard) = (self.view().rules, if self.is_hard() { ", hard" } else { "" });
        if let Some(preset) = preset_of(rules) {
            return format!("{}{hard}", preset.name());
        }
        let size = rules.codes.size();
        let repeats = if size.repeats() { "" } else { " without repeats" };
        let answers = if rules.feedback == Feedback::Counts { "" } else { " by position" };
        format!("{}x{}{repeats}{answers}, {} turns{hard}", size.pegs(), size.symbols(), rules.turns)
    }

    fn write_setup(&self) -> String {
        let Rules { codes, feedback, turns } = self.view().rules;
        format!(
            "pegs: {}\nalphabet: {}\nrepeats: {}\nanswers: {}\nturns: {turns}\ncode: {}\n",
            codes.size().pegs(),
            String::from_iter(codes.alphabet()),
            if codes.size().repeats() { "yes" } else { "no" },
            if feedback == Feedback::Counts { "counts" } else { "positions" },
            codes.spell(self.secret()),
        )
    }

    fn added_setup(&self) -> &'static str {
        if self.is_hard() { "hard: yes\n" } else { "" }
    }

    fn codes(&self) -> Option<Codes> {
        Some(self.view().rules.codes)
    }

    fn read_setup(fields: &Fields) -> Result<Self, Invalid> {
        let (pegs, repeats) = (fields.read("pegs", number)?, fields.read("repeats", is_yes)?);
        let codes =
            fields.read("alphabet", |alphabet| Codes::with_alphabet(pegs, alphabet, repeats))?;
        let feedback = if fields.read("answers", |it| is_first(["counts", "positions"], it))? {
            Feedback::Counts
        } else {
            Feedback::Positions
        };
        let rules = Rules { codes, feedback, turns: fields.read("turns", number)? };
        let is_hard = fields.optional("hard", is_yes)?.unwrap_or(false);
        Ok(Self::new(rules, fields.read("code", |code| codes.parse(code))?)?.hard(is_hard))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deal::Origin;
    use parlour_games::mastermind::Preset;

    #[test]
    fn the_keys_of_released_records_stay_as_they_are() {
        let origin = Origin::Seed("tea".into());
        let genie = |deck, tries| origin.genie(deck, tries).unwrap().rules_key();
        let small = Deck::parse("suits: a\nvalues: b, c").unwrap();
        assert_eq!(genie(Deck::standard(), None), "standard deck");
        assert_eq!(genie(Deck::standard(), Some(3)), "standard deck, 3 tries");
        assert_eq!(genie(small, Some(1)), "1x2 deck, 1 try");
        let memory = |pairs| origin.memory(pairs).unwrap().rules_key();
        assert_eq!([1, 10].map(memory), ["1 pair", "10 pairs"]);
        let mastermind = |rules| origin.mastermind(rules).unwrap().rules_key();
        let short = |preset: Preset| mastermind(Rules { turns: 1, ..preset.rules() });
        assert_eq!(mastermind(Preset::Classic.rules()), "classic");
        assert_eq!(short(Preset::Bulls), "4x10 without repeats, 1 turns");
        assert_eq!(short(Preset::Beginner), "4x5 by position, 1 turns");
    }
}
