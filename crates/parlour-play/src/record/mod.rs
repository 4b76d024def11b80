//! The player's record: one line for each finished game, only ever added to.
//!
//! A line is `1 ID GAME RULES won|lost TURNS HINTS PAR`, with tabs between. The 1 is its version.

mod sums;

pub use sums::{Standing, Stats};

use std::fmt;

/// Room for five million games.
pub const LARGEST_MEGABYTES: usize = 300;

/// A line of the record.
#[derive(Debug, PartialEq)]
pub struct FinishedGame<'a> {
    /// The id of its save.
    pub id: &'a str,
    /// The key of the game.
    pub game: &'a str,
    /// The key of its rules.
    pub rules: &'a str,
    /// Whether the secret was found.
    pub won: bool,
    /// The turns taken.
    pub turns: u32,
    /// The hints asked for.
    pub hints: u32,
    /// The par for its rules, if that is known.
    pub par: Option<f64>,
}

impl<'a> FinishedGame<'a> {
    /// Reads a line of version 1.
    fn parse(line: &'a str) -> Option<Self> {
        let mut cells = line.trim_end().split('\t');
        let mut next = || cells.next();
        next().filter(|&version| version == "1")?;
        Some(Self {
            id: next()?,
            game: next()?,
            rules: next()?,
            won: next().filter(|outcome| ["won", "lost"].contains(outcome))? == "won",
            turns: next()?.parse().ok()?,
            hints: next()?.parse().ok()?,
            par: next()?.parse().ok().filter(|par: &f64| par.is_finite()),
        })
    }

    /// What to append to `record` to put this game on it: nothing, if it is there already.
    pub fn addition_to(&self, record: &[u8]) -> String {
        if memchr::memmem::find(record, format!("\t{}\t", self.id).as_bytes()).is_some() {
            return String::new();
        }
        let start = if record.last().is_some_and(|&last| last != b'\n') { "\n" } else { "" };
        format!("{start}{self}\n")
    }
}

/// Its line, with no ending.
impl fmt::Display for FinishedGame<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, game, rules, won, turns, hints, par } = self;
        let outcome = if *won { "won" } else { "lost" };
        let par = par.map_or("-".into(), |par| format!("{par:.4}"));
        write!(f, "1\t{id}\t{game}\t{rules}\t{outcome}\t{turns}\t{hints}\t{par}")
    }
}
