//! Counts the codes in each sum group of a set, for hundreds of bags at once.

use super::bags::{Bags, group_parts};
use super::bits::{Bits, add_four, at_least};
use super::block::{Block, CodeOffsets};
use super::scan::Scan;

/// The size of each sum group of a set, for the bags of one block.
pub(super) struct SumGroups<B, const PEGS: usize> {
    /// The digits of each sum's counter, lowest first, one counter after another.
    digits: Vec<B>,
    width: usize,
}

impl<B: Bits, const PEGS: usize> SumGroups<B, PEGS> {
    /// Counters that can reach `codes`.
    #[inline(always)]
    pub fn new(codes: usize) -> Self {
        let width = codes.max(2).ilog2() as usize + 1;
        Self { digits: vec![B::zero(); (PEGS + 1) * width], width }
    }

    /// The counter for one `sum`.
    #[inline(always)]
    pub fn of(&self, sum: usize) -> &[B] {
        &self.digits[sum * self.width..][..self.width]
    }

    /// The bags whose groups could all be split into parts of at most this `size`.
    #[inline(always)]
    pub fn allowing(&self, size: u64) -> B {
        let mut too_large = B::zero();
        for sum in 0..PEGS + 1 {
            // The winning part has room for only one code.
            let winning = u64::from(sum == PEGS);
            let room = size * (group_parts(PEGS, sum) as u64 - winning) + winning;
            too_large = too_large | at_least(self.of(sum), room + 1);
        }
        !too_large
    }

    /// Counts the scan's set afresh, for the bags of the block at `index`.
    #[inline(always)]
    #[allow(clippy::needless_range_loop, reason = "the index is used for more than the one array")]
    pub fn count(&mut self, scan: Scan, bags: &Bags, index: usize) {
        let block = Block::<B>::new(&bags.panel, index);
        self.digits.fill(B::zero());
        for codes in scan.set.chunks(4) {
            let mut by_sum = [[B::zero(); 9]; 4];
            for (place, by_sum) in by_sum.iter_mut().enumerate() {
                if let Some(&code) = codes.get(place) {
                    let code = CodeOffsets::<PEGS>::new(scan.features, &bags.panel, code);
                    // SAFETY: the offsets were made for the block's panel.
                    *by_sum = unsafe { block.shared(&code.bag) };
                }
            }
            for sum in 0..PEGS + 1 {
                let counter = &mut self.digits[sum * self.width..][..self.width];
                add_four(counter, [by_sum[0][sum], by_sum[1][sum], by_sum[2][sum], by_sum[3][sum]]);
            }
        }
    }
}
