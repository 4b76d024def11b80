//! Putting a code together, peg by peg.

use super::canvas::Canvas;
use super::input::Input;
use crate::art::{Line, ink, paint, pegs, spans};
use parlour_games::Invalid;
use parlour_games::mastermind::{Code, Codes};

/// A row of holes, some of them filled.
pub struct CodeEntry {
    codes: Codes,
    spots: Vec<Option<u8>>,
    /// The hole that the next peg goes into; one past the last when the row is full.
    cursor: usize,
}

impl CodeEntry {
    /// An empty row.
    pub fn new(codes: Codes) -> Self {
        Self { codes, spots: vec![None; codes.size().pegs()], cursor: 0 }
    }

    /// Whether it has no peg.
    pub fn is_empty(&self) -> bool {
        self.spots.iter().all(Option::is_none)
    }

    /// Acts on `input`. On Enter, gives the code and starts afresh, or says why it is none.
    pub fn handle(&mut self, input: Input) -> Option<Result<Code, Invalid>> {
        let (last, symbols) = (self.spots.len() - 1, self.codes.size().symbols() as u8);
        match input {
            Input::Enter => {
                let typed: String =
                    self.spots.iter().flatten().map(|&symbol| self.codes.letter(symbol)).collect();
                return Some(self.codes.parse(&typed).inspect(|_| *self = Self::new(self.codes)));
            }
            Input::Typed(letter) => {
                self.codes.symbol(letter).into_iter().for_each(|symbol| self.place(symbol))
            }
            Input::Item(symbol) => self.place(symbol as u8),
            Input::Spot(spot) => (self.cursor, self.spots[spot]) = (spot, None),
            Input::Left => self.cursor = self.cursor.saturating_sub(1),
            Input::Right => self.cursor = (self.cursor + 1).min(last),
            Input::Up | Input::Down => {
                self.cursor = self.cursor.min(last);
                let (step, first) =
                    if input == Input::Up { (1, 0) } else { (symbols - 1, symbols - 1) };
                let spot = &mut self.spots[self.cursor];
                *spot = Some(spot.map_or(first, |symbol| (symbol + step) % symbols));
            }
            Input::Backspace => {
                if self.spots.get(self.cursor).is_none_or(Option::is_none) {
                    self.cursor = self.cursor.saturating_sub(1);
                }
                self.spots[self.cursor] = None;
            }
            _ => {}
        }
        None
    }

    /// Fills the row with a pasted code.
    pub fn paste(&mut self, line: &str) -> Result<(), Invalid> {
        self.spots = self.codes.parse(line)?.symbols().map(Some).collect();
        self.cursor = self.spots.len();
        Ok(())
    }

    fn place(&mut self, symbol: u8) {
        if let Some(spot) = self.spots.get_mut(self.cursor) {
            *spot = Some(symbol);
            self.cursor += 1;
        }
    }

    /// Draws the holes with `gap` columns between them, and brackets round the cursor's.
    pub fn draw(&self, canvas: &mut Canvas, (x, y): (usize, usize), gap: usize) {
        let width = pegs::peg_width(&self.codes);
        for (spot, symbol) in self.spots.iter().enumerate() {
            let hole = symbol.map_or_else(
                || Line::from("_").centred(width),
                |symbol| pegs::peg(&self.codes, symbol),
            );
            canvas.put_button((x + spot * (width + gap), y), &[hole], Input::Spot(spot));
        }
        if self.cursor < self.spots.len() {
            let left = x + self.cursor * (width + gap);
            canvas.put((left - 1, y), &paint(ink::STRONG, "["));
            canvas.put((left + width, y), &paint(ink::STRONG, "]"));
        }
    }

    /// Draws a peg of each symbol to click on, in rows that fit; gives the rows used.
    pub fn draw_palette(&self, canvas: &mut Canvas, (x, y): (usize, usize)) -> usize {
        let (symbols, step) = (self.codes.size().symbols(), pegs::peg_width(&self.codes) + 1);
        let rows = symbols.div_ceil(((canvas.size().0 - x) / step).max(1));
        let columns = symbols.div_ceil(rows);
        for symbol in 0..symbols {
            let at = (x + symbol % columns * step, y + symbol / columns * 2);
            canvas.put_button(
                at,
                &[spans![pegs::peg(&self.codes, symbol as u8), " "]],
                Input::Item(symbol),
            );
        }
        2 * rows
    }
}
