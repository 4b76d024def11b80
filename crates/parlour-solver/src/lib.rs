//! Mastermind strategies: finding them, storing them and checking them.
//!
//! Work is spread over the current [rayon] pool.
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

mod conflict;
mod deduce;
mod file;
mod heuristic;
mod kernel;
mod space;
mod split;
mod symmetry;
mod tree;
mod verify;

pub use conflict::{Conflict, Correction};
pub use deduce::{Deduction, Fact};
pub use file::StrategyFile;
pub use heuristic::Heuristic;
pub use kernel::Kernel;
pub use space::Solver;
pub use tree::{Lengths, Solution, Tree};
pub use verify::{Failure, verify};
