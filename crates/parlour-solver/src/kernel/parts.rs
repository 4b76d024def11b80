//! Scans guesses by their number of parts. That needs no counters, only one bit for each score.

use super::bits::{Bits, Lanes, at_least, count, number_in};
use super::block::{Block, Offsets};
use super::scan::Scan;
use super::task::Task;
use crate::features::{Id, MOST_SCORES, is_score};

impl Scan<'_> {
    /// Shows `visit` each guess that makes at least `least` parts, with their number; the winning
    /// part counts twice if `favour_wins`. It answers with a new `least`, or `None` to stop.
    pub fn by_parts(
        self,
        least: usize,
        favour_wins: bool,
        visit: &mut dyn FnMut(Id, usize) -> Option<usize>,
    ) {
        for_pegs!(self.panel.size, P => self.kernel.run(Parts::<P> { scan: self, least, favour_wins, visit }));
    }
}

/// The work of [`Scan::by_parts`].
struct Parts<'a, const PEGS: usize> {
    scan: Scan<'a>,
    least: usize,
    favour_wins: bool,
    visit: &'a mut dyn FnMut(Id, usize) -> Option<usize>,
}

impl<const PEGS: usize> Task for Parts<'_, PEGS> {
    #[inline(always)]
    fn run<B: Bits>(mut self) {
        let offsets = Offsets::<PEGS>::new(self.scan.features, self.scan.panel, self.scan.set);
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
