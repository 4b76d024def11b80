//! Implements `parlour jobs`, which cuts an optimal search into independent commands and joins
//! their results.
//!
//! A *job* is the position after one opening and one score, and a *run* is all the jobs of one
//! search. Each result holds its run's settings, so a merge can work out which results there
//! should be.

mod list;
mod merge;
mod plan;
mod run;

use crate::args::JobsCommand;
use crate::exit::Exit;
use crate::printer::Printer;
use anyhow::Result;

/// Does one of the three steps.
pub fn run(command: &JobsCommand, out: &mut Printer) -> Result<Exit> {
    match command {
        JobsCommand::List(args) => list::list(args, out),
        JobsCommand::Run(args) => run::run(args),
        JobsCommand::Merge(args) => merge::merge(args, out),
    }
}
