//! Rows that belong together.

use super::PrintedRow;
use super::spots::Spots;
use parlour_games::Invalid;
use parlour_games::mastermind::{Code, Size};

/// Rows in any order make a table from this many on.
pub(super) const ENOUGH_ROWS: usize = 20;

/// Rows for one code.
#[derive(Debug, Default)]
pub(super) struct Run {
    pub code: Spots,
    pub rows: Vec<PrintedRow>,
    /// The lines that look like its rows and cannot be read.
    pub unreadable: Vec<usize>,
    /// The lines of text before its first row, and before its last.
    pub texts_before: (usize, usize),
    /// The rows before the last text among its first few, and before its last text of all.
    pub breaks: (usize, usize),
    /// What a reader should be told of how it was read.
    pub notes: Vec<String>,
    /// The lines since its last row, which may hold tallies.
    pub epilogue: Vec<(usize, String)>,
}

impl Run {
    pub fn last_guess(&self) -> Option<Code> {
        self.rows.last().map(|row| row.guess)
    }

    /// Adds a row that has so many lines of text before it in the output.
    #[inline]
    pub fn push(
        &mut self,
        code: Spots,
        row: PrintedRow,
        texts_before: usize,
    ) -> Result<(), Invalid> {
        if self.rows.is_empty() {
            self.texts_before.0 = texts_before;
        } else if texts_before > self.texts_before.1 {
            let rows = self.rows.len();
            self.breaks = (if rows < ENOUGH_ROWS { rows } else { self.breaks.0 }, rows);
        }
        self.texts_before.1 = texts_before;
        self.code = self.code.merge(code).unwrap_or(code);
        self.rows
            .try_reserve(1)
            .map_err(|_| Invalid::new("out of memory for a table this long"))?;
        self.rows.push(row);
        Ok(())
    }

    /// Whether it starts with three guesses in order, or has too many rows for a played game.
    pub fn is_a_table(&self, size: Size) -> bool {
        let counts_up = |rows: &[PrintedRow]| {
            rows.windows(2).all(|two| size.after(two[0].guess) == Some(two[1].guess))
        };
        self.rows.len() as u64 >= size.count().min(ENOUGH_ROWS as u64)
            || self.rows.get(..3).is_some_and(counts_up)
    }

    /// Takes off the turns of a game that was played first: rows before some text, all of which
    /// come again.
    pub fn take_played_game(&mut self) -> Vec<PrintedRow> {
        let (game, table) = self.rows.split_at(self.breaks.0);
        let is_a_game = game.iter().all(|turn| table.iter().any(|row| row.guess == turn.guess));
        self.rows.drain(..if is_a_game { self.breaks.0 } else { 0 }).collect()
    }

    pub fn lines(&self) -> impl Iterator<Item = usize> {
        self.rows.iter().map(|row| row.line)
    }
}

/// A set of the guesses of one size.
#[derive(Debug)]
pub(super) struct Guesses {
    size: Size,
    bits: Vec<u64>,
    pub count: u64,
}

impl Guesses {
    pub fn new(size: Size) -> Self {
        let numerals = (size.symbols() as u64).pow(size.pegs() as u32);
        Self { size, bits: vec![0; numerals.div_ceil(64) as usize], count: 0 }
    }

    #[inline]
    fn place(&self, guess: Code) -> (usize, u64) {
        let value = guess
            .symbols()
            .fold(0, |value, symbol| value * self.size.symbols() + usize::from(symbol));
        (value / 64, 1 << (value % 64))
    }

    #[inline]
    pub fn contains(&self, guess: Code) -> bool {
        let (word, bit) = self.place(guess);
        self.bits[word] & bit != 0
    }

    #[inline]
    pub fn insert(&mut self, guess: Code) {
        let (word, bit) = self.place(guess);
        self.count += u64::from(self.bits[word] & bit == 0);
        self.bits[word] |= bit;
    }
}
