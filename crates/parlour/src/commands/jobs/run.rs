//! Implements `parlour jobs run`, which does one job.

use super::plan::{jobs_of, json_files, settings_of};
use crate::args::RunArgs;
use crate::commands::outcome::keep_the_better;
use crate::commands::search::{self, Extras, on_threads};
use crate::exit::Exit;
use crate::store::job::{Job, JobResult, RunSettings};
use crate::store::{file_kind, own_files};
use anyhow::{Context, Result};
use parlour_solver::{Goal, StrategyFile};
use std::path::Path;

/// Solves one position, and writes its result. An earlier result for it is only ever improved.
pub fn run(args: &RunArgs) -> Result<Exit> {
    let run = settings_of(&args.rules, args.guesses, args.first.as_deref(), args.search.max_turns)?;
    let codes = run.codes()?;
    let job = run.job(&args.clue)?;
    let path = &args.out;
    let cannot_write = || format!("cannot write {}", path.display());
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).with_context(cannot_write)?;
    }
    own_files::check_output("--out", path, file_kind::JOB_RESULT)?;
    let earlier = || {
        let has_a_result = file_kind::JOB_RESULT.is_at(path);
        has_a_result.then(|| JobResult::read(path)).transpose()
    };
    // A result that is damaged, or from a newer Parlour, is left as it is.
    earlier()?;
    let goal = match args.search.bound {
        Some(bound) => goal_under(bound, &run, job, path)?,
        None => run.goal()?.after(job.opening, job.score),
    };
    let search = || search::optimal(&codes, &goal, &args.search, Extras::default());
    let mut verdict = on_threads(args.threads, search)??.verdict;
    // The file is read again, since another process may have written it meanwhile.
    if let Ok(Some(earlier)) = earlier()
        && earlier.run == run
        && run.job(&earlier.clue).is_ok_and(|its_job| its_job == job)
        && let Ok(earlier) = earlier.verdict()
    {
        verdict = keep_the_better(verdict, earlier, path);
    }
    let mut strategy = verdict.best.map(|best| StrategyFile::new(codes, "optimal", best.tree));
    if let Some(file) = &mut strategy {
        file.guesses = goal.guesses;
    }
    JobResult { run, clue: args.clue.clone(), lower_bound: verdict.lower_bound, strategy }
        .write(path)
        .with_context(cannot_write)?;
    Ok(Exit::Done)
}

/// The goal of a job whose run has a `bound`, given the results that lie beside its own `path`.
fn goal_under(bound: u64, run: &RunSettings, job: Job, path: &Path) -> Result<Goal> {
    let (solver, mut jobs) = jobs_of(run, Some(bound))?;
    let files = json_files(&std::path::absolute(path)?.with_file_name(""))?;
    // A damaged result is skipped, which only leaves the bound looser. The merge will report it.
    for result in files.iter().flat_map(|file| JobResult::read(file)) {
        if result.run == *run
            && let Ok(other) = run.job(&result.clue)
            && other.opening == job.opening
            && let Ok(verdict) = result.verdict()
        {
            jobs.add(other.opening, other.score, verdict);
        }
    }
    Ok(jobs.goal_of(&solver, job.opening, job.score)?)
}
