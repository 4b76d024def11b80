//! One process on a terminal: typing at it, and hearing it out.

use super::limits::Limits;
use super::scratch;
use super::terminal::{Terminal, plain_text};
use super::usage::Usage;
use super::waits::Waits;
use crate::referee::{Reply, Stop};
use rustix::process::{Pid, Signal, kill_process_group};
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

/// How often a process is measured.
const BETWEEN_MEASUREMENTS: Duration = Duration::from_millis(100);
/// A read that has just taken a line looks like a new one for a moment.
const MOMENT: Duration = Duration::from_millis(10);

/// What a process is watched by.
pub struct Watch<'a> {
    pub limits: Limits,
    pub waits: Waits,
    /// Gives a reason to stop, if there is one.
    pub interruption: &'a dyn Fn() -> Option<String>,
}

/// A running process. It is killed, with its children, when this is dropped.
pub struct Process {
    child: Child,
    terminal: Terminal,
    /// Its scratch folder.
    folder: PathBuf,
    measured: Instant,
}

impl Process {
    /// Starts `command`, whose files go into `folder`.
    pub fn start(mut command: Command, folder: PathBuf) -> io::Result<Self> {
        let (terminal, theirs) = Terminal::open()?;
        command
            .stdin(theirs.try_clone()?)
            .stdout(theirs.try_clone()?)
            .stderr(theirs)
            .process_group(0);
        Ok(Self { child: command.spawn()?, terminal, folder, measured: Instant::now() })
    }

    pub fn terminal(&mut self) -> &mut Terminal {
        &mut self.terminal
    }

    /// Reads until the process waits for input, ends, or must be stopped.
    pub fn hear(&mut self, watch: &mut Watch) -> Reply {
        let mut output = Vec::new();
        let stop = self.wait(watch, &mut output);
        if stop != Stop::Waiting {
            self.kill();
        }
        while watch.limits.flood(output.len()).is_none()
            && self.terminal.read_output(&mut output, Duration::ZERO)
        {}
        let text = plain_text(&output);
        let stop = match text.lines().last().filter(|line| line.starts_with("bwrap: ")) {
            Some(line) if stop == Stop::Ended(1) => {
                Stop::Unknown(format!("the sandbox failed ({line})"))
            }
            _ => stop,
        };
        Reply { text, stop }
    }

    fn wait(&mut self, watch: &mut Watch, output: &mut Vec<u8>) -> Stop {
        let (began, limits) = (Instant::now(), watch.limits);
        let (mut active, mut reading_since) = (began, None);
        let (mut first, mut when_active): (Option<Usage>, Duration) = Default::default();
        loop {
            let pause =
                (active.elapsed() / 4).clamp(Duration::from_micros(100), Duration::from_millis(20));
            if self.terminal.read_output(output, pause) {
                active = Instant::now();
            }
            if let Some(flood) = limits.flood(output.len()) {
                return Stop::Runaway(flood);
            }
            if self.terminal.is_drained() && self.terminal.is_being_read() {
                let has_settled = !output.is_empty()
                    || self.waits_in_silence(*reading_since.get_or_insert_with(Instant::now));
                if has_settled && watch.waits.confirm(self.child.id()) {
                    return Stop::Waiting;
                }
            } else {
                reading_since = None;
            }
            match self.child.try_wait() {
                Ok(None) => {}
                Ok(Some(status)) => return ending(status),
                Err(error) => return Stop::Unknown(error.to_string()),
            }
            let question = watch
                .waits
                .question(output, active.elapsed())
                .filter(|_| self.terminal.is_drained());
            if self.measured.elapsed() < BETWEEN_MEASUREMENTS && question.is_none() {
                continue;
            }
            let usage = Usage::of(self.child.id());
            let processor = usage.processor.saturating_sub(first.get_or_insert(usage).processor);
            self.measured = Instant::now();
            // An idle runtime still takes a little time now and then.
            if usage.is_busy || processor > when_active + BETWEEN_MEASUREMENTS {
                (active, when_active) = (self.measured, processor);
            } else if let Some(question) = question {
                watch.waits.learn(question);
                return Stop::Waiting;
            }
            if let Some(excess) =
                limits.excess(Usage { processor, ..usage }, scratch::size(&self.folder))
            {
                return Stop::Runaway(excess);
            } else if active.elapsed() > limits.sleep() {
                return Stop::Asleep(limits.sleep().as_secs());
            } else if began.elapsed() > limits.patience() {
                return Stop::Unknown(format!(
                    "one reply took over {:?}; a profile's `seconds` allows more",
                    limits.patience()
                ));
            } else if let Some(reason) = (watch.interruption)() {
                return Stop::Unknown(reason);
            }
        }
    }

    /// Whether a read that has been seen `since` a time is a new one. On a busy machine the old one
    /// may be kept from finishing for any length of time, but its process is then ready to run.
    fn waits_in_silence(&self, since: Instant) -> bool {
        since.elapsed() > MOMENT
            && !Usage::of(self.child.id()).is_busy
            && self.terminal.is_being_read()
    }

    fn kill(&mut self) {
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// What an exit status means. A shell or a sandbox reports a signal as 128 more than its number.
fn ending(status: ExitStatus) -> Stop {
    let code = status.code().unwrap_or_default();
    match Signal::from_named_raw(status.signal().unwrap_or(code - 128)) {
        Some(Signal::SEGV | Signal::BUS) => Stop::Crashed("a segmentation fault".into()),
        Some(Signal::ABORT) => Stop::Crashed("an abort".into()),
        Some(Signal::FPE) => Stop::Crashed("an arithmetic error".into()),
        Some(Signal::ILL | Signal::TRAP) => Stop::Crashed("an illegal instruction".into()),
        Some(Signal::XFSZ) => Stop::Runaway("wrote a file past the limit".into()),
        Some(Signal::KILL | Signal::TERM) => {
            Stop::Unknown("something else killed the program".into())
        }
        _ => Stop::Ended(code),
    }
}
