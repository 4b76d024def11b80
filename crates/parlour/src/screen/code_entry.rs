//! The keys and the drawing for a code that is being put together.

use super::canvas::Canvas;
use super::input::Input;
use crate::art::pegs::{self, Note};
use crate::art::{Line, ink, paint};
use parlour_games::Invalid;
use parlour_games::mastermind::{Code, Codes};
use parlour_play::entry::CodeEntry;
use parlour_play::notes::Notes;

/// A [`CodeEntry`] on the screen.
pub struct EntryRow {
    pub row: CodeEntry,
}

impl EntryRow {
    /// An empty row.
    pub fn new(codes: Codes) -> Self {
        Self { row: CodeEntry::new(codes, Notes::default()) }
    }

    /// Whether it has no peg.
    pub fn is_empty(&self) -> bool {
        self.row.spots().iter().all(Option::is_none)
    }

    /// The symbol that `input` stands for, if any.
    pub fn symbol(&self, input: Input) -> Option<u8> {
        match input {
            Input::Typed(letter) => self.row.codes.symbol(letter),
            Input::Item(symbol) if symbol < self.row.codes.size().symbols() => Some(symbol as u8),
            _ => None,
        }
    }

    /// Acts on `input`. On Enter, returns the code or why it is not a valid one.
    pub fn handle(&mut self, input: Input) -> Option<Result<Code, Invalid>> {
        let (symbol, entry) = (self.symbol(input), &mut self.row);
        let (cursor, symbols) = (entry.cursor(), entry.codes.size().symbols() as u8);
        let peg = entry.spots()[cursor.min(entry.spots().len() - 1)];
        match input {
            Input::Enter => return Some(entry.code()),
            Input::Spot(spot) => entry.set(spot, None),
            Input::Left => entry.move_to(cursor.saturating_sub(1)),
            Input::Right => entry.move_to(cursor + 1),
            Input::Up => entry.set(cursor, Some(peg.map_or(0, |peg| (peg + 1) % symbols))),
            Input::Down => entry.set(cursor, Some((peg.unwrap_or(0) + symbols - 1) % symbols)),
            Input::Backspace => entry.take_back(),
            _ => entry.place(symbol?),
        }
        None
    }

    /// Holds the peg at the cursor, or else the last one before it; or lets go of it.
    pub fn hold(&mut self) {
        let mut up_to_cursor = self.row.spots().iter().take(self.row.cursor() + 1);
        if let Some(spot) = up_to_cursor.rposition(Option::is_some) {
            self.row.hold(spot);
        }
    }

    /// How `symbol` is to be marked, where it is not held.
    pub fn note(&self, symbol: u8) -> Note {
        if self.row.notes.crossed[usize::from(symbol)] { Note::Crossed } else { Note::None }
    }

    /// Draws the holes, each of `size` with `gap` columns after it, and brackets round the cursor's.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        (x, y): (usize, usize),
        size: (usize, usize),
        gap: usize,
    ) {
        let (width, height) = size;
        let left = |spot: usize| x + spot * (width + gap);
        let hole = Line::from("_").in_the_middle(size);
        for (spot, symbol) in self.row.spots().iter().enumerate() {
            let peg = symbol.map(|symbol| {
                let note = self.row.notes.held[spot].map_or(self.note(symbol), |_| Note::Held);
                pegs::sized(&self.row.codes, symbol, note, size)
            });
            canvas.put_button((left(spot), y), peg.as_ref().unwrap_or(&hole), Input::Spot(spot));
        }
        if self.row.cursor() < self.row.spots().len() {
            canvas.put((left(self.row.cursor()) - 1, y + height / 2), &paint(ink::STRONG, "["));
            canvas.put((left(self.row.cursor()) + width, y + height / 2), &paint(ink::STRONG, "]"));
        }
    }

    /// Draws a peg of each symbol to click on, from row `y` down; gives the row after them.
    pub fn draw_palette(&self, canvas: &mut Canvas, y: usize, size: (usize, usize)) -> usize {
        let (width, height) = size;
        let (symbols, step) = (self.row.codes.size().symbols(), width + 1);
        let rows = symbols.div_ceil(((canvas.width() + 1) / step).max(1));
        let (columns, pitch) = (symbols.div_ceil(rows), height + usize::from(rows <= 4));
        for symbol in 0..symbols {
            let peg = pegs::sized(&self.row.codes, symbol as u8, self.note(symbol as u8), size);
            let at = (symbol % columns * step, y + symbol / columns * pitch);
            canvas.put_button(at, &peg, Input::Item(symbol));
        }
        y + (rows - 1) * pitch + height + 1
    }
}
