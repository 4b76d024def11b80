//! Tries a bag on a set whose parts must be tiny, by counting every part.
//!
//! Such a set is small. Choosing which parts to count would take longer, as the processor cannot
//! predict those choices.

use super::limit::{Limit, PartCounter};
use crate::kernel::bags::{Bag, group_parts};
use crate::kernel::bits::{Bits, add_carry, equals};
use crate::kernel::block::Block;
use crate::kernel::scan::Scan;
use crate::pair::Copies;

/// The highest limit for which a counter of two digits is enough.
pub(super) const HIGHEST_LIMIT: u64 = 3;

/// A set of codes, and counters for its parts.
pub(super) struct FewCodes<B, const PEGS: usize> {
    /// The symbols of each code, in order and as a bag.
    codes: Vec<([u8; 8], Copies)>,
    /// A counter for each sum and each number right. The winning part needs none, as it is never the
    /// only one that is too large.
    counters: [[[B; 2]; PEGS]; 9],
}

impl<B: Bits, const PEGS: usize> FewCodes<B, PEGS> {
    #[inline(always)]
    pub fn new(scan: Scan) -> Self {
        let mut codes = Vec::with_capacity(scan.set.len());
        for &code in scan.set {
            let symbols = scan.features.symbols_of(code);
            codes.push((symbols, Copies::of(symbols[..PEGS].iter().copied())));
        }
        Self { codes, counters: [[[B::zero(); 2]; PEGS]; 9] }
    }
}

impl<B: Bits, const PEGS: usize> PartCounter<B> for FewCodes<B, PEGS> {
    /// The sums are worked out as the codes are counted.
    #[inline(always)]
    fn take_up(&mut self, _: &Bag) {}

    #[inline(always)]
    fn within(&mut self, limit: Limit<B>, bag: &Bag, block: &Block<B>, mut lanes: B) -> B {
        let start = [limit.start(0), limit.start(1)];
        for sum in 0..PEGS + 1 {
            self.counters[sum][..group_parts(PEGS, sum)].fill(start);
        }
        for (symbols, copies) in &self.codes {
            // SAFETY: the codes, the bag and the block are all of the scan's game.
            let right = unsafe { block.right::<PEGS>(symbols, &bag.renamed) };
            let counters = &mut self.counters[copies.shared_with(bag.copies)];
            for (number, counter) in counters.iter_mut().enumerate() {
                let with_that_many = equals(&right[..=PEGS.ilog2() as usize], number);
                lanes = lanes & !add_carry(counter, with_that_many);
            }
        }
        lanes
    }
}
