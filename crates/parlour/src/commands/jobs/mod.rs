//! `parlour jobs`: an optimal search cut into independent commands, and their results joined.
//!
//! A job is the position after one opening and one score. Each result names its run, so a merge
//! can work out for itself which results there should be.

mod list;
mod merge;
mod run;

use crate::args::{GuessesFlag, JobsCommand, RuleFlags};
use crate::exit::Exit;
use crate::printer::Printer;
use crate::store::job::Run;
use crate::system;
use anyhow::{Context, Result};
use parlour_solver::{Jobs, Optimizer, Solver};
use std::path::{Path, PathBuf};

/// Does one of the three steps.
pub fn run(command: &JobsCommand, out: &mut Printer) -> Result<Exit> {
    match command {
        JobsCommand::List(args) => list::list(args, out),
        JobsCommand::Run(args) => run::run(args),
        JobsCommand::Merge(args) => merge::merge(args, out),
    }
}

/// The run that some flags ask for.
fn describe(
    rules: &RuleFlags,
    guesses: GuessesFlag,
    first: Option<&str>,
    max_turns: Option<u8>,
) -> Result<Run> {
    let codes = rules.codes()?;
    let first = first.map(|first| codes.parse(first)).transpose().context("--first")?;
    Ok(Run::new(&codes, guesses.get(), first, max_turns))
}

/// The solver for a run, and its jobs with no results yet.
fn jobs_of(run: &Run, bound: Option<u64>) -> Result<(Solver, Jobs)> {
    let (codes, mut goal) = (run.codes()?, run.goal()?);
    goal.bound = bound;
    Optimizer::check_size(codes.size())?;
    let solver = Solver::new(codes.size(), system::kernel()?)?;
    let jobs = Jobs::new(&solver, codes, goal)?;
    Ok((solver, jobs))
}

/// The JSON files in `folder`.
fn json_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = std::fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension() == Some("json".as_ref()));
    Ok(paths)
}
