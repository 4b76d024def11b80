//! Simulates scorers that look up each symbol once, and decide both counts from where it is found.

use super::faults::Fault::*;
use super::scorer::Scorer;
use super::working_copies::{WorkingCopies, count, leftmost, rightmost};

/// The number right and the number in the wrong spot, for a `scorer` whose method is a lookup.
pub(super) fn score(scorer: Scorer, copies: &WorkingCopies) -> [i32; 2] {
    let (mut right, mut wrong_spot) = (0, 0);
    let mut taken = 0;
    for spot in 0..copies.pegs {
        let here = 1 << spot;
        let partners = copies.partners(spot) & !taken;
        let has_partner_here = partners & here != 0;
        let earlier_occurrences = count(copies.occurrences(spot) & (here - 1));
        let has_run_out = (scorer.has_any([FirstPositionOnce, LastPositionOnce])
            && earlier_occurrences > 0)
            || (scorer.has_any([FirstPositionOnly, LastPositionOnly, CopiesRunOut])
                && earlier_occurrences >= count(partners))
            || (scorer.has(CountGoesNegative)
                && !has_partner_here
                && earlier_occurrences == count(partners));
        if has_run_out || partners == 0 {
            continue;
        }
        let found = if scorer.has_any([CopiesRunOut, CountGoesNegative]) && has_partner_here {
            here
        } else if scorer.has_any([LastPositionOnly, LastPositionReused, LastPositionOnce]) {
            rightmost(partners)
        } else {
            leftmost(partners)
        };
        if scorer.has(FirstFreeCopy) {
            taken |= found;
        }
        if found == here && !scorer.has(ContainsTestedFirst) {
            right += 1;
        } else {
            wrong_spot += 1;
        }
    }
    [right, wrong_spot]
}
