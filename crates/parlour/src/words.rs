//! The rules of each game in words, for every front end.

use crate::text::counted;
use parlour_games::genie::GenieView;
use parlour_games::mastermind::{Code, Codes, Feedback, Rules, Score};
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

/// `4 symbols from 0 to 9, repeats allowed`.
fn kind_of_code(codes: &Codes) -> String {
    let repeats =
        if codes.size().repeats() { "repeats allowed" } else { "no repeats in code or guess" };
    format!("{} from {}, {repeats}", counted(codes.size().pegs(), "symbol"), codes.describe())
}

/// The rules of a game of Mastermind.
pub fn mastermind_rules(rules: &Rules) -> String {
    let answer = match rules.feedback {
        Feedback::Counts => {
            "how many are right (in their own spot) and how many are in the wrong spot"
        }
        Feedback::Positions => "which spots you have matched",
    };
    let (code, turns) = (kind_of_code(&rules.codes), counted(rules.turns, "turn"));
    format!("The code is {code}. After each guess you learn {answer}. You have {turns}.")
}

/// The rules when Parlour does the guessing.
pub fn assist_rules(codes: &Codes) -> String {
    format!("Think of a code: {}. I guess, and you score.", kind_of_code(codes))
}

/// A guess and its score as `assist` takes them: `0123=1,2`.
pub fn clue(codes: &Codes, guess: Code, score: Score) -> String {
    format!("{}={},{}", codes.spell(guess), score.right, score.wrong_spot)
}
