//! The review of a game against the genie.

use super::{Coached, heading};
use crate::art::{Line, ink, paint};
use crate::text::counted;
use parlour_games::genie::{Deck, Genie};
use parlour_games::{Game, Playthrough, Status};

impl Coached for Genie {
    fn rules_name(&self) -> String {
        let deck = self.view().deck();
        let name = match *deck == Deck::standard() {
            true => "standard deck".into(),
            false => format!("{}x{} deck", deck.suits().len(), deck.values().len()),
        };
        name + &self
            .view()
            .tries()
            .map(|tries| format!(", {}", counted(tries, "try")))
            .unwrap_or_default()
    }

    fn par(&self) -> Option<f64> {
        Some(self.view().deck().par())
    }

    fn review(game: &Playthrough<Self>, width: usize) -> Vec<Line> {
        let fresh =
            game.now().view().misses().len() as u32 + u32::from(game.status() == Status::Won);
        let mut lines = heading(game, "guess", "never repeating a guess", width);
        lines.push(match game.now().turns() - fresh {
            0 => paint(ink::GOOD, "You repeated no guess. The rest is luck."),
            repeats => paint(
                ink::BAD,
                format!("{} repeated what you had tried.", counted(repeats, "guess")),
            ),
        });
        lines
    }
}
