//! One process on a terminal: reading its reply, and stopping it at a limit.

use super::input_detector::InputDetector;
use super::limits::Limits;
use super::scratch;
use super::terminal::{Terminal, plain_text};
use super::usage::Usage;
use crate::referee::{Reply, Stop};
use rustix::process::{Pid, Signal, kill_process_group};
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

/// How often a process is measured.
const BETWEEN_MEASUREMENTS: Duration = Duration::from_millis(100);
/// A read that has just been given its line looks like a new read for up to this long.
const END_OF_A_READ: Duration = Duration::from_millis(10);

/// What decides when a reply is over.
pub struct Monitor<'a> {
    pub limits: Limits,
    pub detector: InputDetector,
    /// Says why the whole grading must stop, if it must.
    pub reason_to_stop: &'a dyn Fn() -> Option<String>,
}

/// A running process. It is killed, with its children, when this is dropped.
pub struct Process {
    child: Child,
    terminal: Terminal,
    /// Its scratch folder.
    folder: PathBuf,
    last_measured: Instant,
}

impl Process {
    /// Starts `command`, whose files go into `folder`.
    pub fn start(mut command: Command, folder: PathBuf) -> io::Result<Self> {
        let (terminal, program_side) = Terminal::open()?;
        command
            .stdin(program_side.try_clone()?)
            .stdout(program_side.try_clone()?)
            .stderr(program_side)
            .process_group(0);
        Ok(Self { child: command.spawn()?, terminal, folder, last_measured: Instant::now() })
    }

    pub fn terminal(&mut self) -> &mut Terminal {
        &mut self.terminal
    }

    /// Reads until the process waits for input, ends, or must be stopped.
    pub fn read_reply(&mut self, monitor: &mut Monitor) -> Reply {
        let mut output = Vec::new();
        let stop = self.wait(monitor, &mut output);
        if stop != Stop::Waiting {
            self.kill();
        }
        // What it printed just before it stopped may still be on its way.
        while monitor.limits.flood(output.len()).is_none()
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

    /// Collects `output` until the reply is over, and says why it is.
    fn wait(&mut self, monitor: &mut Monitor, output: &mut Vec<u8>) -> Stop {
        let (began, limits) = (Instant::now(), monitor.limits);
        let mut last_active = began;
        let mut reading_since = None;
        let mut processor_at_start = None;
        let mut processor_when_active = Duration::ZERO;
        loop {
            // It looks often at a program that has just been active, and less often as time passes.
            let pause = (last_active.elapsed() / 4)
                .clamp(Duration::from_micros(100), Duration::from_millis(20));
            if self.terminal.read_output(output, pause) {
                last_active = Instant::now();
            }
            if let Some(flood) = limits.flood(output.len()) {
                return Stop::Runaway(flood);
            }

            if self.terminal.is_drained() && self.terminal.is_being_read() {
                let is_a_new_read = !output.is_empty()
                    || self.is_a_new_read(*reading_since.get_or_insert_with(Instant::now));
                if is_a_new_read && monitor.detector.confirm_read(self.child.id()) {
                    return Stop::Waiting;
                }
            } else {
                reading_since = None;
            }
            match self.child.try_wait() {
                Ok(None) => {}
                Ok(Some(status)) => return stop_for(status),
                Err(error) => return Stop::Unknown(error.to_string()),
            }

            // Measuring is slow, so it is done only now and then, or to confirm a question.
            let question = monitor
                .detector
                .silent_question(output, last_active.elapsed())
                .filter(|_| self.terminal.is_drained());
            if self.last_measured.elapsed() < BETWEEN_MEASUREMENTS && question.is_none() {
                continue;
            }
            let usage = Usage::of(self.child.id());
            let processor =
                usage.processor.saturating_sub(*processor_at_start.get_or_insert(usage.processor));
            self.last_measured = Instant::now();
            // An idle runtime still takes a little time now and then, which does not make it active.
            if usage.is_busy || processor > processor_when_active + BETWEEN_MEASUREMENTS {
                last_active = self.last_measured;
                processor_when_active = processor;
            } else if let Some(question) = question {
                monitor.detector.remember(question);
                return Stop::Waiting;
            }

            let disk = scratch::size(&self.folder);
            if let Some(excess) = limits.excess(Usage { processor, ..usage }, disk) {
                return Stop::Runaway(excess);
            } else if last_active.elapsed() > limits.idle_time() {
                return Stop::Asleep(limits.idle_time().as_secs());
            } else if began.elapsed() > limits.clock_time() {
                return Stop::Unknown(format!(
                    "one reply took over {:?}; a profile's `seconds` allows more",
                    limits.clock_time()
                ));
            } else if let Some(reason) = (monitor.reason_to_stop)() {
                return Stop::Unknown(reason);
            }
        }
    }

    /// Whether a read that has been seen `since` a time, with no output before it, is a new one and
    /// not the one that took the last line. On a busy machine the old one may take any length of
    /// time to finish, but its process is then ready to run.
    fn is_a_new_read(&self, since: Instant) -> bool {
        since.elapsed() > END_OF_A_READ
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

/// What an exit `status` means. A shell or a sandbox reports a signal as 128 more than its number.
fn stop_for(status: ExitStatus) -> Stop {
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
