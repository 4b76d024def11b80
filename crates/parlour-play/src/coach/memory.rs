//! Memory's hints and review.

use super::judged_move::Appraisal;
use super::{Coached, Figure, JudgedMove, steps};
use crate::words::{self, Phrase, Tone};
use parlour_games::memory::{Board, Expectations, Memory, Row};
use parlour_games::{Game, Playthrough};
use parlour_solver::Kernel;
use std::fmt;

/// The card to turn: one of a pair already seen, else the best to try.
#[derive(Clone, Copy, Debug)]
pub struct Hint {
    /// The card's number.
    pub card: u8,
    /// Its partner, if both have been seen.
    partner: Option<u8>,
    /// Whether it is the second card of its turn.
    is_second: bool,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let card = self.card;
        match (self.partner, self.is_second) {
            (Some(_), true) => write!(f, "You have seen its partner: turn {card}."),
            (Some(partner), false) => {
                write!(f, "You have seen a pair: turn {card}, then {partner}.")
            }
            (None, true) => {
                write!(f, "You have not seen its partner, so try a new card: turn {card}.")
            }
            (None, false) => {
                write!(f, "You have seen no pair yet. The best card to turn is {card}.")
            }
        }
    }
}

/// Why it cost something to turn `card`.
fn fault(board: &Board, card: u8) -> String {
    let partner = board.face_up().and_then(|first| board.known_partner(first));
    match (board.face_up(), partner, board.seen(card)) {
        (Some(first), Some(partner), _) => {
            format!("You had seen the partner of card {first} at {partner}.")
        }
        (Some(first), None, Some(value)) => {
            format!("You had seen that card {card} is {value}, no match for card {first}.")
        }
        _ => format!("You had seen card {card} and not its partner; a new card tells more."),
    }
}

fn judge_flip(left: &mut Expectations, before: &Memory, card: u8, after: &Memory) -> JudgedMove {
    let board = before.view();
    let appraisal = Appraisal {
        before: Figure::exact(left.turns_left(board)),
        chosen: Figure::exact(left.turns_left_with(board, card)),
        after: Figure::exact(left.turns_left(after.view())),
        turns: [before.turns(), after.turns()],
    };
    let pairs =
        [before, after].map(|game| (game.view().pairs() - game.view().pairs_found()).into());
    let best = board.best_card().unwrap_or(card);
    let mut judged = appraisal.judged(card.to_string(), best.to_string(), pairs);
    let value = after.view().seen(card).unwrap_or_default();
    judged.answer = Phrase::new(Tone::Plain, format!("is a(n) {value}"));
    let is_match = pairs[1] < pairs[0];
    if board.face_up().is_some() {
        let tone = if is_match { Tone::Good } else { Tone::Bad };
        judged.answer =
            judged.answer.and(Tone::Plain, ". ").and(tone, words::memory::verdict(is_match));
    }
    judged.remarks.extend(appraisal.is_fault().then(|| Phrase::new(Tone::Bad, fault(board, card))));
    let unseen = board.cards(Row::Second).filter(|&card| board.seen(card).is_none()).count();
    judged.remarks.extend(judged.on_luck(1.0 / unseen as f64).filter(|_| is_match));
    judged
}

impl Coached for Memory {
    type Hint = Hint;
    const HINTS_A_TURN: usize = 1;
    const LEFT: &'static str = "pairs";
    const UNIT: &'static str = "turn";

    fn hint(game: &Playthrough<Self>, _: usize, _: Kernel) -> Option<Hint> {
        let board = game.now().view();
        let card = board.best_card()?;
        Some(Hint {
            card,
            partner: board.known_partner(card),
            is_second: board.face_up().is_some(),
        })
    }

    fn judge(game: &Playthrough<Self>, _: Kernel) -> (Figure, Vec<JudgedMove>) {
        let left = &mut Expectations::default();
        let par = Figure::exact(left.turns_left(game.dealt().view()));
        let moves =
            steps(game).map(|(before, card, after)| judge_flip(left, &before, card, &after));
        (par, moves.collect())
    }
}
