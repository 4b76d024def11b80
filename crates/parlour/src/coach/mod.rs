//! Hints and advice, as data, for every front end. The coach sees only what the player has seen.

pub mod assistant;
pub mod mastermind;

use anyhow::{Context, Result};
use parlour_games::mastermind::Size;
use parlour_solver::{Kernel, Solver};

/// A solver on the fastest kernel, or on the one that `PARLOUR_KERNEL` names.
pub fn solver(size: Size) -> Result<Solver> {
    let kernel = match std::env::var_os("PARLOUR_KERNEL").filter(|name| !name.is_empty()) {
        Some(name) => Kernel::named(&name.to_string_lossy()).context("PARLOUR_KERNEL")?,
        None => Kernel::best(),
    };
    Ok(Solver::new(size, kernel)?)
}
