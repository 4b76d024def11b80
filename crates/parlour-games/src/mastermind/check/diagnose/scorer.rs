//! The family of faulty scorers: the usual two loops, with each decision open.

use super::faults::{CATALOGUE, Decision, Fault, Fault::*, FaultInfo};
use crate::mastermind::{Code, Size};

const PEGS: usize = Size::MOST_PEGS as usize;
/// What a spot holds once it is overwritten, and when it holds nothing. Neither is a symbol.
const MARK: u8 = 100;
const BLANK: u8 = 101;
/// The most faults in one scorer, and in one that has an odd fault. More would fit by chance.
const MOST_FAULTS: usize = 4;
const MOST_WITH_AN_ODD_ONE: usize = 3;

/// A set of spots, one bit each.
type Spots = u32;

/// What a scorer may wrongly keep from one row to the next.
#[derive(Clone, Copy, Default)]
pub(super) struct Carried {
    code_used: Spots,
    guess_used: Spots,
    counts: [i32; 2],
}

/// One way to write a scorer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Scorer {
    /// Whether the outer loop walks the code rather than the guess. Either can be right.
    pub walks_code: bool,
    /// Whether right spots are subtracted at the end rather than set aside. Either can be right.
    subtracts: bool,
    faults: u64,
}

/// The two sides while the loops run.
struct Sides {
    walked: [u8; PEGS],
    searched: [u8; PEGS],
    walked_used: Spots,
    searched_used: Spots,
    right: Spots,
    pegs: usize,
}

fn spots_where(pegs: usize, holds: impl Fn(usize) -> bool) -> Spots {
    (0..pegs).map(|spot| Spots::from(holds(spot)) << spot).sum()
}

impl Scorer {
    /// Every faulty scorer, grouped by its number of faults, from one up.
    pub fn family() -> Vec<Vec<Self>> {
        let styles = [(false, false), (true, false), (false, true), (true, true)];
        let mut level: Vec<Self> =
            styles.map(|(walks_code, subtracts)| Self { walks_code, subtracts, faults: 0 }).into();
        let mut family = Vec::new();
        for _ in 0..MOST_FAULTS {
            level = level
                .iter()
                .flat_map(|scorer| CATALOGUE.iter().filter_map(|entry| scorer.with(entry)))
                .collect();
            level.sort_by_key(|scorer| (scorer.subtracts, scorer.faults.trailing_zeros()));
            family.push(level.clone());
        }
        family
    }

    /// This scorer with one more fault, later in the catalogue than its others, if that makes sense.
    fn with(self, entry: &FaultInfo) -> Option<Self> {
        let is_later = self.faults >> entry.fault as u32 == 0;
        let is_open = is_later && self.entries().all(|made| made.decision != entry.decision);
        let is_about_right_spots =
            matches!(entry.decision, Decision::SetAside | Decision::Subtract)
                || matches!(entry.fault, FirstOccurrence | RightwardOnly);
        let suits_style = !(self.subtracts && is_about_right_spots);
        let has_room = entry.decision != Decision::Odd
            || (self.faults.count_ones() as usize) < MOST_WITH_AN_ODD_ONE;
        (is_open && suits_style && has_room)
            .then_some(Self { faults: self.faults | 1 << entry.fault as u32, ..self })
    }

    /// Its faults.
    pub fn entries(self) -> impl Iterator<Item = &'static FaultInfo> {
        let without_lowest = |&faults: &u64| Some(faults & faults.wrapping_sub(1));
        let remaining = std::iter::successors(Some(self.faults), without_lowest)
            .take_while(|&faults| faults != 0);
        remaining.map(|faults| &CATALOGUE[faults.trailing_zeros() as usize])
    }

    #[inline]
    fn has(self, fault: Fault) -> bool {
        self.faults >> fault as u32 & 1 == 1
    }

    #[inline]
    fn has_any<const N: usize>(self, faults: [Fault; N]) -> bool {
        faults.iter().any(|&fault| self.has(fault))
    }

    /// Whether its number in the wrong spot is a running total.
    pub fn runs_up(self) -> bool {
        self.has_any([CountsNeverReset, WrongSpotNeverReset])
    }

    /// Whether a row depends on those before it.
    pub fn carries_over(self) -> bool {
        self.has_any([CountsNeverReset, WrongSpotNeverReset, CodeNeverRestored, FlagsNeverReset])
    }

    /// The number right and the number in the wrong spot, as this scorer would print them.
    pub fn score(self, size: Size, code: Code, guess: Code, carried: &mut Carried) -> [i32; 2] {
        let mut sides = self.lay_out(code, guess, carried);
        self.set_right_spots_aside(&mut sides);
        let mut wrong_spot = self.walk(&mut sides, size);
        let mut right = sides.right.count_ones() as i32;
        if self.subtracts || self.has_any([SubtractedTwice, SubtractedAndClamped]) {
            wrong_spot -= right;
        }
        if self.has(SubtractedAndClamped) {
            wrong_spot = wrong_spot.max(0);
        } else if self.has(NeverCounted) {
            wrong_spot = 0;
        } else if self.has(EveryMissCounts) {
            wrong_spot = sides.pegs as i32 - right;
        }
        if self.has(CountsNeverReset) {
            right += carried.counts[0];
        }
        if self.runs_up() {
            wrong_spot += carried.counts[1];
        }
        let [guess_used, code_used] = self.by_side([sides.walked_used, sides.searched_used]);
        *carried = Carried { code_used, guess_used, counts: [right, wrong_spot] };
        if self.has(ColumnsSwapped) { [wrong_spot, right] } else { [right, wrong_spot] }
    }

    /// Turns guess and code into walked and searched, and back.
    fn by_side<T>(self, [one, other]: [T; 2]) -> [T; 2] {
        if self.walks_code { [other, one] } else { [one, other] }
    }

    /// The two sides as the scorer sees them, and the spots that it takes for right.
    fn lay_out(self, code: Code, guess: Code, carried: &Carried) -> Sides {
        let (pegs, last) = (code.pegs(), code.pegs() - 1);
        let zeros = if self.has(LeadingZerosDropped) {
            guess.symbols().take(last).take_while(|&s| s == 0).count()
        } else {
            0
        };
        let (mut code_row, mut guess_row) = ([MARK; PEGS], [BLANK; PEGS]);
        for spot in 0..pegs {
            let mirrored = |fault| if self.has(fault) { last - spot } else { spot };
            let ignored = (self.has(LastSpotIgnored) && spot == last)
                || (self.has(FirstSpotIgnored) && spot == 0);
            let crossed_out = self.has(CodeNeverRestored) && carried.code_used >> spot & 1 == 1;
            if !ignored && !crossed_out {
                code_row[spot] = code.symbol(mirrored(CodeReversed));
            }
            if !ignored && spot + zeros < pegs {
                guess_row[spot] = guess.symbol(mirrored(GuessReversed) + zeros);
            }
        }
        let mut right = spots_where(pegs, |spot| code_row[spot] == guess_row[spot]);
        if self.has(RightMissesLast) {
            right &= !(1 << last);
        } else if self.has(RightMissesFirst) {
            right &= !1;
        } else if self.has(RightStopsAtFirst) {
            right &= right.wrapping_neg();
        }
        let code_used =
            if self.has_any([CodeNeverRestored, FlagsNeverReset]) { carried.code_used } else { 0 };
        let guess_used = if self.has(FlagsNeverReset) { carried.guess_used } else { 0 };
        let [walked, searched] = self.by_side([guess_row, code_row]);
        let [walked_used, searched_used] = self.by_side([guess_used, code_used]);
        Sides { walked, searched, walked_used, searched_used, right, pegs }
    }

    fn set_right_spots_aside(self, sides: &mut Sides) {
        let right = sides.right;
        let right_spots = (0..sides.pegs).filter(|spot| right >> spot & 1 == 1);
        if self.has_any([SameMark, SameMarkElsewhere]) {
            return right_spots
                .for_each(|spot| (sides.walked[spot], sides.searched[spot]) = (MARK, MARK));
        }
        if self.subtracts
            || self.has_any([RightCountedAgain, OnlyOwnSpotSkipped, OnePass, OnePassOverwrites])
        {
            return;
        }
        if !self.has(RightSpotsWalked) {
            sides.walked_used |= right;
        }
        if !self.has_any([RightSpotsSearched, Anywhere, FirstOccurrence, RightwardOnly]) {
            sides.searched_used |= right;
        }
        if self.has(RightSymbolBarred) {
            for symbol in right_spots.map(|spot| sides.walked[spot]) {
                sides.walked_used |= spots_where(sides.pegs, |spot| sides.walked[spot] == symbol);
            }
        }
    }

    /// The outer loop. Gives the wrong spots that it counts.
    fn walk(self, sides: &mut Sides, size: Size) -> i32 {
        let (mut count, mut index, mut symbols_seen) = (0, 0, 0_u128);
        for spot in 0..sides.pegs {
            let (symbol, here) = (sides.walked[spot], 1 << spot);
            if self.has_any([OnePass, OnePassOverwrites]) && sides.right & here != 0 {
                if self.has(OnePass) || sides.searched_used & here == 0 {
                    sides.searched_used |= here;
                    continue;
                }
                sides.right -= here;
            }
            let skipped = sides.walked_used & here != 0
                || (self.has(WalkMissesLast) && spot == sides.pegs - 1)
                || (self.has(WalkMissesFirst) && spot == 0)
                || (self.has(WalksFirstOnly) && spot > 0)
                || (self.has(MissesLowestSymbol) && symbol == 0)
                || (self.has(MissesHighestSymbol) && usize::from(symbol) == size.symbols() - 1)
                || (self.has(OncePerSymbol) && symbols_seen >> symbol & 1 == 1)
                || (self.has(StopsAtFirstPair) && count > 0);
            if !skipped {
                symbols_seen |= 1 << symbol;
                if !self.has(IndexNeverReset) {
                    index = 0;
                }
                count += self.search(sides, spot, &mut index);
            }
        }
        count
    }

    /// The inner loop, from `index` on, for the walked symbol in `spot`. Gives its hits.
    fn search(self, sides: &mut Sides, spot: usize, index: &mut usize) -> i32 {
        let mut hits = 0;
        while *index < sides.pegs {
            let other = *index;
            let equal = sides.searched[other] == sides.walked[spot];
            if self.looks_at(spot, other, sides.pegs) {
                let free = sides.searched_used >> other & 1 == 0;
                if equal && free {
                    hits += 1;
                    self.use_up(sides, spot, other);
                }
                let gives_up = (self.has_any([FirstOccurrence, GivesUpAtFirstCopy]) && equal)
                    || (self.has(BreakOutsideIf) && free);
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
            spots_where(sides.pegs, |copy| sides.searched[copy] == sides.walked[spot])
        } else {
            1 << other
        };
        if self.has_any([SameMark, SameMarkElsewhere]) {
            (0..sides.pegs)
                .filter(|at| taken >> at & 1 == 1)
                .for_each(|at| sides.searched[at] = MARK);
        } else {
            sides.searched_used |= taken;
        }
        if self.has_any([SharedFlags, SharedFlagsBoth]) {
            sides.walked_used |= taken;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mastermind::score;

    #[test]
    fn with_no_faults_every_style_is_the_true_scorer() {
        let size = Size::new(4, 4, true).unwrap();
        for (walks_code, subtracts) in [(false, false), (false, true), (true, false), (true, true)]
        {
            let (scorer, carried) =
                (Scorer { walks_code, subtracts, faults: 0 }, &mut Carried::default());
            for (code, guess) in
                size.codes().flat_map(|code| size.codes().map(move |guess| (code, guess)))
            {
                let truth = score(code, guess);
                assert_eq!(
                    scorer.score(size, code, guess, carried),
                    [truth.right, truth.wrong_spot].map(i32::from)
                );
            }
        }
    }
}
