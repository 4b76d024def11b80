//! `parlour jobs run`.

use super::describe;
use crate::args::RunArgs;
use crate::commands::outcome::keep_the_better;
use crate::commands::search::{self, on_threads};
use crate::exit::Exit;
use crate::store::atomic;
use crate::store::job::JobResult;
use crate::store::own_files::{self, OwnFile};
use anyhow::{Context, Result, ensure};
use parlour_solver::StrategyFile;

/// Solves one position, and writes its result. An earlier result for it is only ever improved.
pub fn run(args: &RunArgs) -> Result<Exit> {
    let run = describe(&args.rules, args.first.as_deref(), args.search.max_turns)?;
    let codes = run.codes()?;
    let job = run.job(&args.clue)?;
    let goal = run.goal()?.after(job.0, job.1);
    let path = &args.out;
    let cannot_write = || format!("cannot write {}", path.display());
    path.parent().map(std::fs::create_dir_all).transpose().with_context(cannot_write)?;
    own_files::check_output("--out", path, Some(OwnFile::JobResult))?;
    let earlier = || atomic::is_replaced(path).then(|| JobResult::read(path)).transpose();
    ensure!(earlier().is_ok(), "{} exists, and is no job's result", path.display());
    let mut verdict =
        on_threads(args.threads, || search::optimal(codes.size(), &goal, &args.search, None))??;
    let is_same_job = |it: &JobResult| it.run == run && run.job(&it.clue).is_ok_and(|it| it == job);
    if let Some(Ok(earlier)) = earlier().ok().flatten().filter(is_same_job).map(JobResult::verdict)
    {
        verdict = keep_the_better(verdict, earlier, path);
    }
    let strategy = verdict.best.map(|best| StrategyFile::new(codes, "optimal", best.tree));
    JobResult { run, clue: args.clue.clone(), lower_bound: verdict.lower_bound, strategy }
        .write(path)
        .with_context(cannot_write)?;
    Ok(Exit::Done)
}
