//! Scores a guess against a code, and shows how its symbols were paired off.

use super::{Code, Size};
use crate::invalid::{Invalid, quoted, require};

/// The answer to a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score {
    /// How many spots have the same symbol in the guess and the code.
    pub right: u8,
    /// How many other symbols of the guess pair with one in another spot of the code.
    pub wrong_spot: u8,
}

impl Score {
    /// How many symbols code and guess share, wherever they stand.
    pub fn sum(self) -> u8 {
        self.right + self.wrong_spot
    }

    /// Reads two numbers, `1,2` or `1 2`, and refuses a score that no guess of `size` can get.
    ///
    /// # Errors
    /// If the text is not two numbers, or the score is impossible.
    ///
    /// ```
    /// use parlour_games::mastermind::{Score, Size};
    ///
    /// let size = Size::new(4, 10, true)?;
    /// assert_eq!(Score::parse("1, 2", size)?, Score { right: 1, wrong_spot: 2 });
    /// assert!(Score::parse("3 1", size).is_err());
    /// # Ok::<(), parlour_games::Invalid>(())
    /// ```
    pub fn parse(text: &str, size: Size) -> Result<Self, Invalid> {
        let words = text.split([' ', '\t', ',', '/', ';']).filter(|word| !word.is_empty());
        let numbers: Option<Vec<u8>> = words.map(|word| word.parse().ok()).collect();
        let Some(&[right, wrong_spot]) = numbers.as_deref() else {
            let text = quoted(text.trim());
            return Err(Invalid::new(format!(
                "{text} is not a score: right, then wrong spot, like 1,2"
            )));
        };
        let (pegs, sum) = (size.pegs(), usize::from(right) + usize::from(wrong_spot));
        let score = format!("{right} right and {wrong_spot} in the wrong spot is impossible");
        require!(sum <= pegs, "{score}: there are only {pegs} pegs");
        require!(
            (sum, wrong_spot) != (pegs, 1),
            "{score}: with the others right, the last symbol has no other spot to be in"
        );
        Ok(Self { right, wrong_spot })
    }
}

/// Scores `guess` against a `code` of the same length. No symbol of either counts twice.
#[inline]
pub fn score(code: Code, guess: Code) -> Score {
    let right = code.symbols().zip(guess.symbols()).filter(|(a, b)| a == b).count() as u8;
    let mut unclaimed = code.counts();
    let mut shared = 0;
    for symbol in guess.symbols() {
        let left = &mut unclaimed[usize::from(symbol)];
        let claimed = u8::from(*left > 0);
        *left -= claimed;
        shared += claimed;
    }
    Score { right, wrong_spot: shared - right }
}

/// What became of one spot of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pairing {
    /// It pairs with the same spot of the code.
    Right,
    /// It pairs with this other spot of the code.
    WrongSpot(usize),
    /// The code holds its symbol, but each copy is paired already.
    UsedUp,
    /// The code does not hold its symbol.
    Absent,
}

/// Shows the working behind [`score`]: for each spot of `guess`, its partner in `code`.
///
/// ```
/// use parlour_games::mastermind::{Pairing::*, Preset, pair_up};
///
/// let codes = Preset::Digits.rules().codes;
/// let pairs = pair_up(codes.parse("0120")?, codes.parse("0003")?);
/// assert_eq!(pairs, [Right, WrongSpot(3), UsedUp, Absent]);
/// # Ok::<(), parlour_games::Invalid>(())
/// ```
pub fn pair_up(code: Code, guess: Code) -> Vec<Pairing> {
    let is_right = |spot: usize| code.symbol(spot) == guess.symbol(spot);
    let mut free: Vec<usize> = (0..code.pegs()).filter(|&spot| !is_right(spot)).collect();
    let pair = |(spot, symbol): (usize, u8)| {
        if is_right(spot) {
            Pairing::Right
        } else if let Some(at) = free.iter().position(|&other| code.symbol(other) == symbol) {
            Pairing::WrongSpot(free.remove(at))
        } else if code.symbols().any(|other| other == symbol) {
            Pairing::UsedUp
        } else {
            Pairing::Absent
        }
    };
    guess.symbols().enumerate().map(pair).collect()
}
