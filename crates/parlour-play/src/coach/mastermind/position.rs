//! A position in a game of Mastermind: the clues so far, and what follows from them.

use crate::words::counted;
use parlour_games::mastermind::{Clues, Code, Turn};
use parlour_solver::Deduction;

/// Where a game stands for the player.
#[derive(Clone)]
pub struct Position {
    pub clues: Clues,
    pub known: Deduction,
}

impl Position {
    /// The position after `clues`.
    pub fn new(clues: Clues) -> Self {
        Self { known: Deduction::new(clues.rules.codes.size(), &clues.turns), clues }
    }

    /// The position after one more `turn`.
    pub fn after(&self, turn: Turn) -> Self {
        let clues = Clues { turns: [&self.clues.turns, &[turn][..]].concat(), ..self.clues };
        if self.clues.turns.contains(&turn) {
            Self { clues, known: self.known.clone() }
        } else {
            Self::new(clues)
        }
    }

    /// Every code that is still possible, lowest first, if they are few.
    pub fn all_codes(&self) -> Option<Vec<Code>> {
        let mut codes = self.known.sample.clone();
        codes.sort_unstable();
        (self.known.is_exact && self.known.remaining == codes.len() as u64).then_some(codes)
    }

    /// Whether only one guess is left.
    pub fn is_last_turn(&self) -> bool {
        self.clues.turns.len() + 1 == self.clues.rules.turns as usize
    }

    /// The `best` guess, unless it is the last turn and that guess cannot win. Then it is the
    /// lowest code that can.
    pub fn recommended_guess(&self, best: Code) -> Code {
        if self.is_last_turn() && self.clues.check(best).is_err() {
            self.known.sample.iter().copied().min().unwrap_or(best)
        } else {
            best
        }
    }

    /// How many codes are possible: `360`, or `an estimated 1200000`.
    pub fn remaining_as_number(&self) -> String {
        let codes = self.known.remaining;
        if self.known.is_exact {
            codes.to_string()
        } else {
            format!("an estimated {}", roughly(codes))
        }
    }

    /// The same with its noun: `360 codes`.
    pub fn remaining_in_words(&self) -> String {
        counted(self.remaining_as_number(), "code")
    }
}

/// An estimated `count`, rounded to two significant digits.
pub fn roughly(count: u64) -> u64 {
    let unit = 10_u64.pow(count.max(10).ilog10() - 1);
    (count + unit / 2) / unit * unit
}
