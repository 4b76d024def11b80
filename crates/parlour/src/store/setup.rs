//! The lines of a save that hold each game's rules and deal.

use parlour_games::genie::{Deck, Genie};
use parlour_games::mastermind::{Codes, Feedback, Mastermind, Rules};
use parlour_games::memory::{Deal, Memory};
use parlour_games::{Choice, Game, Invalid, fold_case};
use std::str::FromStr;

/// A game that can be saved.
pub trait Saved: Game {
    /// Its name in saves and on the record.
    const NAME: &'static str;
    /// The keys of its set-up.
    const KEYS: &'static [&'static str];

    /// Its set-up as lines of `key: value`.
    fn write_setup(&self) -> String;

    /// The game as it was dealt.
    fn read_setup(fields: &Fields) -> Result<Self, Invalid>;
}

/// A line of a save.
pub struct Field<'a> {
    pub line: usize,
    pub key: String,
    pub value: &'a str,
}

/// The lines of a save, without blank ones and comments.
pub struct Fields<'a>(Vec<Field<'a>>);

impl<'a> Fields<'a> {
    /// Splits each line at its first colon.
    pub fn split(text: &'a str) -> Self {
        let field = |(text, line): (&'a str, usize)| {
            let (key, value) = text.split_once(':').unwrap_or((text, ""));
            Field { line, key: fold_case(key), value: value.trim() }
        };
        let has_content =
            |(text, _): &(&str, usize)| !text.trim().is_empty() && !text.trim().starts_with('#');
        Self(text.lines().zip(1..).filter(has_content).map(field).collect())
    }

    /// Every line.
    pub fn all(&self) -> impl Iterator<Item = &Field<'a>> {
        self.0.iter()
    }

    /// The one value of `key`, as `read` takes it.
    pub fn read<T>(
        &self,
        key: &str,
        read: impl FnOnce(&str) -> Result<T, Invalid>,
    ) -> Result<T, Invalid> {
        let mut found = self.all().filter(|field| field.key == key);
        match (found.next(), found.next()) {
            (Some(field), None) => read(field.value).map_err(|why| why.on_line(field.line)),
            (Some(_), Some(again)) => {
                Err(Invalid::new(format!("\"{key}\" comes twice")).on_line(again.line))
            }
            (None, _) => Err(Invalid::new(format!("it has no \"{key}\" line"))),
        }
    }

    /// Whether the value of `key` is the first of two `words`.
    fn either(&self, key: &str, words: [&str; 2]) -> Result<bool, Invalid> {
        self.read(key, |value| {
            Ok(Choice::pick(&words.map(|word| Choice::new(word, word)), value)? == 0)
        })
    }

    /// Whether the value of `key` is yes rather than no.
    pub fn yes(&self, key: &str) -> Result<bool, Invalid> {
        self.either(key, ["yes", "no"])
    }
}

fn number<T: FromStr>(text: &str) -> Result<T, Invalid> {
    text.parse().map_err(|_| Invalid::new("a number belongs here"))
}

impl Saved for Genie {
    const NAME: &'static str = "genie";
    const KEYS: &'static [&'static str] = &["suits", "values", "tries", "suit", "value"];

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
    const NAME: &'static str = "memory";
    const KEYS: &'static [&'static str] = &["deal"];

    fn write_setup(&self) -> String {
        format!("deal: {}\n", self.secret())
    }

    fn read_setup(fields: &Fields) -> Result<Self, Invalid> {
        fields.read("deal", Deal::parse).map(Self::new)
    }
}

impl Saved for Mastermind {
    const NAME: &'static str = "mastermind";
    const KEYS: &'static [&'static str] =
        &["pegs", "alphabet", "repeats", "answers", "turns", "code"];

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

    fn read_setup(fields: &Fields) -> Result<Self, Invalid> {
        let (pegs, repeats) = (fields.read("pegs", number)?, fields.yes("repeats")?);
        let codes =
            fields.read("alphabet", |alphabet| Codes::with_alphabet(pegs, alphabet, repeats))?;
        let feedback = if fields.either("answers", ["counts", "positions"])? {
            Feedback::Counts
        } else {
            Feedback::Positions
        };
        let rules = Rules { codes, feedback, turns: fields.read("turns", number)? };
        Self::new(rules, fields.read("code", |code| codes.parse(code))?)
    }
}
