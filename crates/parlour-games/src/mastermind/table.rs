//! The table of every guess scored against one code, and the tally of its columns.

use super::{Code, Score, Size, score};
use crate::invalid::{Invalid, require};

/// A score column of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    /// The number of symbols that are right.
    Right,
    /// The number of symbols that are in the wrong spot.
    WrongSpot,
    /// Those two numbers added up.
    Sum,
}

impl Column {
    /// The columns from left to right.
    pub const ALL: [Self; 3] = [Self::Right, Self::WrongSpot, Self::Sum];

    /// What this column shows for a score.
    #[inline]
    pub fn of(self, score: Score) -> u8 {
        match self {
            Self::Right => score.right,
            Self::WrongSpot => score.wrong_spot,
            Self::Sum => score.sum(),
        }
    }
}

/// How often each count comes up in each column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally([Vec<u64>; 3]);

impl Tally {
    /// A tally for codes of `size`, with nothing counted yet.
    pub fn empty(size: Size) -> Self {
        Self(Column::ALL.map(|_| vec![0; size.pegs() + 1]))
    }

    /// Notes that `count` came up in `column`, `times` times. A count above the number of pegs
    /// is ignored.
    #[inline]
    pub fn add(&mut self, column: Column, count: usize, times: u64) {
        if let Some(total) = self.0[column as usize].get_mut(count) {
            *total += times;
        }
    }

    /// The number of rows that show 0, 1, 2 and so on in a column.
    pub fn column(&self, column: Column) -> &[u64] {
        &self.0[column as usize]
    }
}

/// The table for one code. Its rows are worked out as they are read.
///
/// ```
/// use parlour_games::mastermind::{Column, Preset, Table};
///
/// let codes = Preset::Digits.rules().codes;
/// let table = Table::new(codes.size(), codes.parse("0120")?)?;
/// assert_eq!(table.tally().column(Column::Right), [6561, 2916, 486, 36, 1]);
/// # Ok::<(), parlour_games::Invalid>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Table {
    size: Size,
    code: Code,
}

impl Table {
    /// The longest table.
    pub const MOST_ROWS: u64 = 100_000_000;

    /// The table of every guess of `size` against `code`.
    ///
    /// # Errors
    /// If it has more than [`Table::MOST_ROWS`] rows, or the code is not of that size.
    pub fn new(size: Size, code: Code) -> Result<Self, Invalid> {
        let rows = size.count();
        require!(rows <= Self::MOST_ROWS, "{size} has {rows} rows; a table's limit is 100 million");
        require!(size.contains(code), "the code does not fit the rules");
        Ok(Self { size, code })
    }

    /// The size of its guesses.
    pub fn size(self) -> Size {
        self.size
    }

    /// The code that they are scored against.
    pub fn code(self) -> Code {
        self.code
    }

    /// Each guess with its score, lowest guess first.
    pub fn rows(self) -> impl Iterator<Item = (Code, Score)> {
        self.size.codes().map(move |guess| (guess, score(self.code, guess)))
    }

    /// Counts what the rows show.
    pub fn tally(self) -> Tally {
        let mut tally = Tally::empty(self.size);
        for (_, score) in self.rows() {
            for column in Column::ALL {
                tally.add(column, column.of(score).into(), 1);
            }
        }
        tally
    }
}
