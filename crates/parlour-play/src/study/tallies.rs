//! Comparing how often each count should come up in a table with how often it does.

use crate::blocks::{Block, TableColumn};
use crate::words::{Phrase, Tone};
use parlour_games::mastermind::{Column, Tally};

/// The digits in the largest number of rows that a table can have.
const MOST_DIGITS: usize = 9;

/// A column's heading in the table.
pub fn heading(column: Column) -> &'static str {
    match column {
        Column::Right => "#right",
        Column::WrongSpot => "#right in wrong spot",
        Column::Sum => "Sum",
    }
}

/// How many rows should show `count` in `column`, and how many do.
pub(super) struct TallyRow {
    pub column: Column,
    pub count: usize,
    pub expected: u64,
    pub observed: u64,
}

/// The two tallies side by side for each of `columns`, the highest count first.
pub(super) fn compare(expected: &Tally, observed: &Tally, columns: &[Column]) -> Vec<TallyRow> {
    let mut rows = Vec::new();
    for &column in columns {
        let pairs = expected.column(column).iter().zip(observed.column(column));
        for (count, (&expected, &observed)) in pairs.enumerate().rev() {
            rows.push(TallyRow { column, count, expected, observed });
        }
    }
    rows
}

/// A table of the two tallies for each of `columns`, which says whether they agree.
pub fn tally_table(expected: &Tally, observed: &Tally, columns: &[Column]) -> Block {
    let cells = |row: TallyRow| {
        let agreement = if row.expected == row.observed {
            Phrase::new(Tone::Good, "yes")
        } else {
            Phrase::new(Tone::Bad, "NO")
        };
        vec![
            heading(row.column).into(),
            row.count.to_string().into(),
            row.expected.to_string().into(),
            row.observed.to_string().into(),
            agreement,
        ]
    };
    Block::Table {
        columns: vec![
            TableColumn::text("Column").with_width(heading(Column::WrongSpot).len()),
            TableColumn::numeric("Count"),
            TableColumn::numeric("Expected").with_width(MOST_DIGITS),
            TableColumn::numeric("In the table"),
            TableColumn::text("Agree"),
        ],
        rows: compare(expected, observed, columns).into_iter().map(cells).collect(),
    }
}
