//! Finds the cost of a few codes, where that can be seen without a search.

use super::bounds::{Choice, Cost, NEVER, Turns};
use crate::features::Id;
use crate::pair::BitCode;
use crate::space::Solver;

/// Up to this many codes, one of them is often a best guess, and that is quick to see.
pub(super) const FEW_CODES: usize = 9;

/// Scores a few codes against each other.
pub(super) struct FewCodes<'a> {
    solver: &'a Solver,
    /// Every code, by its id.
    codes: Vec<BitCode>,
}

impl<'a> FewCodes<'a> {
    pub fn new(solver: &'a Solver) -> Self {
        let pegs = solver.size.pegs();
        Self { solver, codes: solver.packed.iter().map(|&code| BitCode::new(code, pegs)).collect() }
    }

    /// A best guess and its cost, if the codes are few and one of them plainly is one. If they are
    /// few and none is, they cost at least two guesses each.
    #[inline]
    pub fn obvious_best(&self, codes: &[Id], turns: Turns) -> Option<Choice> {
        let count = codes.len();
        if count > FEW_CODES {
            return None;
        }
        if count <= 2 || turns.get() < 2 {
            let cost = if count <= turns.get().into() { 2 * count as Cost - 1 } else { NEVER };
            return Some(Choice { guess: codes[0], cost });
        }
        let (mut best, mut most_parts) = (codes[0], 0);
        self.solver.kernel.accelerate(
            #[inline(always)]
            || (best, most_parts) = self.best_splitter(codes),
        );
        // A code that tells all but one pair apart costs one guess more, and needs one turn more.
        let clashes = count - 1 - most_parts;
        (clashes <= usize::from(turns.get() > 2))
            .then(|| Choice { guess: best, cost: (2 * count - 1 + clashes) as Cost })
    }

    /// The first of `codes` that splits the others into the most parts, and their number.
    #[inline(always)]
    fn best_splitter(&self, codes: &[Id]) -> (Id, usize) {
        let pegs = self.solver.size.pegs();
        let mut as_bits = [BitCode::default(); FEW_CODES];
        for (bits, &code) in as_bits.iter_mut().zip(codes) {
            *bits = self.codes[code as usize];
        }
        // For each code, a bit for each score that a code before it has given.
        let mut scores = [0_u64; FEW_CODES];
        let (mut best, mut most_parts) = (codes[0], 0);
        for (place, &code) in codes.iter().enumerate() {
            let mut seen = scores[place];
            for other in place + 1..codes.len() {
                let (right, sum) = as_bits[place].score(as_bits[other], pegs);
                // No two scores that two different codes can give have the same number here.
                let score = 1_u64 << (8 * right + sum);
                seen |= score;
                scores[other] |= score;
            }
            if seen.count_ones() as usize > most_parts {
                (best, most_parts) = (code, seen.count_ones() as usize);
            }
        }
        (best, most_parts)
    }
}
