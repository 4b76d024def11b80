//! Counts the size of every part of every guess in a block, with a binary counter for each score.

use super::bits::{Bits, HalfWords, add_carry};
use super::block::{Block, CodeOffsets};
use super::group::{GROUP, Group, LOW_DIGITS};
use crate::features::{MOST_SCORES, is_score};

/// The size of each part, for the guesses of one block.
pub(super) struct Counters<B, const PEGS: usize> {
    /// The digits of each score's counter, lowest first, one counter after another.
    digits: Vec<B>,
    /// The number of digits in each counter.
    width: usize,
    group: Group<B>,
}

impl<B: Bits, const PEGS: usize> Counters<B, PEGS> {
    /// The number of scores that a guess of this many pegs can get.
    pub const SCORES: usize = (PEGS + 1) * (PEGS + 2) / 2 - 1;

    /// Counters that can reach `codes`.
    #[inline(always)]
    pub fn new(codes: usize) -> Self {
        let width = codes.max(GROUP).ilog2() as usize + 1;
        Self { digits: vec![B::zero(); Self::SCORES * width], width, group: Group::new() }
    }

    /// Each score's counter.
    #[inline(always)]
    pub fn each(&self) -> impl Iterator<Item = &[B]> {
        (0..Self::SCORES).map(|score| &self.digits[score * self.width..][..self.width])
    }

    /// The counts in one lane.
    #[inline(always)]
    pub fn read(&self, lane: usize, sizes: &mut [u32; MOST_SCORES]) {
        sizes[..Self::SCORES].fill(0);
        for place in 0..self.width {
            for (score, size) in sizes[..Self::SCORES].iter_mut().enumerate() {
                *size |= (self.digits[score * self.width + place].word(lane / 32) >> (lane % 32)
                    & 1)
                    << place;
            }
        }
    }

    /// Turns the counts into one half-word a lane, which is quicker if many lanes are to be read.
    #[inline(always)]
    pub fn spread_into(&self, spread: &mut Vec<HalfWords<B>>) {
        spread.clear();
        for counter in self.each() {
            spread.push(HalfWords::of(counter));
        }
    }

    /// Whether [`Counters::spread_into`] has room for every count.
    #[inline(always)]
    pub fn can_spread(&self) -> bool {
        self.width <= HalfWords::<B>::DIGITS
    }

    /// Counts `codes` afresh for the guesses of `block`.
    ///
    /// # Safety
    /// As for [`Block::score`], for each of `codes`.
    #[inline(always)]
    pub unsafe fn count(&mut self, block: &Block<B>, codes: &[CodeOffsets<PEGS>]) {
        for (index, group) in codes.chunks(GROUP).enumerate() {
            // SAFETY: the caller vouches for every code.
            unsafe { self.group.score(block, group) };
            if index == 0 {
                self.add::<true>(self.width - LOW_DIGITS);
            } else {
                // No count can yet be past the number of codes so far.
                let high_digits = (index + 1).ilog2() as usize + 1;
                self.add::<false>(high_digits.min(self.width - LOW_DIGITS));
            }
        }
    }

    /// Adds the codes that were last scored to each counter, or starts it with them.
    #[inline(always)]
    fn add<const FIRST: bool>(&mut self, high_digits: usize) {
        let mut rest = self.digits.as_mut_slice();
        for right in 0..PEGS + 1 {
            for sum in right..PEGS + usize::from(is_score(PEGS, right, PEGS)) {
                let counter;
                (counter, rest) = rest.split_at_mut(self.width);
                let Some((low, high)) = counter.split_first_chunk_mut::<LOW_DIGITS>() else {
                    return;
                };
                let mut digits = if FIRST { [B::zero(); LOW_DIGITS] } else { *low };
                let sixteens = self.group.add(right, sum, &mut digits);
                *low = digits;
                if FIRST {
                    for (place, digit) in high.iter_mut().enumerate() {
                        *digit = if place == 0 { sixteens } else { B::zero() };
                    }
                } else {
                    add_carry(&mut high[..high_digits], sixteens);
                }
            }
        }
    }
}
