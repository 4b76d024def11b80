//! Finds, among the strategies of the least total, one whose longest game is shortest.

use super::Optimizer;
use super::bounds::{Cost, Turns};
use super::search::{Search, Stopped};
use super::stage::Stage;
use super::verdict::Verdict;
use crate::measure::Measure;
use crate::watch::Watch;
use std::ops::ControlFlow;

impl Optimizer<'_> {
    /// Shortens the longest game of the strategy in `verdict`, which this search has reached, as far
    /// as can be done without raising its total. `on_progress` is as for [`Optimizer::run_with`].
    ///
    /// It says whether the result is proven to be the shortest. That is not so if the search is
    /// stopped, or if the verdict is not a proven least total.
    pub fn shorten(
        &self,
        verdict: &mut Verdict,
        mut on_progress: impl FnMut(Option<u64>) -> ControlFlow<()> + Send,
    ) -> bool {
        let Some(total) = verdict.upper_bound() else { return false };
        if !verdict.is_proven() || verdict.measure != Measure::Total {
            return false;
        }
        self.progress().stage = Stage::Shortening;
        let shorten = |watch: &Watch| -> Result<(), Stopped> {
            let proof = Search { shared: &self.shared, width: None, watch };
            while self.saves_a_turn(proof, total as Cost)? {}
            Ok(())
        };
        let is_shortest = Watch::over(&self.stop, || on_progress(Some(total)), shorten).is_ok();
        verdict.best = self.progress().best.clone();
        is_shortest
    }

    /// Whether `total` can be reached in fewer turns than the best strategy takes. If it can, such
    /// a strategy becomes the best.
    fn saves_a_turn(&self, proof: Search, total: Cost) -> Result<bool, Stopped> {
        let longest = self.progress().best.as_ref().map_or(1, |best| best.lengths.longest());
        let turns = Turns::new(Some(longest as u8 - 1));
        for opening in self.openings_in_order() {
            if let (_, Some(shorter)) = self.solve_opening(proof, opening, turns, total + 1)? {
                self.progress().best = Some(shorter);
                return Ok(true);
            }
        }
        Ok(false)
    }
}
