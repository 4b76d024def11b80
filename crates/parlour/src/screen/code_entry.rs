//! Putting a code together, peg by peg.

use super::canvas::Canvas;
use super::input::Input;
use crate::art::pegs::{self, Note};
use crate::art::{Line, ink, paint};
use parlour_games::Invalid;
use parlour_games::mastermind::{Code, Codes};
use parlour_play::notes::Notes;

/// A row of holes, some of them filled. Typing passes over the pegs that are held.
pub struct CodeEntry {
    codes: Codes,
    spots: Vec<Option<u8>>,
    /// The hole that the next peg goes into; one past the last when the row is full.
    cursor: usize,
    pub notes: Notes,
}

impl CodeEntry {
    /// An empty row.
    pub fn new(codes: Codes) -> Self {
        Self::with_notes(codes, Notes::default())
    }

    /// A row that has only the pegs that `notes` hold.
    pub fn with_notes(codes: Codes, notes: Notes) -> Self {
        let spots = notes.held[..codes.size().pegs()].into();
        let mut entry = Self { codes, spots, cursor: 0, notes };
        entry.move_on_from(0);
        entry
    }

    /// Whether it has no peg.
    pub fn is_empty(&self) -> bool {
        self.spots.iter().all(Option::is_none)
    }

    /// The symbol that `input` stands for, if any.
    pub fn symbol(&self, input: Input) -> Option<u8> {
        match input {
            Input::Typed(letter) => self.codes.symbol(letter),
            Input::Item(symbol) => {
                Some(symbol as u8).filter(|_| symbol < self.codes.size().symbols())
            }
            _ => None,
        }
    }

    /// Acts on `input`. On Enter, gives the code or says why it is none.
    pub fn handle(&mut self, input: Input) -> Option<Result<Code, Invalid>> {
        let (last, symbols) = (self.spots.len() - 1, self.codes.size().symbols() as u8);
        match input {
            Input::Enter => {
                let letters = self.spots.iter().flatten().map(|&symbol| self.codes.letter(symbol));
                return Some(self.codes.parse(&String::from_iter(letters)));
            }
            Input::Spot(spot) => {
                self.cursor = spot.min(last);
                self.set(self.cursor, None);
            }
            Input::Left => self.cursor = self.cursor.saturating_sub(1),
            Input::Right => self.cursor = (self.cursor + 1).min(last),
            Input::Up | Input::Down => {
                self.cursor = self.cursor.min(last);
                let (step, first) =
                    if input == Input::Up { (1, 0) } else { (symbols - 1, symbols - 1) };
                let turned = self.spots[self.cursor].map(|symbol| (symbol + step) % symbols);
                self.set(self.cursor, turned.or(Some(first)));
            }
            Input::Backspace => {
                if self.spots.get(self.cursor).is_none_or(Option::is_none) {
                    let free = (0..self.cursor).rfind(|&spot| self.notes.held[spot].is_none());
                    self.cursor = free.unwrap_or(self.cursor.min(last));
                }
                self.set(self.cursor, None);
            }
            _ if self.cursor <= last => {
                self.set(self.cursor, Some(self.symbol(input)?));
                self.move_on_from(self.cursor + 1);
            }
            _ => {}
        }
        None
    }

    /// Changes a spot, which lets go of a peg that was held there.
    fn set(&mut self, spot: usize, peg: Option<u8>) {
        self.spots[spot] = peg;
        self.notes.held[spot].take_if(|held| Some(*held) != peg);
    }

    /// Puts the cursor on the first spot from `first` on whose peg is not held.
    fn move_on_from(&mut self, first: usize) {
        let free = (first..self.spots.len()).find(|&spot| self.notes.held[spot].is_none());
        self.cursor = free.unwrap_or(self.spots.len());
    }

    /// Holds the peg at the cursor, or else the last one before it; or lets go of it.
    pub fn hold(&mut self) {
        let up_to_cursor = 0..self.spots.len().min(self.cursor + 1);
        if let Some(spot) = up_to_cursor.rev().find(|&spot| self.spots[spot].is_some()) {
            self.notes.held[spot] = self.notes.held[spot].xor(self.spots[spot]);
        }
    }

    /// Fills every spot that is not held from `code`, ready to be typed over.
    pub fn copy(&mut self, code: Code) {
        let pegs = code.symbols().zip(self.notes.held);
        self.spots = pegs.map(|(symbol, held)| held.or(Some(symbol))).collect();
        self.move_on_from(0);
    }

    /// Fills the row with a pasted code.
    pub fn paste(&mut self, line: &str) -> Result<(), Invalid> {
        let code = self.codes.parse(line)?;
        code.symbols().enumerate().for_each(|(spot, symbol)| self.set(spot, Some(symbol)));
        self.cursor = self.spots.len();
        Ok(())
    }

    /// How `symbol` is to be marked, where it is not held.
    pub fn note(&self, symbol: u8) -> Note {
        if self.notes.crossed[usize::from(symbol)] { Note::Crossed } else { Note::None }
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
        for (spot, symbol) in self.spots.iter().enumerate() {
            let peg = symbol.map(|symbol| {
                let note = self.notes.held[spot].map_or(self.note(symbol), |_| Note::Held);
                pegs::sized(&self.codes, symbol, note, size)
            });
            canvas.put_button((left(spot), y), peg.as_ref().unwrap_or(&hole), Input::Spot(spot));
        }
        if self.cursor < self.spots.len() {
            canvas.put((left(self.cursor) - 1, y + size.1 / 2), &paint(ink::STRONG, "["));
            canvas.put((left(self.cursor) + size.0, y + size.1 / 2), &paint(ink::STRONG, "]"));
        }
    }

    /// Draws a peg of each symbol to click on, from row `y` down; gives the row after them.
    pub fn draw_palette(&self, canvas: &mut Canvas, y: usize, size: (usize, usize)) -> usize {
        let (symbols, step) = (self.codes.size().symbols(), size.0 + 1);
        let rows = symbols.div_ceil(((canvas.size().0 + 1) / step).max(1));
        let (columns, pitch) = (symbols.div_ceil(rows), size.1 + usize::from(rows <= 4));
        for symbol in 0..symbols {
            let peg = pegs::sized(&self.codes, symbol as u8, self.note(symbol as u8), size);
            let at = (symbol % columns * step, y + symbol / columns * pitch);
            canvas.put_button(at, &peg, Input::Item(symbol));
        }
        y + (rows - 1) * pitch + size.1 + 1
    }
}
