//! Running a search: its threads, time limit, Ctrl-C, checkpoints and progress.

use crate::args::SearchFlags;
use crate::printer::warn;
use crate::signals::StopRequests;
use crate::store::atomic;
use crate::store::lock::Lock;
use crate::system;
use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parlour_games::mastermind::Size;
use parlour_solver::{Goal, Optimizer, Solver, Verdict};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

/// How often the progress is shown.
const TICK: Duration = Duration::from_millis(200);
/// A checkpoint is written this often, or less often if writing one is slow.
const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(1);
/// What the program needs besides the search's tables: so much, and so much for each code.
const OWN_BYTES: (u64, u64) = (12_000_000, 250);

/// Does `work` on so many threads, or on one for each core.
pub fn on_threads<T: Send>(threads: Option<u16>, work: impl FnOnce() -> T + Send) -> Result<T> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0).into()).build();
    Ok(pool.map_err(|error| anyhow::anyhow!("cannot start the threads: {error}"))?.install(work))
}

/// An eighth of what is `allowed`; where that is little, up to half.
fn modest_share(allowed: u64) -> u64 {
    (allowed / 8).max(100_000_000.min(allowed / 2))
}

/// The bytes for a search's tables, if the whole program is to stay under `memory`.
pub fn table_bytes(memory: Option<u64>, size: Size) -> usize {
    let own = OWN_BYTES.0 + OWN_BYTES.1 * size.count().min(Optimizer::MOST_CODES);
    let memory = memory.unwrap_or_else(|| modest_share(system::memory()));
    if memory < own {
        warn(&format!(
            "parlour: warning: {size} needs about {} MB even with the smallest table",
            own / 1_000_000
        ));
    }
    usize::try_from(memory.saturating_sub(own)).unwrap_or(usize::MAX)
}

/// Searches until the goal is proven, the time is up, or the user interrupts.
pub fn optimal(
    size: Size,
    goal: &Goal,
    flags: &SearchFlags,
    checkpoint: Option<&Path>,
) -> Result<Verdict> {
    let deadline = flags.time_limit.and_then(|limit| Instant::now().checked_add(limit));
    Optimizer::check_size(size)?;
    let stop = StopRequests::listen()?;
    let solver = Solver::new(size, system::kernel()?)?;
    let mut optimizer = Optimizer::new(&solver, goal.clone(), table_bytes(flags.memory, size))?;
    let take_up = |path: &Path| {
        take_up(path, &mut optimizer).with_context(|| format!("--checkpoint {}", path.display()))
    };
    let _lock = checkpoint.map(take_up).transpose()?;
    let style = ProgressStyle::with_template("{elapsed_precise} {msg}")?;
    let status = ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
    let mut next_tick = Instant::now() + TICK;
    let mut next_save = next_tick;
    let mut last_was_saved = true;
    let verdict = optimizer.run_with(|best| {
        let now = Instant::now();
        if stop.is_asked() || deadline.is_some_and(|deadline| now >= deadline) {
            return ControlFlow::Break(());
        }
        if now >= next_tick {
            next_tick = now + TICK;
            let best = best.map_or("none".into(), |total| total.to_string());
            status.set_message(format!("best total so far: {best}; Ctrl-C stops and keeps it"));
        }
        if let Some(path) = checkpoint.filter(|_| now >= next_save) {
            last_was_saved = save(&optimizer, path, last_was_saved);
            next_save = Instant::now() + BETWEEN_CHECKPOINTS.max(20 * now.elapsed());
        }
        ControlFlow::Continue(())
    });
    checkpoint.inspect(|path| _ = save(&optimizer, path, true));
    Ok(verdict)
}

/// Locks the checkpoint, and goes on from it if it exists.
fn take_up(path: &Path, optimizer: &mut Optimizer) -> Result<Lock> {
    let lock = Lock::take(path).context("it is in use by another Parlour")?;
    if path.exists() {
        ensure!(
            path.is_file() && path.metadata()?.len() <= Optimizer::LARGEST_CHECKPOINT,
            "it is no checkpoint: one is a file of at most 64 MB"
        );
        optimizer.restore(&std::fs::read(path)?)?;
    }
    atomic::check_writable(path)?;
    Ok(lock)
}

/// Writes a checkpoint, and says whether it could. A failure is worth a warning, not the search.
fn save(optimizer: &Optimizer, path: &Path, should_warn: bool) -> bool {
    let written = atomic::replace(path, |out| out.write_all(&optimizer.checkpoint()));
    if let (Err(error), true) = (&written, should_warn) {
        warn(&format!("parlour: warning: cannot write {}: {error}", path.display()));
    }
    written.is_ok()
}
