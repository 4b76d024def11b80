//! What the parlour offers, in both front ends.

use parlour_games::Choice;
use parlour_games::mastermind::Preset;

/// Something to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Genie,
    Memory,
    Mastermind(Preset),
    Table,
    Answers,
    Score,
    Assist,
}

/// Each offer with its name and what it is. Scripts pick them by number, so a new one goes last.
pub const OFFERS: [(Offer, &str, &str); 10] = [
    (Offer::Genie, "Genie", "guess the card and win a wish"),
    (Offer::Memory, "Memory", "find the pairs in two rows"),
    (Offer::Mastermind(Preset::Digits), "Mastermind", "break a code from 0000 to 9999"),
    (Offer::Mastermind(Preset::Beginner), "Beginner", "five colours, answered spot by spot"),
    (Offer::Mastermind(Preset::Classic), "Classic", "the board game, with six colours"),
    (Offer::Mastermind(Preset::Bulls), "Bulls and Cows", "digits that never repeat"),
    (Offer::Table, "Table", "all 10,000 guesses against one code"),
    (Offer::Answers, "Answers", "how often each count comes up, and why"),
    (Offer::Score, "Score", "one guess, explained"),
    (Offer::Assist, "I guess your code", "think of one, and give me the scores"),
];

/// The offers as a menu, numbered from 1.
pub fn menu() -> Vec<Choice> {
    OFFERS.iter().zip(1..).map(|(offer, number)| Choice::new(number, offer.1)).collect()
}
