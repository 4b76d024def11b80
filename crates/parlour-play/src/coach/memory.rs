//! Memory's hints and review.

use super::{Coached, Findings};
use parlour_games::memory::{Board, Memory};
use parlour_games::{Event, Game, Playthrough};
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

/// What a player had seen, and forgot.
#[derive(Clone, Copy, Debug)]
enum Forgotten {
    /// Where the first card's partner lies.
    Partner(u8),
    /// The value of the second card.
    Value(u8),
}

/// A turn that could not match, going by what had been seen.
#[derive(Clone, Copy, Debug)]
pub struct WastedTurn {
    turn: u32,
    cards: [u8; 2],
    forgotten: Forgotten,
}

impl WastedTurn {
    /// The turn that `second` would end, if that wastes it.
    fn find(game: &Memory, second: u8) -> Option<Self> {
        let first = game.view().face_up()?;
        let forgotten = match game.view().known_partner(first) {
            Some(partner) if partner == second => return None,
            Some(partner) => Forgotten::Partner(partner),
            None => Forgotten::Value(game.view().seen(second)?),
        };
        Some(Self { turn: game.turns() + 1, cards: [first, second], forgotten })
    }
}

impl fmt::Display for WastedTurn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.cards;
        write!(f, "Turn {}: you had seen ", self.turn)?;
        match self.forgotten {
            Forgotten::Partner(partner) => {
                write!(f, "the partner of card {first} at {partner}, and turned {second}.")
            }
            Forgotten::Value(value) => {
                write!(f, "that card {second} is {value}, no match for card {first}.")
            }
        }
    }
}

impl Coached for Memory {
    type Hint = Hint;
    const HINTS_A_TURN: usize = 1;

    fn hint(board: &Board, _: usize, _: Kernel) -> Option<Hint> {
        let card = board.best_card()?;
        Some(Hint {
            card,
            partner: board.known_partner(card),
            is_second: board.face_up().is_some(),
        })
    }

    fn par(&self, _: Kernel) -> Option<f64> {
        Some(self.view().par())
    }

    fn findings(game: &Playthrough<Self>, _: Kernel) -> Findings {
        let mut replayed = game.dealt().clone();
        let mut wasted = Vec::new();
        for event in game.events() {
            if let Event::Move(card) = *event {
                wasted.extend(WastedTurn::find(&replayed, card));
                let _ = replayed.play(card);
            }
        }
        Findings::WastedTurns(wasted)
    }
}
