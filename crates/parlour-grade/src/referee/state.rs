//! The state of a referee while it judges one program.

use super::dialog::Dialog;
use super::finding::Obstacle;
use super::program::Program;
use super::scorecard::Scorecard;
use super::seed::Seed;
use crate::profile::Profile;
use parlour_games::Rng;

/// A referee at work on one program.
pub struct Referee<'a> {
    pub program: &'a mut dyn Program,
    pub profile: &'a Profile,
    /// The source of its own choices, which the program cannot foresee.
    pub rng: &'a mut Rng,
    pub card: Scorecard,
}

impl Referee<'_> {
    /// Starts a fresh run with a new seed, and brings it to its first move.
    pub fn open(&mut self) -> Result<Dialog<'_>, Obstacle> {
        Dialog::open(self.program, self.profile, Seed::draw(self.rng), "")
    }
}
