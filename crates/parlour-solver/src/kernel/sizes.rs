//! Scans guesses by the sizes of their parts, and shows the caller those that pass a sieve.

use super::bits::{Bits, Lanes};
use super::block::{Block, Offsets};
use super::counters::Counters;
use super::scan::Scan;
use super::sieve::{PreparedSieve, Sieve};
use super::task::Task;
use crate::features::{Id, MOST_SCORES};

/// Sorting the codes costs about as much as it saves in this many blocks.
const WORTH_SORTING: usize = 24;
/// Spreading a block's counts out costs about as much as reading this many lanes without that.
const WORTH_SPREADING: usize = 8;

/// How a scan by sizes goes on.
#[derive(Clone, Copy)]
pub(crate) enum Next {
    /// It goes on with the same limit.
    Same,
    /// It goes on with this lower limit in its sieve.
    Below(u64),
    /// It ends.
    Stop,
}

impl Scan<'_> {
    /// Shows `visit` each guess that passes `sieve`, with the size of its part for each score.
    pub fn by_sizes(self, sieve: Sieve, visit: &mut dyn FnMut(Id, &[u32]) -> Next) {
        for_pegs!(self.panel.size, P => self.kernel.run(Sizes::<P> { scan: self, sieve, visit }));
    }
}

/// The work of [`Scan::by_sizes`].
struct Sizes<'a, const PEGS: usize> {
    scan: Scan<'a>,
    sieve: Sieve<'a>,
    visit: &'a mut dyn FnMut(Id, &[u32]) -> Next,
}

impl<const PEGS: usize> Task for Sizes<'_, PEGS> {
    #[inline(always)]
    fn run<B: Bits>(self) {
        let blocks = Block::<B>::count(self.scan.panel);
        let mut offsets = Offsets::<PEGS>::new(self.scan.features, self.scan.panel, self.scan.set);
        if blocks >= WORTH_SORTING {
            offsets.sort_by_bag();
        }
        let codes = self.scan.set.len();
        let scores = Counters::<B, PEGS>::SCORES;
        let mut counters = Counters::<B, PEGS>::new(codes);
        let mut prepared = PreparedSieve::new(self.sieve, codes, scores);
        let (mut sizes, mut spread) = ([0; MOST_SCORES], Vec::new());

        for index in self.scan.blocks::<B>() {
            let block = Block::<B>::new(self.scan.panel, index);
            let kept = block.kept(self.scan.symmetry, self.scan.mirrors);
            if !kept.any() {
                continue;
            }
            // SAFETY: the offsets and the block are of the same scan.
            unsafe { counters.count(&block, offsets.codes()) };
            let mut lanes = Lanes::of(kept & prepared.passes(&counters));
            let is_spread = lanes.len() >= WORTH_SPREADING && counters.can_spread();
            if is_spread {
                counters.spread_into(&mut spread);
            }
            while let Some(lane) = lanes.next() {
                if is_spread {
                    for (size, counts) in sizes.iter_mut().zip(&spread) {
                        *size = counts.get(lane);
                    }
                } else {
                    counters.read(lane, &mut sizes);
                }
                match (self.visit)(block.guesses[lane], &sizes[..scores]) {
                    Next::Same => {}
                    Next::Stop => return,
                    Next::Below(limit) => {
                        prepared.tighten(limit);
                        lanes.keep(prepared.passes(&counters));
                    }
                }
            }
        }
    }
}
