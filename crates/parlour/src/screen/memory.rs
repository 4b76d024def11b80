//! Memory on the screen.

use super::app::Step;
use super::canvas::Canvas;
use super::input::{Input, Key};
use super::picker::Picker;
use super::play::{GameScreen, OnScreen};
use crate::art::tiles::{self, BACK, CHOSEN, FACE, FELT, SPENT};
use crate::art::{Line, ink, paint, spans};
use anyhow::Result;
use parlour_games::memory::{Board, Memory, Row};
use parlour_games::{Game, Invalid, Playthrough, Status};
use parlour_play::active::ActiveGame;
use parlour_play::cursor::{nearest, playable};
use parlour_play::words;
use std::time::Instant;

/// The sizes of a card; the largest with which all of them fit is used.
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

/// The place of `card` among those that can be turned next.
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
        let lines_for = |card: (usize, usize)| pairs.div_ceil((width - 4) / card.0);
        // Solid cards need a gap between them. Those of one row have none, to save room.
        let pitch =
            |card: (usize, usize)| card.1 + usize::from(card.1 > 1 && canvas.look.is_solid());
        let row_height = |card| (lines_for(card) - 1) * pitch(card) + card.1;
        // A row is broken over several lines only when even small cards need it.
        let fits = |&card: &(usize, usize)| {
            2 * row_height(card) + 6 <= height && (card.1 <= 5 || lines_for(card) == 1)
        };
        let card = CARD_SIZES.into_iter().find(fits).unwrap_or(CARD_SIZES[6]);
        let (columns, pitch, row_height) =
            (pairs.div_ceil(lines_for(card)), pitch(card), row_height(card));
        self.picker.columns = columns;
        let felt = (columns * card.0 + 3, 2 * row_height + 3);
        canvas.within_centre((width, felt.1 + 3), |canvas| {
            canvas.within(((width - felt.0) / 2, 0), felt, |felt| {
                felt.fill(FELT);
                for (row, top) in [(Row::First, 1), (Row::Second, row_height + 2)] {
                    for (index, number) in board.cards(row).enumerate() {
                        let at = (2 + index % columns * card.0, top + index / columns * pitch);
                        self.draw_card(game, number, felt, at, card);
                    }
                }
            });
            let texts = match game.status() {
                Status::Playing => [self.message.clone(), self.prompt(game)],
                _ => [self.prompt(game), after_a_win.join(" ").into()],
            };
            let is_long = texts.iter().any(|text| text.width() > width);
            canvas.put_prose(felt.1 + usize::from(!is_long), texts);
        });
    }

    fn paste(&mut self, game: &mut ActiveGame<Memory>, line: &str) -> Result<(), Invalid> {
        game.now().read_move(line).map(|card| self.picker.move_to(place(game.now().view(), card)))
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
        at: (usize, usize),
        size: (usize, usize),
    ) {
        let (board, look, is_over) =
            (game.now().view(), felt.look, game.status() != Status::Playing);
        let is_up = board.face_up() == Some(card) || self.showing.contains(&card) || is_over;
        let is_chosen = !is_over && playable(board).get(self.picker.cursor) == Some(&card);
        let picture = if let Some(value) = board.seen(card).filter(|_| is_up) {
            let turned_at = self.turned.filter(|turned| turned.0 == card).map(|turned| turned.1);
            match felt.turning(size.0, turned_at) {
                width if width < size.0 => {
                    tiles::labelled(Line::default(), (width.max(3), size.1), FACE, look)
                }
                _ => tiles::numbered(value, is_chosen, size, look),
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
        let inset = size.0.saturating_sub(picture[0].width() + 1).div_ceil(2);
        felt.put_button((at.0 + inset, at.1), &picture, Input::Item(card.into()));
    }
}
