//! Three hints a turn: how many codes remain, a deduction, then the guess to play.

use super::lesson::Lesson;
use super::position::Position;
use crate::words::capitalised;
use parlour_games::mastermind::{Clues, Code};
use std::fmt;

/// One hint.
#[derive(Clone, Debug)]
pub struct Hint(String);

impl Hint {
    pub(super) fn remaining(clues: &Clues) -> Self {
        Self(capitalised(&Position::new(clues.clone()).remaining()) + " still possible.")
    }

    /// A deduction that was not given after so many guesses as `earlier` lists.
    pub(super) fn lesson(clues: &Clues, earlier: &[usize]) -> Self {
        Self(match Lesson::new(clues, earlier) {
            Some(lesson) => lesson.sentence(&clues.rules.codes),
            None if earlier.is_empty() => "No symbol is certainly in, out or placed yet.".into(),
            None => "No symbol is certainly in, out or placed, beyond the earlier hints.".into(),
        })
    }

    pub(super) fn guess(clues: &Clues, guess: Code) -> Self {
        let why =
            if clues.check(guess).is_ok() { "" } else { " It cannot win, but it tells much." };
        Self(format!("A good guess is {}.{why}", clues.rules.codes.spell(guess)))
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
