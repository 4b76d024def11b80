//! The answer key: how often each count must come up in the table, found by counting arguments.
//!
//! Nothing here runs the scorer, so the key is an independent check on it. Each argument is
//! kept as data, for a front end to put into words.
//!
//! ```
//! use parlour_games::mastermind::{Preset, Table, answers::AnswerKey};
//!
//! let codes = Preset::Digits.rules().codes;
//! let table = Table::new(codes.size(), codes.parse("0120")?)?;
//! assert_eq!(AnswerKey::new(table).expected(), table.tally());
//! # Ok::<(), parlour_games::Invalid>(())
//! ```

mod counting;
mod right;
mod sum;
mod wrong_spot;

pub use right::RightCase;
pub use sum::SumCase;
pub use wrong_spot::Leftover;

use super::{Column, Size, Table, Tally};

/// The counting arguments for one table.
#[derive(Clone, Debug)]
pub struct AnswerKey {
    size: Size,
    /// One case for each number right, from 0 up.
    pub right: Vec<RightCase>,
    /// The kinds of guess, by the symbols that they hold.
    pub sum: Vec<SumCase>,
    /// What can be left of the code once the right spots are set aside, shortest first.
    pub wrong_spot: Vec<Leftover>,
}

impl AnswerKey {
    /// Works out the arguments for `table`.
    pub fn new(table: Table) -> Self {
        let size = table.size();
        let code: Vec<u8> = table.code().symbols().collect();
        Self {
            size,
            right: right::cases(size),
            sum: sum::cases(size, &code),
            wrong_spot: wrong_spot::leftovers(size, &code),
        }
    }

    /// What the arguments add up to.
    pub fn expected(&self) -> Tally {
        let mut tally = Tally::empty(self.size);
        for (right, case) in self.right.iter().enumerate() {
            tally.add(Column::Right, right, case.guesses());
        }
        for case in &self.sum {
            tally.add(Column::Sum, case.shared, case.guesses());
        }
        for leftover in &self.wrong_spot {
            for shared in 0..=leftover.symbols.len() {
                tally.add(Column::WrongSpot, shared, leftover.ways * leftover.none_right(shared));
            }
        }
        tally
    }
}
