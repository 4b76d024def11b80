//! A built program, run as often as a referee likes.

use super::process::{Monitor, Process};
use super::sandbox::{self, SEED_VARIABLE, Sandbox, Script};
use super::scratch::Scratch;
use super::terminal::Terminal;
use crate::referee::{Program, Reply, Seed, Stop};
use std::io;
use std::path::Path;
use std::time::{Duration, SystemTime};

/// `time()` may lag behind the precise clock by a tick of the kernel's.
const CLOCK_LAG: Duration = Duration::from_millis(30);

/// A command that runs as a process. Each run begins in an unused copy of the `original` folder.
pub struct NativeProgram<'a> {
    sandbox: Option<&'a Sandbox>,
    script: &'a Script,
    original: &'a Path,
    /// Where the copies are made.
    parent: &'a Path,
    monitor: Monitor<'a>,
    process: Option<Process>,
    scratch: Option<Scratch>,
    last_reply: SystemTime,
    /// The shell's complaint, if the command could not be run at all.
    pub missing_command: Option<String>,
}

impl<'a> NativeProgram<'a> {
    pub fn new(
        sandbox: Option<&'a Sandbox>,
        script: &'a Script,
        original: &'a Path,
        parent: &'a Path,
        monitor: Monitor<'a>,
    ) -> Self {
        Self {
            sandbox,
            script,
            original,
            parent,
            monitor,
            process: None,
            scratch: None,
            last_reply: SystemTime::UNIX_EPOCH,
            missing_command: None,
        }
    }

    /// Whether a pause was taken for a question in some run. That will not happen in later runs.
    pub fn was_typed_at_too_soon(&self) -> bool {
        self.monitor.detector.has_misjudged()
    }

    /// The folder as the last run has left it.
    pub fn into_scratch(self) -> Option<Scratch> {
        self.scratch
    }

    fn begin(&mut self, seed: Seed) -> io::Result<()> {
        self.process = None;
        let scratch = match self.scratch.take().filter(Scratch::reset) {
            Some(unused) => unused,
            None => Scratch::copy_of(self.original, self.parent)?,
        };
        let scratch = self.scratch.insert(scratch);
        let mut command = sandbox::command(self.sandbox, self.script, scratch);
        command.env(SEED_VARIABLE, seed.0.to_string());
        self.process = Some(Process::start(command, scratch.root().into())?);
        Ok(())
    }

    /// Does what `act` does, unless there is a reason to stop, and reads the reply.
    fn reply_to(&mut self, act: impl FnOnce(&mut Self) -> io::Result<()>) -> Reply {
        let acted = match (self.monitor.reason_to_stop)() {
            Some(reason) => Err(io::Error::other(reason)),
            None => act(self),
        };
        let reply = match (acted, &mut self.process) {
            (Ok(()), Some(process)) => process.read_reply(&mut self.monitor),
            (Ok(()), None) => {
                Reply { text: String::new(), stop: Stop::Unknown("the program has ended".into()) }
            }
            (Err(error), _) => {
                Reply { text: String::new(), stop: Stop::Unknown(error.to_string()) }
            }
        };
        if reply.stop != Stop::Waiting {
            self.process = None;
        }
        self.last_reply = SystemTime::now();
        reply
    }

    fn at_the_terminal(&mut self, act: impl FnOnce(&mut Terminal) -> io::Result<()>) -> Reply {
        self.reply_to(|program| match &mut program.process {
            Some(process) => act(process.terminal()),
            None => Ok(()),
        })
    }
}

impl Program for NativeProgram<'_> {
    fn start(&mut self, seed: Seed) -> Reply {
        let mut reply = self.reply_to(|program| program.begin(seed));
        // A shell exits with 126 or 127 if it cannot find or run a command.
        if let (Stop::Ended(126 | 127), Some(complaint)) = (&reply.stop, reply.text.lines().last())
        {
            let complaint = format!("the command cannot be run ({complaint})");
            reply.stop = Stop::Unknown(complaint.clone());
            self.missing_command = Some(complaint);
        }
        reply
    }

    fn type_line(&mut self, line: &str) -> Reply {
        self.at_the_terminal(|terminal| terminal.type_line(line))
    }

    fn end_input(&mut self) -> Reply {
        self.at_the_terminal(Terminal::end_input)
    }

    fn is_pinned(&self) -> bool {
        self.script.is_pinned
    }

    fn let_the_clock_tick(&mut self) {
        let since_epoch =
            |time: SystemTime| time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        let next_second =
            Duration::from_secs(since_epoch(self.last_reply).as_secs() + 1) + CLOCK_LAG;
        if !self.is_pinned() && (self.monitor.reason_to_stop)().is_none() {
            std::thread::sleep(
                next_second
                    .saturating_sub(since_epoch(SystemTime::now()))
                    .min(Duration::from_secs(2)),
            );
        }
    }
}
