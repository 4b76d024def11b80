//! A code or a guess.

use super::Size;
use std::fmt;

/// A row of up to 8 pegs, each a symbol from 0 to 15. Codes of one length sort as they are read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    /// Four bits a peg, the last peg lowest.
    packed: u32,
    pegs: u8,
}

impl Code {
    /// The code with these symbols, unless there are too many or one is too high.
    ///
    /// ```
    /// use parlour_games::mastermind::Code;
    ///
    /// assert_eq!(Code::from_symbols([0, 1, 2, 0]).unwrap().symbol(2), 2);
    /// assert_eq!(Code::from_symbols([16]), None);
    /// ```
    #[inline]
    pub fn from_symbols(symbols: impl IntoIterator<Item = u8>) -> Option<Self> {
        symbols.into_iter().try_fold(Self::EMPTY, |code, symbol| {
            (code.pegs < Size::MOST_PEGS && symbol < Size::MOST_SYMBOLS).then(|| code.then(symbol))
        })
    }

    /// The code of no pegs, from which others are built with [`Code::then`].
    pub const EMPTY: Self = Self { packed: 0, pegs: 0 };

    /// This code with one more peg at its end. The caller keeps to the limits on pegs and symbols,
    /// which [`Code::from_symbols`] checks.
    #[inline]
    #[must_use]
    pub fn then(self, symbol: u8) -> Self {
        Self { packed: self.packed * 16 + u32::from(symbol), pegs: self.pegs + 1 }
    }

    /// The next code as an odometer counts, with `symbols` symbols on each wheel.
    #[inline]
    pub(super) fn counted_on(mut self, symbols: u8) -> Option<Self> {
        for wheel in (0..self.pegs).map(|from_right| 4 * from_right) {
            let shown = self.packed >> wheel & 15;
            if shown + 1 < symbols.into() {
                self.packed += 1 << wheel;
                return Some(self);
            }
            self.packed -= shown << wheel;
        }
        None
    }

    /// Its length.
    #[inline]
    pub fn pegs(self) -> usize {
        self.pegs.into()
    }

    /// The symbol in a spot, counting from 0 on the left.
    #[inline]
    pub fn symbol(self, spot: usize) -> u8 {
        (self.packed >> (4 * (self.pegs() - 1 - spot)) & 15) as u8
    }

    /// Its symbols from left to right.
    #[inline]
    pub fn symbols(self) -> impl Iterator<Item = u8> + Clone {
        (0..self.pegs()).map(move |spot| self.symbol(spot))
    }

    /// How often each symbol occurs.
    #[inline]
    pub fn counts(self) -> [u8; Size::MOST_SYMBOLS as usize] {
        let mut counts = [0; Size::MOST_SYMBOLS as usize];
        self.symbols().for_each(|symbol| counts[usize::from(symbol)] += 1);
        counts
    }

    /// A symbol that occurs more than once, if any does.
    pub fn repeated_symbol(self) -> Option<u8> {
        self.counts().iter().position(|&count| count > 1).map(|symbol| symbol as u8)
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbols().try_for_each(|symbol| write!(f, "{symbol:X}"))
    }
}
