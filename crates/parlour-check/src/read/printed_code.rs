//! A code or a guess as a program printed it, in which some symbols may be missing.
//!
//! Many scorers cross out a symbol that they have used by overwriting it, and then print the
//! result: `0**3` for `0123`. The character that replaces a symbol is called a *mark*.

use parlour_games::mastermind::{Code, Size};

/// Up to 8 positions, each holding a symbol or a mark. The default has no positions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PrintedCode {
    /// Four bits for each position, with the last position lowest. They are 0 for a mark.
    symbols: u32,
    /// Four bits for each position, which are all set for a mark and all clear for a symbol.
    marks: u32,
    length: u32,
}

impl From<Code> for PrintedCode {
    fn from(code: Code) -> Self {
        Self::from_symbols(code.symbols()).unwrap_or_default()
    }
}

impl PrintedCode {
    /// The code that has these symbols and no marks, unless there are too many.
    pub fn from_symbols(symbols: impl Iterator<Item = u8>) -> Option<Self> {
        symbols.map(Some).try_fold(Self::default(), Self::appended)
    }

    /// This code with `symbol` at its end, or a mark for `None`. Fails if it would be too long.
    #[inline]
    pub fn appended(self, symbol: Option<u8>) -> Option<Self> {
        let (symbol, mark) = match symbol {
            Some(symbol) => (u32::from(symbol), 0),
            None => (0, 0xF),
        };
        (self.length < Size::MOST_PEGS.into()).then(|| Self {
            symbols: self.symbols * 16 + symbol,
            marks: self.marks * 16 + mark,
            length: self.length + 1,
        })
    }

    /// This code with `next` at its end. Fails unless `next` is one position, and there is room.
    #[inline]
    pub fn joined(self, next: Self) -> Option<Self> {
        if next.length != 1 {
            return None;
        }
        self.appended(if next.has_marks() { None } else { Some(next.symbols as u8) })
    }

    #[inline]
    pub fn len(self) -> usize {
        self.length as usize
    }

    #[inline]
    pub fn has_marks(self) -> bool {
        self.marks != 0
    }

    /// Puts back the leading zeros that a code of `pegs` symbols loses if it is printed as a number.
    ///
    /// Fails if this code is too long, or is short but starts with a zero, as no number does.
    #[inline]
    pub fn zero_padded(self, pegs: usize) -> Option<Self> {
        let has_leading_zero = self.length > 1 && self.symbols >> (4 * (self.length - 1)) == 0;
        let can_be_padded = self.len() == pegs || (self.len() < pegs && !has_leading_zero);
        can_be_padded.then_some(Self { length: pegs as u32, ..self })
    }

    /// The code itself, if it has no marks.
    #[inline]
    pub fn to_code(self) -> Option<Code> {
        let symbols =
            (0..self.length).rev().map(|from_right| (self.symbols >> (4 * from_right) & 0xF) as u8);
        (!self.has_marks()).then(|| symbols.fold(Code::EMPTY, Code::then))
    }

    /// Combines two printings of one code, so that each fills in the other's marks.
    ///
    /// Fails if they show different symbols in some position. An empty code, which is what a table
    /// with no code column shows, combines with any other.
    #[inline]
    pub fn merge(self, other: Self) -> Option<Self> {
        if self.length != other.length {
            return Some(if self.length == 0 { other } else { self });
        }
        let agree = (self.symbols ^ other.symbols) & !(self.marks | other.marks) == 0;
        agree.then_some(Self {
            symbols: self.symbols | other.symbols,
            marks: self.marks & other.marks,
            ..self
        })
    }

    /// Whether the two could be printings of the same code.
    #[inline]
    pub fn agrees_with(self, other: Self) -> bool {
        self.merge(other).is_some()
    }
}
