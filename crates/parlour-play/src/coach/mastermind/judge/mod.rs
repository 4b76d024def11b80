//! The one judge behind hints, par, reviews and "I guess your code".
//!
//! What it says depends on the clues alone: never on a clock, the kernel or the threads.

mod book;
mod by_position;
mod parts;
mod sampled;
mod solved;

use super::position::Position;
use crate::coach::Figure;
use parlour_games::mastermind::{Code, Feedback, Rules};
use parlour_solver::{Guesses, Kernel, Solver};

/// Past this many codes, the solver would keep a player waiting.
const LARGEST_SOLVED: u64 = 100_000;

/// Best play from a position, as far as it is known.
#[derive(Clone, Copy)]
pub struct Outlook {
    /// The guess to play.
    pub best: Code,
    /// The guesses that are still needed on average, that one included.
    pub guesses: Figure,
}

/// A way to value the positions of one game. Some code must fit each.
pub trait Judge {
    /// Best play from `position`.
    fn outlook(&self, position: &Position) -> Outlook;

    /// The guesses that are still needed on average if `guess` comes next, that one included.
    fn guesses_with(&self, position: &Position, guess: Code) -> Figure;

    /// The guess of [`Judge::outlook`], which may be quicker to find than its value.
    fn best(&self, position: &Position) -> Code {
        self.outlook(position).best
    }
}

/// Puts a question to the judge for games under `rules` that allow only `guesses`.
pub fn consult<T>(
    rules: Rules,
    guesses: Guesses,
    kernel: Kernel,
    ask: impl FnOnce(&dyn Judge) -> T,
) -> T {
    let size = rules.codes.size();
    if rules.feedback == Feedback::Positions && size.repeats() {
        return ask(&by_position::ByPosition);
    }
    let is_solved = rules.feedback == Feedback::Counts && size.count() <= LARGEST_SOLVED;
    match is_solved.then(|| Solver::new(size, kernel)) {
        Some(Ok(solver)) => ask(&solved::Solved::new(&solver, size, guesses)),
        _ => ask(&sampled::Sampled::new(rules)),
    }
}
