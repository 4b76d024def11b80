//! Finds the guess whose largest part is smallest, one bag at a time.
//!
//! Within a bag the sum groups are fixed, so only the number right has to be worked out, and only for
//! the groups that are large enough to matter. The most crowded group usually rules out the whole bag.

use super::bag_bounds::BagBound;
use super::bags::Bags;
use super::bits::{Bits, Lanes, Row, add_four};
use super::block::{Block, CodeOffsets, lanes_below};
use super::panel::Panel;
use super::scan::Scan;
use super::sieve::Sieve;
use super::task::Task;
use crate::features::Id;
use crate::watch::Watch;

/// The binary digits of the largest part that can be counted.
const DIGITS: usize = 17;

/// A guess, and the size of its largest part. Of two that tie, the lower guess is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Largest {
    pub size: u64,
    pub guess: Id,
}

impl Scan<'_> {
    /// The best of all guesses, if its largest part is smaller than `limit`. `codes` is the scan's set
    /// as a panel, which must have at most 65,535 codes, and `largest` gives a guess's largest part.
    pub fn least_largest(
        self,
        bags: &Bags,
        codes: &Panel,
        limit: u64,
        largest: &dyn Fn(Id) -> u64,
    ) -> Option<Largest> {
        let mut found = self.bags_by_sizes(bags, Sieve::LargestBelow(limit));
        found.sort_unstable_by_key(|bag| bag.bound << 32 | bag.place as u64);
        // No guess is lower than this one, so none can win a tie with it.
        let mut best = Largest { size: limit.min(self.set.len() as u64 + 1), guess: 0 };
        let to_beat = best;
        for_pegs!(self.panel.size, P => self.kernel.run(LeastLargest::<P> {
            scan: self, bags, codes, found: &found, largest, best: &mut best
        }));
        (best < to_beat).then_some(best)
    }
}

/// The work of [`Scan::least_largest`].
struct LeastLargest<'a, const PEGS: usize> {
    scan: Scan<'a>,
    bags: &'a Bags,
    codes: &'a Panel,
    found: &'a [BagBound],
    largest: &'a dyn Fn(Id) -> u64,
    best: &'a mut Largest,
}

impl<const PEGS: usize> Task for LeastLargest<'_, PEGS> {
    #[inline(always)]
    fn run<B: Bits>(self) {
        let Self { scan, bags, best, .. } = self;
        let mut groups = Groups::<B, PEGS>::new(scan, self.codes);
        for &BagBound { place, bound } in self.found {
            let members = bags.members(place);
            let has_no_chance = *best <= Largest { size: bound, guess: members[0] };
            if has_no_chance || scan.watch.is_some_and(Watch::is_stopped) {
                return;
            }
            groups.sort_by(members[0]);
            let (pattern, renamed) = bags.pattern(place);
            let mut tying = if members[0] < best.guess {
                members.partition_point(|&guess| guess < best.guess)
            } else {
                0
            };
            for index in 0..Block::<B>::count(pattern) {
                let (block, first) = (Block::<B>::new(pattern, index), 32 * B::WORDS * index);
                let mut lanes = block.filled();
                loop {
                    let may_tie = lanes_below(tying.saturating_sub(first));
                    lanes = groups.without_large_parts(&block, renamed, lanes, may_tie, best.size);
                    let Some(lane) = Lanes::of(lanes).next() else { break };
                    let guess = members[first + lane];
                    (*best, tying) = (Largest { size: (self.largest)(guess), guess }, 0);
                    lanes = lanes & !lanes_below::<B>(lane + 1);
                }
            }
        }
    }
}

/// Where a counter starts: so high that it overflows when its part is too large.
#[derive(Clone, Copy)]
struct Start<B> {
    /// A part is too large at this size, or at one more in the lanes that may tie.
    limit: u64,
    may_tie: B,
    /// The counter's number of digits.
    width: usize,
}

impl<B: Bits> Start<B> {
    #[inline(always)]
    fn digit(self, place: usize) -> B {
        let [strict, tying] = [self.limit, self.limit + 1]
            .map(|limit| (limit.wrapping_neg() >> place & 1).wrapping_neg() as u32);
        self.may_tie.select(B::splat(tying), B::splat(strict))
    }
}

/// A set of codes, sorted into the sum groups of one bag after another.
struct Groups<'a, B, const PEGS: usize> {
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

impl<'a, B: Bits, const PEGS: usize> Groups<'a, B, PEGS> {
    #[inline(always)]
    fn new(scan: Scan<'a>, codes: &'a Panel) -> Self {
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

    /// Sorts the codes by their sum against the bag of `guess`.
    #[inline(always)]
    #[allow(clippy::needless_range_loop, reason = "the index is used for more than the one array")]
    fn sort_by(&mut self, guess: Id) {
        let guess = CodeOffsets::<PEGS>::new(self.scan.features, self.codes, guess);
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

    /// Those of the `lanes` in which every part is smaller than `limit`, or no larger if they `may_tie`.
    /// The block is of the bag's pattern, in which each symbol is `renamed`.
    #[inline(always)]
    fn without_large_parts(
        &mut self,
        block: &Block<B>,
        renamed: &[u8; 16],
        mut lanes: B,
        may_tie: B,
        limit: u64,
    ) -> B {
        let start = Start {
            limit,
            may_tie,
            width: (limit + 1).next_power_of_two().ilog2().max(4) as usize,
        };
        // Most codes have at most one right, so those parts are counted first.
        for sum in self.order.into_iter().take(PEGS + 1) {
            if u64::from(self.sizes[sum]) >= limit && lanes.any() {
                lanes = self.count(block, renamed, sum, 0, start, lanes);
            }
        }
        for least_right in (2..PEGS + 1).step_by(2) {
            for sum in least_right..PEGS + 1 {
                if u64::from(self.sizes[sum]) >= limit && lanes.any() {
                    lanes = self.count(block, renamed, sum, least_right, start, lanes);
                }
            }
        }
        lanes
    }

    /// Counts the codes of one `sum` that have `least_right` right, and those that have one more.
    /// It gives the `lanes` in which neither counter overflows from `start`.
    #[inline(always)]
    #[allow(clippy::needless_range_loop, reason = "the index is used for more than the one array")]
    fn count(
        &mut self,
        block: &Block<B>,
        renamed: &[u8; 16],
        sum: usize,
        least_right: usize,
        start: Start<B>,
        mut lanes: B,
    ) -> B {
        // The two low digits of each counter stay in registers, and pass on their carries four at a time.
        let mut low = [[start.digit(0), start.digit(1)]; 2];
        for place in 2..start.width {
            let digit = start.digit(place);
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
                        [by_right[0][member], by_right[1][member]] =
                            unsafe { block.with_right::<PEGS>(symbols, renamed, least_right) };
                    }
                }
                for part in 0..2 {
                    fours[part][quarter] = add_four(&mut low[part], by_right[part]);
                }
            }
            for (high, fours) in self.high.iter_mut().zip(fours) {
                lanes = lanes & !add_four(&mut high[2..start.width], fours);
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
