//! The state of a referee while it judges one program.

use super::program::Program;
use super::scorecard::Scorecard;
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
