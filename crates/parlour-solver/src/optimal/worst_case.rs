//! Searches for the least worst case, by asking whether any strategy fits within so many turns.

use super::Optimizer;
use super::bounds::{NEVER, Turns};
use super::search::{Search, Stopped, WIDTHS};
use super::stage::Stage;

/// The number of narrow searches that come before a proof.
const ROUNDS: usize = 3;

impl Optimizer<'_> {
    /// Finds the best strategy, and gives its worst case unless there is none.
    pub(super) fn least_worst_case(&self, proof: Search) -> Result<Option<u64>, Stopped> {
        let turns_to_improve =
            || self.best_figure().map_or(self.turns().get(), |turns| turns as u8 - 1);
        for width in WIDTHS.into_iter().take(ROUNDS) {
            while self.is_enough(Search { width: Some(width), ..proof }, turns_to_improve())? {}
        }
        self.progress().stage = Stage::Proof;
        // The proof counts upwards, so that a search which is stopped has raised the lower bound.
        for turns in 1..=turns_to_improve() {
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
