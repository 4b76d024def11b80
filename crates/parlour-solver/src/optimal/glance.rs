//! What a few codes cost, where that can be seen without a search.

use super::bounds::{Cost, NEVER, Turns};
use crate::space::Solver;
use crate::traits::Id;

/// Up to this many codes, one of them is often a best guess, and that is quick to see.
pub(super) const FEW_CODES: usize = 9;

/// A best guess and its cost, if the codes are few and one of them plainly is one. If they are
/// few and none is, they cost at least two guesses each.
#[inline]
pub(super) fn at_a_glance(solver: &Solver, codes: &[Id], turns: Turns) -> Option<(Id, Cost)> {
    let count = codes.len();
    if count > FEW_CODES {
        return None;
    }
    if count <= 2 || turns.get() < 2 {
        let cost = if count <= turns.get().into() { 2 * count as Cost - 1 } else { NEVER };
        return Some((codes[0], cost));
    }
    let mut nearly = None;
    for &code in codes {
        // One pair that it cannot tell apart costs one guess more, and one turn.
        let allowed = usize::from(nearly.is_none() && turns.get() > 2);
        match solver.clashes(code, codes, allowed) {
            Some(0) => return Some((code, 2 * count as Cost - 1)),
            Some(_) => nearly = Some((code, 2 * count as Cost)),
            None => {}
        }
    }
    nearly
}
