//! Finding the bug in someone else's scorer, from the table that it prints.
//!
//! A [`Reader`] finds the tables in a program's output. A [`Checker`] compares one with the
//! truth, and looks for a faulty scorer that would have printed it.
//!
//! ```
//! use parlour_games::mastermind::Preset;
//! use parlour_check::{Checker, Reader};
//!
//! let codes = Preset::Digits.rules().codes;
//! let mut reader = Reader::new(codes, None)?;
//! for line in ["Code Guess Right Wrong", "0120 0000 2 0", "0120 0001 1 3"] {
//!     reader.read_line(line)?;
//! }
//! let table = reader.finish()?.tables.remove(0);
//! let report = Checker::new(codes).check(&table);
//! assert_eq!((report.rows, report.wrong, report.missing), (2, 1, 9998));
//! # Ok::<(), parlour_games::Invalid>(())
//! ```
#![forbid(unsafe_code)]

mod claims;
mod diagnose;
pub mod output;
mod read;
mod report;

pub use claims::PrintedTally;
pub use diagnose::{Diagnosis, Exposure, Mistake};
pub use read::{PrintedRow, PrintedTable, Reader, Remainder};
pub use report::Report;

use diagnose::Diagnoser;
use parlour_games::mastermind::{Code, Codes};

/// Checks tables of one size. It can be shared between threads.
#[derive(Debug)]
pub struct Checker {
    codes: Codes,
    diagnoser: Diagnoser,
}

impl Checker {
    /// A checker for tables of `codes`.
    pub fn new(codes: Codes) -> Self {
        Self { codes, diagnoser: Diagnoser::new(codes) }
    }

    /// Compares `table` with the truth and, if it is wrong, works out why.
    pub fn check(&self, table: &PrintedTable) -> Report {
        self.check_together(std::slice::from_ref(table)).remove(0)
    }

    /// As [`Checker::check`], for several `tables` of one program. An explanation must fit all.
    pub fn check_together(&self, tables: &[PrintedTable]) -> Vec<Report> {
        let count = |(table, next)| Report::count(self.codes.size(), table, tables.get(next));
        let mut reports = Vec::from_iter(tables.iter().zip(1..).map(count));
        self.diagnoser.diagnose(tables, &mut reports);
        reports
    }

    /// How much a right table for `code` proves.
    pub fn exposure(&self, code: Code) -> Exposure {
        self.diagnoser.exposure(code)
    }

    /// The few codes that between them expose every known fault.
    pub fn searching_codes(&self) -> &[Code] {
        self.diagnoser.searching_codes()
    }
}
