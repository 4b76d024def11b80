//! The record that the work on a submission was cut short.
//!
//! A referee may take a run that Parlour gave up on for one run fewer, and then decide on too
//! little. So whatever cuts a run short is noted here, nothing more is run, and the grader makes
//! the whole grade unknown, whatever the referee has found.

use std::cell::OnceCell;
use std::time::{Duration, Instant};

/// The most time by the clock for one submission.
const MOST_TIME: Duration = Duration::from_secs(600);

/// Decides when the work on one submission must stop, and remembers why it did.
pub struct Cutoff<'a> {
    deadline: Instant,
    is_stopped: &'a dyn Fn() -> bool,
    reason: OnceCell<String>,
}

impl<'a> Cutoff<'a> {
    /// Starts the submission's time. The work also stops once `is_stopped` says so.
    pub fn new(is_stopped: &'a dyn Fn() -> bool) -> Self {
        Self { deadline: Instant::now() + MOST_TIME, is_stopped, reason: OnceCell::new() }
    }

    /// Notes that the work was cut short, and gives the first reason that there was.
    pub fn cut_short(&self, reason: String) -> String {
        self.reason.get_or_init(|| reason).clone()
    }

    /// Why the work must stop now, if it must. It then counts as cut short.
    pub fn reason_to_stop(&self) -> Option<String> {
        if Instant::now() > self.deadline {
            let minutes = MOST_TIME.as_secs() / 60;
            self.cut_short(format!("the submission has had its {minutes} minutes"));
        } else if (self.is_stopped)() {
            self.cut_short("it was interrupted".into());
        }
        self.reason.get().cloned()
    }

    /// Why the work was cut short, if it was.
    pub fn reason(&self) -> Option<&str> {
        self.reason.get().map(String::as_str)
    }
}
