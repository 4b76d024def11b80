//! What a game must provide for the coach to give hints on it and review it.

use super::figure::Figure;
use super::judged_move::JudgedMove;
use crate::blocks::PlayedMove;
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
    /// How the coach does on the same deal. It would give the secret away, so there is none until the
    /// game is over.
    pub coach_game: Option<CoachGame>,
}

/// The game that following every hint makes of a deal.
#[derive(Clone, Debug)]
pub struct CoachGame {
    /// The turns that it takes.
    pub turns: u32,
    /// Whether it ends in a win, and not for want of turns.
    pub is_won: bool,
    /// Its moves, if they are worth showing.
    pub moves: Vec<PlayedMove>,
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
