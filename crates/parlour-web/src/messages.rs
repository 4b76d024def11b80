//! What the page asks of the worker, and what comes back. Both go as JSON.

use parlour_play::blocks::Block;
use parlour_play::day::Day;
use parlour_play::link::Link;
use parlour_play::words::Phrase;
use serde::{Deserialize, Serialize};

/// Some work. Each says what it is answered with.
#[derive(Deserialize, Serialize)]
pub enum Request {
    /// A `String`: a hint that has been asked for in a save.
    Hint { save: String, level: usize },
    /// A [`Judgement`] on a game that is over.
    Judge { save: String, record: String, today: Day },
    /// Blocks: a record, added up.
    Record { record: String, today: Day },
    /// An [`Imported`] for each file. One that is neither kind is refused as the kind expected.
    Import { record: String, expects_a_record: bool },
    /// [`Advice`] after the link's clues.
    Advise(Link),
    /// Blocks: the table, the answer key or a score.
    Study(Link),
    /// A `String`: the whole table as CSV.
    TableFile(Link),
    /// Blocks: the report on one file.
    Report(Link),
    /// A [`Sheet`] for several files.
    Sheet(Link),
    /// A [`Solved`], perhaps after some that are not final.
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
    pub after_a_win: Vec<String>,
    /// Its line on the record, with the review's figures.
    pub line: Option<String>,
}

/// What a file turned out to be.
#[derive(Clone, Deserialize, Serialize)]
pub enum Imported {
    /// A save, as Parlour writes it.
    Save(String),
    /// A record: its lines that are new, and an account of them.
    Record(String, String),
    /// Neither, for this reason.
    Refused(String),
}

/// Where "I guess your code" stands.
#[derive(Clone, Deserialize, Serialize)]
pub struct Advice {
    /// The guess that waits for its score.
    pub guess: Option<String>,
    pub is_found: bool,
    pub sentences: Vec<String>,
}

/// How many files are right, the verdicts on each, and the same as CSV.
#[derive(Clone, Deserialize, Serialize)]
pub struct Sheet {
    pub summary: String,
    pub verdicts: Vec<Vec<Phrase>>,
    pub csv: String,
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
