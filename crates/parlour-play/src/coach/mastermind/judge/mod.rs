//! The judges, which find best play in a position of Mastermind.
//!
//! The rules decide which judge is used, and that one serves hints, par, reviews and "I guess your
//! code" alike. What it says depends on the clues alone: never on a clock, the kernel or
//! the threads.

mod book;
mod by_position;
mod interface;
mod parts;
mod sampled;
mod solved;

pub use interface::{BestPlay, Judge};
pub use parts::parts;

use parlour_games::mastermind::{Feedback, Rules};
use parlour_solver::{Guesses, Kernel, Solver};

/// Past this many codes, the solver would keep a player waiting.
const LARGEST_SOLVED: u64 = 100_000;

/// Calls `ask` with the judge for games under `rules` that allow only `guesses`.
pub fn with_judge<T>(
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
    if is_solved && let Ok(solver) = Solver::new(size, kernel) {
        return ask(&solved::Solved::new(&solver, size, guesses));
    }
    ask(&sampled::Sampled::new(rules))
}
