//! Turns each code into a list of features, which is the form in which codes are scored.

use parlour_games::mastermind::{Code, Size};

/// A code's place among all the codes of its size, lowest first.
pub(crate) type Id = u32;

/// The most scores that a guess can get, which it can with 8 pegs.
pub(crate) const MOST_SCORES: usize = 44;

/// A code as a list of its *features*, two for each peg: "spot 2 holds a 7", and "there are at
/// least three 7s".
///
/// The number right is how many features of the first kind two codes share. The *sum*, which is
/// the number right plus the number in the wrong spot, is how many of the second kind they share.
/// The two kinds alternate in the list.
pub(crate) type Features = [u8; 2 * Size::MOST_PEGS as usize];

/// The number of the feature "`spot` holds `symbol`".
#[inline(always)]
pub(crate) fn spot_feature(size: Size, spot: usize, symbol: usize) -> usize {
    2 * spot * size.symbols() + symbol
}

/// The number of the feature "there are more than `copies` copies of `symbol`".
#[inline(always)]
pub(crate) fn copies_feature(size: Size, copies: usize, symbol: usize) -> usize {
    (2 * copies + 1) * size.symbols() + symbol
}

/// Whether a guess of `pegs` pegs can get `right` right and `sum` in all. Scores are numbered
/// in the order of `right`, then `sum`, so the winning score is the last.
#[inline(always)]
pub(crate) const fn is_score(pegs: usize, right: usize, sum: usize) -> bool {
    right <= sum && !(right + 1 == pegs && sum == pegs)
}

/// The features of every code of one size, by [`Id`]. The kernels load rows unchecked, and so rely
/// on every feature here being one of that size.
#[derive(Debug)]
pub(crate) struct FeatureTable {
    size: Size,
    rows: Vec<Features>,
}

impl FeatureTable {
    pub fn new(size: Size) -> Self {
        let mut rows = Vec::with_capacity(size.count() as usize);
        rows.extend(size.codes().map(|code| features_of(size, code)));
        Self { size, rows }
    }

    #[inline(always)]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The symbols of `code`, from left to right. Those past its last peg mean nothing.
    #[inline(always)]
    pub fn symbols_of(&self, code: Id) -> [u8; 8] {
        let features = self.of(code);
        std::array::from_fn(|spot| {
            features[2 * spot].wrapping_sub(spot_feature(self.size, spot, 0) as u8)
        })
    }

    #[inline(always)]
    pub fn of(&self, code: Id) -> &Features {
        &self.rows[code as usize]
    }
}

fn features_of(size: Size, code: Code) -> Features {
    // `copies` counts the copies of each symbol so far, in four bits a symbol.
    let (mut features, mut copies) = (0_u128, 0_u64);
    for (spot, symbol) in code.symbols().map(usize::from).enumerate() {
        let earlier = (copies >> (4 * symbol) & 15) as usize;
        let pair = spot_feature(size, spot, symbol) | copies_feature(size, earlier, symbol) << 8;
        features |= (pair as u128) << (16 * spot);
        copies += 1 << (4 * symbol);
    }
    features.to_le_bytes()
}
