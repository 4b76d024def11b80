//! Finds the guess whose largest part is smallest, one bag at a time.
//!
//! Within a bag the sum groups are fixed, so only the number right has to be worked out. The bags whose
//! groups allow the smallest parts are tried first, and most of the others then have no chance.

mod few_codes;
mod limit;
mod many_codes;
mod near_pairs;

use super::bags::{Bag, Bags};
use super::bits::{Bits, Lanes};
use super::block::{Block, lanes_below};
use super::panel::Panel;
use super::scan::Scan;
use super::sum_groups::SumGroups;
use super::task::Task;
use crate::features::Id;
use crate::watch::Watch;
use few_codes::FewCodes;
use limit::{Limit, PartCounter};
use many_codes::ManyCodes;
use near_pairs::NearPairs;

/// A guess, and the size of its largest part. Of two that tie, the lower guess is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Largest {
    pub size: u64,
    pub guess: Id,
}

impl<'a> Scan<'a> {
    /// The best of all guesses, if its largest part is smaller than `limit`. The scan's set must have 2
    /// to 65,535 codes. `codes` gives that set as a panel, and `largest` gives a guess's largest part.
    pub fn least_largest(
        self,
        bags: &Bags,
        codes: &dyn Fn() -> &'a Panel,
        limit: u64,
        largest: &dyn Fn(Id) -> u64,
    ) -> Option<Largest> {
        // No guess is lower than this one, so none can win a tie with it.
        let mut best = Largest { size: limit.min(self.set.len() as u64 + 1), guess: 0 };
        let to_beat = best;
        for_pegs!(self.panel.size, P => self.kernel.run(LeastLargest::<P> {
            scan: self, bags, codes, largest, best: &mut best
        }));
        (best < to_beat).then_some(best)
    }
}

/// The work of [`Scan::least_largest`].
struct LeastLargest<'a, 'b, const PEGS: usize> {
    scan: Scan<'a>,
    bags: &'b Bags,
    codes: &'b dyn Fn() -> &'a Panel,
    largest: &'b dyn Fn(Id) -> u64,
    best: &'b mut Largest,
}

impl<const PEGS: usize> Task for LeastLargest<'_, '_, PEGS> {
    #[inline(always)]
    fn run<B: Bits>(self) {
        let scan = self.scan;
        if self.best.size <= few_codes::HIGHEST_LIMIT {
            self.try_bags(&mut FewCodes::<B, PEGS>::new(scan));
        } else {
            let codes = (self.codes)();
            self.try_bags(&mut ManyCodes::<B, PEGS>::new(scan, codes));
        }
    }
}

impl<const PEGS: usize> LeastLargest<'_, '_, PEGS> {
    /// Tries the bags in the order of the smallest parts that their groups allow, and then lowest first.
    #[inline(always)]
    fn try_bags<B: Bits>(mut self, counter: &mut impl PartCounter<B>) {
        let Self { scan, bags, .. } = self;
        // For each block of bags that has a chance: its first bag, those still to try, and their groups.
        let mut blocks = Vec::with_capacity(Block::<B>::count(&bags.panel));
        for index in 0..Block::<B>::count(&bags.panel) {
            let kept = Block::<B>::new(&bags.panel, index).kept(scan.symmetry, &[]);
            if kept.any() {
                let mut groups = SumGroups::<B, PEGS>::new(scan.set.len());
                groups.count(scan, bags, index);
                let untried = kept & groups.allowing(self.best.size.saturating_sub(1));
                if untried.any() {
                    blocks.push((index, untried, groups));
                }
            }
        }
        for size in scan.set.len().div_ceil((PEGS + 1) * (PEGS + 2) / 2) as u64.. {
            if *self.best <= (Largest { size, guess: 0 }) {
                return;
            }
            let mut near_pairs = None;
            for (index, untried, groups) in &mut blocks {
                let mut due = *untried & groups.allowing(size);
                if size == 1 && due.any() {
                    let pairs = near_pairs.get_or_insert_with(|| NearPairs::new::<PEGS>(scan));
                    due = due & pairs.told_apart(&Block::new(&bags.panel, *index));
                }
                *untried = *untried ^ due;
                for lane in Lanes::of(due) {
                    let bag = bags.get(32 * B::WORDS * *index + lane);
                    let has_no_chance = *self.best <= Largest { size, guess: bag.members[0] };
                    if has_no_chance || scan.watch.is_some_and(Watch::is_stopped) {
                        return;
                    }
                    self.try_bag(bag, counter);
                }
            }
        }
    }

    /// Keeps the best guess of `bag`, if it is the best so far.
    #[inline(always)]
    fn try_bag<B: Bits>(&mut self, bag: &Bag, counter: &mut impl PartCounter<B>) {
        let (best, pattern) = (&mut *self.best, self.bags.pattern(bag));
        counter.take_up(bag);
        // The guesses below the best so far win a tie with it.
        let mut tying = if bag.members[0] < best.guess {
            bag.members.partition_point(|&guess| guess < best.guess)
        } else {
            0
        };
        for index in 0..Block::<B>::count(pattern) {
            let (block, first) = (Block::<B>::new(pattern, index), 32 * B::WORDS * index);
            let mut lanes = block.filled();
            loop {
                let limit =
                    Limit { size: best.size, may_tie: lanes_below(tying.saturating_sub(first)) };
                lanes = counter.within(limit, bag, &block, lanes);
                let Some(lane) = Lanes::of(lanes).next() else { break };
                let guess = bag.members[first + lane];
                (*best, tying) = (Largest { size: (self.largest)(guess), guess }, 0);
                lanes = lanes & !lanes_below::<B>(lane + 1);
            }
        }
    }
}
