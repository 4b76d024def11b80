//! The rules of each game in words, for every front end.

use crate::text::counted;
use parlour_games::genie::GenieView;
use parlour_games::mastermind::{Feedback, Rules};
use parlour_games::memory::Board;

/// The rules of the genie's game.
pub fn genie_rules(view: &GenieView) -> String {
    let limit = view.tries().map(|tries| format!(" You have {}.", counted(tries, "try")));
    format!(
        "I have picked a card at random. Guess its suit, then its value, and one wish is yours.{}",
        limit.unwrap_or_default()
    )
}

/// The rules of Memory.
pub fn memory_rules(board: &Board) -> String {
    format!(
        "Each row holds the values 1 to {}, face down and shuffled. Turn one card from the first \
         row, then one from the second. A pair that matches is discarded. Find every pair in as \
         few turns as you can.",
        board.pairs()
    )
}

/// The rules of a game of Mastermind.
pub fn mastermind_rules(rules: &Rules) -> String {
    let size = rules.codes.size();
    let repeats = if size.repeats() { "repeats allowed" } else { "no repeats in code or guess" };
    let answer = match rules.feedback {
        Feedback::Counts => {
            "how many are right (in their own spot) and how many are in the wrong spot"
        }
        Feedback::Positions => "which spots you have matched",
    };
    format!(
        "The code is {} from {}, {repeats}. After each guess you learn {answer}. You have {}.",
        counted(size.pegs(), "symbol"),
        rules.codes.describe(),
        counted(rules.turns, "turn"),
    )
}
