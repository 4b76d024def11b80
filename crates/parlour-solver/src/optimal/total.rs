//! Searches for the least total. Narrow searches come first, each wider than the last, so that
//! there is always a good strategy to show.

use super::Optimizer;
use super::bounds::{Cost, NEVER};
use super::search::{Search, Stopped, WIDTHS};
use super::stage::Stage;

/// Up to this many codes a proof is within reach, so only the first narrow search is made.
const PROVABLE: usize = 12_000;

impl Optimizer<'_> {
    /// Finds the best strategy, and gives the lower bound that is then proven.
    pub(super) fn least_total(&self, proof: Search) -> Result<Option<u64>, Stopped> {
        self.widen(proof)?;
        self.progress().stage = Stage::Proof;
        let of_interest = self.past_the_bound().unwrap_or(u64::MAX);
        let bound = || of_interest.min(self.total_to_beat().into()) as Cost;
        for opening in self.openings_in_order() {
            self.try_opening(proof, opening, self.turns(), bound())?;
        }
        let least = bound().max(self.known_floor(proof, self.turns())).min(self.total_to_beat());
        Ok((least < NEVER).then_some(least.into()))
    }

    fn total_to_beat(&self) -> Cost {
        self.best_total().map_or(NEVER, |total| total as Cost)
    }

    /// Makes ever wider searches for as long as they gain something.
    fn widen(&self, proof: Search) -> Result<(), Stopped> {
        let rounds = if self.set.len() <= PROVABLE { 1 } else { WIDTHS.len() };
        let next_width = || WIDTHS[..rounds].get(self.progress().round).copied();
        while let Some(width) = next_width() {
            let search = Search { width: Some(width), ..proof };
            let before = self.total_to_beat();
            for opening in self.openings_in_order() {
                if opening.is_some_and(|guess| self.progress().dropped.contains(&guess)) {
                    continue;
                }
                // An opening that falls this far behind is not going to catch up.
                let margin =
                    if rounds == 1 { 0 } else { self.total_to_beat() / (250 * width as Cost) };
                let cost = self.try_opening(
                    search,
                    opening,
                    self.turns(),
                    (self.total_to_beat() + margin + 1).min(NEVER),
                )?;
                if cost > self.total_to_beat() + margin {
                    self.progress().dropped.extend(opening);
                }
            }
            let has_stalled = before != NEVER && self.total_to_beat() == before;
            let mut progress = self.progress();
            progress.round = if has_stalled { WIDTHS.len() } else { progress.round + 1 };
        }
        Ok(())
    }
}
