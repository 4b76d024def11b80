//! Checks a certificate for `parlour verify`, with its progress shown, until it is done or stopped.

use super::search::{on_threads, status_line};
use crate::signals::StopRequests;
use crate::store::certificate;
use anyhow::{Result, ensure};
use parlour_games::mastermind::Size;
use parlour_proof::Flaw;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

/// How often the progress is shown, and a request to stop is looked for.
const TICK: Duration = Duration::from_millis(20);

/// What a true certificate proves.
#[derive(Clone, Copy)]
pub struct Proven {
    /// The game.
    pub size: Size,
    /// No strategy has a lower total.
    pub lower_bound: u64,
    /// The number of lemmas.
    pub lemmas: usize,
}

/// How a check ended.
pub enum Checked {
    True(Proven),
    Flawed(Flaw),
    Stopped,
}

/// The lemmas that have been checked, and that there are. Both are 0 while the file is read.
#[derive(Default)]
struct Counts {
    done: AtomicUsize,
    lemmas: AtomicUsize,
}

/// Checks the certificate in `path`. If a strategy's `size` is given, it must be for that game.
pub fn check(path: &Path, size: Option<Size>, threads: Option<u16>) -> Result<Checked> {
    let (stop, status) = (StopRequests::listen()?, status_line());
    let counts = Arc::new(Counts::default());
    // The check writes nothing, so after a stop it is simply abandoned.
    let (path, shared) = (PathBuf::from(path), Arc::clone(&counts));
    let work = std::thread::Builder::new()
        .spawn(move || on_threads(threads, || read_and_check(&path, size, &shared))?)?;
    while !work.is_finished() {
        if stop.is_asked() {
            return Ok(Checked::Stopped);
        }
        let doing = match (counts.done.load(Relaxed), counts.lemmas.load(Relaxed)) {
            (_, 0) => "reading the certificate".into(),
            (0, lemmas) => format!("rebuilding the sets of {lemmas} lemmas"),
            (done, lemmas) => format!("checked {done} of {lemmas} lemmas, the slowest first"),
        };
        status.set_message(format!("{doing}; Ctrl-C stops"));
        std::thread::sleep(TICK);
    }
    work.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

fn read_and_check(path: &Path, strategy_size: Option<Size>, counts: &Counts) -> Result<Checked> {
    let certificate = certificate::read(path)?;
    let (size, lemmas) = (certificate.size, certificate.lemma_count());
    if let Some(other) = strategy_size {
        ensure!(size == other, "the certificate is for {size}, and the strategy is for {other}");
    }
    counts.lemmas.store(lemmas, Relaxed);
    let count_one = || {
        counts.done.fetch_add(1, Relaxed);
    };
    Ok(match parlour_proof::check(&certificate, &count_one) {
        Ok(lower_bound) => Checked::True(Proven { size, lower_bound, lemmas }),
        Err(flaw) => Checked::Flawed(flaw),
    })
}
