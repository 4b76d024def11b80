//! Rows and tables as a program printed them.

use super::Series;
use parlour_games::mastermind::{Code, Column, score};

/// A row as it was printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PrintedRow {
    /// Its line in the output, from 1.
    pub line: usize,
    /// Its guess.
    pub guess: Code,
    /// Its number right and its number in the wrong spot.
    pub counts: [i32; 2],
    /// Its Sum, if it has one.
    pub sum: Option<i32>,
}

impl PrintedRow {
    /// What it shows in a column.
    #[inline]
    pub fn printed(&self, column: Column) -> Option<i32> {
        match column {
            Column::Sum => self.sum,
            _ => Some(self.counts[column as usize]),
        }
    }

    /// Whether either of its two counts is wrong for `code`.
    pub(crate) fn miscounts(&self, code: Code) -> bool {
        let truth = score(code, self.guess);
        self.counts != [truth.right, truth.wrong_spot].map(i32::from)
    }

    /// Whether any of its columns is wrong for `code`.
    pub(super) fn is_wrong(&self, code: Code) -> bool {
        self.miscounts(code)
            || self.sum.is_some_and(|sum| sum != i32::from(score(code, self.guess).sum()))
    }
}

/// A table as it was printed.
#[derive(Clone, Debug)]
pub struct PrintedTable {
    pub(crate) code: Code,
    pub(crate) rows: Vec<PrintedRow>,
    /// The lines that look like its rows and cannot be read.
    pub(crate) unreadable: Vec<usize>,
    pub(crate) notes: Vec<String>,
    /// What may be tallies, in the lines after it.
    pub(crate) tallies: Vec<Series>,
}

impl PrintedTable {
    /// The table for `code` that has these `rows`, for a caller that has already read them.
    pub fn from_rows(code: Code, rows: Vec<PrintedRow>) -> Self {
        Self { code, rows, unreadable: Vec::new(), notes: Vec::new(), tallies: Vec::new() }
    }

    /// The code that it is for.
    pub fn code(&self) -> Code {
        self.code
    }

    /// Its rows, in the order that they were printed.
    pub fn rows(&self) -> &[PrintedRow] {
        &self.rows
    }
}
