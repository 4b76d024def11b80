//! The results of reading: rows and tables, just as a program printed them.

use super::tallies::TallyList;
use parlour_games::mastermind::{Code, Column, Size, score};

/// A row as it was printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PrintedRow {
    /// Its line in the output, from 1.
    pub line: usize,
    /// Its guess.
    pub guess: Code,
    /// Its number right and its number in the wrong spot. A faulty scorer may print any integers.
    pub counts: [i32; 2],
    /// Its Sum, if it has one.
    pub sum: Option<i32>,
}

impl PrintedRow {
    /// The number right that it shows.
    #[inline]
    pub fn right(&self) -> i32 {
        self.counts[Column::Right as usize]
    }

    /// The number in the wrong spot that it shows.
    #[inline]
    pub fn wrong_spot(&self) -> i32 {
        self.counts[Column::WrongSpot as usize]
    }

    /// What it shows in `column`, if it has that column.
    #[inline]
    pub fn printed(&self, column: Column) -> Option<i32> {
        match column {
            Column::Right => Some(self.right()),
            Column::WrongSpot => Some(self.wrong_spot()),
            Column::Sum => self.sum,
        }
    }

    /// Whether it shows a Sum that is not its own two counts added up.
    #[inline]
    pub(crate) fn has_bad_sum(&self) -> bool {
        self.sum.is_some_and(|sum| sum != self.right().wrapping_add(self.wrong_spot()))
    }

    /// Whether either of its two counts is wrong for `code`. Sum is not looked at.
    pub(crate) fn has_wrong_count(&self, code: Code) -> bool {
        let truth = score(code, self.guess);
        self.counts != [truth.right, truth.wrong_spot].map(i32::from)
    }

    /// Whether any of its columns is wrong for `code`.
    pub(super) fn is_wrong(&self, code: Code) -> bool {
        self.has_wrong_count(code) || self.has_bad_sum()
    }
}

/// A table as it was printed.
#[derive(Clone, Debug)]
pub struct PrintedTable {
    pub(crate) code: Code,
    pub(crate) rows: Vec<PrintedRow>,
    /// The numbers of the lines that look like its rows but cannot be read.
    pub(crate) unreadable: Vec<usize>,
    /// Sentences that tell the user of each assumption that was made in reading it.
    pub(crate) notes: Vec<String>,
    /// The lists of numbers after it that may be its tallies.
    pub(crate) tallies: Vec<TallyList>,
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

    /// Whether it has at least half as many rows as a whole table of `size`.
    pub(crate) fn is_mostly_complete(&self, size: Size) -> bool {
        2 * self.rows.len() as u64 >= size.count()
    }
}

/// What a reader still holds when the output ends.
#[derive(Clone, Debug)]
pub struct Remainder {
    /// The tables that have not been taken yet.
    pub tables: Vec<PrintedTable>,
    /// The numbers of the lines that hold a row but belong to no table, such as a game's turns.
    pub strays: Vec<usize>,
    /// The strays that are wrong for the code that they show, in ascending order.
    pub wrong_strays: Vec<usize>,
}
