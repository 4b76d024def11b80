//! The trait that each game implements to be drawn on the page.

use super::kept_game::KeptGame;
use leptos::prelude::AnyView;
use parlour_play::active::{ActiveGame, Playable};
use parlour_play::words::Phrase;

/// A game that can be played on the page.
pub trait OnPage: Playable {
    /// Its board, and while it goes on its controls.
    fn draw(game: KeptGame<Self>) -> AnyView;

    /// How a game that is over has ended.
    fn result(game: &ActiveGame<Self>) -> Phrase;

    /// What a player may tell others of a game that is over, with their skill if that is known.
    fn lines_to_share(_game: &ActiveGame<Self>, _skill: Option<String>) -> Vec<String> {
        Vec::new()
    }
}
