//! Runs a search for a command: its threads, time limit, Ctrl-C, checkpoints and progress.

use crate::args::SearchFlags;
use crate::printer::warn;
use crate::signals::StopRequests;
use crate::store::lock::Lock;
use crate::store::{atomic, certificate};
use crate::system;
use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parlour_games::mastermind::{Codes, Size};
use parlour_play::solving::{Certified, Details, figures, progress};
use parlour_solver::{Certifying, Goal, Measure, NoCertificate, Optimizer, Solver, Verdict};
use std::io;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

/// How often the progress is shown.
const TICK: Duration = Duration::from_millis(200);
const KEEPS_IT: &str = "Ctrl-C stops and keeps it";
/// A checkpoint is written this often, or less often if writing one is slow.
const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(1);
/// The memory that the program needs besides the search's tables, whatever the game.
const FIXED_BYTES: u64 = 12_000_000;
/// The memory that it needs besides that for each code of the game.
const BYTES_PER_CODE: u64 = 250;

/// Does `work` on so many threads, or on one for each core.
pub fn on_threads<T: Send>(threads: Option<u16>, work: impl FnOnce() -> T + Send) -> Result<T> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0).into()).build();
    Ok(pool.map_err(|error| anyhow::anyhow!("cannot start the threads: {error}"))?.install(work))
}

/// The memory to use when none is named: an eighth of what is `allowed`. If that is under 100 MB,
/// it is 100 MB or half, whichever is less.
fn default_memory(allowed: u64) -> u64 {
    (allowed / 8).max(100_000_000.min(allowed / 2))
}

/// The bytes for a search's tables, if the whole program is to stay under `memory`.
pub fn table_bytes(memory: Option<u64>, size: Size) -> usize {
    let own = FIXED_BYTES + BYTES_PER_CODE * size.count().min(Optimizer::MOST_CODES);
    let memory = memory.unwrap_or_else(|| default_memory(system::memory()));
    if memory < own {
        warn(&format!(
            "parlour: warning: {size} needs about {} MB even with the smallest table",
            own / 1_000_000
        ));
    }
    usize::try_from(memory.saturating_sub(own)).unwrap_or(usize::MAX)
}

/// A line with the time so far and a message, which is shown if standard error is a terminal.
/// A long message wraps, as one that was cut short could end in part of a figure.
pub fn status_line() -> ProgressBar {
    let style = ProgressStyle::with_template("{elapsed_precise} {msg}").expect("it is valid");
    ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Shows how a search is doing, if standard error is a terminal, and knows when its time is up.
pub struct Timer {
    status: ProgressBar,
    deadline: Option<Instant>,
    next_tick: Instant,
}

impl Timer {
    /// Starts the clock.
    pub fn start(limit: Option<Duration>) -> Self {
        let now = Instant::now();
        Self {
            status: status_line(),
            deadline: limit.and_then(|limit| now.checked_add(limit)),
            next_tick: now + TICK,
        }
    }

    /// Breaks off if the time is up. Now and then it shows the `best` figure by `measure`, and a `hint`.
    pub fn tick(&mut self, measure: Measure, best: Option<u64>, hint: &str) -> ControlFlow<()> {
        self.tick_with(|| format!("{}; {hint}", best_so_far(measure, best)))
    }

    /// Breaks off if the time is up. Now and then it shows a `message`, less often if that is slow.
    fn tick_with(&mut self, message: impl FnOnce() -> String) -> ControlFlow<()> {
        let now = Instant::now();
        if self.deadline.is_some_and(|deadline| now >= deadline) {
            return ControlFlow::Break(());
        }
        if now >= self.next_tick && !self.status.is_hidden() {
            self.status.set_message(message());
            self.next_tick = now + TICK.max(100 * now.elapsed());
        }
        ControlFlow::Continue(())
    }

    /// As [`Timer::tick`], for a search that the user may `stop` without losing it.
    pub fn tick_unless(
        &mut self,
        stop: &StopRequests,
        measure: Measure,
        best: Option<u64>,
    ) -> ControlFlow<()> {
        unless_asked(stop)?;
        self.tick(measure, best, KEEPS_IT)
    }
}

fn unless_asked(stop: &StopRequests) -> ControlFlow<()> {
    if stop.is_asked() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

fn best_so_far(measure: Measure, best: Option<u64>) -> String {
    let best = best.map_or("none".into(), |figure| figure.to_string());
    format!("best {} so far: {best}", figures::noun(measure))
}

/// What `solve` may ask of a search, and a job does not.
#[derive(Clone, Copy, Default)]
pub struct Extras<'a> {
    /// The file that keeps the search's progress.
    pub checkpoint: Option<&'a Path>,
    /// Whether to shorten the longest game, once the total is proven.
    pub shortest: bool,
    /// The file to write a certificate to.
    pub certificate: Option<&'a Path>,
}

/// All that came of a search.
pub struct Searched {
    pub verdict: Verdict,
    pub details: Details,
    /// Why the certificate could not be written. The verdict is worth reporting even so.
    pub failure: Option<anyhow::Error>,
}

/// Searches until the goal is proven, the time is up, or the user interrupts.
pub fn optimal(
    codes: &Codes,
    goal: &Goal,
    flags: &SearchFlags,
    extras: Extras,
) -> Result<Searched> {
    let (size, checkpoint) = (codes.size(), extras.checkpoint);
    let mut timer = Timer::start(flags.time_limit);
    Optimizer::check_size(size)?;
    let stop = StopRequests::listen()?;
    let solver = Solver::new(size, system::kernel()?)?;
    let mut optimizer = Optimizer::new(&solver, goal.clone(), table_bytes(flags.memory, size))?;
    let resume = |path: &Path| {
        resume_from(path, &mut optimizer)
            .with_context(|| format!("--checkpoint {}", path.display()))
    };
    let _lock = checkpoint.map(resume).transpose()?;
    let mut next_save = Instant::now() + TICK;
    let mut last_was_saved = true;
    let mut on_progress = |best| {
        unless_asked(&stop)?;
        timer.tick_with(|| {
            let how_far = progress::words(&optimizer.standing(), codes);
            format!("{}; {how_far}; {KEEPS_IT}", best_so_far(goal.measure, best))
        })?;
        let now = Instant::now();
        if let Some(path) = checkpoint.filter(|_| now >= next_save) {
            let saved = save(&optimizer, path);
            // Of several failures in a row, only the first gets a warning.
            if let Err(error) = &saved
                && last_was_saved
            {
                warn_unsaved(path, error);
            }
            last_was_saved = saved.is_ok();
            next_save = Instant::now() + BETWEEN_CHECKPOINTS.max(20 * now.elapsed());
        }
        ControlFlow::Continue(())
    };
    let mut verdict = optimizer.run_with(&mut on_progress);
    let is_cut_short = optimizer.is_stopped() && !verdict.is_proven();
    let mut details = Details {
        standing: is_cut_short.then(|| optimizer.standing()),
        is_shortest: extras.shortest.then(|| optimizer.shorten(&mut verdict, &mut on_progress)),
        certificate: None,
    };
    if let Some(path) = checkpoint
        && let Err(error) = save(&optimizer, path)
    {
        warn_unsaved(path, &error);
    }
    let mut failure = None;
    if let Some((path, bound)) = extras.certificate.zip(verdict.lower_bound) {
        details.certificate =
            Some(certify(&optimizer, bound, path, &mut timer, &stop).unwrap_or_else(|error| {
                failure = Some(error);
                Certified::Failed
            }));
    }
    Ok(Searched { verdict, details, failure })
}

/// Writes the certificate of `lower_bound` to `path`, unless the search is stopped or has been.
fn certify(
    optimizer: &Optimizer,
    lower_bound: u64,
    path: &Path,
    timer: &mut Timer,
    stop: &StopRequests,
) -> Result<Certified> {
    if optimizer.is_stopped() {
        return Ok(Certified::Stopped);
    }
    let on_progress = |Certifying { lemmas, set_size }| {
        unless_asked(stop)?;
        timer.tick_with(|| {
            format!(
                "certificate: {lemmas} lemmas, down to sets of {set_size} codes; Ctrl-C gives it up"
            )
        })
    };
    let certificate = match optimizer.certify(lower_bound, on_progress) {
        Err(NoCertificate::Stopped) => return Ok(Certified::Stopped),
        made => made.context("--certificate")?,
    };
    certificate::write(path, &certificate)?;
    Ok(Certified::Written { lower_bound, lemmas: certificate.lemma_count() })
}

/// Locks the checkpoint, and goes on from it if it exists.
fn resume_from(path: &Path, optimizer: &mut Optimizer) -> Result<Lock> {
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

/// Writes a checkpoint.
fn save(optimizer: &Optimizer, path: &Path) -> io::Result<()> {
    atomic::replace(path, |out| out.write_all(&optimizer.checkpoint()))
}

/// Reports a checkpoint that could not be written. That is no reason to end the search.
fn warn_unsaved(path: &Path, error: &io::Error) {
    warn(&format!("parlour: warning: cannot write {}: {error}", path.display()));
}
