//! The messages between the page and the worker, which travel as JSON.

mod checking;

pub use checking::*;

use parlour_play::backup::SavesByKey;
use parlour_play::blocks::Block;
use parlour_play::day::Day;
use parlour_play::link::Link;
use serde::{Deserialize, Serialize};

/// Some work for the worker. The comment on each kind says what its answer is.
#[derive(Deserialize, Serialize)]
pub enum Request {
    /// Asks for a hint at the turn that a save has reached. The answer is a `String`.
    Hint { save: String, level: usize },
    /// Asks for a [`Judgement`] on a game that is over.
    Judge { save: String, record: String, today: Day },
    /// Asks for a [`RecordReport`].
    Record { record: String, saves: SavesByKey, today: Day },
    /// Asks what the files add to this record and these saves, as an [`Imported`].
    Import { record: String, saves: SavesByKey },
    /// Asks for [`Advice`] after the link's clues.
    Advise(Link),
    /// Asks for the table, the answer key or a score, as blocks.
    Study(Link),
    /// Asks for the whole table as CSV, in a `String`.
    TableFile(Link),
    /// Asks for the report, as blocks, on the output at this `place` on the sheet for the files.
    Report { link: Link, place: usize },
    /// Asks for what the files come to, as a [`Checked`]. A sheet comes in parts, which are to be joined.
    Check(Link),
    /// Asks for a [`Solved`]. A long search also sends the best that it has so far.
    Solve(Link),
}

/// One message from the worker.
#[derive(Deserialize, Serialize)]
pub enum Reply<T> {
    /// The share of the work that is done.
    Progress(f64),
    /// The best answer so far.
    SoFar(T),
    /// The answer, or why there is none. Nothing follows it.
    Done(Result<T, String>),
}

/// What the coach says of a game.
#[derive(Clone, Deserialize, Serialize)]
pub struct Judgement {
    pub review: Vec<Block>,
    /// The player's skill out of 100, unless the game gave no way to tell.
    pub skill: Option<String>,
    /// Sentences about par, the best game and the streak. There are none after a loss.
    pub after_a_win: Vec<String>,
    /// Its line on the record, with the review's figures.
    pub line: Option<String>,
}

/// The report on the record.
#[derive(Clone, Deserialize, Serialize)]
pub struct RecordReport {
    /// Lines that the record lacked for the saved games, which the report includes.
    pub missing_lines: String,
    pub report: Vec<Block>,
}

/// What some files add to the player's games.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Imported {
    /// Lines for the record.
    pub lines: String,
    /// Saves to store.
    pub saves: SavesByKey,
    /// What became of each file.
    pub accounts: Vec<String>,
}

/// Where "I guess your code" stands.
#[derive(Clone, Deserialize, Serialize)]
pub struct Advice {
    /// The guess that waits for its score.
    pub guess: Option<String>,
    pub is_found: bool,
    /// The changes of one score that would mend the clues: the clue's place, and its two counts.
    pub corrections: Vec<(usize, [u8; 2])>,
    pub sentences: Vec<String>,
}

/// What a search came to, and its strategy as a file if it has one.
#[derive(Clone, Deserialize, Serialize)]
pub struct Solved {
    pub report: Vec<Block>,
    pub file: Option<String>,
}

/// The keys of a link to the solver that take a value, besides those of the rules.
pub const SOLVE_KEYS: [&str; 3] = ["strategy", "first", "goal"];
/// The most codes that the page solves by a heuristic, or guesses among.
pub const MOST_SOLVED: u64 = 100_000;
/// The most codes whose optimum it searches for.
pub const MOST_PROVEN: u64 = 10_000;
