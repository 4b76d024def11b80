//! Mastermind's hints, par and review.

mod good_play;
mod hint;
mod judge;

pub use hint::Hint;
pub use judge::JudgedGuess;

use super::{Coached, Findings};
use crate::words::counted;
use parlour_games::mastermind::{Clues, Mastermind};
use parlour_games::{Game, Playthrough};
use parlour_solver::{Deduction, Kernel};
use std::fmt;

/// How many codes are still possible.
#[derive(Clone, Copy, Debug)]
struct Remaining {
    codes: u64,
    is_exact: bool,
}

impl From<&Deduction> for Remaining {
    fn from(deduction: &Deduction) -> Self {
        Self { codes: deduction.remaining, is_exact: deduction.is_exact }
    }
}

/// `360 codes`, or `an estimated 1200000 codes`.
impl fmt::Display for Remaining {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_exact {
            return f.write_str(&counted(self.codes, "code"));
        }
        let unit = 10_u64.pow(self.codes.max(10).ilog10() - 1);
        write!(f, "an estimated {}", counted((self.codes + unit / 2) / unit * unit, "code"))
    }
}

impl Coached for Mastermind {
    type Hint = Hint;
    const HINTS_A_TURN: usize = 3;

    fn hint(clues: &Clues, level: usize, kernel: Kernel) -> Option<Hint> {
        Some(Hint::new(clues, level, kernel))
    }

    fn par(&self, kernel: Kernel) -> Option<f64> {
        good_play::par(&self.view().rules, kernel)
    }

    fn findings(game: &Playthrough<Self>, kernel: Kernel) -> Findings {
        let clues = game.now().view();
        Findings::Guesses(clues.rules, judge::every_guess(clues, kernel))
    }
}
