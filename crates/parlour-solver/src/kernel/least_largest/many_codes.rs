//! Tries a bag on a large set of codes, one sum group at a time.
//!
//! Only the groups that are large enough to matter are counted. The most crowded one usually rules out
//! the whole bag.

use super::limit::{Limit, PartCounter};
use crate::kernel::bags::Bag;
use crate::kernel::bits::{Bits, Row, add_four, equals};
use crate::kernel::block::{Block, CodeOffsets, Renaming};
use crate::kernel::panel::Panel;
use crate::kernel::scan::Scan;

/// The binary digits of the largest part that can be counted.
const DIGITS: usize = 17;
/// Codes are added sixteen at a time, so a counter needs at least this many digits.
const FEWEST_DIGITS: usize = 4;

/// A set of codes, sorted into the sum groups of one bag after another.
pub(super) struct ManyCodes<'a, B, const PEGS: usize> {
    scan: Scan<'a>,
    codes: &'a Panel,
    /// The symbols of each code.
    symbols: Vec<[u8; 8]>,
    /// For each 512 codes, a row for each sum, with a bit for each code that has it.
    masks: Vec<Row>,
    /// The size of each sum's group.
    sizes: [u32; 9],
    /// The sums, with the group that is the likeliest to make a large part first.
    order: [usize; 9],
    /// The symbols of the codes of the group that is being counted.
    listed: Vec<[u8; 8]>,
    /// The high digits of the counters of two of its parts.
    high: [[B; DIGITS]; 2],
}

impl<'a, B: Bits, const PEGS: usize> ManyCodes<'a, B, PEGS> {
    /// `codes` is the scan's set as a panel.
    #[inline(always)]
    pub fn new(scan: Scan<'a>, codes: &'a Panel) -> Self {
        let symbols = codes.guesses().iter().map(|&code| scan.features.symbols_of(code)).collect();
        let masks = vec![Row::default(); codes.guesses().len().div_ceil(512) * (PEGS + 1)];
        let listed = vec![[0; 8]; codes.guesses().len()];
        Self {
            scan,
            codes,
            symbols,
            masks,
            sizes: [0; 9],
            order: [0; 9],
            listed,
            high: [[B::zero(); DIGITS]; 2],
        }
    }

    /// The bits for the codes from `64 * index` on that have this `sum`.
    #[inline(always)]
    fn mask(&self, sum: usize, index: usize) -> u64 {
        self.masks[index / 8 * (PEGS + 1) + sum].pair(index % 8)
    }

    /// Counts the codes of one `sum` that have `least_right` right, and those that have one more.
    /// It gives the `lanes` in which neither counter reaches the `limit`.
    #[inline(always)]
    #[allow(clippy::needless_range_loop, reason = "the index is used for more than the one array")]
    fn count(
        &mut self,
        block: &Block<B>,
        renamed: &Renaming,
        sum: usize,
        least_right: usize,
        limit: Limit<B>,
        mut lanes: B,
    ) -> B {
        // The two low digits of each counter stay in registers, and pass on their carries four at a time.
        let mut low = [[limit.start(0), limit.start(1)]; 2];
        let width = limit.width().max(FEWEST_DIGITS);
        for place in 2..width {
            let digit = limit.start(place);
            (self.high[0][place], self.high[1][place]) = (digit, digit);
        }
        let codes = self.list(sum);
        for codes in self.listed[..codes].chunks(16) {
            let mut fours = [[B::zero(); 4]; 2];
            for (quarter, codes) in codes.chunks(4).enumerate() {
                let mut by_right = [[B::zero(); 4]; 2];
                for member in 0..4 {
                    if let Some(symbols) = codes.get(member) {
                        // SAFETY: the codes, the names and the block are all of the scan's game.
                        let right = unsafe { block.right::<PEGS>(symbols, renamed) };
                        let either =
                            equals(&right[1..=PEGS.ilog2().max(1) as usize], least_right / 2);
                        (by_right[0][member], by_right[1][member]) =
                            (either & !right[0], either & right[0]);
                    }
                }
                for part in 0..2 {
                    fours[part][quarter] = add_four(&mut low[part], by_right[part]);
                }
            }
            for (high, fours) in self.high.iter_mut().zip(fours) {
                lanes = lanes & !add_four(&mut high[2..width], fours);
            }
            if !lanes.any() {
                break;
            }
        }
        lanes
    }

    /// Lists the codes that have this `sum`, and gives their number.
    #[inline(always)]
    fn list(&mut self, sum: usize) -> usize {
        let mut listed = 0;
        for (index, symbols) in self.symbols.chunks(64).enumerate() {
            let mut mask = self.mask(sum, index);
            while mask != 0 {
                self.listed[listed] = symbols[mask.trailing_zeros() as usize];
                (mask, listed) = (mask & (mask - 1), listed + 1);
            }
        }
        listed
    }
}

impl<B: Bits, const PEGS: usize> PartCounter<B> for ManyCodes<'_, B, PEGS> {
    #[inline(always)]
    #[allow(clippy::needless_range_loop, reason = "the index is used for more than the one array")]
    fn take_up(&mut self, bag: &Bag) {
        let guess = CodeOffsets::<PEGS>::new(self.scan.features, self.codes, bag.members[0]);
        for index in 0..Block::<B>::count(self.codes) {
            let (block, word) = (Block::<B>::new(self.codes, index), index * B::WORDS);
            // SAFETY: the offsets were made for the block's panel.
            let (by_sum, filled) = (unsafe { block.shared(&guess.bag) }, block.filled());
            for (mask, &lanes) in
                self.masks[word / 16 * (PEGS + 1)..][..PEGS + 1].iter_mut().zip(&by_sum)
            {
                (lanes & filled).store(mask, word % 16);
            }
        }
        let mut crowding = [0; 9];
        for sum in 0..PEGS + 1 {
            let masks = (0..self.symbols.len().div_ceil(64)).map(|index| self.mask(sum, index));
            self.sizes[sum] = masks.map(u64::count_ones).sum();
            // A group of a lower sum has fewer parts to spread over.
            crowding[sum] = (self.sizes[sum] * (3 * PEGS - sum) as u32) << 4 | sum as u32;
        }
        for sum in 0..PEGS + 1 {
            let place = crowding[..PEGS + 1].iter().filter(|&&other| other > crowding[sum]).count();
            self.order[place] = sum;
        }
    }

    #[inline(always)]
    fn within(&mut self, limit: Limit<B>, bag: &Bag, block: &Block<B>, mut lanes: B) -> B {
        // Most codes have at most one right, so those parts are counted first.
        for sum in self.order.into_iter().take(PEGS + 1) {
            if u64::from(self.sizes[sum]) >= limit.size && lanes.any() {
                lanes = self.count(block, &bag.renamed, sum, 0, limit, lanes);
            }
        }
        for least_right in (2..PEGS + 1).step_by(2) {
            for sum in least_right..PEGS + 1 {
                if u64::from(self.sizes[sum]) >= limit.size && lanes.any() {
                    lanes = self.count(block, &bag.renamed, sum, least_right, limit, lanes);
                }
            }
        }
        lanes
    }
}
