//! Finds the tables in a program's output, whatever their layout and whatever surrounds them.
//!
//! Reading has four steps, which [`Reader`] drives:
//!
//! 1. [`tokens`] reduces each line to the numbers and codes on it.
//! 2. Lines are collected in a [`batch`], because one line alone is often ambiguous.
//! 3. [`learn`] finds the [`layout`] that has the best [`fit`] to the batch. The layout turns
//!    lines into rows.
//! 4. [`table_builder`] decides which rows belong to which table, and [`tallies`] reads the totals
//!    that the program printed under each.

mod batch;
mod fit;
mod guess_set;
mod labels;
mod layout;
mod learn;
mod line_kind;
mod printed;
mod printed_code;
mod reader;
mod row_group;
mod source_code;
mod table_builder;
mod tallies;
mod tokens;
mod vocabulary;

pub use printed::{PrintedRow, PrintedTable, Remainder};
pub use reader::Reader;
pub(crate) use tallies::{TallyEntry, TallyList};
