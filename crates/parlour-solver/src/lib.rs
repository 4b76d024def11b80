//! Finds, stores and checks strategies for Mastermind.
//!
//! A guess splits a set of codes into *parts*, one for each score that it can get. A strategy's
//! *total* is its number of guesses summed over every code. Work is spread over the current
//! [rayon] pool.
//!
//! ```
//! use parlour_games::mastermind::Size;
//! use parlour_solver::{Heuristic, Kernel, Solver, verify};
//!
//! let size = Size::new(4, 6, true)?;
//! let solution = Solver::new(size, Kernel::best())?.solve(Heuristic::Knuth, None, &|_| ())?;
//! assert_eq!((solution.lengths.total(), solution.lengths.longest()), (5801, 5));
//! assert_eq!(verify(size, &solution.tree), Ok(solution.lengths));
//! # Ok::<(), parlour_games::Invalid>(())
//! ```
#![warn(clippy::missing_errors_doc)]

/// Evaluates `$code` with the constant `$pegs` set to the pegs of `$size`, so that loops unroll.
macro_rules! for_pegs {
    ($size:expr, $pegs:ident => $code:expr) => {
        for_pegs!($size, $pegs => $code, 1 2 3 4 5 6 7 8)
    };
    ($size:expr, $pegs:ident => $code:expr, $($count:literal)+) => {
        match $size.pegs() {
            $($count => {
                const $pegs: usize = $count;
                $code
            })+
            _ => unreachable!("a size has 1 to 8 pegs"),
        }
    };
}

mod conflict;
mod deduce;
mod fact;
mod features;
mod file;
mod guesses;
mod heuristic;
mod jobs;
mod kernel;
mod measure;
mod objections;
mod optimal;
mod pair;
mod space;
mod split;
mod symmetry;
mod tree;
mod verify;
mod watch;

pub use conflict::{Conflict, Correction};
pub use deduce::Deduction;
pub use fact::Fact;
pub use file::{Claim, StrategyFile};
pub use guesses::Guesses;
pub use heuristic::Heuristic;
pub use jobs::Jobs;
pub use kernel::Kernel;
pub use measure::Measure;
pub use optimal::{
    Certifying, Goal, GuessValue, NoCertificate, Opening, Optimizer, Ranked, Ranker, Stage,
    Standing, Trying, Verdict,
};
pub use space::Solver;
pub use tree::{Lengths, Solution, Subtree, Tree};
pub use verify::{Failure, verify, verify_among};
