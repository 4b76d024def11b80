//! The genie's game needs no hints: any guess that is new is as good as another.

use super::{Coached, Findings};
use parlour_games::genie::{Genie, GenieView};
use parlour_games::{Game, Playthrough, Status};
use parlour_solver::Kernel;
use std::convert::Infallible;

impl Coached for Genie {
    type Hint = Infallible;
    const HINTS_A_TURN: usize = 0;

    fn hint(_: &GenieView, _: usize, _: Kernel) -> Option<Infallible> {
        None
    }

    fn par(&self, _: Kernel) -> Option<f64> {
        Some(self.view().deck().par())
    }

    fn findings(game: &Playthrough<Self>, _: Kernel) -> Findings {
        let misses = game.now().view().misses().len() as u32;
        let fresh = misses + u32::from(game.status() == Status::Won);
        Findings::RepeatedGuesses(game.now().turns() - fresh)
    }
}
