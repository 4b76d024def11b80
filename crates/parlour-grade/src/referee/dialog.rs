//! One run of a program, as a referee conducts it.

use super::{Finding, Program, Reply, Stop, Transcript};
use crate::profile::{CODE, Profile};
use lazy_regex::regex;
use std::collections::HashSet;

/// The most side questions in a row, which is enough for a table that pauses every ten rows.
const MOST_SIDE_QUESTIONS: usize = 2000;

/// A run that is under way. Side questions, such as "Press Enter", are answered unseen.
pub struct Dialog<'a> {
    program: &'a mut dyn Program,
    profile: &'a Profile,
    /// All that was printed before the first move.
    pub opening: String,
    /// All that was printed in the latest step.
    pub said: String,
    pub stop: Stop,
    pub transcript: Transcript,
}

impl<'a> Dialog<'a> {
    /// Starts a run, and types nothing of its own.
    pub fn start(program: &'a mut dyn Program, profile: &'a Profile) -> Self {
        let first = program.start();
        let (opening, said, transcript) = Default::default();
        let mut dialog = Self { program, profile, opening, said, stop: Stop::Waiting, transcript };
        dialog.hear(first, profile.start.is_none());
        dialog.opening = dialog.said.clone();
        dialog
    }

    /// Starts a run, types the profile's `start` with `code`, and expects to be asked for a move.
    pub fn open(
        program: &'a mut dyn Program,
        profile: &'a Profile,
        code: &str,
    ) -> Result<Self, Finding> {
        let mut dialog = Self::start(program, profile);
        let lines = profile.start_lines();
        dialog.type_lines(
            &lines.iter().map(|line| line.replace(CODE, code)).collect::<Vec<_>>(),
            false,
        );
        dialog.opening = dialog.said.clone();
        match dialog.expect_a_question() {
            // It may need what this machine lacks, and the lines may not suit it.
            Err(fault) if !lines.is_empty() || dialog.has_a_traceback() => Err(fault.doubted("")),
            Err(obstacle) => Err(obstacle),
            Ok(()) => Ok(dialog),
        }
    }

    /// Makes a move, which may be several lines.
    pub fn say(&mut self, text: &str) {
        self.begin_step();
        self.type_lines(&Vec::from_iter(text.split('\n').map(String::from)), true);
    }

    /// Types the end of input.
    pub fn end_input(&mut self) {
        self.begin_step();
        self.transcript.add_typed("end of input");
        let reply = self.program.end_input();
        self.take_in(reply);
    }

    fn begin_step(&mut self) {
        self.said.clear();
        self.transcript.begin_step();
    }

    /// Types `lines` for as long as the program waits for them.
    fn type_lines(&mut self, lines: &[String], is_a_move: bool) {
        for (index, line) in lines.iter().enumerate() {
            if self.is_waiting() {
                let reply = self.type_line(line);
                self.hear(reply, is_a_move || index + 1 == lines.len());
            }
        }
    }

    fn type_line(&mut self, line: &str) -> Reply {
        self.transcript.add_typed(line);
        self.said += if self.said.is_empty() || self.said.ends_with('\n') { "" } else { "\n" };
        self.program.type_line(line)
    }

    /// Takes in a `reply`, and the replies to any side questions, if it `may_answer` them.
    fn hear(&mut self, mut reply: Reply, may_answer: bool) {
        let (profile, mut previous) = (self.profile, String::new());
        for _ in 0..MOST_SIDE_QUESTIONS {
            // A question that comes back unchanged was not answered as it wished.
            let is_new = std::mem::replace(&mut previous, reply.text.clone()) != reply.text;
            let question = last_line(&reply.text);
            let typing = profile.replies.iter().find(|it| it.0.is_match(question));
            self.take_in(reply);
            let lines = typing.filter(|_| may_answer && is_new && self.is_waiting());
            let Some((last, others)) = lines.and_then(|it| it.1.0.split_last()) else { return };
            for line in others {
                let reply = self.type_line(line);
                self.take_in(reply);
            }
            reply = self.type_line(last);
        }
        self.stop =
            Stop::Unknown(format!("it asked {MOST_SIDE_QUESTIONS} side questions in a row"));
    }

    fn take_in(&mut self, Reply { text, stop }: Reply) {
        // `cls` and `pause` exist on Windows only, and `clear` needs a real terminal. None is missed.
        let text = regex!(r"(/\w+/)*sh: (line )?(\d+: )?\w+: (command )?not found\n|'dumb': unknown terminal type\.\n|terminals database is inaccessible\n")
            .replace_all(&text, "");
        match stop {
            Stop::Runaway(_) => self.transcript.add_start_of(&text),
            _ => self.transcript.add_printed(&text),
        }
        self.said += &text;
        self.stop = stop;
    }

    pub fn is_waiting(&self) -> bool {
        self.stop == Stop::Waiting
    }

    /// The latest step.
    pub fn step(&self) -> usize {
        self.transcript.step()
    }

    /// The lines of the latest step that the opening lacks, so that reprinted rules say nothing.
    pub fn news(&self) -> String {
        let old = HashSet::<&str>::from_iter(self.opening.lines().map(str::trim));
        self.said
            .lines()
            .filter(|line| !old.contains(line.trim()))
            .flat_map(|line| [line, "\n"])
            .collect()
    }

    /// Whether it has ended with an error that it did not catch.
    pub fn has_a_traceback(&self) -> bool {
        let traceback =
            regex!(r"Traceback \(most recent call|Exception in thread|' (\(\d+\) )?panicked at");
        matches!(self.stop, Stop::Ended(1..)) && traceback.is_match(&self.said)
    }

    /// Fails if the program has crashed or run away, and is unknown if Parlour could not go on.
    pub fn expect_good_behaviour(&self) -> Result<(), Finding> {
        let is_the_machines = regex!(r"ModuleNotFound|ImportError|FileNotFound|Cannot run program");
        let finding = match &self.stop {
            Stop::Crashed(cause) => Finding::fail(format!("It crashed with {cause}.")),
            Stop::Runaway(excess) => Finding::fail(format!("It {excess}.")),
            Stop::Asleep(seconds) => {
                Finding::unknown(format!("It did nothing for {seconds} s, and read no input."))
            }
            Stop::Unknown(cause) => Finding::unknown(format!("Parlour stopped: {cause}.")),
            Stop::Ended(_) if self.has_a_traceback() && is_the_machines.is_match(&self.said) => {
                Finding::unknown("It needs a module, a file or a command that is not here.")
            }
            Stop::Ended(_) if self.has_a_traceback() => Finding::fail("It crashed."),
            Stop::Ended(_) | Stop::Waiting => return Ok(()),
        };
        Err(self.latest(finding))
    }

    /// As [`Dialog::expect_good_behaviour`], and is unknown if the program has ended.
    pub fn expect_a_question(&self) -> Result<(), Finding> {
        self.expect_good_behaviour()?;
        match self.is_waiting() {
            true => Ok(()),
            false => {
                Err(self.latest(Finding::unknown("It ended where Parlour expected a question.")))
            }
        }
    }

    /// `finding`, with the latest step to show for it.
    pub fn latest(&self, finding: Finding) -> Finding {
        self.since(self.step(), finding)
    }

    /// `finding`, with the steps from `first` on to show for it.
    pub fn since(&self, first: usize, finding: Finding) -> Finding {
        finding.showing(self.transcript.quote(first..=self.step()))
    }
}

/// The last line of `text` that has words, which is the question even if `> ` follows it.
pub fn last_line(text: &str) -> &str {
    text.lines().rfind(|line| line.contains(char::is_alphabetic)).unwrap_or_default()
}
