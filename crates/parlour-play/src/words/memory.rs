//! Memory's wording. The line dialog's words are fixed, as the grader expects them of students' programs.

use super::phrase::{Phrase, Tone, counted};
use parlour_games::memory::{Memory, Row};
use parlour_games::{Game, Playthrough, Status};
use std::fmt::Display;

/// The last line.
pub const GAME_OVER: &str = "Game Over!";

/// The columns that a card takes on a board of so many `pairs`.
pub fn cell_width(pairs: u8) -> usize {
    (2 * usize::from(pairs)).to_string().len().max(2)
}

/// The line of stars above a board of so many `pairs`.
pub fn stars(pairs: u8) -> String {
    "*".repeat(usize::from(pairs) * (cell_width(pairs) + 1) - 1)
}

/// Asks for a card of `row`.
pub fn question(row: Row) -> String {
    format!("What number card would you like to check from the {} row?", row.name())
}

/// What stands before the value of `card`.
pub fn turned(card: impl Display) -> String {
    format!("{card} is a(n) ")
}

/// The end of a turn.
pub fn verdict(is_a_match: bool) -> &'static str {
    if is_a_match { "Match!" } else { "No match!" }
}

/// What a screen says under the cards: what to do next, or how the game ended.
pub fn prompt(game: &Playthrough<Memory>) -> Phrase {
    let (turns, row) = (counted(game.now().turns(), "turn"), game.now().view().next_row().name());
    let (tone, words) = match game.status() {
        Status::Playing => (Tone::Plain, format!("Turn a card in the {row} row.")),
        Status::Won => (Tone::Good, format!("{GAME_OVER} You found every pair in {turns}.")),
        Status::Lost => (Tone::Plain, format!("{GAME_OVER} You gave up after {turns}.")),
    };
    Phrase::new(tone, words)
}
