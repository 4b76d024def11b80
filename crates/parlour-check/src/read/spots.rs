//! A code as it was printed. A scorer may have overwritten some of its spots with marks.

use parlour_games::mastermind::{Code, Size};

/// Up to 8 spots, four bits each, the last spot lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Spots {
    symbols: u32,
    /// All four bits are set for a spot that is overwritten.
    marks: u32,
    length: u32,
}

impl Spots {
    /// These spots and one more, which is a symbol or a mark, unless no code is that long.
    #[inline]
    pub fn then(self, symbol: Option<u8>) -> Option<Self> {
        let (symbol, mark) = symbol.map_or((0, 15), |symbol| (symbol.into(), 0));
        (self.length < Size::MOST_PEGS.into()).then(|| Self {
            symbols: self.symbols * 16 + symbol,
            marks: self.marks * 16 + mark,
            length: self.length + 1,
        })
    }

    pub fn of(code: Code) -> Self {
        code.symbols().map(Some).try_fold(Self::default(), Self::then).unwrap_or_default()
    }

    #[inline]
    pub fn len(self) -> usize {
        self.length as usize
    }

    #[inline]
    pub fn has_marks(self) -> bool {
        self.marks != 0
    }

    /// The symbol of a single spot, or `Some(None)` for a single mark.
    #[inline]
    pub fn single(self) -> Option<Option<u8>> {
        (self.length == 1).then_some((self.marks == 0).then_some(self.symbols as u8))
    }

    /// These spots with zeros in front, up to `pegs`. A short one that has kept a zero has lost none.
    #[inline]
    pub fn padded(self, pegs: usize) -> Option<Self> {
        let keeps_a_zero = self.length > 1 && self.symbols >> (4 * (self.length - 1)) == 0;
        (self.len() == pegs || (self.len() < pegs && !keeps_a_zero))
            .then_some(Self { length: pegs as u32, ..self })
    }

    /// The code, if no spot is overwritten.
    #[inline]
    pub fn code(self) -> Option<Code> {
        let symbols =
            (0..self.length).rev().map(|from_right| (self.symbols >> (4 * from_right) & 15) as u8);
        (!self.has_marks()).then(|| symbols.fold(Code::EMPTY, Code::then))
    }

    /// What the two show between them, unless they differ in some spot. No spots agree with any.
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
}
