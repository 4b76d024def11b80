//! Hints, par and reviews, which all go by the same best play. The coach uses only what the player
//! has seen.

mod figure;
pub mod genie;
mod judged_move;
pub mod mastermind;
pub mod memory;
mod report;
mod review;

pub use figure::Figure;
pub use judged_move::JudgedMove;
pub use review::Review;

use parlour_games::{Game, Playthrough};
use parlour_solver::Kernel;
use std::fmt::Display;

/// A game that the coach can judge.
pub trait Coached: Game {
    /// A hint; it displays as a sentence.
    type Hint: Display;
    /// The different hints in one turn, after which the last is repeated.
    const HINTS_A_TURN: usize;
    /// What its length is counted in.
    const UNIT: &'static str = "guess";

    /// What is left to find, as its moves count it.
    const LEFT: &'static str;

    /// The hint at `level`, counting from 0 in each turn.
    fn hint(game: &Playthrough<Self>, level: usize, kernel: Kernel) -> Option<Self::Hint>;

    /// Par, which is the turns that best play takes on average, and each move against best play.
    fn judge(game: &Playthrough<Self>, kernel: Kernel) -> (Figure, Vec<JudgedMove>);
}

/// Each move of `game`, with the game before and after it.
fn steps<G: Game>(game: &Playthrough<G>) -> impl Iterator<Item = (G, G::Move, G)> {
    let mut now = game.dealt().clone();
    game.events().iter().filter_map(move |event| {
        let parlour_games::Event::Move(next) = *event else { return None };
        let before = now.clone();
        now.play(next).ok().map(|_| (before, next, now.clone()))
    })
}
