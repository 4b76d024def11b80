//! A code that is being put together: its keys, and its picture.

use super::canvas::Canvas;
use super::input::Input;
use crate::art::pegs::{self, Note};
use crate::art::{Line, ink, paint};
use parlour_games::Invalid;
use parlour_games::mastermind::{Code, Codes};
use parlour_play::entry::CodeEntry;
use parlour_play::notes::Notes;

/// A [`CodeEntry`] on the screen.
pub struct EntryRow(pub CodeEntry);

impl EntryRow {
    /// An empty row.
    pub fn new(codes: Codes) -> Self {
        Self(CodeEntry::new(codes, Notes::default()))
    }

    /// Whether it has no peg.
    pub fn is_empty(&self) -> bool {
        self.0.spots().iter().all(Option::is_none)
    }

    /// The symbol that `input` stands for, if any.
    pub fn symbol(&self, input: Input) -> Option<u8> {
        match input {
            Input::Typed(letter) => self.0.codes.symbol(letter),
            Input::Item(symbol) => {
                Some(symbol as u8).filter(|_| symbol < self.0.codes.size().symbols())
            }
            _ => None,
        }
    }

    /// Acts on `input`. On Enter, gives the code or says why it is none.
    pub fn handle(&mut self, input: Input) -> Option<Result<Code, Invalid>> {
        let (symbol, entry) = (self.symbol(input), &mut self.0);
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
        let mut up_to_cursor = self.0.spots().iter().take(self.0.cursor() + 1);
        if let Some(spot) = up_to_cursor.rposition(Option::is_some) {
            self.0.hold(spot);
        }
    }

    /// How `symbol` is to be marked, where it is not held.
    pub fn note(&self, symbol: u8) -> Note {
        if self.0.notes.crossed[usize::from(symbol)] { Note::Crossed } else { Note::None }
    }

    /// Draws the holes, each of `size` with `gap` columns after it, and brackets round the cursor's.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        (x, y): (usize, usize),
        size: (usize, usize),
        gap: usize,
    ) {
        let left = |spot: usize| x + spot * (size.0 + gap);
        let hole = Line::from("_").in_the_middle(size);
        for (spot, symbol) in self.0.spots().iter().enumerate() {
            let peg = symbol.map(|symbol| {
                let note = self.0.notes.held[spot].map_or(self.note(symbol), |_| Note::Held);
                pegs::sized(&self.0.codes, symbol, note, size)
            });
            canvas.put_button((left(spot), y), peg.as_ref().unwrap_or(&hole), Input::Spot(spot));
        }
        if self.0.cursor() < self.0.spots().len() {
            canvas.put((left(self.0.cursor()) - 1, y + size.1 / 2), &paint(ink::STRONG, "["));
            canvas.put((left(self.0.cursor()) + size.0, y + size.1 / 2), &paint(ink::STRONG, "]"));
        }
    }

    /// Draws a peg of each symbol to click on, from row `y` down; gives the row after them.
    pub fn draw_palette(&self, canvas: &mut Canvas, y: usize, size: (usize, usize)) -> usize {
        let (symbols, step) = (self.0.codes.size().symbols(), size.0 + 1);
        let rows = symbols.div_ceil(((canvas.size().0 + 1) / step).max(1));
        let (columns, pitch) = (symbols.div_ceil(rows), size.1 + usize::from(rows <= 4));
        for symbol in 0..symbols {
            let peg = pegs::sized(&self.0.codes, symbol as u8, self.note(symbol as u8), size);
            let at = (symbol % columns * step, y + symbol / columns * pitch);
            canvas.put_button(at, &peg, Input::Item(symbol));
        }
        y + (rows - 1) * pitch + size.1 + 1
    }
}
