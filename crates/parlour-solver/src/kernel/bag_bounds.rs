//! Bounds the guesses of hundreds of bags at once, by the sizes of their sum groups.

use super::bags::{Bags, group_parts};
use super::bits::{Bits, HalfWords, Lanes, at_least, count, equals};
use super::block::{Block, CodeOffsets};
use super::scan::Scan;
use super::sieve::{Sieve, Tangent};
use super::sum_groups::SumGroups;
use super::task::Task;
use crate::features::MOST_SCORES;
use std::ops::Range;

/// A number of parts has this many binary digits.
const PARTS_DIGITS: usize = 6;
/// The most codes in a set whose bags can be bounded by sizes, as those are held in half a word.
pub(super) const MOST_CODES: usize = u16::MAX as usize;

/// A bag, by its place, and a bound on all its guesses.
#[derive(Clone, Copy)]
pub(super) struct BagBound {
    pub place: usize,
    pub bound: u64,
}

impl Scan<'_> {
    /// No guess has more merit than this: its parts, with the winning one counted twice.
    pub fn most_merit(self, bags: &Bags) -> usize {
        let mut most = 0;
        for_pegs!(self.panel.size, P => self.kernel.run(MostMerit::<P> { scan: self, bags, most: &mut most }));
        most
    }

    /// The bags whose most parts are in the range `parts`, the highest first. All that have one
    /// figure are listed together, until the list holds `enough` guesses.
    pub(super) fn bags_by_parts(
        self,
        bags: &Bags,
        parts: Range<usize>,
        favour_wins: bool,
        enough: usize,
    ) -> Vec<BagBound> {
        let mut found = Vec::with_capacity(64);
        for_pegs!(self.panel.size, P => self.kernel.run(ByParts::<P> {
            scan: self, bags, parts, favour_wins, enough, found: &mut found
        }));
        found
    }

    /// The bags whose guesses may satisfy `sieve`, each with the least figure that they can have,
    /// the lowest first.
    pub(super) fn bags_by_sizes(self, bags: &Bags, sieve: Sieve) -> Vec<BagBound> {
        let mut found = Vec::with_capacity(64);
        for_pegs!(self.panel.size, P => self.kernel.run(BySizes::<P> { scan: self, bags, sieve, found: &mut found }));
        found.sort_unstable_by_key(|bag| (bag.bound, bag.place));
        found
    }
}

/// The most parts that a guess of each bag of one block can make of the scan's set, in binary.
#[inline(always)]
fn most_parts<B: Bits, const PEGS: usize>(
    scan: Scan,
    bags: &Bags,
    index: usize,
    favour_wins: bool,
) -> [B; PARTS_DIGITS] {
    let block = Block::<B>::new(&bags.panel, index);
    // The lanes in which the group of each sum has more than 0, 1, 2... codes, up to its most parts.
    let mut more_than = [[B::zero(); 9]; 9];
    for &code in scan.set {
        let code = CodeOffsets::<PEGS>::new(scan.features, &bags.panel, code);
        // SAFETY: the offsets were made for the block's panel.
        let by_sum = unsafe { block.shared(&code.bag) };
        for sum in 0..PEGS + 1 {
            let more_than = &mut more_than[sum];
            for codes in (1..group_parts(PEGS, sum)).rev() {
                more_than[codes] = more_than[codes] | (more_than[codes - 1] & by_sum[sum]);
            }
            more_than[0] = more_than[0] | by_sum[sum];
        }
    }
    let mut parts = [B::zero(); MOST_SCORES + 1];
    parts[0] = if favour_wins { more_than[PEGS][0] } else { B::zero() };
    let mut scores = 0;
    for (sum, more_than) in more_than.iter().enumerate().take(PEGS + 1) {
        for &lanes in &more_than[..group_parts(PEGS, sum)] {
            scores += 1;
            parts[scores] = lanes;
        }
    }
    count(&parts[..(PEGS + 1) * (PEGS + 2) / 2])
}

/// The highest number that any of the `lanes` of `digits` holds.
#[inline(always)]
fn highest<B: Bits>(digits: &[B], mut lanes: B) -> usize {
    let mut highest = 0;
    for &digit in digits.iter().rev() {
        let is_set = (lanes & digit).any();
        lanes = lanes & (digit | B::splat(u32::from(is_set).wrapping_sub(1)));
        highest = 2 * highest + usize::from(is_set);
    }
    highest
}

/// The work of [`Scan::most_merit`].
struct MostMerit<'a, const PEGS: usize> {
    scan: Scan<'a>,
    bags: &'a Bags,
    most: &'a mut usize,
}

impl<const PEGS: usize> Task for MostMerit<'_, PEGS> {
    #[inline(always)]
    fn run<B: Bits>(self) {
        // The spare lanes of the last block are left in, as they can only make the bound safer.
        for index in 0..Block::<B>::count(&self.bags.panel) {
            let merits = most_parts::<B, PEGS>(self.scan, self.bags, index, true);
            *self.most = highest(&merits, !B::zero()).max(*self.most);
        }
    }
}

/// The work of [`Scan::bags_by_parts`].
struct ByParts<'a, const PEGS: usize> {
    scan: Scan<'a>,
    bags: &'a Bags,
    parts: Range<usize>,
    favour_wins: bool,
    enough: usize,
    found: &'a mut Vec<BagBound>,
}

impl<const PEGS: usize> Task for ByParts<'_, PEGS> {
    #[inline(always)]
    fn run<B: Bits>(self) {
        let blocks = Block::<B>::count(&self.bags.panel);
        let (mut by_block, mut top) = (Vec::with_capacity(blocks), 0);
        for index in 0..blocks {
            let kept = Block::<B>::new(&self.bags.panel, index).kept(self.scan.symmetry, &[]);
            if kept.any() {
                let parts = most_parts::<B, PEGS>(self.scan, self.bags, index, self.favour_wins);
                top = highest(&parts, kept & !at_least(&parts, self.parts.end as u64)).max(top);
                by_block.push((32 * B::WORDS * index, kept, parts));
            }
        }
        let mut guesses = 0;
        for bound in (self.parts.start..=top).rev() {
            for (first, kept, parts) in &by_block {
                for lane in Lanes::of(*kept & equals(parts, bound)) {
                    self.found.push(BagBound { place: first + lane, bound: bound as u64 });
                    guesses += self.bags.get(first + lane).members.len();
                }
            }
            if guesses >= self.enough {
                return;
            }
        }
    }
}

/// The work of [`Scan::bags_by_sizes`].
struct BySizes<'a, const PEGS: usize> {
    scan: Scan<'a>,
    bags: &'a Bags,
    sieve: Sieve<'a>,
    found: &'a mut Vec<BagBound>,
}

impl<const PEGS: usize> Task for BySizes<'_, PEGS> {
    #[inline(always)]
    fn run<B: Bits>(self) {
        let (panel, codes) = (&self.bags.panel, self.scan.set.len());
        let least = least_by_group::<PEGS>(self.sieve, codes);
        let (limit, hopeful) = (self.sieve.limit(), hopeful_sizes::<PEGS>(self.sieve, &least));
        let mut sizes = SumGroups::<B, PEGS>::new(codes);
        let mut spread = Vec::with_capacity(PEGS + 1);
        for index in 0..Block::<B>::count(panel) {
            let mut kept = Block::<B>::new(panel, index).kept(self.scan.symmetry, &[]);
            if !kept.any() {
                continue;
            }
            sizes.count(self.scan, self.bags, index);
            for (sum, hopeful) in hopeful.iter().enumerate().take(PEGS + 1) {
                kept = kept
                    & at_least(sizes.of(sum), hopeful.start)
                    & !at_least(sizes.of(sum), hopeful.end);
            }
            if !kept.any() {
                continue;
            }
            spread.clear();
            for sum in 0..PEGS + 1 {
                spread.push(HalfWords::of(sizes.of(sum)));
            }
            for lane in Lanes::of(kept) {
                let groups = (0..PEGS + 1).map(|sum| least[spread[sum].get(lane) as usize][sum]);
                let bound = match self.sieve {
                    Sieve::LargestBelow(_) => groups.fold(0, u64::max),
                    Sieve::CostBelow(..) => groups.sum(),
                };
                if bound < limit {
                    self.found.push(BagBound { place: 32 * B::WORDS * index + lane, bound });
                }
            }
        }
    }
}

/// For each size of group up to `codes` and each sum, the least figure that its parts can have by
/// `sieve`. That is the figure of an even split, as costs are convex.
#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "the index is used for more than the one array")]
fn least_by_group<const PEGS: usize>(sieve: Sieve, codes: usize) -> Vec<[u64; 9]> {
    let mut least = vec![[0; 9]; codes + 1];
    for sum in 0..PEGS + 1 {
        let (parts, mut size) = (group_parts(PEGS, sum), 0);
        if let Sieve::CostBelow(_, cost) = sieve {
            least[0][sum] = cost(0) * parts as u64;
        }
        for part_size in 1..=codes {
            // Each part in turn grows to this size, but the winning part has room for only one code.
            let growing = if sum == PEGS && part_size > 1 { parts - 1 } else { parts };
            let step = match sieve {
                Sieve::LargestBelow(_) => None,
                Sieve::CostBelow(_, cost) => Some(cost(part_size) - cost(part_size - 1)),
            };
            for _ in 0..growing.min(codes - size) {
                least[size + 1][sum] =
                    step.map_or(part_size as u64, |step| least[size][sum] + step);
                size += 1;
            }
            if size == codes {
                break;
            }
        }
    }
    least
}

/// For each sum, the sizes of its group that leave a bag any chance, however its other codes fall.
/// `least` is from [`least_by_group`].
#[inline(always)]
fn hopeful_sizes<const PEGS: usize>(sieve: Sieve, least: &[[u64; 9]]) -> [Range<u64>; 9] {
    let codes = least.len() - 1;
    let mut hopeful = [const { 0..0 }; 9];
    for (sum, hopeful) in hopeful.iter_mut().enumerate().take(PEGS + 1) {
        let scores = (PEGS + 1) * (PEGS + 2) / 2 - 1;
        let other_parts = scores - group_parts(PEGS, sum);
        // No part costs less than its height on the tangent at an even split.
        let (others_at_none, slope) = match sieve {
            Sieve::LargestBelow(_) => (0, 0),
            Sieve::CostBelow(_, cost) => {
                let Tangent { even, height, slope } = Tangent::at_even_split(cost, codes, scores);
                (other_parts as i64 * (height - slope * even as i64), slope)
            }
        };
        let is_hopeful = |&size: &usize| {
            let others = others_at_none + slope * (codes - size) as i64;
            least[size][sum] as i64 + others < sieve.limit().min(1 << 62) as i64
        };
        if let (Some(first), Some(last)) =
            ((0..codes + 1).find(is_hopeful), (0..codes + 1).rfind(is_hopeful))
        {
            *hopeful = first as u64..last as u64 + 1;
        }
    }
    hopeful
}
