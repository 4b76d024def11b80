//! What an output can turn out to be, in place of the table that was asked for.

use parlour_games::mastermind::{Code, Codes};

/// What an output is. None of these passes a check.
#[derive(Debug)]
pub enum Recognised {
    /// One table or more, under other rules.
    OtherRules(Box<OtherRules>),
    /// A run of a game that prints no table.
    Run(CardGame),
    /// The source of a program in C or C++.
    Program,
}

/// A game whose program Parlour can grade, but whose output it cannot check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardGame {
    /// The genie's game.
    Genie,
    /// Memory.
    Memory,
}

impl CardGame {
    /// The name of the exercise that grades it.
    pub fn exercise(self) -> &'static str {
        match self {
            Self::Genie => "genie",
            Self::Memory => "memory",
        }
    }

    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Genie => "the genie's game",
            Self::Memory => "Memory",
        }
    }
}

/// The rules that an output's tables are really for, and how the tables fare under them.
#[derive(Debug)]
pub struct OtherRules {
    /// The codes of those rules.
    pub codes: Codes,
    /// The code of each table.
    pub table_codes: Vec<Code>,
    /// How many rows all the tables have.
    pub rows: u64,
    /// How many of those, and of the rows outside the tables, are wrong.
    pub wrong: u64,
    /// How many guesses have no row.
    pub missing: u64,
    /// How many rows repeat a guess.
    pub repeated: u64,
    /// How many lines look like rows but cannot be read.
    pub unreadable: u64,
}

impl OtherRules {
    /// Whether each of its guesses is one of the `asked` codes too. Its table may then be theirs, from
    /// a program whose loops leave guesses out.
    pub(super) fn is_part_of(&self, asked: &Codes) -> bool {
        let (size, asked_size) = (self.codes.size(), asked.size());
        size.pegs() == asked_size.pegs()
            && (asked_size.repeats() || !size.repeats())
            && self.codes.alphabet().iter().all(|&letter| asked.symbol(letter).is_some())
    }
}
