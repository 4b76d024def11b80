//! Defines the arguments of the solver's commands.

use super::{Format, RuleFlags};
use bytesize::ByteSize;
use clap::builder::{PossibleValue, PossibleValuesParser, RangedI64ValueParser, TypedValueParser};
use clap::{Args, ValueEnum, value_parser};
use parlour_play::solving::Strategy;
use parlour_solver::{Guesses, Measure};
use std::path::PathBuf;
use std::time::Duration;

/// Reads a strategy's name, and lists the names in the help.
fn strategy() -> impl TypedValueParser<Value = Strategy> {
    let values =
        Strategy::ALL.map(|strategy| PossibleValue::new(strategy.name).help(strategy.about));
    PossibleValuesParser::new(values).try_map(|name| name.parse())
}

/// What an optimal strategy has least of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum GoalName {
    /// The guesses over all the games
    Total,
    /// The guesses in the longest game
    WorstCase,
}

impl From<GoalName> for Measure {
    fn from(name: GoalName) -> Self {
        match name {
            GoalName::Total => Self::Total,
            GoalName::WorstCase => Self::WorstCase,
        }
    }
}

/// Which codes may be guessed.
#[derive(Clone, Copy, Debug, Args)]
pub struct GuessesFlag {
    /// Guess only codes that fit every clue so far
    #[arg(long)]
    pub possible_only: bool,
}

impl GuessesFlag {
    /// The guesses that the flag allows.
    pub fn get(self) -> Guesses {
        Guesses::new(self.possible_only)
    }
}

/// How long `rank` and `assist` search unless they are told otherwise.
const USUAL_TIME: &str = "10s";

/// Reads a number of threads.
pub fn threads() -> RangedI64ValueParser<u16> {
    value_parser!(u16).range(1..=1024)
}

/// Reads a number of seconds, or a time with units such as `10m`.
fn duration(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds
        .or_else(|| humantime::parse_duration(text).ok())
        .ok_or("write a time like 90s, 10m or 2h".into())
}

/// Reads a size of memory such as `4G`, which must be at least 100 kB.
fn bytes(text: &str) -> Result<u64, String> {
    let bytes = text.parse::<ByteSize>().ok().map(|size| size.as_u64());
    bytes.filter(|&bytes| bytes >= 100_000).ok_or("write a size like 500M or 4G".into())
}

/// The limits of an optimal search.
#[derive(Debug, Default, PartialEq, Args)]
#[command(next_help_heading = "Optimal search")]
pub struct SearchFlags {
    /// Allow no game longer than this, up to 64
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=64))]
    pub max_turns: Option<u8>,
    /// Stop after this long, such as 10m, with the best strategy found
    #[arg(long, value_name = "TIME", value_parser = duration)]
    pub time_limit: Option<Duration>,
    /// Stay under this much memory, such as 4G [default: an eighth of what is allowed]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    pub memory: Option<u64>,
    /// A total that is known to be reachable; nothing is proven of higher ones
    #[arg(long, value_name = "TOTAL")]
    pub bound: Option<u64>,
}

/// `parlour solve`.
#[derive(Debug, Args)]
pub struct SolveArgs {
    /// How guesses are chosen
    #[arg(long, value_name = "NAME", default_value = Strategy::USUAL, ignore_case = true, value_parser = strategy())]
    pub strategy: Strategy,
    /// Open with this guess
    #[arg(long, value_name = "GUESS")]
    pub first: Option<String>,
    #[command(flatten)]
    pub guesses: GuessesFlag,
    /// The threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads())]
    pub threads: Option<u16>,
    /// Write the strategy as a JSON tree; compressed if the name ends in .gz
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// The form of the output
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: Format,
    #[command(flatten)]
    pub search: SearchFlags,
    /// What to find the least of
    #[arg(long, default_value = "total", ignore_case = true, help_heading = "Optimal search")]
    pub goal: GoalName,
    /// Keep the search's progress in this file, and go on from it if it exists
    #[arg(long, value_name = "FILE", help_heading = "Optimal search")]
    pub checkpoint: Option<PathBuf>,
    /// Of the strategies with the least total, give one with the shortest longest game
    #[arg(long, help_heading = "Optimal search")]
    pub shortest: bool,
    /// Write a proof of the lower bound, which `verify --certificate` checks
    #[arg(long, value_name = "FILE", help_heading = "Optimal search")]
    pub certificate: Option<PathBuf>,
    #[command(flatten)]
    pub rules: RuleFlags,
}

/// `parlour verify`.
#[derive(Debug, Args)]
pub struct VerifyArgs {
    /// A strategy, as `solve --out` writes it
    #[arg(required_unless_present = "certificate")]
    pub file: Option<PathBuf>,
    /// Check this proof of a lower bound, as `solve --certificate` writes it
    #[arg(long, value_name = "FILE")]
    pub certificate: Option<PathBuf>,
    /// The threads that check the certificate [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads(), requires = "certificate")]
    pub threads: Option<u16>,
    /// The form of the output
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: Format,
}

/// `parlour assist`.
#[derive(Debug, Args)]
pub struct AssistArgs {
    /// The guesses so far, each with its score; with none, a dialog
    #[arg(value_name = "GUESS=RIGHT,WRONG")]
    pub clues: Vec<String>,
    /// How guesses are chosen
    #[arg(long, value_name = "NAME", default_value = Strategy::USUAL, ignore_case = true, value_parser = strategy())]
    pub strategy: Strategy,
    /// Follow a stored strategy, under its rules
    #[arg(long, value_name = "FILE", conflicts_with = "strategy")]
    pub tree: Option<PathBuf>,
    #[command(flatten)]
    pub guesses: GuessesFlag,
    /// With --strategy optimal, give the best guess found after this long
    #[arg(long, value_name = "TIME", default_value = USUAL_TIME, value_parser = duration)]
    pub time_limit: Duration,
    /// The form of the output
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: Format,
    #[command(flatten)]
    pub rules: RuleFlags,
}

/// `parlour rank`.
#[derive(Debug, Args)]
pub struct RankArgs {
    /// The guesses so far, each with its score; with none, the openings are ranked
    #[arg(value_name = "GUESS=RIGHT,WRONG")]
    pub clues: Vec<String>,
    /// Value this guess too; may be given up to 100 times
    #[arg(long, value_name = "GUESS")]
    pub guess: Vec<String>,
    /// How many of the best guesses to give, up to 100 [default: 5, or every opening]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(0..=100))]
    pub top: Option<u8>,
    #[command(flatten)]
    pub guesses: GuessesFlag,
    /// Give the best totals found after this long
    #[arg(long, value_name = "TIME", default_value = USUAL_TIME, value_parser = duration)]
    pub time_limit: Duration,
    /// The threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads())]
    pub threads: Option<u16>,
    /// The form of the output
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: Format,
    #[command(flatten)]
    pub rules: RuleFlags,
}

/// The forms in which a strategy can be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum TreeFormat {
    /// A card to play from
    Text,
    /// A graph for Graphviz
    Dot,
}

/// `parlour show`.
#[derive(Debug, Args)]
pub struct ShowArgs {
    /// A strategy, as `solve --out` writes it
    pub file: PathBuf,
    /// The form of the output
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: TreeFormat,
    /// Show only the first so many guesses of each game
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub depth: Option<u32>,
}
