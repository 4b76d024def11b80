//! Simulates the usual scorer, which pairs off symbols with two nested loops.
//!
//! With no faults, it sets the right spots aside and then walks one copy. Each symbol that is not
//! yet used takes the first unused equal symbol of the other copy. Each test for a fault below
//! changes one of these steps.

use super::faults::Fault::*;
use super::scorer::Scorer;
use super::working_copies::{MARK, PositionSet, WorkingCopies, contains, leftmost};
use parlour_games::mastermind::Size;

/// Runs the two loops of `scorer`, and gives the number of pairs that they count.
pub(super) fn count_wrong_spots(scorer: Scorer, copies: &mut WorkingCopies, size: Size) -> i32 {
    set_right_spots_aside(scorer, copies);
    outer_loop(scorer, copies, size)
}

/// Whether `scorer` finds the right spots in its outer loop, rather than in a loop before it.
fn works_in_one_pass(scorer: Scorer) -> bool {
    scorer.has_any([OnePass, OnePassOverwrites, OnePassCounts])
}

/// Records that some `spots` of the searched copy are used. A faulty scorer overwrites them with a
/// value that can still be matched.
fn cross_out(scorer: Scorer, copies: &mut WorkingCopies, spots: PositionSet) {
    if !scorer.has_any([SameMark, SameMarkElsewhere, ZeroMark, ZeroMarkBoth]) {
        copies.searched_used |= spots;
        return;
    }
    let mark = if scorer.has_any([ZeroMark, ZeroMarkBoth]) { 0 } else { MARK };
    for spot in (0..copies.pegs).filter(|&spot| contains(spots, spot)) {
        copies.searched[spot] = mark;
    }
}

fn set_right_spots_aside(scorer: Scorer, copies: &mut WorkingCopies) {
    let right = copies.right;
    let right_spots = (0..copies.pegs).filter(|&spot| contains(right, spot));
    if scorer.has_any([SameMark, SameMarkElsewhere, ZeroMarkBoth]) {
        cross_out(scorer, copies, right);
        for spot in right_spots {
            copies.walked[spot] = copies.searched[spot];
        }
        return;
    }
    if scorer.subtracts
        || scorer.has_any([RightCountedAgain, OnlyOwnSpotSkipped])
        || works_in_one_pass(scorer)
    {
        return;
    }
    if !scorer.has(RightSpotsWalked) {
        copies.walked_used |= right;
    }
    if !scorer.has_any([RightSpotsSearched, Anywhere, FirstOccurrence, RightwardOnly]) {
        cross_out(scorer, copies, right);
    }
    if scorer.has(RightSymbolBarred) {
        for spot in right_spots {
            copies.walked_used |= copies.occurrences(spot);
        }
    }
}

/// Looks for a partner for each walked symbol in turn, and gives the number of pairs counted.
fn outer_loop(scorer: Scorer, copies: &mut WorkingCopies, size: Size) -> i32 {
    let mut pairs = 0;
    let mut inner_index = 0;
    let mut symbols_seen = 0_u32;
    let mut has_just_paired = false;
    for spot in 0..copies.pegs {
        let symbol = copies.walked[spot];
        if contains(copies.right, spot) {
            if scorer.has(WalkStopsAtRight) {
                break;
            }
            if scorer.has(OnePassOverwrites) && contains(copies.searched_used, spot) {
                // An earlier symbol has overwritten this spot, so it no longer looks right.
                copies.right &= !(1 << spot);
            } else if works_in_one_pass(scorer) {
                use_up_right_spot(scorer, copies, spot);
                continue;
            }
        }
        if contains(copies.walked_used, spot) {
            continue;
        }
        if scorer.has(SkipsAfterPair) && has_just_paired {
            has_just_paired = false;
            continue;
        }
        if outer_loop_skips(scorer, spot, symbol, size)
            || (scorer.has(OncePerSymbol) && symbols_seen >> symbol & 1 == 1)
            || (scorer.has(StopsAtFirstPair) && pairs > 0)
        {
            continue;
        }
        symbols_seen |= 1 << symbol;
        if !scorer.has(IndexNeverReset) {
            inner_index = 0;
        }
        let mut hits = inner_loop(scorer, copies, spot, &mut inner_index);
        if scorer.has(FoundNeverReset) && pairs > 0 {
            hits = hits.max(1);
        }
        pairs += hits;
        has_just_paired = hits > 0;
        if scorer.has(WalkStopsAtMiss) && hits == 0 {
            break;
        }
    }
    pairs
}

/// Whether a fault makes the outer loop always pass over this `spot` or this `symbol`.
fn outer_loop_skips(scorer: Scorer, spot: usize, symbol: u8, size: Size) -> bool {
    let last = size.pegs() - 1;
    (scorer.has(WalkMissesLast) && spot == last)
        || (scorer.has(WalkMissesFirst) && spot == 0)
        || (scorer.has(WalksFirstOnly) && spot > 0)
        || (scorer.has(WalksLastOnly) && spot < last)
        || (scorer.has(MissesLowestSymbol) && symbol == 0)
        || (scorer.has(MissesHighestSymbol) && usize::from(symbol) == size.symbols() - 1)
}

/// Does what a scorer that works in one pass does when it comes to a right `spot`. One that counts
/// each symbol's occurrences does not know their positions, so it uses up any that is left.
fn use_up_right_spot(scorer: Scorer, copies: &mut WorkingCopies, spot: usize) {
    let used = if scorer.has(OnePassCounts) {
        leftmost(copies.partners(spot) & !copies.searched_used)
    } else {
        1 << spot
    };
    cross_out(scorer, copies, used);
}

/// Searches from `index` on for partners for the walked `spot`, and gives the number found.
/// It leaves `index` where the search stopped.
fn inner_loop(scorer: Scorer, copies: &mut WorkingCopies, spot: usize, index: &mut usize) -> i32 {
    let mut hits = 0;
    while *index < copies.pegs {
        let other = *index;
        if !inner_loop_skips(scorer, spot, other, copies.pegs) {
            let is_equal = copies.searched[other] == copies.walked[spot];
            let checked_spot = if scorer.has(WrongIndexChecked) { spot } else { other };
            let is_free = !contains(copies.searched_used, checked_spot);
            if is_equal && is_free {
                hits += 1;
                use_up_pair(scorer, copies, spot, other);
            }
            let gives_up = (scorer.has_any([FirstOccurrence, GivesUpAtFirstCopy]) && is_equal)
                || (scorer.has(BreakOutsideIf) && is_free)
                || (scorer.has(SearchStopsAtUsed) && !is_free);
            if gives_up || (hits > 0 && !scorer.has_any([NoBreak, RightwardOnly])) {
                break;
            }
        }
        *index += 1;
    }
    hits
}

/// Whether a fault keeps the walked `spot` from being compared with the searched spot `other`.
fn inner_loop_skips(scorer: Scorer, spot: usize, other: usize, pegs: usize) -> bool {
    (scorer.has_any([OnlyOwnSpotSkipped, SameMarkElsewhere]) && other == spot)
        || (scorer.has_any([RightwardOnly, SearchStartsLate]) && other <= spot)
        || (scorer.has(LeftwardOnly) && other >= spot)
        || (scorer.has(SearchMissesLast) && other == pegs - 1)
        || (scorer.has(SearchMissesFirst) && other == 0)
        || (scorer.has(NeighboursOnly) && spot.abs_diff(other) != 1)
}

/// Records that the walked `spot` has been paired with the searched spot `other`.
fn use_up_pair(scorer: Scorer, copies: &mut WorkingCopies, spot: usize, other: usize) {
    copies.walked_used |= 1 << spot;
    if scorer.has_any([NeverUsedUp, Anywhere, RightwardOnly]) {
        return;
    }
    let used = if scorer.has(WrongIndexMarked) {
        1 << spot
    } else if scorer.has(SharedFlagsBoth) {
        1 << spot | 1 << other
    } else if scorer.has(EveryCopyUsedUp) {
        copies.partners(spot)
    } else {
        1 << other
    };
    cross_out(scorer, copies, used);
    if scorer.has_any([SharedFlags, SharedFlagsBoth]) {
        copies.walked_used |= used;
    }
}
