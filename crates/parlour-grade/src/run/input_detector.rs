//! Telling that a program waits for input.
//!
//! On Linux a blocked read can be seen. Elsewhere, and for a program that polls, an idle silence is
//! taken for a question: a long one the first time, and a short one after the same line again.

use super::terminal::plain_text;
use super::usage::Usage;
use std::collections::HashSet;
use std::time::Duration;

const SILENCE_OF_A_QUESTION: Duration = Duration::from_secs(3);
const SILENCE_OF_A_KNOWN_QUESTION: Duration = Duration::from_millis(30);

/// What has been learnt, over all of a program's runs, about how it waits for input.
#[derive(Default)]
pub struct InputDetector {
    /// Once a read has been seen, silence is no longer taken for a question.
    has_seen_a_read: bool,
    /// The lines after which it has fallen silent.
    questions: HashSet<String>,
    /// Whether it is several processes, of which one may still be passing on another's output.
    has_several_processes: Option<bool>,
}

impl InputDetector {
    /// A detector that never takes silence for a question.
    pub fn for_a_build() -> Self {
        Self { has_seen_a_read: true, ..Self::default() }
    }

    /// Notes that the process `root`, or a child of it, is reading. Says whether they have also
    /// printed all that they will.
    pub fn confirm_read(&mut self, root: u32) -> bool {
        self.has_seen_a_read = true;
        let has_several =
            *self.has_several_processes.get_or_insert_with(|| Usage::of(root).processes > 1);
        !has_several || !Usage::of(root).is_busy
    }

    /// The last line of `output`, without its digits, if so much `silence` makes it a question.
    pub fn silent_question(&self, output: &[u8], silence: Duration) -> Option<String> {
        if self.has_seen_a_read || silence <= SILENCE_OF_A_KNOWN_QUESTION {
            return None;
        }
        let end = plain_text(&output[output.len().saturating_sub(500)..]);
        let line = end.trim_end().lines().last().unwrap_or_default().replace(char::is_numeric, "");
        (silence > SILENCE_OF_A_QUESTION || self.questions.contains(&line)).then_some(line)
    }

    /// Remembers a line from [`InputDetector::silent_question`] at which the program was idle.
    pub fn remember(&mut self, question: String) {
        self.questions.insert(question);
    }

    /// Whether a silence was taken for a question, in a program whose reads turned out to be visible.
    pub fn has_misjudged(&self) -> bool {
        self.has_seen_a_read && !self.questions.is_empty()
    }
}
