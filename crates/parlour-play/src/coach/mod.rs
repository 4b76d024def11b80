//! Hints, par and reviews. The coach sees only what the player has seen.

mod genie;
pub mod mastermind;
pub mod memory;
mod review;

pub use review::{Findings, Review};

use parlour_games::{Game, Playthrough};
use parlour_solver::Kernel;
use std::fmt::Display;

/// A game that the coach can judge.
pub trait Coached: Game {
    /// A hint; it displays as a sentence.
    type Hint: Display;
    /// The different hints in one turn, after which the last is repeated.
    const HINTS_A_TURN: usize;

    /// The hint at `level`, counting from 0 in each turn.
    fn hint(view: &Self::View, level: usize, kernel: Kernel) -> Option<Self::Hint>;

    /// The turns that good play takes on average, if that can be worked out.
    fn par(&self, kernel: Kernel) -> Option<f64>;

    /// What can be said of the moves of `game`. It never gives away the secret.
    fn findings(game: &Playthrough<Self>, kernel: Kernel) -> Findings;
}
