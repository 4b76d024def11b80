//! Counts the guesses that have each number right, by choosing the spots that miss and filling them.

use super::counting::choose;
use crate::mastermind::Size;

/// The guesses that have a given number right.
#[derive(Clone, Copy, Debug)]
pub struct RightCase {
    /// The ways to choose the spots that miss.
    pub places: u64,
    /// The ways to fill those spots with any symbols that the rules still allow.
    pub any_fillings: u64,
    /// The ways to fill them so that every one misses.
    pub fillings: u64,
}

impl RightCase {
    /// How many such guesses there are.
    pub fn guesses(self) -> u64 {
        self.places * self.fillings
    }
}

/// One case for each number right, from 0 up.
pub(super) fn cases(size: Size) -> Vec<RightCase> {
    let pegs = size.pegs();
    let mut by_misses: Vec<RightCase> = Vec::new();
    for misses in 0..=pegs {
        // Without repeats, the symbols in the right spots cannot be used again.
        let used = if size.repeats() { 0 } else { pegs - misses };
        let any_fillings = size.fillings(misses, size.symbols() - used);
        // Take away the fillings in which only some of these spots miss.
        let with_a_hit: u64 =
            (0..misses).map(|fewer| choose(misses, fewer) * by_misses[fewer].fillings).sum();
        let fillings = any_fillings - with_a_hit;
        by_misses.push(RightCase { places: choose(pegs, misses), any_fillings, fillings });
    }
    by_misses.reverse();
    by_misses
}
