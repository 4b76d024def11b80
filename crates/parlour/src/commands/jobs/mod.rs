//! `parlour jobs`: an optimal search cut into independent commands, and their results joined.
//!
//! A job is the position after one opening and one score. Each result names its run, so a merge
//! can work out for itself which results there should be.

mod list;
mod merge;
mod run;

use crate::args::{JobsCommand, RuleFlags};
use crate::exit::Exit;
use crate::printer::Printer;
use crate::store::job::Run;
use crate::system;
use anyhow::{Context, Result};
use parlour_solver::{Jobs, Optimizer, Solver};

/// Does one of the three steps.
pub fn run(command: &JobsCommand, out: &mut Printer) -> Result<Exit> {
    match command {
        JobsCommand::List(args) => list::list(args, out),
        JobsCommand::Run(args) => run::run(args),
        JobsCommand::Merge(args) => merge::merge(args, out),
    }
}

/// The run that some flags ask for.
fn describe(rules: &RuleFlags, first: Option<&str>, max_turns: Option<u8>) -> Result<Run> {
    let codes = rules.codes()?;
    let first = first.map(|first| codes.parse(first)).transpose().context("--first")?;
    Ok(Run::new(&codes, first, max_turns))
}

/// The jobs of a run, with no results yet.
fn jobs_of(run: &Run) -> Result<Jobs> {
    let codes = run.codes()?;
    Optimizer::check_size(codes.size())?;
    Ok(Jobs::new(&Solver::new(codes.size(), system::kernel()?)?, codes, run.goal()?)?)
}
