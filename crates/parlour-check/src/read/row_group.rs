//! A group of rows for one code, which may or may not turn out to be a table.
//!
//! The lines of text in an output, such as headings and prompts, divide it into *sections*, which
//! are numbered in order. Two rows are in the same section if no text stands between them.

use super::printed::PrintedRow;
use super::printed_code::PrintedCode;
use super::tallies::TextLine;
use parlour_games::Invalid;
use parlour_games::mastermind::{Code, Size};

/// This many rows are too many for the turns of a game, so they are a table in any order.
pub(super) const ROWS_FOR_A_TABLE: usize = 20;

/// Rows that seem to belong together.
#[derive(Debug, Default)]
pub(super) struct RowGroup {
    /// As much of the code as the rows have shown.
    pub code: PrintedCode,
    pub rows: Vec<PrintedRow>,
    /// The numbers of the lines that look like its rows but cannot be read.
    pub unreadable: Vec<usize>,
    /// The section of its first row.
    pub first_section: usize,
    /// The section of its last row.
    pub last_section: usize,
    /// The index of its first row in that last section.
    pub last_section_start: usize,
    /// How many of its first rows may be the turns of a game: those before the last line of text
    /// that came while it had fewer than [`ROWS_FOR_A_TABLE`].
    possible_turns: usize,
    /// Sentences that tell the user of each assumption that was made in reading it.
    pub notes: Vec<String>,
    /// The lines since its last row, which may hold tallies.
    pub lines_after: Vec<TextLine>,
}

impl RowGroup {
    pub fn last_guess(&self) -> Option<Code> {
        self.rows.last().map(|row| row.guess)
    }

    /// Adds a `row` that shows `code` and stands in `section`.
    ///
    /// # Errors
    /// If there is no memory for it.
    #[inline]
    pub fn push(
        &mut self,
        code: PrintedCode,
        row: PrintedRow,
        section: usize,
    ) -> Result<(), Invalid> {
        if self.rows.is_empty() {
            self.first_section = section;
        } else if section > self.last_section {
            self.last_section_start = self.rows.len();
            if self.rows.len() < ROWS_FOR_A_TABLE {
                self.possible_turns = self.rows.len();
            }
        }
        self.last_section = section;
        self.code = self.code.merge(code).unwrap_or(code);
        self.rows
            .try_reserve(1)
            .map_err(|_| Invalid::new("out of memory for a table this long"))?;
        self.rows.push(row);
        Ok(())
    }

    /// Adds those `notes` that it does not have yet.
    #[inline]
    pub fn add_notes(&mut self, notes: &[String]) {
        for note in notes {
            if !self.notes.contains(note) {
                self.notes.push(note.clone());
            }
        }
    }

    /// Whether it has too many rows for a game, or starts with three consecutive guesses.
    pub fn is_a_table(&self, size: Size) -> bool {
        let are_consecutive = |rows: &[PrintedRow]| {
            rows.windows(2).all(|pair| size.after(pair[0].guess) == Some(pair[1].guess))
        };
        self.rows.len() as u64 >= size.count().min(ROWS_FOR_A_TABLE as u64)
            || self.rows.get(..3).is_some_and(are_consecutive)
    }

    /// Splits off the turns of a game that was played with the same code before the table.
    ///
    /// The first few rows are taken for turns if text follows them, and each of their guesses has
    /// another row later.
    pub fn split_off_game(&mut self) -> Option<Self> {
        let (turns, table) = self.rows.split_at(self.possible_turns);
        let comes_again = |turn: &PrintedRow| table.iter().any(|row| row.guess == turn.guess);
        if turns.is_empty() || !turns.iter().all(comes_again) {
            return None;
        }
        let rows = self.rows.drain(..self.possible_turns).collect();
        Some(Self { code: self.code, rows, ..Self::default() })
    }

    /// The guess of the one row that has every peg right, if there is exactly one such row.
    pub fn winning_guess(&self, size: Size) -> Option<Code> {
        let mut winners = self.rows.iter().filter(|row| row.right() == size.pegs() as i32);
        match (winners.next(), winners.next()) {
            (Some(only), None) => Some(only.guess),
            _ => None,
        }
    }

    /// The code, if the rows between them show all of it.
    pub fn shown_code(&self, size: Size) -> Option<Code> {
        self.code.to_code().filter(|code| code.pegs() == size.pegs())
    }

    pub fn line_numbers(&self) -> impl Iterator<Item = usize> {
        self.rows.iter().map(|row| row.line)
    }
}
