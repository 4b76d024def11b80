//! The questions that every judge of Mastermind answers.

use crate::coach::figure::Figure;
use crate::coach::mastermind::position::Position;
use parlour_games::mastermind::Code;

/// Best play from a position, as far as it is known.
#[derive(Clone, Copy)]
pub struct BestPlay {
    /// The guess to play.
    pub guess: Code,
    /// The guesses that are still needed on average, that one included.
    pub guesses: Figure,
}

/// A way to value the positions of one game. It may be asked only of positions that some code fits.
pub trait Judge {
    /// Best play from `position`.
    fn best_play(&self, position: &Position) -> BestPlay;

    /// The guesses that are still needed on average if `guess` comes next, that one included.
    fn guesses_with(&self, position: &Position, guess: Code) -> Figure;

    /// The guess of [`Judge::best_play`], which may be quicker to find than its value.
    fn best_guess(&self, position: &Position) -> Code {
        self.best_play(position).guess
    }
}
