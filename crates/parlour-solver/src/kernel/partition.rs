//! Splits one set of codes by many guesses in turn. Scoring is symmetric, so here the codes make
//! the panel, and each part comes out as a mask over them.

use super::bits::{Bits, ROW_WORDS, Row};
use super::block::{Block, CodeOffsets};
use super::dispatch::Kernel;
use super::panel::{Panel, ROW_LANES};
use super::task::Task;
use crate::features::{FeatureTable, Id, MOST_SCORES, is_score};
use std::ops::Range;

/// The pairs of words in a row.
const PAIRS: usize = ROW_WORDS / 2;

/// The parts that the latest guess made of a set. Splitting it again allocates nothing.
pub(crate) struct Partition<'a> {
    kernel: Kernel,
    features: &'a FeatureTable,
    set: &'a Panel,
    /// For each group of the panel, a row for each score.
    masks: Vec<Row>,
    sizes: [u32; MOST_SCORES],
    /// The number of scores.
    scores: usize,
    /// The part that was last asked for.
    listed: Vec<Id>,
}

impl<'a> Partition<'a> {
    pub fn new(kernel: Kernel, features: &'a FeatureTable, set: &'a Panel, scores: usize) -> Self {
        let masks = vec![Row::default(); set.guesses.len().div_ceil(ROW_LANES) * scores];
        let listed = Vec::with_capacity(set.guesses.len());
        Self { kernel, features, set, masks, sizes: [0; MOST_SCORES], scores, listed }
    }

    /// The codes that it splits.
    pub fn set(&self) -> &'a [Id] {
        &self.set.guesses
    }

    /// Splits the set by `guess`, and gives the size of the part for each score.
    #[inline]
    pub fn split(&mut self, guess: Id) -> &[u32] {
        let kernel = self.kernel;
        for_pegs!(self.set.size, P => kernel.run(Split::<P> { partition: self, guess }));
        &self.sizes[..self.scores]
    }

    /// The size of the part for each score.
    #[inline]
    pub fn sizes(&self) -> &[u32] {
        &self.sizes[..self.scores]
    }

    /// The losing scores whose parts have one of these `sizes`.
    #[inline]
    pub fn scores_with(&self, sizes: Range<usize>) -> impl Iterator<Item = usize> + use<> {
        // A bit for each score spares the processor a branch that it could not predict.
        let mut scores = 0_u64;
        for &size in self.sizes[..self.scores - 1].iter().rev() {
            scores =
                2 * scores + u64::from((size as usize).wrapping_sub(sizes.start) < sizes.len());
        }
        std::iter::from_fn(move || {
            let score = (scores != 0).then_some(scores.trailing_zeros() as usize);
            scores &= scores.wrapping_sub(1);
            score
        })
    }

    /// The codes that give `score`, in the order of the set.
    #[inline]
    pub fn part(&mut self, score: usize) -> &[Id] {
        self.listed.clear();
        for (index, codes) in self.set.guesses.chunks(64).enumerate() {
            let mut mask = self.masks[index / PAIRS * self.scores + score].pair(index % PAIRS);
            while mask != 0 {
                self.listed.push(codes[mask.trailing_zeros() as usize]);
                mask &= mask - 1;
            }
        }
        &self.listed
    }
}

/// The work of [`Partition::split`].
struct Split<'a, 'b, const PEGS: usize> {
    partition: &'a mut Partition<'b>,
    guess: Id,
}

impl<const PEGS: usize> Task for Split<'_, '_, PEGS> {
    #[inline(always)]
    fn run<B: Bits>(self) {
        let Partition { features, set, masks, sizes, .. } = self.partition;
        let scores = super::counters::Counters::<B, PEGS>::SCORES;
        let offsets = CodeOffsets::<PEGS>::new(features, set, self.guess);
        for index in 0..Block::<B>::count(set) {
            let block = Block::<B>::new(set, index);
            // SAFETY: the offsets were made for the block's panel.
            let [by_right, by_sum] = unsafe { block.score(&offsets) };
            let (filled, first_word) = (block.filled(), index * B::WORDS);
            let mut masks = masks[first_word / ROW_WORDS * scores..][..scores].iter_mut();
            for (right, &by_right) in by_right.iter().enumerate().take(PEGS + 1) {
                for (sum, &by_sum) in by_sum.iter().enumerate().take(PEGS + 1) {
                    if is_score(PEGS, right, sum)
                        && let Some(mask) = masks.next()
                    {
                        (filled & by_right & by_sum).store(mask, first_word % ROW_WORDS);
                    }
                }
            }
        }
        let sizes = &mut sizes[..scores];
        sizes.fill(0);
        for index in 0..set.guesses.len().div_ceil(64) {
            for (size, mask) in sizes.iter_mut().zip(&masks[index / PAIRS * scores..][..scores]) {
                *size += mask.pair(index % PAIRS).count_ones();
            }
        }
    }
}
