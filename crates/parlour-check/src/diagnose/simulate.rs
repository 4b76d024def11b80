//! Works out the two counts that a faulty scorer prints for one guess.
//!
//! The faults that apply to any method take effect here: those in reading the code and the guess,
//! in finding the number right, and in what is done with the counts afterwards.

use super::faults::Fault::*;
use super::scorer::{Method, Scorer};
use super::working_copies::{
    BLANK, MARK, MOST_PEGS, PositionSet, WorkingCopies, contains, count, leftmost, positions_where,
};
use super::{lookup, loops};
use parlour_games::mastermind::{Code, Size, score};

/// The state that a scorer is left in after a row. Some faults let it leak into the next row.
#[derive(Clone, Copy, Default)]
pub(super) struct CarriedOver {
    code_used: PositionSet,
    guess_used: PositionSet,
    right: i32,
    wrong_spot: i32,
}

impl Scorer {
    /// The number right and the number in the wrong spot, as this scorer would print them.
    ///
    /// `carried` is the state from the row before, and is replaced with that from this row.
    pub fn score(self, size: Size, code: Code, guess: Code, carried: &mut CarriedOver) -> [i32; 2] {
        let mut copies = self.working_copies(code, guess, carried);
        copies.right = self.right_spots(&copies);
        let miscounted_right = self.miscounted_right(&copies, code, guess);
        let [mut right, found] = match self.method {
            Method::Loops => {
                // The loops run first, since a fault in them can lose a right spot.
                let found = loops::count_wrong_spots(self, &mut copies, size);
                [miscounted_right.unwrap_or(count(copies.right)), found]
            }
            Method::Formula(formula) => {
                let right = miscounted_right.unwrap_or(count(copies.right));
                [right, formula.wrong_spot(&copies, right)]
            }
            Method::Lookup => lookup::score(self, &copies),
        };
        let mut wrong_spot = self.adjust_wrong_spot(found, right, copies.pegs);

        let previous = *carried;
        if self.has(CountsNeverReset) {
            right += previous.right;
        }
        if self.keeps_running_total() {
            wrong_spot += previous.wrong_spot;
        }
        let [guess_used, code_used] =
            self.swap_if_walks_code([copies.walked_used, copies.searched_used]);
        *carried = CarriedOver { code_used, guess_used, right, wrong_spot };

        if self.has(ColumnsSwapped) {
            [wrong_spot, right]
        } else if self.has(PreviousRow) {
            [previous.right, previous.wrong_spot]
        } else {
            [right, wrong_spot]
        }
    }

    /// The code and the guess as this scorer reads them, with no spot yet taken to be right.
    fn working_copies(self, code: Code, guess: Code, carried: &CarriedOver) -> WorkingCopies {
        let (pegs, last) = (code.pegs(), code.pegs() - 1);
        let leading_zeros = |row: Code| row.symbols().take_while(|&symbol| symbol == 0).count();
        let guess_shift =
            if self.has(LeadingZerosDropped) { leading_zeros(guess).min(last) } else { 0 };
        let walked_row = if self.walks_code { code } else { guess };
        let first_spot_read =
            if self.has(LeadingZerosIgnored) { leading_zeros(walked_row) } else { 0 };

        let (mut code_copy, mut guess_copy) = ([MARK; MOST_PEGS], [BLANK; MOST_PEGS]);
        for spot in first_spot_read..pegs {
            if (self.has(LastSpotIgnored) && spot == last)
                || (self.has(FirstSpotIgnored) && spot == 0)
            {
                continue;
            }
            let reversed_by = |fault| if self.has(fault) { last - spot } else { spot };
            let is_crossed_out = self.has(CodeNeverRestored) && contains(carried.code_used, spot);
            if !is_crossed_out {
                code_copy[spot] = code.symbol(reversed_by(CodeReversed));
            }
            if spot + guess_shift < pegs {
                guess_copy[spot] = guess.symbol(reversed_by(GuessReversed) + guess_shift);
            }
        }
        let code_used =
            if self.has_any([CodeNeverRestored, FlagsNeverReset]) { carried.code_used } else { 0 };
        let guess_used = if self.has(FlagsNeverReset) { carried.guess_used } else { 0 };
        let [walked, searched] = self.swap_if_walks_code([guess_copy, code_copy]);
        let [walked_used, searched_used] = self.swap_if_walks_code([guess_used, code_used]);
        WorkingCopies { walked, searched, walked_used, searched_used, right: 0, pegs }
    }

    /// The spots that this scorer takes to be right.
    fn right_spots(self, copies: &WorkingCopies) -> PositionSet {
        let pegs = copies.pegs;
        let equal = positions_where(pegs, |spot| copies.walked[spot] == copies.searched[spot]);
        if self.has(RightMissesLast) {
            equal & !(1 << (pegs - 1))
        } else if self.has(RightMissesFirst) {
            equal & !1
        } else if self.has(RightStopsAtFirst) {
            leftmost(equal)
        } else if self.has(RightStopsAtMiss) {
            // Subtracting 1 from a single position gives all those to its left.
            leftmost(!equal) - 1
        } else if self.has(RightSkipsAfterRight) {
            let mut right = 0;
            for spot in 0..pegs {
                let follows_a_right_spot = spot > 0 && contains(right, spot - 1);
                if contains(equal, spot) && !follows_a_right_spot {
                    right |= 1 << spot;
                }
            }
            right
        } else if self.has(RightAtFirstCopy) {
            positions_where(pegs, |spot| leftmost(copies.partners(spot)) == 1 << spot)
        } else {
            equal
        }
    }

    /// Its number right, if a fault makes that something other than the number of its right spots.
    fn miscounted_right(self, copies: &WorkingCopies, code: Code, guess: Code) -> Option<i32> {
        let pegs = copies.pegs;
        let right = if self.has(RightIfContained) {
            count(positions_where(pegs, |spot| copies.partners(spot) != 0))
        } else if self.has(RightIsEveryPair) {
            (0..pegs).map(|spot| count(copies.partners(spot))).sum()
        } else if self.has(RightOncePerSymbol) {
            let is_first_right_occurrence =
                |spot| leftmost(copies.occurrences(spot) & copies.right) == 1 << spot;
            count(positions_where(pegs, is_first_right_occurrence))
        } else if self.has(RightSetNotAdded) {
            count(copies.right).min(1)
        } else if self.has(RightIsShared) {
            score(code, guess).sum().into()
        } else if self.has(RightInInnerLoop) {
            count(copies.right) * pegs as i32
        } else if self.has(RightNeverCounted) {
            0
        } else {
            return None;
        };
        Some(right)
    }

    /// The final number in the wrong spot, given the number that the scorer's method `found`.
    fn adjust_wrong_spot(self, mut found: i32, right: i32, pegs: usize) -> i32 {
        if self.subtracts || self.has_any([SubtractedTwice, SubtractedAndClamped]) {
            found -= right;
        }
        if self.has(SubtractedAndClamped) {
            found = found.max(0);
        }
        if self.has(NeverCounted) {
            0
        } else if self.has(EveryMissCounts) {
            pegs as i32 - right
        } else if self.has(Halved) {
            found / 2
        } else if self.has(Doubled) {
            found * 2
        } else if self.has(StartsAtOne) {
            found + 1
        } else {
            found
        }
    }
}
