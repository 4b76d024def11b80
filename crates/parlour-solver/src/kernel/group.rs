//! Scores a group of sixteen codes against a block's guesses, and adds them to a counter.

use super::bits::Bits;
use super::block::{Block, CodeOffsets};

/// Codes are added this many at a time, so that few carries go past the low digits.
pub(super) const GROUP: usize = 16;
/// The digits that count within a group.
pub(super) const LOW_DIGITS: usize = 4;

/// For each number right, and for each sum, the lanes that have it against each code of a group.
pub(super) struct Group<B> {
    by_right: [[B; GROUP]; 9],
    by_sum: [[B; GROUP]; 9],
    members: usize,
}

impl<B: Bits> Group<B> {
    #[inline(always)]
    pub fn new() -> Self {
        let unused = [[B::zero(); GROUP]; 9];
        Self { by_right: unused, by_sum: unused, members: 0 }
    }

    /// Scores up to [`GROUP`] `codes`.
    ///
    /// # Safety
    /// As for [`Block::score`], for each of `codes`.
    #[inline(always)]
    pub unsafe fn score<const PEGS: usize>(
        &mut self,
        block: &Block<B>,
        codes: &[CodeOffsets<PEGS>],
    ) {
        let mut by_sum = [B::zero(); 9];
        for (member, code) in codes[..codes.len().min(GROUP)].iter().enumerate() {
            if member == 0 || !code.repeats_bag {
                // SAFETY: the caller vouches for every code.
                by_sum = unsafe { block.shared(&code.bag) };
            }
            for (stored, &lanes) in self.by_sum[..PEGS + 1].iter_mut().zip(&by_sum) {
                stored[member] = lanes;
            }
            // SAFETY: the caller vouches for every code.
            let by_right = unsafe { block.shared(&code.spots) };
            for (stored, &lanes) in self.by_right[..PEGS + 1].iter_mut().zip(&by_right) {
                stored[member] = lanes;
            }
        }
        // Codes are added four at a time, so the last four are filled out with some that get no score.
        for member in codes.len()..codes.len().next_multiple_of(4).min(GROUP) {
            for lanes in &mut self.by_right[..PEGS + 1] {
                lanes[member] = B::zero();
            }
        }
        self.members = codes.len();
    }

    /// Adds the codes that give one score to `digits`, and gives the carry. Each adder takes two
    /// bits at once and passes one on (the method of Harley and Seal).
    #[inline(always)]
    pub fn add(&self, right: usize, sum: usize, digits: &mut [B; LOW_DIGITS]) -> B {
        let (a, b) = (&self.by_right[right], &self.by_sum[sum]);
        let mut eights = [B::zero(); 2];
        for (half, eights) in eights.iter_mut().enumerate() {
            let mut fours = [B::zero(); 2];
            for (quarter, fours) in fours.iter_mut().enumerate() {
                let at = 8 * half + 4 * quarter;
                if at < self.members {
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
}
