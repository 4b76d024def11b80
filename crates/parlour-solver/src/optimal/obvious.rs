//! Finds the cost of a few codes, where that can be seen without a search.

use super::bounds::{Choice, Cost, NEVER, Turns};
use crate::features::Id;
use crate::space::Solver;

/// Up to this many codes, one of them is often a best guess, and that is quick to see.
pub(super) const FEW_CODES: usize = 9;

/// A best guess and its cost, if the codes are few and one of them plainly is one. If they are
/// few and none is, they cost at least two guesses each.
#[inline]
pub(super) fn obvious_best(solver: &Solver, codes: &[Id], turns: Turns) -> Option<Choice> {
    let count = codes.len();
    if count > FEW_CODES {
        return None;
    }
    if count <= 2 || turns.get() < 2 {
        let cost = if count <= turns.get().into() { 2 * count as Cost - 1 } else { NEVER };
        return Some(Choice { guess: codes[0], cost });
    }
    let mut second_best = None;
    for &code in codes {
        // A code that tells all but one pair apart costs one guess more, and needs one turn more.
        let allowed = usize::from(second_best.is_none() && turns.get() > 2);
        match solver.clashes(code, codes, allowed) {
            Some(0) => return Some(Choice { guess: code, cost: 2 * count as Cost - 1 }),
            Some(_) => second_best = Some(Choice { guess: code, cost: 2 * count as Cost }),
            None => {}
        }
    }
    second_best
}
