//! The copies of the code and the guess that a simulated scorer works on.
//!
//! A scorer's outer loop *walks* one of the two, spot by spot. For each spot, its inner loop
//! *searches* the other for an equal symbol, which is that spot's *partner*. Some programs walk the
//! guess and others the code, so the simulation speaks only of the walked and the searched copy.

use parlour_games::mastermind::Size;

pub(super) const MOST_PEGS: usize = Size::MOST_PEGS as usize;
/// What a scorer writes over a symbol to cross it out. It equals no symbol.
pub(super) const MARK: u8 = Size::MOST_SYMBOLS;
/// What stands in a spot of the guess that a scorer ignores. It equals no symbol, nor [`MARK`].
pub(super) const BLANK: u8 = MARK + 1;

/// A set of positions in a code, with one bit for each. The leftmost position is the lowest bit.
pub(super) type PositionSet = u32;

/// The state of a scorer while it scores one guess.
pub(super) struct WorkingCopies {
    pub walked: [u8; MOST_PEGS],
    pub searched: [u8; MOST_PEGS],
    /// The positions of `walked` that the scorer has flagged as used.
    pub walked_used: PositionSet,
    /// The positions of `searched` that the scorer has flagged as used.
    pub searched_used: PositionSet,
    /// The positions that the scorer takes to be right.
    pub right: PositionSet,
    pub pegs: usize,
}

impl WorkingCopies {
    /// Where the searched copy has the symbol that the walked copy has in `spot`.
    #[inline]
    pub fn partners(&self, spot: usize) -> PositionSet {
        positions_where(self.pegs, |other| self.searched[other] == self.walked[spot])
    }

    /// Where the walked copy has the symbol that it has in `spot`. This includes `spot` itself.
    #[inline]
    pub fn occurrences(&self, spot: usize) -> PositionSet {
        positions_where(self.pegs, |other| self.walked[other] == self.walked[spot])
    }
}

/// The positions below `pegs` for which `holds` is true.
#[inline]
pub(super) fn positions_where(pegs: usize, holds: impl Fn(usize) -> bool) -> PositionSet {
    (0..pegs).map(|spot| PositionSet::from(holds(spot)) << spot).sum()
}

#[inline]
pub(super) fn contains(set: PositionSet, spot: usize) -> bool {
    set >> spot & 1 == 1
}

#[inline]
pub(super) fn count(set: PositionSet) -> i32 {
    set.count_ones() as i32
}

/// The set of just the leftmost position in `set`. It is empty if `set` is.
#[inline]
pub(super) fn leftmost(set: PositionSet) -> PositionSet {
    set & set.wrapping_neg()
}

/// The set of just the rightmost position in `set`. It is empty if `set` is.
pub(super) fn rightmost(set: PositionSet) -> PositionSet {
    set.checked_ilog2().map_or(0, |spot| 1 << spot)
}
