//! Hints and reviews for the genie's game, in which any guess that is new is as good as another.

use super::coached::{Coached, JudgedGame, judge_each_move};
use super::figure::Figure;
use super::judged_move::{JudgedMove, MoveValues, Snapshot};
use parlour_games::genie::{Genie, GenieView, Guess};
use parlour_games::{Game, Playthrough, Status};
use parlour_solver::Kernel;
use std::fmt;

/// A hint, which names the first item of the menu that has not been tried.
#[derive(Clone, Debug)]
pub struct Hint {
    /// Its place on the menu.
    pub index: usize,
    /// What it is called.
    pub name: String,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "All that you have not tried are equally likely. Try {}.", self.name)
    }
}

/// The place on the menu of the first item that has not been tried.
pub fn first_untried(view: &GenieView) -> usize {
    (0..view.menu().len()).take_while(|&index| view.misses().contains(&view.guess(index))).count()
}

fn snapshot(game: &Genie) -> Snapshot {
    let (view, turns_taken) = (game.view(), game.turns());
    if game.status() == Status::Won {
        return Snapshot { turns_taken, turns_left: Figure::exact(0.0), remaining: 1 };
    }
    // These are the suits and the values that the card may still have.
    let (mut suits, mut values) = (view.deck().suits().len(), view.deck().values().len());
    if view.suit().is_some() {
        suits = 1;
        values -= view.misses().iter().filter(|miss| matches!(miss, Guess::Value(_))).count();
    } else {
        suits -= view.misses().len();
    }
    // On average, half of the wrong choices are tried before the card is found.
    let turns_left = Figure::exact((suits + values) as f64 / 2.0);
    Snapshot { turns_taken, turns_left, remaining: (suits * values) as u64 }
}

fn judge_guess(before: &Genie, guess: Guess, after: &Genie) -> JudgedMove {
    let (view, start) = (before.view(), snapshot(before));
    let is_repeat = view.misses().contains(&guess);
    let values = MoveValues {
        before: start,
        turns_left_with_move: start.turns_left.plus(if is_repeat { 1.0 } else { 0.0 }),
        after: snapshot(after),
    };
    let best = before.write_move(view.guess(first_untried(view)));
    values.judge(before.write_move(guess), best)
}

impl Coached for Genie {
    type Hint = Hint;
    const HINTS_A_TURN: usize = 1;
    const IS_PURE_CHANCE: bool = true;

    fn hint(game: &Playthrough<Self>, _: usize, _: Kernel) -> Option<Hint> {
        let view = game.now().view();
        let index = first_untried(view);
        Some(Hint { index, name: view.menu().get(index)?.name.clone() })
    }

    fn judge(game: &Playthrough<Self>, _: Kernel) -> JudgedGame {
        let par = Figure::exact(game.dealt().view().deck().par());
        JudgedGame { par, moves: judge_each_move(game, judge_guess), coach_game: None }
    }
}
