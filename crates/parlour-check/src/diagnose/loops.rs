//! The usual two loops, with each decision open.

use super::faults::Fault::*;
use super::scorer::Scorer;
use super::sides::{MARK, Sides, Spots, first};
use parlour_games::mastermind::Size;

impl Scorer {
    /// The wrong spots that the loops count.
    pub(super) fn run_loops(self, sides: &mut Sides, size: Size) -> i32 {
        self.set_right_spots_aside(sides);
        self.walk(sides, size)
    }

    /// Takes `spots` of the searched side out of play, or fails to.
    fn cross_out(self, sides: &mut Sides, spots: Spots) {
        if !self.has_any([SameMark, SameMarkElsewhere, ZeroMark, ZeroMarkBoth]) {
            return sides.searched_used |= spots;
        }
        let mark = if self.has_any([ZeroMark, ZeroMarkBoth]) { 0 } else { MARK };
        (0..sides.pegs).filter(|at| spots >> at & 1 == 1).for_each(|at| sides.searched[at] = mark);
    }

    fn set_right_spots_aside(self, sides: &mut Sides) {
        let right = sides.right;
        let right_spots = (0..sides.pegs).filter(|spot| right >> spot & 1 == 1);
        if self.has_any([SameMark, SameMarkElsewhere, ZeroMarkBoth]) {
            self.cross_out(sides, right);
            return right_spots.for_each(|spot| sides.walked[spot] = sides.searched[spot]);
        }
        if self.subtracts
            || self.has_any([RightCountedAgain, OnlyOwnSpotSkipped])
            || self.has_any([OnePass, OnePassOverwrites, OnePassCounts])
        {
            return;
        }
        if !self.has(RightSpotsWalked) {
            sides.walked_used |= right;
        }
        if !self.has_any([RightSpotsSearched, Anywhere, FirstOccurrence, RightwardOnly]) {
            self.cross_out(sides, right);
        }
        if self.has(RightSymbolBarred) {
            right_spots.for_each(|spot| sides.walked_used |= sides.copies(spot));
        }
    }

    /// The outer loop. Gives the wrong spots that it counts.
    fn walk(self, sides: &mut Sides, size: Size) -> i32 {
        let (mut count, mut index, mut symbols_seen, mut has_just_paired) = (0, 0, 0_u32, false);
        for spot in 0..sides.pegs {
            let (symbol, here) = (sides.walked[spot], 1 << spot);
            if sides.right & here != 0 {
                if self.has(WalkStopsAtRight) {
                    break;
                } else if self.meets_right_spot_in_passing(sides, spot) {
                    continue;
                }
            }
            let skipped = sides.walked_used & here != 0
                || (self.has(SkipsAfterPair) && std::mem::take(&mut has_just_paired))
                || (self.has(WalkMissesLast) && spot == sides.pegs - 1)
                || (self.has(WalkMissesFirst) && spot == 0)
                || (self.has(WalksFirstOnly) && spot > 0)
                || (self.has(WalksLastOnly) && spot < sides.pegs - 1)
                || self.misses_symbol(symbol, size)
                || (self.has(OncePerSymbol) && symbols_seen >> symbol & 1 == 1)
                || (self.has(StopsAtFirstPair) && count > 0);
            if skipped {
                continue;
            }
            symbols_seen |= 1 << symbol;
            if !self.has(IndexNeverReset) {
                index = 0;
            }
            let hits = self
                .search(sides, spot, &mut index)
                .max((self.has(FoundNeverReset) && count > 0).into());
            (count, has_just_paired) = (count + hits, hits > 0);
            if self.has(WalkStopsAtMiss) && hits == 0 {
                break;
            }
        }
        count
    }

    /// Whether the outer loop passes over `symbol`.
    fn misses_symbol(self, symbol: u8, size: Size) -> bool {
        (self.has(MissesLowestSymbol) && symbol == 0)
            || (self.has(MissesHighestSymbol) && usize::from(symbol) == size.symbols() - 1)
    }

    /// Whether a scorer that works in one pass is done with the right `spot`.
    fn meets_right_spot_in_passing(self, sides: &mut Sides, spot: usize) -> bool {
        let here = 1 << spot;
        if self.has(OnePassOverwrites) && sides.searched_used & here != 0 {
            sides.right -= here;
            return false;
        } else if self.has(OnePassCounts) {
            self.cross_out(sides, first(sides.partners(spot) & !sides.searched_used));
        } else if self.has_any([OnePass, OnePassOverwrites]) {
            self.cross_out(sides, here);
        }
        self.has_any([OnePass, OnePassOverwrites, OnePassCounts])
    }

    /// The inner loop, from `index` on, for the walked symbol in `spot`. Gives its hits.
    fn search(self, sides: &mut Sides, spot: usize, index: &mut usize) -> i32 {
        let mut hits = 0;
        while *index < sides.pegs {
            let other = *index;
            let equal = sides.searched[other] == sides.walked[spot];
            if self.looks_at(spot, other, sides.pegs) {
                let asked = if self.has(WrongIndexChecked) { spot } else { other };
                let free = sides.searched_used >> asked & 1 == 0;
                if equal && free {
                    hits += 1;
                    self.use_up(sides, spot, other);
                }
                let gives_up = (self.has_any([FirstOccurrence, GivesUpAtFirstCopy]) && equal)
                    || (self.has(BreakOutsideIf) && free)
                    || (self.has(SearchStopsAtUsed) && !free);
                if gives_up || (hits > 0 && !self.has_any([NoBreak, RightwardOnly])) {
                    break;
                }
            }
            *index += 1;
        }
        hits
    }

    fn looks_at(self, spot: usize, other: usize, pegs: usize) -> bool {
        let passed_over = (self.has_any([OnlyOwnSpotSkipped, SameMarkElsewhere]) && other == spot)
            || (self.has_any([RightwardOnly, SearchStartsLate]) && other <= spot)
            || (self.has(LeftwardOnly) && other >= spot)
            || (self.has(SearchMissesLast) && other == pegs - 1)
            || (self.has(SearchMissesFirst) && other == 0)
            || (self.has(NeighboursOnly) && spot.abs_diff(other) != 1);
        !passed_over
    }

    /// Records that the walked `spot` has paired with the searched spot `other`.
    fn use_up(self, sides: &mut Sides, spot: usize, other: usize) {
        sides.walked_used |= 1 << spot;
        if self.has_any([NeverUsedUp, Anywhere, RightwardOnly]) {
            return;
        }
        let taken = if self.has(WrongIndexMarked) {
            1 << spot
        } else if self.has(SharedFlagsBoth) {
            1 << spot | 1 << other
        } else if self.has(EveryCopyUsedUp) {
            sides.partners(spot)
        } else {
            1 << other
        };
        self.cross_out(sides, taken);
        if self.has_any([SharedFlags, SharedFlagsBoth]) {
            sides.walked_used |= taken;
        }
    }
}
