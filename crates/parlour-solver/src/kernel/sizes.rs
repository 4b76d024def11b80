//! Finding the guesses whose part sizes are good enough.

use super::bits::{Bits, Lanes};
use super::block::{Block, Offsets};
use super::counters::Counters;
use super::crowded::CrowdFinder;
use super::sieve::{PreparedSieve, Sieve};
use super::{Next, Scan, Task};
use crate::traits::{Id, MOST_SCORES};

/// Sorting the codes costs about as much as it saves in this many blocks.
const WORTH_SORTING: usize = 24;

/// See [`Scan::by_sizes`].
pub(super) struct Sizes<'a, const PEGS: usize> {
    pub scan: Scan<'a>,
    pub sieve: Sieve<'a>,
    pub visit: &'a mut dyn FnMut(Id, &[u32]) -> Next,
}

impl<const PEGS: usize> Task for Sizes<'_, PEGS> {
    #[inline(always)]
    fn run<B: Bits>(self) {
        let blocks = Block::<B>::count(self.scan.panel);
        let mut offsets = Offsets::<PEGS>::new(&self.scan);
        if blocks >= WORTH_SORTING {
            offsets.sort_by_bag();
        }
        let codes = self.scan.set.len();
        let scores = Counters::<B, PEGS>::SCORES;
        let mut counters = Counters::<B, PEGS>::new(codes);
        let mut prepared = PreparedSieve::new(self.sieve, codes, scores);
        // It learns from block to block, so it needs a few of them.
        let mut crowds = None;
        if prepared.part_limit().is_some() && blocks > 2 {
            crowds = CrowdFinder::<B>::new(PEGS, codes);
        }
        let mut sizes = [0; MOST_SCORES];

        for index in self.scan.blocks::<B>() {
            let block = Block::<B>::new(self.scan.panel, index);
            let mut kept = block.kept(self.scan.symmetry, self.scan.mirrors);
            if kept.any()
                && let (Some(crowds), Some(limit)) = (&mut crowds, prepared.part_limit())
            {
                // SAFETY: the offsets and the block are of the same scan.
                kept = unsafe { crowds.uncrowded(&block, offsets.codes(), kept, limit) };
            }
            if !kept.any() {
                continue;
            }
            // SAFETY: the offsets and the block are of the same scan.
            unsafe { counters.count(&block, offsets.codes()) };
            let mut lanes = Lanes::of(kept & prepared.passes(&counters));
            while let Some(lane) = lanes.next() {
                counters.read(lane, &mut sizes);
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
