//! Says how far a search has got. The bounds come from the table, so they outlast a checkpoint.

use super::Optimizer;
use super::search::{Search, Trying};
use super::stage::Stage;
use crate::watch::Watch;
use parlour_games::mastermind::Code;
use std::sync::atomic::AtomicBool;

/// How far a search has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// What it is busy with.
    pub stage: Stage,
    /// The total or worst case that each opening's lower bound must reach. There is none until a
    /// strategy has been found.
    pub target: Option<u64>,
    /// The openings, in the order in which they are tried. After clues there are none.
    pub openings: Vec<Opening>,
    /// The largest position whose guesses are being tried, or were when the search was stopped. Small ones are left out.
    pub trying: Option<Trying>,
}

/// What is known of the strategies with one opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    /// The opening.
    pub guess: Code,
    /// None of them has less by the goal's measure; `None` if it is proven that there are none.
    pub lower_bound: Option<u64>,
    /// Whether it is proven that none of them is below the target.
    pub is_settled: bool,
}

impl Standing {
    /// The number of openings that are settled.
    pub fn settled(&self) -> usize {
        self.openings.iter().filter(|opening| opening.is_settled).count()
    }

    /// The opening that the proof is working on, or will start with.
    pub fn in_hand(&self) -> Option<Opening> {
        self.openings.iter().copied().find(|opening| !opening.is_settled)
    }
}

impl Optimizer<'_> {
    /// How far the search has got. It can be asked while the search runs, and splits the codes a
    /// few times for each opening.
    pub fn standing(&self) -> Standing {
        // A search that is stopped only reads the table.
        let watch = &Watch { stop: &AtomicBool::new(true), callback: &|| () };
        let reader = Search { shared: &self.shared, width: None, watch };
        let target = self.best_figure().into_iter().chain(self.past_the_bound()).min();
        let opening = |guess| {
            let lower_bound = self.least_figure(|turns| self.floor_after(reader, guess, turns));
            let is_settled =
                lower_bound.is_none_or(|bound| target.is_some_and(|target| bound >= target));
            Opening { guess: self.shared.solver.code(guess), lower_bound, is_settled }
        };
        let openings = self.openings_in_order().into_iter().flatten().map(opening).collect();
        Standing {
            stage: self.progress().stage,
            target,
            openings,
            trying: self.shared.outermost.get(),
        }
    }
}
