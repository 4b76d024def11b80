//! Files that Parlour writes and reads back.

pub mod atomic;
pub mod strategy;
