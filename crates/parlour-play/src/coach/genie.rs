//! The genie's game, in which any guess that is new is as good as another.

use super::judged_move::Appraisal;
use super::{Coached, Figure, JudgedMove, steps};
use crate::words::{Phrase, Tone};
use parlour_games::genie::{Genie, GenieView, Guess};
use parlour_games::{Game, Playthrough, Status};
use parlour_solver::Kernel;
use std::fmt;

/// The first item of the menu that has not been tried.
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

/// The suits and the values that the card may still have.
fn open(game: &Genie) -> [usize; 2] {
    let view = game.view();
    let missed_values = view.misses().iter().filter(|it| matches!(it, Guess::Value(_))).count();
    let (suits, values) = (view.deck().suits().len(), view.deck().values().len());
    match view.suit() {
        _ if game.status() == Status::Won => [1, 1],
        Some(_) => [1, values - missed_values],
        None => [suits - view.misses().len(), values],
    }
}

/// On average half of the wrong choices are tried before the card is.
fn guesses_left(game: &Genie) -> Figure {
    let [suits, values] = open(game);
    Figure::exact(if game.status() == Status::Won { 0.0 } else { (suits + values) as f64 / 2.0 })
}

fn judge_guess(before: &Genie, guess: Guess, after: &Genie) -> JudgedMove {
    let view = before.view();
    let (is_repeat, left) = (view.misses().contains(&guess), guesses_left(before));
    let appraisal = Appraisal {
        before: left,
        chosen: Figure::exact(left.value + f64::from(u8::from(is_repeat))),
        after: guesses_left(after),
        turns: [before.turns(), after.turns()],
    };
    let best = before.write_move(view.guess(first_untried(view)));
    let cards = [before, after].map(|game| open(game).iter().product::<usize>() as u64);
    let mut judged = appraisal.judged(before.write_move(guess), best, cards);
    let is_right = !after.view().misses().contains(&guess);
    judged.answer = if is_right {
        Phrase::new(Tone::Good, "is right")
    } else {
        Phrase::new(Tone::Bad, "is wrong")
    };
    judged.remarks.extend(is_repeat.then(|| Phrase::new(Tone::Bad, "You had tried this before.")));
    judged.remarks.extend(judged.on_luck(cards[1] as f64 / cards[0] as f64));
    judged
}

impl Coached for Genie {
    type Hint = Hint;
    const HINTS_A_TURN: usize = 1;
    const LEFT: &'static str = "cards";

    fn hint(game: &Playthrough<Self>, _: usize, _: Kernel) -> Option<Hint> {
        let (view, index) = (game.now().view(), first_untried(game.now().view()));
        Some(Hint { index, name: view.menu().get(index)?.name.clone() })
    }

    fn judge(game: &Playthrough<Self>, _: Kernel) -> (Figure, Vec<JudgedMove>) {
        let moves = steps(game).map(|(before, guess, after)| judge_guess(&before, guess, &after));
        (Figure::exact(game.dealt().view().deck().par()), moves.collect())
    }
}
