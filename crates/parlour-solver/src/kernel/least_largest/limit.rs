//! Defines the limit on a part's size, and what counts the parts of a bag's guesses against it.

use crate::kernel::bags::Bag;
use crate::kernel::bits::Bits;
use crate::kernel::block::Block;

/// A part is too large at this size, or at one more in the lanes that may tie.
///
/// A counter starts so high that it overflows when its part is too large.
#[derive(Clone, Copy)]
pub(super) struct Limit<B> {
    pub size: u64,
    pub may_tie: B,
}

impl<B: Bits> Limit<B> {
    /// The fewest digits that a counter can have.
    #[inline(always)]
    pub fn width(self) -> usize {
        (self.size + 1).next_power_of_two().ilog2() as usize
    }

    /// What a counter's digit at `place` starts as.
    #[inline(always)]
    pub fn start(self, place: usize) -> B {
        let [strict, tying] = [self.size, self.size + 1]
            .map(|size| (size.wrapping_neg() >> place & 1).wrapping_neg() as u32);
        self.may_tie.select(B::splat(tying), B::splat(strict))
    }
}

/// Counts the parts that the guesses of one bag after another make of one set.
pub(super) trait PartCounter<B> {
    /// Works out each code's sum against `bag`.
    fn take_up(&mut self, bag: &Bag);

    /// Those of the `lanes` in which no part is too large. The `block` is of the pattern of `bag`, which
    /// was the last to be taken up.
    fn within(&mut self, limit: Limit<B>, bag: &Bag, block: &Block<B>, lanes: B) -> B;
}
