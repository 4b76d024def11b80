//! Running an optimal search: its time limit, Ctrl-C, checkpoints and progress.

use crate::cli::SearchFlags;
use crate::printer::aside;
use crate::store::atomic;
use crate::store::lock::Lock;
use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parlour_games::mastermind::Size;
use parlour_solver::{Goal, Optimizer, Verdict};
use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(200);
/// A checkpoint is written this often, or less often if writing one is slow.
const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(1);
/// What the program needs besides the search's tables: so much, and so much for each code.
const OWN_BYTES: (u64, u64) = (12_000_000, 250);

/// What the watching thread is told.
enum News {
    Interrupted,
    Done,
}

/// An eighth of the memory that this process may use.
fn modest_share() -> u64 {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    let allowed = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
    (system.total_memory().min(allowed) / 8).max(100_000_000)
}

/// The bytes for a search's tables, if the whole program is to stay under `memory`.
pub fn table_bytes(memory: Option<u64>, size: Size) -> usize {
    let own = OWN_BYTES.0 + OWN_BYTES.1 * size.count().min(Optimizer::MOST_CODES);
    let memory = memory.unwrap_or_else(modest_share);
    if memory < own {
        aside(&format!(
            "parlour: warning: {size} needs about {} MB even with the smallest table",
            own / 1_000_000
        ));
    }
    usize::try_from(memory.saturating_sub(own)).unwrap_or(usize::MAX)
}

/// Searches until the goal is proven, the time is up, or the user interrupts.
pub fn search(
    size: Size,
    goal: Goal,
    flags: &SearchFlags,
    checkpoint: Option<&Path>,
) -> Result<Verdict> {
    let deadline = flags.time_limit.and_then(|limit| Instant::now().checked_add(limit));
    Optimizer::check_size(size)?;
    let solver = crate::coach::solver(size)?;
    let mut optimizer = Optimizer::new(&solver, goal, table_bytes(flags.memory, size))?;
    let take_up = |path: &Path| {
        take_up(path, &mut optimizer).with_context(|| format!("--checkpoint {}", path.display()))
    };
    let _lock = checkpoint.map(take_up).transpose()?;
    let (sender, news) = channel();
    let for_ctrl_c = sender.clone();
    // Once the search has ended, nobody listens, and Ctrl-C ends the program as it usually does.
    ctrlc::set_handler(move || {
        for_ctrl_c.send(News::Interrupted).unwrap_or_else(|_| std::process::exit(130))
    })?;
    let optimizer = &optimizer;
    let verdict = std::thread::scope(|scope| {
        scope.spawn(move || watch(optimizer, &news, deadline, checkpoint));
        // If the search panics, this still lets the watcher go.
        let _done = OnDrop(|| drop(sender.send(News::Done)));
        optimizer.run()
    });
    checkpoint.into_iter().for_each(|path| drop(save(optimizer, path)));
    Ok(verdict)
}

struct OnDrop<F: FnMut()>(F);

impl<F: FnMut()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        (self.0)();
    }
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

/// Writes a checkpoint. Failing to is worth a warning, not the search.
fn save(optimizer: &Optimizer, path: &Path) -> std::io::Result<()> {
    let written = atomic::replace(path, |out| out.write_all(&optimizer.checkpoint()));
    written.inspect_err(|error| {
        aside(&format!("parlour: warning: cannot write {}: {error}", path.display()))
    })
}

/// Stops the search when it is time; meanwhile shows its progress and saves it.
fn watch(
    optimizer: &Optimizer,
    news: &Receiver<News>,
    mut deadline: Option<Instant>,
    mut checkpoint: Option<&Path>,
) {
    let style = ProgressStyle::with_template("{elapsed_precise} {msg}")
        .unwrap_or_else(|_| ProgressStyle::default_spinner());
    let status = ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
    let mut next_save = Instant::now() + TICK;
    loop {
        let wait = deadline
            .map_or(TICK, |deadline| deadline.saturating_duration_since(Instant::now()).min(TICK));
        match news.recv_timeout(wait) {
            Ok(News::Done) | Err(RecvTimeoutError::Disconnected) => return,
            Ok(News::Interrupted) => optimizer.stop(),
            Err(RecvTimeoutError::Timeout) => {}
        }
        let now = Instant::now();
        if deadline.take_if(|deadline| now >= *deadline).is_some() {
            optimizer.stop();
        } else if now >= next_save {
            checkpoint = checkpoint.filter(|path| save(optimizer, path).is_ok());
            next_save = Instant::now() + BETWEEN_CHECKPOINTS.max(20 * now.elapsed());
        }
        let best = optimizer.best_total().map_or("none".into(), |total| total.to_string());
        status.set_message(format!("best total so far: {best}; Ctrl-C stops and keeps it"));
    }
}
