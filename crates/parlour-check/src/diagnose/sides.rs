//! Code and guess as a scorer holds them while it works.

use parlour_games::mastermind::Size;

pub(super) const PEGS: usize = Size::MOST_PEGS as usize;
/// What a spot holds once it is overwritten, and when it holds nothing. Neither is a symbol.
pub(super) const MARK: u8 = Size::MOST_SYMBOLS;
pub(super) const BLANK: u8 = MARK + 1;

/// A set of spots, one bit each.
pub(super) type Spots = u32;

/// The side that is *walked* spot by spot, and the one that is *searched* for partners.
pub(super) struct Sides {
    pub walked: [u8; PEGS],
    pub searched: [u8; PEGS],
    pub walked_used: Spots,
    pub searched_used: Spots,
    /// The spots that the scorer takes for right.
    pub right: Spots,
    pub pegs: usize,
}

impl Sides {
    /// The searched spots that hold the walked symbol in `spot`.
    #[inline]
    pub fn partners(&self, spot: usize) -> Spots {
        spots_where(self.pegs, |other| self.searched[other] == self.walked[spot])
    }

    /// The walked spots that hold the same symbol as `spot`, which is one of them.
    #[inline]
    pub fn copies(&self, spot: usize) -> Spots {
        spots_where(self.pegs, |other| self.walked[other] == self.walked[spot])
    }
}

#[inline]
pub(super) fn spots_where(pegs: usize, holds: impl Fn(usize) -> bool) -> Spots {
    (0..pegs).map(|spot| Spots::from(holds(spot)) << spot).sum()
}

#[inline]
pub(super) fn count(spots: Spots) -> i32 {
    spots.count_ones() as i32
}

/// The leftmost of `spots`, if there is one.
#[inline]
pub(super) fn first(spots: Spots) -> Spots {
    spots & spots.wrapping_neg()
}

/// The rightmost of `spots`, if there is one.
pub(super) fn last(spots: Spots) -> Spots {
    spots.checked_ilog2().map_or(0, |spot| 1 << spot)
}
