//! A line of the record: `3 ID GAME RULES won|lost TURNS HINTS PAR DAY LOST TIME`, with tabs between.
//!
//! The 3 is its version; version 1 ends at par, and version 2 before the time.

use super::cells::{self, DateOrder, UNKNOWN};
use crate::coach::{Figure, Review};
use crate::day::Day;
use std::cmp::{self, Ordering};
use std::fmt;

const VERSION: u8 = 3;
/// The place of the day among the cells, from 0.
const DAY_CELL: usize = 8;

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
    /// The time that it ended, which puts the games in order.
    pub time: Option<u64>,
}

/// What a line of the record says.
pub(super) struct ParsedLine<'a> {
    pub game: FinishedGame<'a>,
    /// Whether its version has a cell for the time.
    pub has_a_time_cell: bool,
    /// What is wrong with the first figure or date that could not be read.
    pub bad_cell: Option<String>,
}

impl<'a> ParsedLine<'a> {
    /// Reads a line of any version. `date_order` is asked about a date that could be two days.
    pub fn parse(line: &'a str, date_order: impl FnOnce() -> Option<DateOrder>) -> Option<Self> {
        let mut cells = cells::split(line);
        let mut next = || cells.next();
        let version = next()?.parse().ok().filter(|version| (1..=VERSION).contains(version))?;
        let (id, game, rules) = (next().filter(|id| !id.is_empty())?, next()?, next()?);
        // A key that has been changed would make a second game or rule set out of one.
        let is_plain = |letter: char| matches!(letter, 'a'..='z' | '0'..='9' | ' ' | ',');
        if ![id, game, rules].iter().all(|key| key.chars().all(is_plain)) {
            return None;
        }
        let outcome = next()?;
        let won = outcome.eq_ignore_ascii_case("won");
        if !won && !outcome.eq_ignore_ascii_case("lost") {
            return None;
        }
        let (turns, hints) = (next()?.parse().ok()?, next()?.parse().ok()?);
        let mut since = |first_version| if version >= first_version { next() } else { Some("") };
        let (par, day, lost, time) = (since(1)?, since(2)?, since(2)?, since(3)?);

        let mut bad_cell = None;
        let read_time = |cell: &str| cell.parse().map_err(|_| format!("\"{cell}\" is no time"));
        let mut par = optional(par, cells::read_figure, &mut bad_cell);
        let day = optional(day, |cell| cells::read_day(cell, date_order), &mut bad_cell);
        let lost = optional(lost, cells::read_figure, &mut bad_cell);
        let time = optional(time, read_time, &mut bad_cell);
        // Version 1 has no `~`, and for Mastermind answered with counts its par is an estimate.
        if let (1, Some(par)) = (version, &mut par) {
            par.is_exact =
                game != "mastermind" || rules == "beginner" || rules.contains("by position");
        }
        let game = FinishedGame { id, game, rules, won, turns, hints, par, day, lost, time };
        Some(Self { game, has_a_time_cell: version >= 3, bad_cell })
    }

    /// The cell of `line` that should hold its day.
    pub fn date_of(line: &str) -> Option<&str> {
        cells::split(line).nth(DAY_CELL)
    }
}

/// The value of a `cell` that may be unknown. If it cannot be read, `first_error` says why.
fn optional<T>(
    cell: &str,
    read: impl FnOnce(&str) -> Result<T, String>,
    first_error: &mut Option<String>,
) -> Option<T> {
    if cell.is_empty() || cell == UNKNOWN {
        return None;
    }
    read(cell).map_err(|why| first_error.get_or_insert(why)).ok()
}

impl FinishedGame<'_> {
    /// How the key of the daily code's rules begins.
    pub const DAILY: &'static str = "daily";

    /// The line with the figures of the game's `review`.
    pub fn judged(self, review: &Review) -> Self {
        Self { par: Some(review.par()), lost: Some(review.lost()), ..self }
    }

    /// When it ended, as nearly as is known.
    pub fn time_or_day(&self) -> u64 {
        self.time.or(self.day.map(Day::start)).unwrap_or(0)
    }

    /// Puts the better ending first: a win, then the one with fewer hints, then the shorter.
    pub(super) fn compare_endings(&self, other: &Self) -> Ordering {
        let ending = |line: &Self| (!line.won, line.hints, line.turns, line.game, line.rules);
        ending(self).cmp(&ending(other))
    }

    /// What two lines about one game come to, in whichever order they are met. Two copies of a save
    /// can end differently, and then the better ending counts. Lines that agree on the ending fill
    /// in each other's gaps.
    pub(super) fn merged(self, other: Self) -> Self {
        match self.compare_endings(&other) {
            Ordering::Less => self,
            Ordering::Greater => other,
            Ordering::Equal => {
                let date =
                    |line: &Self| (line.day.is_none(), line.time.is_none(), line.day, line.time);
                let (par, lost) = (surer(self.par, other.par), surer(self.lost, other.lost));
                Self { par, lost, ..cmp::min_by_key(self, other, date) }
            }
        }
    }
}

/// A figure rather than none, and an exact one rather than an estimate. The lower breaks a tie.
fn surer(one: Option<Figure>, other: Option<Figure>) -> Option<Figure> {
    let order = |one: &Figure, other: &Figure| {
        other.is_exact.cmp(&one.is_exact).then(one.value.total_cmp(&other.value))
    };
    one.into_iter().chain(other).min_by(order)
}

/// Its line, with no ending.
impl fmt::Display for FinishedGame<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, game, rules, turns, hints, .. } = self;
        let outcome = if self.won { "won" } else { "lost" };
        write!(f, "{VERSION}\t{id}\t{game}\t{rules}\t{outcome}\t{turns}\t{hints}")?;
        let optional_cells = [
            self.par.map(cells::write_figure),
            self.day.map(|day| day.to_string()),
            self.lost.map(cells::write_figure),
            self.time.map(|time| time.to_string()),
        ];
        optional_cells
            .iter()
            .try_for_each(|cell| write!(f, "\t{}", cell.as_deref().unwrap_or(UNKNOWN)))
    }
}
