//! A code or a guess, packed into a few bytes.

use std::fmt;

/// The most pegs that fit in a [`Code`].
pub(super) const MOST_PEGS: u8 = 8;
/// The most symbols that a peg of a [`Code`] can tell apart.
pub(super) const MOST_SYMBOLS: u8 = 16;

/// A row of up to 8 pegs, each a symbol from 0 to 15. Codes of one length sort as they are read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    /// Four bits for each peg, with the last peg lowest.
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
            (code.pegs < MOST_PEGS && symbol < MOST_SYMBOLS).then(|| code.then(symbol))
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

    /// The code that is one higher, as a number in base `symbols`. There is none after the highest.
    #[inline]
    pub(super) fn incremented(mut self, symbols: u8) -> Option<Self> {
        for shift in (0..self.pegs).map(|from_right| 4 * from_right) {
            let symbol = self.packed >> shift & 15;
            if symbol + 1 < symbols.into() {
                self.packed += 1 << shift;
                return Some(self);
            }
            self.packed -= symbol << shift;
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
    pub fn counts(self) -> [u8; MOST_SYMBOLS as usize] {
        let mut counts = [0; MOST_SYMBOLS as usize];
        for symbol in self.symbols() {
            counts[usize::from(symbol)] += 1;
        }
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
