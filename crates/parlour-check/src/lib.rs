//! Finds the bug in someone else's Mastermind scorer, from the table that it prints.
//!
//! A *scorer* is the part of a program that compares a guess with the code. A *table* has a row for
//! every guess against one code, which shows the number right, the number in the wrong spot and
//! perhaps their Sum.
//!
//! - A [`Reader`] finds each [`PrintedTable`] in a program's output, whatever its layout. A caller
//!   that already has the rows uses [`PrintedTable::from_rows`].
//! - A [`Checker`] compares a table with the true scores and gives a [`Report`]. For a wrong table,
//!   the report's [`Diagnosis`] names the known mistakes that would print just those rows.
//! - The [`output`] module is what front ends use. It runs both steps on a whole output, given as
//!   bytes of plain text, CSV or JSON. It also puts the findings into words, and into a sheet for a
//!   whole class.
//! - The [`files`] module lists what is in an archive or among dropped files, for the page and the
//!   grader.
//!
//! Nothing here opens a file or starts a thread.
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

mod checker;
mod controls;
mod diagnose;
mod diagnosis;
pub mod files;
pub mod output;
mod printed_tallies;
mod read;
mod report;

pub use checker::Checker;
pub use controls::Controls;
pub use diagnose::Exposure;
pub use diagnosis::{Diagnosis, Mistake};
pub use printed_tallies::PrintedTally;
pub use read::{PrintedRow, PrintedTable, Reader, Remainder};
pub use report::Report;
