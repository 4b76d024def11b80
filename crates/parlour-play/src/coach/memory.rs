//! Hints and reviews for Memory.

use super::coached::{CoachGame, Coached, JudgedGame, judge_each_move};
use super::figure::Figure;
use super::judged_move::{JudgedMove, MoveValues, Snapshot};
use crate::words::{self, Phrase, Tone};
use parlour_games::memory::{Board, Expectations, Memory, Row};
use parlour_games::{Game, Playthrough, Status};
use parlour_solver::Kernel;
use std::fmt;

/// A hint, which names a card to turn: one of a pair that has been seen, or else the best to try.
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
fn explain_mistake(board: &Board, card: u8) -> String {
    let partner = board.face_up().and_then(|first| board.known_partner(first));
    match (board.face_up(), partner, board.seen(card)) {
        (Some(first), Some(partner), _) => {
            format!("You had seen the partner of card {first} at {partner}.")
        }
        (Some(first), None, Some(value)) => {
            format!("You had seen that card {card} shows {value}, no match for card {first}.")
        }
        _ => format!("You had seen card {card} and not its partner; a new card tells more."),
    }
}

fn snapshot(expectations: &mut Expectations, game: &Memory) -> Snapshot {
    let board = game.view();
    Snapshot {
        turns_taken: game.turns(),
        turns_left: Figure::exact(expectations.turns_left(board)),
        remaining: (board.pairs() - board.pairs_found()).into(),
    }
}

fn judge_flip(
    expectations: &mut Expectations,
    before: &Memory,
    card: u8,
    after: &Memory,
) -> JudgedMove {
    let board = before.view();
    let values = MoveValues {
        before: snapshot(expectations, before),
        turns_left_with_move: Figure::exact(expectations.turns_left_with(board, card)),
        after: snapshot(expectations, after),
    };
    let is_match = values.after.remaining < values.before.remaining;
    let value = after.view().seen(card).unwrap_or_default();
    let mut answer = Phrase::from(format!("Card {card} shows {value}."));
    if board.face_up().is_some() {
        let tone = if is_match { Tone::Good } else { Tone::Bad };
        answer = answer.and(Tone::Plain, " ").and(tone, words::memory::verdict(is_match));
    }
    let best = board.best_card().unwrap_or(card);
    let mut judged = values.judge(card.to_string(), best.to_string());
    judged.played.answer = answer;
    if values.is_costly() {
        judged.remarks.push(explain_mistake(board, card).into());
    }
    if is_match && board.seen(card).is_none() {
        let unseen = board.cards(Row::Second).filter(|&card| board.seen(card).is_none()).count();
        judged.remark_on_luck(1.0 / unseen as f64);
    }
    judged
}

/// Plays `dealt` by the hints, which look only at the board.
fn coach_game(dealt: &Memory) -> CoachGame {
    let mut game = dealt.clone();
    while let Some(card) = game.view().best_card() {
        game.play(card).expect("the best card can be turned");
    }
    CoachGame { turns: game.turns(), is_won: game.status() == Status::Won, moves: Vec::new() }
}

impl Coached for Memory {
    type Hint = Hint;
    const HINTS_A_TURN: usize = 1;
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

    fn judge(game: &Playthrough<Self>, _: Kernel) -> JudgedGame {
        let expectations = &mut Expectations::default();
        let par = Figure::exact(expectations.turns_left(game.dealt().view()));
        let moves = judge_each_move(game, |before, card, after| {
            judge_flip(expectations, before, card, after)
        });
        let is_over = game.status() != Status::Playing;
        JudgedGame { par, moves, coach_game: is_over.then(|| coach_game(game.dealt())) }
    }
}
