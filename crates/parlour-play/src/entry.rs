//! Putting a code together, peg by peg.

use crate::notes::Notes;
use parlour_games::Invalid;
use parlour_games::mastermind::{Code, Codes};

/// A row of holes, some of them filled. Placing pegs passes over those that are held.
#[derive(Clone, Debug, PartialEq)]
pub struct CodeEntry {
    /// The codes that it can spell.
    pub codes: Codes,
    /// The player's notes, which it keeps up to date.
    pub notes: Notes,
    spots: Vec<Option<u8>>,
    cursor: usize,
}

impl CodeEntry {
    /// A row that has only the pegs that `notes` hold.
    pub fn new(codes: Codes, notes: Notes) -> Self {
        let spots = notes.held[..codes.size().pegs()].into();
        let mut entry = Self { codes, spots, cursor: 0, notes };
        entry.move_on_from(0);
        entry
    }

    /// The peg in each hole.
    pub fn spots(&self) -> &[Option<u8>] {
        &self.spots
    }

    /// The hole that the next peg goes into; one past the last when the row is full.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The code in the row, or why it is not a valid one.
    pub fn code(&self) -> Result<Code, Invalid> {
        let letters = self.spots.iter().flatten().map(|&symbol| self.codes.letter(symbol));
        self.codes.parse(&letters.collect::<String>())
    }

    /// Puts the cursor on the hole nearest to `spot`.
    pub fn move_to(&mut self, spot: usize) {
        self.cursor = spot.min(self.spots.len() - 1);
    }

    /// Puts `peg` in the hole nearest to `spot`. If another peg was held there, it no longer is.
    pub fn set(&mut self, spot: usize, peg: Option<u8>) {
        self.move_to(spot);
        self.spots[self.cursor] = peg;
        self.notes.held[self.cursor].take_if(|held| Some(*held) != peg);
    }

    /// Puts a peg at the cursor, if there is room.
    pub fn place(&mut self, symbol: u8) {
        if self.cursor < self.spots.len() {
            self.set(self.cursor, Some(symbol));
            self.move_on_from(self.cursor + 1);
        }
    }

    /// Takes out the peg at the cursor, or else the last one before it that is not held.
    pub fn take_back(&mut self) {
        let is_empty = self.spots.get(self.cursor).is_none_or(Option::is_none);
        let free = (0..self.cursor).rfind(|&spot| is_empty && self.notes.held[spot].is_none());
        self.set(free.unwrap_or(self.cursor), None);
    }

    /// Holds the peg in `spot` for the rows to come, or lets go of it.
    pub fn hold(&mut self, spot: usize) {
        self.notes.held[spot] = self.notes.held[spot].xor(self.spots[spot]);
    }

    /// Crosses out `symbol`, or brings it back.
    pub fn cross_out(&mut self, symbol: u8) {
        self.notes.crossed[usize::from(symbol)] ^= true;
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
        for (spot, symbol) in code.symbols().enumerate() {
            self.set(spot, Some(symbol));
        }
        self.cursor = self.spots.len();
        Ok(())
    }

    /// Puts the cursor on the first spot from `first` on whose peg is not held.
    fn move_on_from(&mut self, first: usize) {
        let free = (first..self.spots.len()).find(|&spot| self.notes.held[spot].is_none());
        self.cursor = free.unwrap_or(self.spots.len());
    }
}
