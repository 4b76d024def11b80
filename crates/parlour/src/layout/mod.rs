//! The libraries' wording, laid out as lines for both front ends.

pub mod answers;
pub mod check;
#[cfg(unix)]
pub mod grade;
pub mod review;
pub mod stats;
pub mod strategy;
