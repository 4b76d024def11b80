//! Checking a program's whole output: finding its tables, and reporting on them.

mod checker;
mod explain;
mod findings;
mod named_cells;
mod report;
pub mod sheet;
mod stream;
mod verdict;

pub use checker::{OutputChecker, check_file_count};
pub use findings::{Findings, ParsedOutput};
pub use report::full_report;
pub use stream::OutputListener;
