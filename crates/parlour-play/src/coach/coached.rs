//! What a game must provide for the coach to give hints on it and review it.

use super::figure::Figure;
use super::judged_move::JudgedMove;
use parlour_games::{Event, Game, Playthrough};
use parlour_solver::Kernel;
use std::fmt::Display;

/// A game that the coach can judge.
pub trait Coached: Game {
    /// A hint, which displays as a sentence.
    type Hint: Display;
    /// How many different hints there are in one turn. After that, the last is repeated.
    const HINTS_A_TURN: usize;
    /// What the game's length is counted in, as a singular noun.
    const UNIT: &'static str = "guess";
    /// Whether any new move is as good as another, so that there is no skill to measure.
    const IS_PURE_CHANCE: bool = false;
    /// What [`JudgedMove::before`] and [`JudgedMove::after`] count, as a plural noun such as "codes".
    const REMAINING_NOUN: &'static str;

    /// The hint at `level`, counting from 0 in each turn.
    fn hint(game: &Playthrough<Self>, level: usize, kernel: Kernel) -> Option<Self::Hint>;

    /// Measures each move of `game` against best play.
    fn judge(game: &Playthrough<Self>, kernel: Kernel) -> JudgedGame;
}

/// A game, measured against best play.
pub struct JudgedGame {
    /// The turns that best play takes on average.
    pub par: Figure,
    /// Each move, in order.
    pub moves: Vec<JudgedMove>,
}

/// Plays `game` again from its deal, and has `judge` look at each move between the game before it
/// and the game after it.
pub(super) fn judge_each_move<G: Game>(
    game: &Playthrough<G>,
    mut judge: impl FnMut(&G, G::Move, &G) -> JudgedMove,
) -> Vec<JudgedMove> {
    let mut now = game.dealt().clone();
    let mut moves = Vec::new();
    for event in game.events() {
        let Event::Move(played) = *event else { continue };
        let before = now.clone();
        if now.play(played).is_ok() {
            moves.push(judge(&before, played, &now));
        }
    }
    moves
}
