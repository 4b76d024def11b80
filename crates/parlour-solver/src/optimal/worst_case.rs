//! The search for the least worst case: for any strategy at all within so many turns.

use super::Optimizer;
use super::bounds::{NEVER, Turns};
use super::search::{Search, Stopped, WIDTHS};

/// The narrow searches that come before a proof.
const ROUNDS: usize = 3;

impl Optimizer<'_> {
    /// Finds the best strategy, and gives its worst case unless there is none.
    pub(super) fn least_worst_case(&self, proof: Search) -> Result<Option<u64>, Stopped> {
        // The most turns that would be an improvement.
        let better = || self.best_figure().map_or(self.turns().get(), |turns| turns as u8 - 1);
        for width in WIDTHS.into_iter().take(ROUNDS) {
            while self.is_enough(Search { width: Some(width), ..proof }, better())? {}
        }
        // From below, so that a search that is stopped has raised the lower bound.
        for turns in 1..=better() {
            if self.is_enough(proof, turns)? {
                break;
            }
        }
        Ok(self.best_figure())
    }

    /// Whether `search` finds a strategy within `turns`, which is then kept.
    fn is_enough(&self, search: Search, turns: u8) -> Result<bool, Stopped> {
        for opening in self.openings_in_order() {
            if self.try_opening(search, opening, Turns::new(Some(turns)), NEVER)? < NEVER {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
