//! `parlour jobs run`.

use super::{describe, jobs_of, json_files};
use crate::args::RunArgs;
use crate::commands::outcome::keep_the_better;
use crate::commands::search::{self, on_threads};
use crate::exit::Exit;
use crate::store::atomic;
use crate::store::job::{JobResult, Run};
use crate::store::own_files::{self, OwnFile};
use anyhow::{Context, Result, ensure};
use parlour_games::mastermind::{Code, Score};
use parlour_solver::{Goal, StrategyFile};
use std::path::Path;

/// Solves one position, and writes its result. An earlier result for it is only ever improved.
pub fn run(args: &RunArgs) -> Result<Exit> {
    let run = describe(&args.rules, args.guesses, args.first.as_deref(), args.search.max_turns)?;
    let codes = run.codes()?;
    let job = run.job(&args.clue)?;
    let path = &args.out;
    let cannot_write = || format!("cannot write {}", path.display());
    path.parent().map(std::fs::create_dir_all).transpose().with_context(cannot_write)?;
    own_files::check_output("--out", path, Some(OwnFile::JobResult))?;
    let earlier = || atomic::is_replaced(path).then(|| JobResult::read(path)).transpose();
    ensure!(earlier().is_ok(), "{} exists, and is no job's result", path.display());
    let goal = match args.search.bound {
        Some(bound) => goal_under(bound, &run, job, path)?,
        None => run.goal()?.after(job.0, job.1),
    };
    let mut verdict =
        on_threads(args.threads, || search::optimal(codes.size(), &goal, &args.search, None))??;
    let is_same_job = |it: &JobResult| it.run == run && run.job(&it.clue).is_ok_and(|it| it == job);
    if let Some(Ok(earlier)) = earlier().ok().flatten().filter(is_same_job).map(JobResult::verdict)
    {
        verdict = keep_the_better(verdict, earlier, path);
    }
    let mut strategy = verdict.best.map(|best| StrategyFile::new(codes, "optimal", best.tree));
    strategy.iter_mut().for_each(|file| file.guesses = goal.guesses);
    JobResult { run, clue: args.clue.clone(), lower_bound: verdict.lower_bound, strategy }
        .write(path)
        .with_context(cannot_write)?;
    Ok(Exit::Done)
}

/// The goal of a job whose run has a `bound`, given the results that lie beside its own `path`.
fn goal_under(bound: u64, run: &Run, (opening, score): (Code, Score), path: &Path) -> Result<Goal> {
    let (solver, mut jobs) = jobs_of(run, Some(bound))?;
    let files = json_files(&std::path::absolute(path)?.with_file_name(""))?;
    // A file that is no sound result only leaves the bound looser; the merge names it.
    for result in files.iter().flat_map(|file| JobResult::read(file)).filter(|it| it.run == *run) {
        if let Some((_, other)) = run.job(&result.clue).ok().filter(|job| job.0 == opening)
            && let Ok(verdict) = result.verdict()
        {
            jobs.add(opening, other, verdict);
        }
    }
    Ok(jobs.goal_of(&solver, opening, score)?)
}
