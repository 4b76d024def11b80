//! Rules out guesses that make too large a part, without counting every part.
//!
//! A few scores hold most of the codes. So parts are counted one score at a time, and a block is
//! given up as soon as each of its guesses has one that is too large.

use super::bits::Bits;
use super::block::{Block, CodeOffsets};
use super::group::{GROUP, Group, LOW_DIGITS};
use crate::features::is_score;

/// The finder serves only sets whose size has up to this many binary digits. The scores of a larger
/// one would not stay in the cache.
const DIGITS: usize = 11;

/// The scores of a whole set against one block.
pub(super) struct LargePartFinder<B> {
    groups: Vec<Group<B>>,
    /// Each score, as its number right and its sum. Those that have lately ruled out guesses come
    /// first.
    scores: Vec<(usize, usize)>,
}

impl<B: Bits> LargePartFinder<B> {
    /// A finder for a set of so many `codes`, unless they are too many.
    #[inline(always)]
    pub fn new(pegs: usize, codes: usize) -> Option<Self> {
        if codes >= 1 << DIGITS {
            return None;
        }
        let mut scores = Vec::new();
        for right in 0..=pegs {
            scores.extend(
                (0..=pegs).filter(|&sum| is_score(pegs, right, sum)).map(|sum| (right, sum)),
            );
        }
        Some(Self { groups: vec![Group::new(); codes.div_ceil(GROUP)], scores })
    }

    /// Those of the `lanes` in which every part of `codes` is smaller than `limit`.
    ///
    /// # Safety
    /// As for [`Block::score`], for each of `codes`.
    #[inline(always)]
    pub unsafe fn without_large_parts<const PEGS: usize>(
        &mut self,
        block: &Block<B>,
        codes: &[CodeOffsets<PEGS>],
        mut lanes: B,
        limit: u64,
    ) -> B {
        if !(1..=codes.len() as u64).contains(&limit) {
            return lanes;
        }
        for (group, codes) in self.groups.iter_mut().zip(codes.chunks(GROUP)) {
            // SAFETY: the caller vouches for every code.
            unsafe { group.score(block, codes) };
        }
        // A counter starts so high that it overflows when it reaches the limit.
        let width = LOW_DIGITS.max(limit.next_power_of_two().ilog2() as usize);
        let mut start = [B::zero(); DIGITS];
        for (place, digit) in start.iter_mut().enumerate().take(width) {
            *digit = B::splat((limit.wrapping_neg() >> place & 1).wrapping_neg() as u32);
        }
        for place in 0..self.scores.len() {
            let too_large = lanes & self.overflows(self.scores[place], &start, width);
            lanes = lanes ^ too_large;
            if !lanes.any() {
                // This score moves to the front. `rotate_right` would call `memmove`, which is slow
                // in musl.
                for later in (1..=place).rev() {
                    self.scores.swap(later - 1, later);
                }
                break;
            }
        }
        lanes
    }

    /// The lanes in which a counter of `width` digits overflows from `start` with one score's codes.
    #[inline(always)]
    fn overflows(&self, (right, sum): (usize, usize), start: &[B; DIGITS], width: usize) -> B {
        let mut low = [start[0], start[1], start[2], start[3]];
        let mut high = [B::zero(); DIGITS - LOW_DIGITS];
        high.copy_from_slice(&start[LOW_DIGITS..]);
        let mut overflowed = B::zero();
        for group in &self.groups {
            let mut carry = group.add(right, sum, &mut low);
            for digit in &mut high[..width - LOW_DIGITS] {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
            overflowed = overflowed | carry;
        }
        overflowed
    }
}
