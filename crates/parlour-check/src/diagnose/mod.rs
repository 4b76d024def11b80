//! Works out which mistakes in a scorer would print a wrong table.
//!
//! The method is to simulate faulty scorers, and see which of them print the same rows.
//!
//! - [`faults`] is the catalogue of mistakes, and a [`scorer`] is a style of program together with
//!   some of them. [`generate`] lists the combinations that make sense.
//! - [`simulate`] gives the counts that a scorer prints, by way of [`loops`], [`formula`] or
//!   [`lookup`].
//! - [`search`] finds the simplest scorers that print a program's tables. It tests each with a
//!   [`matcher`], and tells them apart with [`probes`].
//! - [`explain`] turns the result into a diagnosis. It adds what [`columns`] can tell with no
//!   search, and the [`symptoms`] if the cause is not certain.

mod cache;
mod columns;
mod explain;
mod exposure;
mod faults;
mod formula;
mod generate;
mod known_scorers;
mod lookup;
mod loops;
mod matcher;
mod probes;
mod scorer;
mod search;
mod simulate;
mod symptoms;
mod working_copies;

pub(crate) use explain::add_diagnoses;
pub use exposure::Exposure;
pub(crate) use known_scorers::KnownScorers;
pub(crate) use search::mistakes_that_fit;
