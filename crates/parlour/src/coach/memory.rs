//! Memory's hints and review.

use super::{Coached, heading};
use crate::art::{Line, ink, paint};
use crate::text::counted;
use parlour_games::memory::{Board, Memory};
use parlour_games::{Event, Game, Playthrough};

/// The card to turn and why: one of a pair already seen, else the best to try.
pub fn hint(board: &Board) -> Option<(u8, String)> {
    let card = board.best_card()?;
    let reason = match (board.known_partner(card), board.face_up()) {
        (Some(_), Some(_)) => format!("You have seen its partner: turn {card}."),
        (Some(partner), None) => format!("You have seen a pair: turn {card}, then {partner}."),
        (None, Some(_)) => {
            format!("You have not seen its partner, so try a new card: turn {card}.")
        }
        (None, None) => format!("You have seen no pair yet. The best card to turn is {card}."),
    };
    Some((card, reason))
}

/// Why turning `second` wastes the turn, if what has been seen shows that it does.
fn waste(board: &Board, second: u8) -> Option<String> {
    let first = board.face_up()?;
    match board.known_partner(first) {
        Some(partner) if partner == second => None,
        Some(partner) => Some(format!(
            "you had seen the partner of card {first} at {partner}, and turned {second}"
        )),
        None => board.seen(second).map(|value| {
            format!("you had seen that card {second} is {value}, no match for card {first}")
        }),
    }
}

impl Coached for Memory {
    fn rules_name(&self) -> String {
        counted(self.view().pairs(), "pair")
    }

    fn par(&self) -> Option<f64> {
        Some(self.view().par())
    }

    fn review(game: &Playthrough<Self>, width: usize) -> Vec<Line> {
        let mut replayed = game.dealt().clone();
        let mut wasted = Vec::new();
        for event in game.events() {
            if let Event::Move(card) = *event {
                wasted.extend(
                    waste(replayed.view(), card)
                        .map(|why| format!("  Turn {}: {why}.", replayed.turns() + 1)),
                );
                let _ = replayed.play(card);
            }
        }
        let mut lines = heading(game, "turn", "perfect recall and best play", width);
        lines.push(match wasted.len() {
            0 => paint(ink::GOOD, "No turn was wasted on a card already seen."),
            turns => {
                paint(ink::BAD, format!("{} wasted on cards already seen:", counted(turns, "turn")))
            }
        });
        lines.extend(wasted.into_iter().map(Line::from));
        lines
    }
}
