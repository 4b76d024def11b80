//! The arguments of the solver's commands.

use super::{Format, RuleFlags};
use clap::{Args, ValueEnum, value_parser};
use parlour_solver::Heuristic;
use std::path::PathBuf;

/// How guesses are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Strategy {
    /// The lowest code that is still possible
    Simple,
    /// The guess whose largest part is smallest
    Knuth,
    /// The guess with the most parts
    MostParts,
    /// The guess with the least sum of squared part sizes
    ExpectedSize,
    /// The guess with the least sum of n log n over its parts
    Entropy,
}

impl Strategy {
    /// The solver's name for it.
    pub fn heuristic(self) -> Heuristic {
        match self {
            Self::Simple => Heuristic::Simple,
            Self::Knuth => Heuristic::Knuth,
            Self::MostParts => Heuristic::MostParts,
            Self::ExpectedSize => Heuristic::ExpectedSize,
            Self::Entropy => Heuristic::Entropy,
        }
    }

    /// Its name, as it is typed.
    pub fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
    }
}

/// `parlour solve`.
#[derive(Debug, Args)]
pub struct SolveArgs {
    /// How guesses are chosen
    #[arg(long, value_name = "NAME", default_value = "entropy", ignore_case = true)]
    pub strategy: Strategy,
    /// Open with this guess
    #[arg(long, value_name = "GUESS")]
    pub first: Option<String>,
    /// The threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Write the strategy as a JSON tree; compressed if the name ends in .gz
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// The form of the output
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: Format,
    #[command(flatten)]
    pub rules: RuleFlags,
}

/// `parlour verify`.
#[derive(Debug, Args)]
pub struct VerifyArgs {
    /// A strategy, as `solve --out` writes it
    pub file: PathBuf,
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
    #[arg(long, value_name = "NAME", default_value = "entropy", ignore_case = true)]
    pub strategy: Strategy,
    /// The form of the output
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: Format,
    #[command(flatten)]
    pub rules: RuleFlags,
}
