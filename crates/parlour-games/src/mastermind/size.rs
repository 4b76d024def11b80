//! The size of a game, which determines the set of possible codes.

use super::code::{self, Code};
use crate::Rng;
use crate::invalid::{Invalid, require};
use std::fmt;

/// The number of pegs and of symbols, and whether a symbol may repeat.
///
/// ```
/// use parlour_games::mastermind::Size;
///
/// let bulls_and_cows = Size::new(4, 10, false)?;
/// assert_eq!((bulls_and_cows.count(), bulls_and_cows.codes().count()), (5040, 5040));
/// # Ok::<(), parlour_games::Invalid>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pegs: u8,
    symbols: u8,
    repeats: bool,
}

impl Size {
    /// The longest code.
    pub const MOST_PEGS: u8 = code::MOST_PEGS;
    /// The largest alphabet.
    pub const MOST_SYMBOLS: u8 = code::MOST_SYMBOLS;

    /// The size that has so many `pegs` and `symbols`.
    ///
    /// # Errors
    /// If either number is 0 or past its limit, or the symbols are too few to fill the pegs.
    pub fn new(pegs: usize, symbols: usize, repeats: bool) -> Result<Self, Invalid> {
        let (most_pegs, most_symbols) = (Self::MOST_PEGS.into(), Self::MOST_SYMBOLS.into());
        require!((1..=most_pegs).contains(&pegs), "a code has 1 to {most_pegs} pegs, not {pegs}");
        require!(
            (1..=most_symbols).contains(&symbols),
            "there may be 1 to {most_symbols} symbols, not {symbols}"
        );
        require!(
            repeats || pegs <= symbols,
            "{pegs} pegs cannot be filled from {symbols} kinds of peg without repeats"
        );
        Ok(Self { pegs: pegs as u8, symbols: symbols as u8, repeats })
    }

    /// The length of a code.
    #[inline]
    pub fn pegs(self) -> usize {
        self.pegs.into()
    }

    /// The number of symbols.
    #[inline]
    pub fn symbols(self) -> usize {
        self.symbols.into()
    }

    /// Whether a symbol may occur twice in a code or a guess.
    #[inline]
    pub fn repeats(self) -> bool {
        self.repeats
    }

    /// The ways to fill `spots` spots from `symbols` symbols.
    pub(super) fn fillings(self, spots: usize, symbols: usize) -> u64 {
        let choices = |filled| if self.repeats { symbols } else { symbols.saturating_sub(filled) };
        (0..spots).map(|filled| choices(filled) as u64).product()
    }

    /// How many codes there are.
    pub fn count(self) -> u64 {
        self.fillings(self.pegs(), self.symbols())
    }

    /// Whether `code` is a possible code of this size.
    pub fn contains(self, code: Code) -> bool {
        code.pegs() == self.pegs()
            && code.symbols().all(|symbol| symbol < self.symbols)
            && (self.repeats || code.repeated_symbol().is_none())
    }

    /// Every code, lowest first.
    pub fn codes(self) -> impl Iterator<Item = Code> {
        let lowest = (0..self.pegs).map(|spot| if self.repeats { 0 } else { spot });
        let lowest = lowest.fold(Code::EMPTY, Code::then);
        std::iter::successors(Some(lowest), move |&code| self.after(code))
    }

    /// The lowest code that is higher than `code`.
    #[inline]
    pub fn after(self, mut code: Code) -> Option<Code> {
        loop {
            code = code.incremented(self.symbols)?;
            if self.repeats || code.repeated_symbol().is_none() {
                return Some(code);
            }
        }
    }

    /// A code at random, each as likely as the next.
    pub fn draw(self, rng: &mut Rng) -> Code {
        let mut bag: Vec<u8> = (0..self.symbols).collect();
        (0..self.pegs).fold(Code::EMPTY, |code, _| {
            let drawn = rng.below(bag.len());
            code.then(if self.repeats { bag[drawn] } else { bag.remove(drawn) })
        })
    }
}

/// `4x10`, or `4x10 without repeats`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let repeats = if self.repeats { "" } else { " without repeats" };
        write!(f, "{}x{}{repeats}", self.pegs, self.symbols)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_come_in_order_and_once_each() {
        let listed = |size: Size| format!("{size}: {:?}", size.codes().collect::<Vec<_>>());
        assert_eq!(listed(Size::new(2, 2, true).unwrap()), "2x2: [00, 01, 10, 11]");
        let without = Size::new(2, 3, false).unwrap();
        assert_eq!(listed(without), "2x3 without repeats: [01, 02, 10, 12, 20, 21]");
        assert_eq!(Size::new(8, 16, true).unwrap().count(), 1 << 32);
    }

    #[test]
    fn draws_reach_every_code_and_no_other() {
        for size in [Size::new(2, 3, true).unwrap(), Size::new(3, 3, false).unwrap()] {
            let mut rng = Rng::from_seed("draws");
            let mut drawn: Vec<Code> = (0..200).map(|_| size.draw(&mut rng)).collect();
            drawn.sort();
            drawn.dedup();
            assert_eq!(drawn, size.codes().collect::<Vec<_>>());
        }
    }

    #[test]
    fn what_is_out_of_bounds_is_refused() {
        for (pegs, symbols, repeats) in [(0, 6, true), (9, 6, true), (4, 17, true), (4, 3, false)] {
            assert!(Size::new(pegs, symbols, repeats).is_err());
        }
        let size = Size::new(2, 3, false).unwrap();
        let holds = |symbols: &[u8]| size.contains(Code::from_symbols(symbols.to_vec()).unwrap());
        assert!(holds(&[2, 0]) && !holds(&[3, 0]) && !holds(&[1, 1]) && !holds(&[1]));
        assert_eq!([Code::from_symbols([0; 9]), Code::from_symbols([16])], [None, None]);
    }
}
