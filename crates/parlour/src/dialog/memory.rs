//! Memory as a dialog. Its layout is fixed to the character.

use super::console::{Console, Question, Stop};
use super::game::{Dialog, ask_move};
use crate::art::{ink, paint, spans};
use crate::kept_game::KeptGame;
use parlour_games::memory::{Board, Memory, Row};
use parlour_games::{Game, Status};
use parlour_play::words::{self, memory};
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
                let style = if matched { ink::GOOD } else { ink::BAD };
                console.out.say(paint(style, memory::verdict(matched)))?;
                show_board(console, game.now().view())?;
            }
        }
        Ok(console.out.say(paint(ink::GOOD, memory::GAME_OVER))?)
    }
}

fn ask_card(console: &mut Console, game: &mut KeptGame<Memory>) -> Result<u8, Stop> {
    let prompt = memory::question(game.now().view().next_row());
    let help =
        words::memory_rules(game.now().view()) + " Answer with a card's number, or type hint.";
    ask_move(console, game, &Question::new(&prompt, &help))
}

fn show_card(console: &mut Console, board: &Board, card: u8) -> io::Result<()> {
    let line = |value: u8| spans![memory::turned(card), paint(ink::ACCENT, value.to_string())];
    console.out.say_all(board.seen(card).map(line))
}

/// A line of stars, then the two rows, with an X for each discarded card.
fn show_board(console: &mut Console, board: &Board) -> io::Result<()> {
    let width = memory::cell_width(board.pairs());
    let cell = |card: u8| {
        if board.is_discarded(card) { paint(ink::FAINT, "X") } else { card.to_string().into() }
    };
    let row = |row: Row| {
        board.cards(row).map(|card| spans![cell(card).right_aligned(width), " "]).collect()
    };
    console.out.draw([paint(ink::GOLD, memory::stars(board.pairs()))])?;
    console.out.say_all([row(Row::First), row(Row::Second)])
}
