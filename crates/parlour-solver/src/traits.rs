//! Codes as lists of traits, the form in which they are scored.

use parlour_games::mastermind::{Code, Size};

/// A code's place among all the codes of its size, lowest first.
pub(crate) type Id = u32;

/// The most scores that a guess can get, at 8 pegs.
pub(crate) const MOST_SCORES: usize = 44;

/// A code as a list of its *traits*, two for each peg: "spot 2 holds a 7", and "there are at
/// least three 7s". The number right is how many traits of the first kind two codes share, and
/// right plus wrong spot is how many of the second kind.
pub(crate) type Traits = [u8; 2 * Size::MOST_PEGS as usize];

/// The number of the trait "`spot` holds `symbol`".
#[inline(always)]
pub(crate) fn spot_trait(size: Size, spot: usize, symbol: usize) -> usize {
    2 * spot * size.symbols() + symbol
}

/// The number of the trait "there are more than `copies` copies of `symbol`".
#[inline(always)]
pub(crate) fn copies_trait(size: Size, copies: usize, symbol: usize) -> usize {
    (2 * copies + 1) * size.symbols() + symbol
}

/// Whether a guess of `pegs` pegs can get `right` right and `sum` in all. Scores are numbered
/// in the order of `right`, then `sum`, so the winning score is the last.
#[inline(always)]
pub(crate) const fn is_score(pegs: usize, right: usize, sum: usize) -> bool {
    right <= sum && !(right + 1 == pegs && sum == pegs)
}

/// The traits of every code of one size, by [`Id`]. The kernels rely on their being of that size.
#[derive(Debug)]
pub(crate) struct TraitTable {
    size: Size,
    rows: Vec<Traits>,
}

impl TraitTable {
    pub fn new(size: Size) -> Self {
        let mut rows = Vec::with_capacity(size.count() as usize);
        rows.extend(size.codes().map(|code| traits_of(size, code)));
        Self { size, rows }
    }

    #[inline(always)]
    pub fn size(&self) -> Size {
        self.size
    }

    #[inline(always)]
    pub fn of(&self, code: Id) -> &Traits {
        &self.rows[code as usize]
    }
}

fn traits_of(size: Size, code: Code) -> Traits {
    // Four bits for each symbol's copies so far.
    let (mut traits, mut copies) = (0_u128, 0_u64);
    for (spot, symbol) in code.symbols().map(usize::from).enumerate() {
        let earlier = (copies >> (4 * symbol) & 15) as usize;
        let pair = spot_trait(size, spot, symbol) | copies_trait(size, earlier, symbol) << 8;
        traits |= (pair as u128) << (16 * spot);
        copies += 1 << (4 * symbol);
    }
    traits.to_le_bytes()
}
