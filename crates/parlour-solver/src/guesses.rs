//! Defines which codes a strategy may guess.

use parlour_games::mastermind::{Code, Turn};

/// The codes that a strategy may guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Guesses {
    /// Any code of the game.
    #[default]
    Any,
    /// Only a code that fits every clue so far.
    Possible,
}

impl Guesses {
    /// [`Guesses::Possible`] if `possible_only`, and else [`Guesses::Any`].
    pub fn new(possible_only: bool) -> Self {
        if possible_only { Self::Possible } else { Self::Any }
    }

    /// Whether it is [`Guesses::Possible`].
    pub fn is_possible_only(self) -> bool {
        self == Self::Possible
    }

    /// The place among `clues` of the first that forbids `guess`.
    pub fn forbidding(self, guess: Code, clues: &[Turn]) -> Option<usize> {
        clues.iter().position(|turn| self.is_possible_only() && !turn.allows(guess))
    }
}
