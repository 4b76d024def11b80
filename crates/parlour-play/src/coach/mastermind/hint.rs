//! The wording of the three hints of a turn: how many codes remain, a deduction, and a good guess.

use super::deduction_hint::DeductionHint;
use super::position::Position;
use crate::words::capitalised;
use parlour_games::mastermind::{Clues, Code};
use std::fmt;

/// A hint, as a sentence.
#[derive(Clone, Debug)]
pub struct Hint(String);

impl Hint {
    pub(super) fn remaining(clues: &Clues) -> Self {
        Self(capitalised(&Position::new(clues.clone()).remaining_in_words()) + " still possible.")
    }

    /// A deduction that is new. `earlier` has the number of guesses made before each earlier one.
    pub(super) fn deduction(clues: &Clues, earlier: &[usize]) -> Self {
        Self(match DeductionHint::new(clues, earlier) {
            Some(deduction) => deduction.sentence(&clues.rules.codes),
            None if earlier.is_empty() => "No peg is certainly in, out or placed yet.".into(),
            None => "No peg is certainly in, out or placed, beyond the earlier hints.".into(),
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
