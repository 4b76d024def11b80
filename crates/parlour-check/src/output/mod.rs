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
pub use findings::ParsedOutput as Reading; // MOVE CALLERS
pub use findings::{Findings, ParsedOutput};
pub use report::full_report;
pub use stream::OutputListener;

// MOVE CALLERS
#[allow(missing_docs)]
pub mod wording {
    pub use super::report::full_report;
    pub(super) use super::verdict::{problem_lines, unreadable, verdict};
}
