//! Defines the arguments of `parlour jobs`.

use super::{Format, GuessesFlag, RuleFlags, SearchFlags, threads};
use clap::{Args, Subcommand};
use std::path::PathBuf;

/// Where the results go unless `--dir` is given.
const FOLDER: &str = "parlour-jobs";

/// The three steps of a search on many machines.
#[derive(Debug, Subcommand)]
pub enum JobsCommand {
    /// Print the jobs of an optimal search, one command a line
    #[command(after_help = "Example:\n  parlour jobs list --symbols 8 | parallel")]
    List(ListArgs),
    /// Do one job; `jobs list` writes these commands for you
    #[command(after_help = "Example:\n  parlour jobs run 0012=1,1 --symbols 8 --out 1.json")]
    Run(RunArgs),
    /// Join the results of all the jobs
    #[command(after_help = "Example:\n  parlour jobs merge --out best.json")]
    Merge(MergeArgs),
}

/// `parlour jobs list`.
#[derive(Debug, Args)]
pub struct ListArgs {
    /// The folder for the results
    #[arg(long, default_value = FOLDER)]
    pub dir: PathBuf,
    /// Open with this guess
    #[arg(long, value_name = "GUESS")]
    pub first: Option<String>,
    #[command(flatten)]
    pub guesses: GuessesFlag,
    /// The threads for each job
    #[arg(long, value_name = "N", default_value = "1", value_parser = threads())]
    pub threads: u16,
    #[command(flatten)]
    pub search: SearchFlags,
    #[command(flatten)]
    pub rules: RuleFlags,
}

/// `parlour jobs run`.
#[derive(Debug, Args)]
pub struct RunArgs {
    /// The opening and its score
    #[arg(value_name = "GUESS=RIGHT,WRONG")]
    pub clue: String,
    /// The file for the result
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// The opening that the whole run is held to
    #[arg(long, value_name = "GUESS")]
    pub first: Option<String>,
    #[command(flatten)]
    pub guesses: GuessesFlag,
    /// The threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads())]
    pub threads: Option<u16>,
    #[command(flatten)]
    pub search: SearchFlags,
    #[command(flatten)]
    pub rules: RuleFlags,
}

/// `parlour jobs merge`.
#[derive(Debug, Args)]
pub struct MergeArgs {
    /// The results, or folders of them
    #[arg(value_name = "FILE_OR_FOLDER", default_value = FOLDER)]
    pub results: Vec<PathBuf>,
    /// Write the strategy as a JSON tree; compressed if the name ends in .gz
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// The form of the output
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: Format,
}
