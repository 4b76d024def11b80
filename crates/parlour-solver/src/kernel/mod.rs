//! Scores hundreds of guesses at once, with one *bit* of a vector for each guess.
//!
//! A [`Panel`] holds a row of bits for each feature, with a 1 for each guess that has it. To score
//! a code against them all, the rows of the code's features are loaded and added up with logic
//! gates, as a circuit would. Counters built the same way give every guess's part sizes.
//!
//! One bit position of a vector is a *lane*, and stands for one guess. A number for each lane is
//! held as a list of vectors, one for each binary *digit*, lowest first.
//!
//! Most guesses are never scored, as [`bags`] rules out hundreds at a time.
//!
//! The algorithms are written once, over [`bits::Bits`]. Each instruction set has a thin file.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod bag_bounds;
mod bags;
mod bits;
mod block;
mod counters;
mod dispatch;
mod group;
mod kept;
mod least_largest;
mod panel;
mod partition;
mod parts;
mod portable;
mod scan;
mod sieve;
mod sifted;
mod sizes;
mod sum_groups;
mod task;
#[cfg(test)]
mod tests;

pub(crate) use bags::Bags;
pub use dispatch::Kernel;
pub(crate) use panel::Panel;
pub(crate) use partition::Partition;
pub(crate) use scan::Scan;
pub(crate) use sieve::Sieve;
pub(crate) use sifted::SiftedScan;
pub(crate) use sizes::Next;
