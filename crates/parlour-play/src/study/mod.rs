//! Material for students: the table of scores, its answer key, and the explanation of one score.

mod answers;
mod explanation;
mod reasoning;
mod rows;
mod tallies;

pub use answers::Answers;
pub use explanation::ScoreExplanation;
pub use rows::{RowFormat, write_rows};
pub use tallies::{heading, tally_table};
