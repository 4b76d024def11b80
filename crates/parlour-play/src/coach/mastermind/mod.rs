//! Mastermind's hints, par and review.

mod hint;
mod judge;
mod lesson;
mod position;
mod review;

pub use hint::Hint;

use super::{Coached, Figure, JudgedMove};
use parlour_games::mastermind::{Clues, Code, Mastermind, Rules};
use parlour_games::{Event, Game, Playthrough, Status};
use parlour_solver::{Guesses, Kernel};
use position::Position;

/// The guesses that best play takes on average under `rules`, playing only `guesses`.
pub fn par(rules: Rules, guesses: Guesses, kernel: Kernel) -> Figure {
    let start = Position::new(Clues { rules, turns: Vec::new() });
    judge::consult(rules, guesses, kernel, |judge| judge.outlook(&start).guesses)
}

/// The guess that a hint gives after `clues`, unless no code fits them.
pub fn best_guess(clues: &Clues, guesses: Guesses, kernel: Kernel) -> Option<Code> {
    let position = Some(Position::new(clues.clone())).filter(|it| it.known.remaining > 0)?;
    let best = judge::consult(clues.rules, guesses, kernel, |judge| judge.best(&position));
    Some(position.in_time(best))
}

/// The number of guesses that had been made at each second hint of an earlier turn.
fn earlier_lessons(game: &Playthrough<Mastermind>) -> Vec<usize> {
    let turns = game.events().split(|event| matches!(event, Event::Move(_)));
    let earlier = turns.enumerate().take(game.now().turns() as usize);
    earlier.filter(|(_, hints)| hints.len() >= 2).map(|(made, _)| made).collect()
}

impl Coached for Mastermind {
    type Hint = Hint;
    const HINTS_A_TURN: usize = 3;
    const LEFT: &'static str = "codes";

    fn hint(game: &Playthrough<Self>, level: usize, kernel: Kernel) -> Option<Hint> {
        let (clues, guesses) = (game.now().view(), Guesses::new(game.now().is_hard()));
        Some(match level {
            0 => Hint::remaining(clues),
            1 => Hint::lesson(clues, &earlier_lessons(game)),
            _ => Hint::guess(clues, best_guess(clues, guesses, kernel)?),
        })
    }

    fn judge(game: &Playthrough<Self>, kernel: Kernel) -> (Figure, Vec<JudgedMove>) {
        let (clues, guesses) = (game.now().view(), Guesses::new(game.now().is_hard()));
        let is_over = game.status() != Status::Playing;
        judge::consult(clues.rules, guesses, kernel, |it| review::every_guess(it, clues, is_over))
    }
}
