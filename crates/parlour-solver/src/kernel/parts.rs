//! Counting the parts that each guess makes. This needs no counters: one bit a score will do.

use super::bits::{Bits, Lanes, at_least, count, number_in};
use super::block::{Block, Offsets};
use super::{Scan, Task};
use crate::traits::{Id, MOST_SCORES, is_score};

/// See [`Scan::by_parts`].
pub(super) struct Parts<'a, const PEGS: usize> {
    pub scan: Scan<'a>,
    pub least: usize,
    pub favour_wins: bool,
    pub visit: &'a mut dyn FnMut(Id, usize) -> Option<usize>,
}

impl<const PEGS: usize> Task for Parts<'_, PEGS> {
    #[inline(always)]
    fn run<B: Bits>(mut self) {
        let offsets = Offsets::<PEGS>::new(&self.scan);
        for index in self.scan.blocks::<B>() {
            let block = Block::<B>::new(self.scan.panel, index);
            let kept = block.kept(self.scan.symmetry, self.scan.mirrors);
            if !kept.any() {
                continue;
            }
            // SAFETY: the offsets and the block are of the same scan.
            let parts = unsafe { count_parts(&block, &offsets, self.favour_wins) };
            let mut lanes = Lanes::of(kept & at_least(&parts, self.least as u64));
            while let Some(lane) = lanes.next() {
                match (self.visit)(block.guesses[lane], number_in(&parts, lane) as usize) {
                    None => return,
                    Some(least) if least == self.least => {}
                    Some(least) => {
                        self.least = least;
                        lanes.keep(at_least(&parts, least as u64));
                    }
                }
            }
        }
    }
}

/// Each lane's number of parts, in binary.
///
/// # Safety
/// `offsets` must be those of a scan of the block's panel.
#[inline(always)]
unsafe fn count_parts<B: Bits, const PEGS: usize>(
    block: &Block<B>,
    offsets: &Offsets<PEGS>,
    favour_wins: bool,
) -> [B; 6] {
    let mut seen = [[B::zero(); 9]; 9];
    for code in offsets.codes() {
        // SAFETY: the caller vouches for every code.
        let [by_right, by_sum] = unsafe { block.score(code) };
        for right in 0..PEGS + 1 {
            for sum in 0..PEGS + 1 {
                if is_score(PEGS, right, sum) {
                    seen[right][sum] = seen[right][sum] | (by_right[right] & by_sum[sum]);
                }
            }
        }
    }
    let mut parts = [B::zero(); MOST_SCORES + 1];
    parts[0] = if favour_wins { seen[PEGS][PEGS] } else { B::zero() };
    let mut scores = 0;
    for (right, seen) in seen.iter().enumerate().take(PEGS + 1) {
        for (sum, &seen) in seen.iter().enumerate().take(PEGS + 1) {
            if is_score(PEGS, right, sum) {
                scores += 1;
                parts[scores] = seen;
            }
        }
    }
    count(&parts[..(PEGS + 1) * (PEGS + 2) / 2])
}
