//! Memory on the screen.

use super::canvas::Canvas;
use super::input::{Input, Key};
use super::picker::Picker;
use super::play::{GameScreen, OnScreen};
use super::scene::Step;
use crate::art::tiles::{self, BACK, CHOSEN, FACE, FELT, SPENT};
use crate::art::{Line, ink, paint, spans};
use anyhow::Result;
use parlour_games::memory::{Board, Memory, Row};
use parlour_games::{Game, Invalid, Playthrough, Status};
use parlour_play::active::ActiveGame;
use parlour_play::cursor::{nearest, playable};
use parlour_play::words;
use std::time::Instant;

/// The widths and heights that a card can have; the largest with which all of them fit is used.
const CARD_SIZES: [(usize, usize); 7] = [(15, 11), (11, 9), (9, 7), (7, 7), (7, 5), (7, 3), (6, 1)];

/// Two rows of cards on the felt.
pub struct MemoryScreen {
    picker: Picker,
    /// The two cards of the last turn, which stay up until the next key.
    showing: Vec<u8>,
    /// The card that was last turned, and when.
    turned: Option<(u8, Instant)>,
    message: Line,
}

impl OnScreen for Memory {
    type Screen = MemoryScreen;
}

/// The index of `card` among those that can be turned next.
fn place(board: &Board, card: u8) -> usize {
    playable(board).partition_point(|&lower| lower < card)
}

impl GameScreen<Memory> for MemoryScreen {
    fn new(_: &ActiveGame<Memory>) -> Self {
        Self {
            picker: Picker::default(),
            showing: Vec::new(),
            turned: None,
            message: Line::default(),
        }
    }

    fn keys() -> Vec<Key> {
        vec![Key::label("Arrows", "or a number"), Key::new("Enter", "turn", Input::Enter)]
    }

    fn rules(game: &Playthrough<Memory>) -> String {
        words::memory_rules(game.now().view())
            + "\nClick a card, or move to it with the arrow keys or by typing its number, and press Enter. A missed pair stays up until your next key. Tab gives a hint from what you have seen; hints are counted."
    }

    fn draw(&mut self, game: &ActiveGame<Memory>, after_a_win: &[String], canvas: &mut Canvas) {
        let (board, (width, height)) = (game.now().view(), canvas.size());
        let pairs = usize::from(board.pairs());
        let lines_for = |card_width: usize| pairs.div_ceil((width - 4) / card_width);
        // Solid cards need a blank line between them, unless they are only one line high.
        let is_solid = canvas.look.is_solid();
        let pitch = |card_height: usize| card_height + usize::from(card_height > 1 && is_solid);
        let row_height = |(card_width, card_height): (usize, usize)| {
            (lines_for(card_width) - 1) * pitch(card_height) + card_height
        };
        // A row is broken over several lines only when even small cards need it.
        let fits = |&(card_width, card_height): &(usize, usize)| {
            2 * row_height((card_width, card_height)) + 6 <= height
                && (card_height <= 5 || lines_for(card_width) == 1)
        };
        let card = CARD_SIZES.into_iter().find(fits).unwrap_or(CARD_SIZES[6]);
        let (card_width, card_height) = card;
        let columns = pairs.div_ceil(lines_for(card_width));
        let (pitch, row_height) = (pitch(card_height), row_height(card));
        self.picker.columns = columns;
        let (felt_width, felt_height) = (columns * card_width + 3, 2 * row_height + 3);
        canvas.within_centre((width, felt_height + 3), |canvas| {
            canvas.within(((width - felt_width) / 2, 0), (felt_width, felt_height), |felt| {
                felt.fill(FELT);
                for (row, top) in [(Row::First, 1), (Row::Second, row_height + 2)] {
                    for (index, number) in board.cards(row).enumerate() {
                        let at = (2 + index % columns * card_width, top + index / columns * pitch);
                        self.draw_card(game, number, felt, at, card);
                    }
                }
            });
            let texts = match game.status() {
                Status::Playing => [self.message.clone(), self.prompt(game)],
                _ => [self.prompt(game), after_a_win.join(" ").into()],
            };
            let is_long = texts.iter().any(|text| text.width() > width);
            canvas.put_prose(felt_height + usize::from(!is_long), texts);
        });
    }

    fn paste(&mut self, game: &mut ActiveGame<Memory>, line: &str) -> Result<(), Invalid> {
        let card = game.now().read_move(line)?;
        self.picker.move_to(place(game.now().view(), card));
        Ok(())
    }

    fn hint(&mut self, game: &ActiveGame<Memory>, level: usize) {
        self.showing.clear();
        if let Some(hint) = game.hint(level) {
            self.picker.move_to(place(game.now().view(), hint.card));
            self.message = spans![paint(ink::GOLD, "Hint: "), hint.to_string()];
        }
    }

    fn has_typed_hint(&self, _: &Memory) -> bool {
        self.picker.has_typed_hint()
    }

    fn handle(&mut self, game: &mut ActiveGame<Memory>, input: Input) -> Result<Step> {
        self.showing.clear();
        self.message = Line::default();
        let (now, cards) = (game.now(), playable(game.now().view()));
        let read = |typed: &str| now.read_move(typed).map(|card| place(now.view(), card));
        let chosen = match input {
            _ if game.status() != Status::Playing => None,
            Input::Item(card) => Some(read(&card.to_string())),
            _ => self.picker.handle_with(input, cards.len(), read),
        };
        if let Some(place) = chosen.transpose()? {
            self.turn(game, cards[place])?;
        }
        Ok(Step::Stay)
    }
}

impl MemoryScreen {
    /// Turns `card`, and puts the cursor on the nearest card of the other row.
    fn turn(&mut self, game: &mut ActiveGame<Memory>, card: u8) -> Result<()> {
        let first = game.now().view().face_up();
        if let Some(matched) = game.play(card)?.matched {
            self.showing = first.into_iter().chain([card]).collect();
            self.message =
                paint(if matched { ink::GOOD } else { ink::BAD }, words::memory::verdict(matched));
        }
        let board = game.now().view();
        let cursor = nearest(board, card).map_or(0, |next| place(board, next));
        self.picker = Picker { cursor, ..Picker::default() };
        self.turned = Some((card, Instant::now()));
        Ok(())
    }

    fn prompt(&self, game: &Playthrough<Memory>) -> Line {
        match self.picker.typing(20).filter(|_| game.status() == Status::Playing) {
            Some(typing) => spans!["Turn card ", typing],
            None => words::memory::prompt(game).into(),
        }
    }

    fn draw_card(
        &self,
        game: &Playthrough<Memory>,
        card: u8,
        felt: &mut Canvas,
        (x, y): (usize, usize),
        size: (usize, usize),
    ) {
        let (width, height) = size;
        let (board, look, is_over) =
            (game.now().view(), felt.look, game.status() != Status::Playing);
        let is_up = board.face_up() == Some(card) || self.showing.contains(&card) || is_over;
        let is_chosen = !is_over && playable(board).get(self.picker.cursor) == Some(&card);
        let picture = if let Some(value) = board.seen(card).filter(|_| is_up) {
            let turned_at = self.turned.filter(|&(turned, _)| turned == card).map(|(_, at)| at);
            let seen_width = felt.turning(width, turned_at);
            if seen_width < width {
                tiles::labelled(Line::default(), (seen_width.max(3), height), FACE, look)
            } else {
                tiles::numbered(value, is_chosen, size, look)
            }
        } else if board.is_discarded(card) {
            tiles::labelled("X".into(), size, SPENT, look)
        } else {
            tiles::back(
                tiles::pointed(card.to_string(), is_chosen, look),
                size,
                if is_chosen { CHOSEN } else { BACK },
                look,
            )
        };
        let inset = width.saturating_sub(picture[0].width() + 1).div_ceil(2);
        felt.put_button((x + inset, y), &picture, Input::Item(card.into()));
    }
}
