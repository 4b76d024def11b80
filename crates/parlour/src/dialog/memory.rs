//! Memory as a dialog. Its layout is fixed to the character.

use super::Dialog;
use super::console::{Console, Question, Stop};
use crate::art::{Line, ink, paint, spans};
use crate::words;
use parlour_games::memory::{Board, Memory, Row};
use parlour_games::{Game, Playthrough, Status};

impl Dialog for Memory {
    fn secret_in_words(&self) -> String {
        self.secret().to_string()
    }

    fn converse(console: &mut Console, game: &mut Playthrough<Self>) -> Result<(), Stop> {
        console.out.say_all(draw(game.now().view()))?;
        while game.status() == Status::Playing {
            let card = ask_card(console, game)?;
            let flip = game.play(card)?;
            console.out.say(spans![
                format!("{card} is a(n) "),
                paint(ink::ACCENT, flip.value.to_string())
            ])?;
            if let Some(matched) = flip.matched {
                console.out.say(if matched {
                    paint(ink::GOOD, "Match!")
                } else {
                    paint(ink::BAD, "No match!")
                })?;
                console.out.say_all(draw(game.now().view()))?;
            }
        }
        Ok(console.out.say(paint(ink::GOOD, "Game Over!"))?)
    }
}

fn ask_card(console: &mut Console, game: &Playthrough<Memory>) -> Result<u8, Stop> {
    let board = game.now().view();
    let row = board.next_row().name();
    let prompt = format!("What number card would you like to check from the {row} row?");
    let help = words::memory_rules(board) + " Answer with a card's number.";
    console.ask(&Question::new(&prompt, &help), |answer| game.now().read_move(answer))
}

/// A line of stars, then the two rows, with an X for each discarded card.
fn draw(board: &Board) -> [Line; 3] {
    let width = board.cards(Row::Second).end().to_string().len().max(2);
    let cell = |card: u8| match board.is_discarded(card) {
        true => paint(ink::FAINT, "X"),
        false => card.to_string().into(),
    };
    let row = |row: Row| {
        board.cards(row).map(|card| spans![cell(card).right_aligned(width), " "]).collect()
    };
    let stars = "*".repeat(usize::from(board.pairs()) * (width + 1) - 1);
    [paint(ink::GOLD, stars), row(Row::First), row(Row::Second)]
}
