//! `parlour jobs run`.

use super::describe;
use crate::args::RunArgs;
use crate::commands::search::{self, on_threads};
use crate::exit::Exit;
use crate::store::atomic;
use crate::store::job::JobResult;
use anyhow::{Context, Result, ensure};
use parlour_play::assist::read_clue;
use parlour_solver::{Goal, StrategyFile};

/// Solves one position, and writes its result.
pub fn run(args: &RunArgs) -> Result<Exit> {
    let run = describe(&args.rules, args.first.as_deref(), args.search.max_turns)?;
    let codes = run.codes()?;
    let mut goal = Goal::default();
    goal.clues = vec![read_clue(&codes, &args.clue, None)?];
    goal.max_turns = run.max_turns.map(|turns| turns - 1);
    let cannot_write = || format!("cannot write {}", args.out.display());
    args.out.parent().map(std::fs::create_dir_all).transpose().with_context(cannot_write)?;
    atomic::check_writable(&args.out).with_context(cannot_write)?;
    ensure!(
        !args.out.is_file() || JobResult::read(&args.out).is_ok(),
        "{} exists, and is no job's result",
        args.out.display()
    );
    let verdict =
        on_threads(args.threads, || search::optimal(codes.size(), goal, &args.search, None))??;
    let strategy = verdict.best.map(|best| StrategyFile::new(codes, "optimal", best.tree));
    JobResult { run, clue: args.clue.clone(), lower_bound: verdict.lower_bound, strategy }
        .write(&args.out)
        .with_context(cannot_write)?;
    Ok(Exit::Done)
}
