//! For students: the table, its answer key, and the working behind one score.

mod answers;
mod reasoning;
mod rows;
mod working;

pub use answers::{Answers, TallyRow, compare, heading};
pub use reasoning::Argument;
pub use rows::{RowFormat, write_rows};
pub use working::Working;
