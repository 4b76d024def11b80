//! Explains why no code fits some clues, and which single wrong score could be the cause.

use crate::objections::Objections;
use parlour_games::mastermind::{Score, Size, Turn, score};
use std::collections::BTreeMap;

/// A change to one clue's score that lets some codes fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Correction {
    /// The clue's place in the list.
    pub clue: usize,
    /// The score that it might have been.
    pub score: Score,
    /// The codes that would then fit.
    pub codes: u64,
}

/// Clues that contradict each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// The places of as few clues as are enough to leave no code.
    pub clues: Vec<usize>,
    /// Every single correction that mends the whole list.
    pub corrections: Vec<Correction>,
}

impl Conflict {
    /// The most clues to take from a user. [`Conflict::find`] takes more, and may then be slow.
    pub const MOST_CLUES: usize = 64;

    /// The conflict among `clues`, unless some code of `size` fits them all.
    pub fn find(size: Size, clues: &[Turn]) -> Option<Self> {
        let (mut objections, mut corrections) = (Objections::new(clues), BTreeMap::new());
        for code in size.codes() {
            let mut against = objections.add(code);
            // A code that no clue rules out means that there is no conflict.
            let clue = against.next()?;
            if against.next().is_none() {
                *corrections.entry((clue, score(code, clues[clue].guess))).or_insert(0) += 1;
            }
        }
        Some(Self {
            clues: objections.fewest_clues()?,
            corrections: corrections
                .into_iter()
                .map(|((clue, score), codes)| Correction { clue, score, codes })
                .collect(),
        })
    }
}
