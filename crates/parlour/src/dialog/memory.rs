//! Memory as a dialog. Its layout is fixed to the character.

use super::console::{Console, Question, Stop};
use super::{Dialog, ask_move};
use crate::art::{ink, paint, spans};
use crate::kept_game::KeptGame;
use parlour_games::memory::{Board, Memory, Row};
use parlour_games::{Game, Status};
use parlour_play::words;
use std::io;

impl Dialog for Memory {
    fn converse(console: &mut Console, game: &mut KeptGame<Self>) -> Result<(), Stop> {
        show_board(console, game.now().view())?;
        if let Some(card) = game.now().view().face_up() {
            show_card(console, game.now().view(), card)?;
        }
        while game.status() == Status::Playing {
            let card = ask_card(console, game)?;
            let flip = game.play(card)?;
            show_card(console, game.now().view(), card)?;
            if let Some(matched) = flip.matched {
                console.out.say(if matched {
                    paint(ink::GOOD, "Match!")
                } else {
                    paint(ink::BAD, "No match!")
                })?;
                show_board(console, game.now().view())?;
            }
        }
        Ok(console.out.say(paint(ink::GOOD, "Game Over!"))?)
    }
}

fn ask_card(console: &mut Console, game: &mut KeptGame<Memory>) -> Result<u8, Stop> {
    let row = game.now().view().next_row().name();
    let prompt = format!("What number card would you like to check from the {row} row?");
    let help =
        words::memory_rules(game.now().view()) + " Answer with a card's number, or type hint.";
    ask_move(console, game, &Question::new(&prompt, &help))
}

fn show_card(console: &mut Console, board: &Board, card: u8) -> io::Result<()> {
    let line =
        |value: u8| spans![format!("{card} is a(n) "), paint(ink::ACCENT, value.to_string())];
    console.out.say_all(board.seen(card).map(line))
}

/// A line of stars, then the two rows, with an X for each discarded card.
fn show_board(console: &mut Console, board: &Board) -> io::Result<()> {
    let width = board.cards(Row::Second).end().to_string().len().max(2);
    let cell = |card: u8| match board.is_discarded(card) {
        true => paint(ink::FAINT, "X"),
        false => card.to_string().into(),
    };
    let row = |row: Row| {
        board.cards(row).map(|card| spans![cell(card).right_aligned(width), " "]).collect()
    };
    let stars = "*".repeat(usize::from(board.pairs()) * (width + 1) - 1);
    console.out.draw([paint(ink::GOLD, stars)])?;
    console.out.say_all([row(Row::First), row(Row::Second)])
}
