//! Hints, par and reviews for Mastermind.

mod comparison;
mod deduction_hint;
mod hint;
mod judge;
mod position;
mod review;

pub use hint::Hint;

use super::coached::{Coached, JudgedGame};
use super::figure::Figure;
use parlour_games::mastermind::{Clues, Code, Mastermind, Rules};
use parlour_games::{Event, Game, Playthrough, Status};
use parlour_solver::{Guesses, Kernel};
use position::Position;

/// The guesses that best play takes on average under `rules`, playing only `guesses`.
pub fn par(rules: Rules, guesses: Guesses, kernel: Kernel) -> Figure {
    let start = Position::new(Clues { rules, turns: Vec::new() });
    judge::with_judge(rules, guesses, kernel, |judge| judge.best_play(&start).guesses)
}

/// The guess that a hint gives after `clues`, unless no code fits them.
pub fn best_guess(clues: &Clues, guesses: Guesses, kernel: Kernel) -> Option<Code> {
    let position = Position::new(clues.clone());
    if position.known.remaining == 0 {
        return None;
    }
    let best = judge::with_judge(clues.rules, guesses, kernel, |judge| judge.best_guess(&position));
    Some(position.recommended_guess(best))
}

/// For each earlier turn in which the player asked for the second hint, which is a deduction: the
/// number of guesses that had been made by then.
fn earlier_deductions(game: &Playthrough<Mastermind>) -> Vec<usize> {
    // The events between two moves are the hints of one turn.
    let turns = game.events().split(|event| matches!(event, Event::Move(_)));
    let earlier = turns.enumerate().take(game.now().turns() as usize);
    earlier.filter(|(_, hints)| hints.len() >= 2).map(|(made, _)| made).collect()
}

impl Coached for Mastermind {
    type Hint = Hint;
    const HINTS_A_TURN: usize = 3;

    fn hint(game: &Playthrough<Self>, level: usize, kernel: Kernel) -> Option<Hint> {
        let (clues, guesses) = (game.now().view(), Guesses::new(game.now().is_hard()));
        Some(match level {
            0 => Hint::remaining(clues),
            1 => Hint::deduction(clues, &earlier_deductions(game)),
            _ => Hint::guess(clues, best_guess(clues, guesses, kernel)?),
        })
    }

    fn judge(game: &Playthrough<Self>, kernel: Kernel) -> JudgedGame {
        let (clues, guesses) = (game.now().view(), Guesses::new(game.now().is_hard()));
        let secret = (game.status() != Status::Playing).then(|| game.now().secret());
        judge::with_judge(clues.rules, guesses, kernel, |judge| {
            review::judge_game(judge, clues, secret)
        })
    }
}
