//! A binary counter for each score in each lane.

use super::bits::{Bits, add_carry};
use super::block::{Block, CodeOffsets};
use crate::traits::{MOST_SCORES, is_score};

/// Codes are added this many at a time, so that few carries go past the low digits.
const GROUP: usize = 16;
const LOW_DIGITS: usize = 4;

/// The size of each part, for the guesses of one block.
pub(super) struct Counters<B, const PEGS: usize> {
    /// The digits of each score's counter, lowest first, one counter after another.
    digits: Vec<B>,
    width: usize,
    /// For each number right, and for each sum, the lanes that have it against each code of a group.
    by_right: [[B; GROUP]; 9],
    by_sum: [[B; GROUP]; 9],
}

impl<B: Bits, const PEGS: usize> Counters<B, PEGS> {
    pub const SCORES: usize = (PEGS + 1) * (PEGS + 2) / 2 - 1;

    /// Counters that can reach `codes`.
    #[inline(always)]
    pub fn new(codes: usize) -> Self {
        let (width, unused) = (codes.max(GROUP).ilog2() as usize + 1, [[B::zero(); GROUP]; 9]);
        Self {
            digits: vec![B::zero(); Self::SCORES * width],
            width,
            by_right: unused,
            by_sum: unused,
        }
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

    /// Counts `codes` afresh for the guesses of `block`.
    ///
    /// # Safety
    /// As for [`Block::score`], for each of `codes`.
    #[inline(always)]
    pub unsafe fn count(&mut self, block: &Block<B>, codes: &[CodeOffsets<PEGS>]) {
        for (index, group) in codes.chunks(GROUP).enumerate() {
            // SAFETY: the caller vouches for every code.
            unsafe { self.score(block, group) };
            if index == 0 {
                self.add::<true>(group.len(), self.width - LOW_DIGITS);
            } else {
                // No count can yet be past the number of codes so far.
                let high_digits = (index + 1).ilog2() as usize + 1;
                self.add::<false>(group.len(), high_digits.min(self.width - LOW_DIGITS));
            }
        }
    }

    /// # Safety
    /// As for [`Block::score`], for each code of `group`.
    #[inline(always)]
    unsafe fn score(&mut self, block: &Block<B>, group: &[CodeOffsets<PEGS>]) {
        for (member, code) in group.iter().enumerate().take(GROUP) {
            // SAFETY: the caller vouches for every code.
            let [by_right, by_sum] = unsafe { block.score(code) };
            for count in 0..PEGS + 1 {
                (self.by_right[count][member], self.by_sum[count][member]) =
                    (by_right[count], by_sum[count]);
            }
        }
        for member in group.len()..group.len().next_multiple_of(4).min(GROUP) {
            self.by_right[..PEGS + 1].iter_mut().for_each(|lanes| lanes[member] = B::zero());
        }
    }

    /// Adds the `members` codes that were last scored to each counter, or starts it with them.
    #[inline(always)]
    fn add<const FIRST: bool>(&mut self, members: usize, high_digits: usize) {
        let mut rest = self.digits.as_mut_slice();
        for right in 0..PEGS + 1 {
            let by_right = self.by_right[right];
            for by_sum in &self.by_sum[right..PEGS + usize::from(is_score(PEGS, right, PEGS))] {
                let counter;
                (counter, rest) = rest.split_at_mut(self.width);
                let Some((low, high)) = counter.split_first_chunk_mut::<LOW_DIGITS>() else {
                    return;
                };
                let mut digits = if FIRST { [B::zero(); LOW_DIGITS] } else { *low };
                let sixteens = add_sixteen(&mut digits, &by_right, by_sum, members);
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

/// Adds the bits that are set in both `a` and `b` to four digits, and gives the carry. Each adder
/// takes two bits at once and passes one on (the method of Harley and Seal).
#[inline(always)]
fn add_sixteen<B: Bits>(digits: &mut [B; 4], a: &[B; GROUP], b: &[B; GROUP], members: usize) -> B {
    let mut eights = [B::zero(); 2];
    for (half, eights) in eights.iter_mut().enumerate() {
        let mut fours = [B::zero(); 2];
        for (quarter, fours) in fours.iter_mut().enumerate() {
            let at = 8 * half + 4 * quarter;
            if at < members {
                let (odd, first) = digits[0].add_three(a[at] & b[at], a[at + 1] & b[at + 1]);
                let (odd, second) = odd.add_three(a[at + 2] & b[at + 2], a[at + 3] & b[at + 3]);
                digits[0] = odd;
                (digits[1], *fours) = digits[1].add_three(first, second);
            }
        }
        (digits[2], *eights) = digits[2].add_three(fours[0], fours[1]);
    }
    let sixteens;
    (digits[3], sixteens) = digits[3].add_three(eights[0], eights[1]);
    sixteens
}
