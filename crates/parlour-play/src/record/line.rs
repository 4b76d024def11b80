//! A line of the record: `2 ID GAME RULES won|lost TURNS HINTS PAR DAY LOST`, with tabs between.
//!
//! The 2 is its version; version 1 ends at par. A figure is `-` if it is not known, and starts with
//! `~` if it is an estimate.

use crate::coach::{Figure, Review};
use crate::day::Day;
use std::fmt;

/// A game that is over.
#[derive(Clone, Copy, Debug, PartialEq)]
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
    /// The par for its rules, once it has been judged.
    pub par: Option<Figure>,
    /// The day that it ended, or that of its daily code.
    pub day: Option<Day>,
    /// The turns that its moves gave away, once it has been judged.
    pub lost: Option<Figure>,
}

fn read_figure(cell: &str) -> Option<Figure> {
    let value =
        cell.trim_start_matches('~').parse().ok().filter(|value: &f64| value.is_finite())?;
    Some(Figure { value, is_exact: !cell.starts_with('~') })
}

fn write_figure(figure: Option<Figure>) -> String {
    match figure {
        Some(Figure { value, is_exact: true }) => format!("{value:.4}"),
        Some(Figure { value, is_exact: false }) => format!("~{value:.4}"),
        None => "-".into(),
    }
}

impl<'a> FinishedGame<'a> {
    /// Reads a line of either version.
    pub(super) fn parse(line: &'a str) -> Option<Self> {
        // On cells this short, splitting by an array of one character is faster than by the character.
        let mut cells = line.trim_end().split(['\t']);
        let mut next = || cells.next();
        let version = next().filter(|version| ["1", "2"].contains(version))?;
        let game = Self {
            id: next()?,
            game: next()?,
            rules: next()?,
            won: next().filter(|outcome| ["won", "lost"].contains(outcome))? == "won",
            turns: next()?.parse().ok()?,
            hints: next()?.parse().ok()?,
            par: read_figure(next()?),
            day: None,
            lost: None,
        };
        Some(match version {
            "1" => game.migrated(),
            _ => Self { day: next()?.parse().ok(), lost: read_figure(next()?), ..game },
        })
    }

    /// Marks the par of a line of version 1 as an estimate where it is one. That version has no `~`,
    /// and for Mastermind answered with counts it holds the mean of the entropy strategy.
    fn migrated(self) -> Self {
        let by_position = self.rules == "beginner" || self.rules.contains("by position");
        let is_exact = self.game != "mastermind" || by_position;
        Self { par: self.par.map(|par| Figure { is_exact, ..par }), ..self }
    }

    /// The line with the figures of the game's `review`.
    pub fn judged(self, review: &Review) -> Self {
        Self { par: Some(review.par()), lost: Some(review.lost()), ..self }
    }

    /// Whether `record` has the game `id`.
    pub fn is_on(record: &[u8], id: &str) -> bool {
        memchr::memmem::find(record, format!("\t{id}\t").as_bytes()).is_some()
    }

    /// What to append to `record` to put this game on it: nothing, if it is there already.
    pub fn addition_to(&self, record: &[u8]) -> String {
        if Self::is_on(record, self.id) { String::new() } else { format!("{self}\n") }
    }
}

/// Its line, with no ending.
impl fmt::Display for FinishedGame<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, game, rules, turns, hints, .. } = self;
        let outcome = if self.won { "won" } else { "lost" };
        let [par, lost] = [self.par, self.lost].map(write_figure);
        let day = self.day.map_or("-".into(), |day| day.to_string());
        write!(f, "2\t{id}\t{game}\t{rules}\t{outcome}\t{turns}\t{hints}\t{par}\t{day}\t{lost}")
    }
}
