//! Hints, advice and reviews, as data, for every front end. The coach sees only what the player has seen.

pub mod assistant;
mod genie;
pub mod mastermind;
mod mastermind_review;
pub mod memory;

use crate::art::{Line, ink, paint, paragraph};
use crate::store::setup::Saved;
use crate::text::counted;
use anyhow::{Context, Result};
use parlour_games::mastermind::Size;
use parlour_games::{Playthrough, Status};
use parlour_solver::{Kernel, Solver};

/// A game that the coach can judge.
pub trait Coached: Saved {
    /// A short name for its rules; games with the same one are added up on the record.
    fn rules_name(&self) -> String;

    /// The turns that good play takes on average, if that can be worked out.
    fn par(&self) -> Option<f64>;

    /// How well `game` was played, wrapped to `width`. It never gives away the secret.
    fn review(game: &Playthrough<Self>, width: usize) -> Vec<Line>;
}

/// The start of a review: the result in `unit`s against par, which is the mean of `method`.
fn heading<G: Coached>(game: &Playthrough<G>, unit: &str, method: &str, width: usize) -> Vec<Line> {
    let (turns, par) = (game.now().turns(), game.dealt().par());
    let outcome = match game.status() {
        Status::Won => "Won in",
        Status::Lost => "Lost after",
        Status::Playing => "Unfinished after",
    };
    let margin = par.filter(|_| game.status() == Status::Won).map(|par| f64::from(turns) - par);
    let margin = margin.map(|over| {
        format!(": {:.2} {} par", over.abs(), if over > 0.0 { "over" } else { "under" })
    });
    let result = format!(
        "{outcome} {}, with {}{}.",
        counted(turns, unit),
        counted(game.hints(), "hint"),
        margin.unwrap_or_default()
    );
    let par = par.map_or("This game is too large to have a par.".into(), |par| {
        format!("Par is {par:.2}, the mean for {method}.")
    });
    let title = paint(ink::ACCENT, format!("Review: {}, {}", G::NAME, game.dealt().rules_name()));
    [vec![title, paint(ink::STRONG, result)], paragraph(&par, width), vec![Line::default()]]
        .concat()
}

/// A solver on the fastest kernel, or on the one that `PARLOUR_KERNEL` names.
pub fn solver(size: Size) -> Result<Solver> {
    let kernel = match std::env::var_os("PARLOUR_KERNEL").filter(|name| !name.is_empty()) {
        Some(name) => Kernel::named(&name.to_string_lossy()).context("PARLOUR_KERNEL")?,
        None => Kernel::best(),
    };
    Ok(Solver::new(size, kernel)?)
}
