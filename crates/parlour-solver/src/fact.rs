//! Defines a fact about the secret code, and finds the clues that it follows from.

use crate::objections::Objections;
use parlour_games::mastermind::{Code, Size, Turn};

/// Something that is certain of the secret code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// This spot, counting from 0, holds this symbol.
    Placed(usize, u8),
    /// The code does not hold this symbol.
    Out(u8),
    /// The code holds this symbol somewhere.
    In(u8),
    /// This spot does not hold this symbol.
    NotAt(usize, u8),
}

impl Fact {
    /// Whether it is true of `code`.
    pub(crate) fn holds(self, code: Code) -> bool {
        match self {
            Self::Placed(spot, symbol) => code.symbol(spot) == symbol,
            Self::NotAt(spot, symbol) => code.symbol(spot) != symbol,
            Self::In(symbol) => code.symbols().any(|held| held == symbol),
            Self::Out(symbol) => code.symbols().all(|held| held != symbol),
        }
    }

    /// The places of as few of `clues` as it follows from, unless it does not follow. It looks at
    /// every code of `size`.
    ///
    /// ```
    /// use parlour_games::mastermind::{Feedback, Preset, Turn};
    /// use parlour_solver::Fact;
    ///
    /// let codes = Preset::Digits.rules().codes;
    /// let [code, guesses @ ..] = ["7895", "0127", "3456", "1277"].map(|text| codes.parse(text).unwrap());
    /// let clues = guesses.map(|guess| Turn { guess, clue: Feedback::Counts.clue(code, guess) });
    /// assert_eq!(Fact::NotAt(3, 7).follows_from(codes.size(), &clues), Some(vec![0]));
    /// assert_eq!(Fact::In(7).follows_from(codes.size(), &clues), None);
    /// ```
    pub fn follows_from(self, size: Size, clues: &[Turn]) -> Option<Vec<usize>> {
        let mut objections = Objections::new(clues);
        for code in size.codes().filter(|&code| !self.holds(code)) {
            // If no clue rules out a code of which the fact is false, it does not follow.
            objections.add(code).next()?;
        }
        objections.fewest_clues()
    }
}
