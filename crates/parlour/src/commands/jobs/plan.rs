//! Works out which jobs a run has, and where their results may be.

use crate::args::{GuessesFlag, RuleFlags};
use crate::store::job::RunSettings;
use crate::system;
use anyhow::{Context, Result};
use parlour_solver::{Jobs, Optimizer, Solver};
use std::path::{Path, PathBuf};

/// The settings that some flags ask for.
pub fn settings_of(
    rules: &RuleFlags,
    guesses: GuessesFlag,
    first: Option<&str>,
    max_turns: Option<u8>,
) -> Result<RunSettings> {
    let codes = rules.codes()?;
    let first = first.map(|first| codes.parse(first)).transpose().context("--first")?;
    Ok(RunSettings::new(&codes, guesses.get(), first, max_turns))
}

/// The solver for a run, and its jobs with no results yet.
pub fn jobs_of(run: &RunSettings, bound: Option<u64>) -> Result<(Solver, Jobs)> {
    let (codes, mut goal) = (run.codes()?, run.goal()?);
    goal.bound = bound;
    Optimizer::check_size(codes.size())?;
    let solver = Solver::new(codes.size(), system::kernel()?)?;
    let jobs = Jobs::new(&solver, codes, goal)?;
    Ok((solver, jobs))
}

/// The JSON files in `folder`.
pub fn json_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = std::fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension() == Some("json".as_ref()));
    Ok(paths)
}
