//! Checking a program's whole output: finding its tables, and reporting on them.

mod checker;
mod explain;
mod findings;
mod instead;
mod named_cells;
mod other_rules;
mod recognise;
mod recognised;
mod replay;
mod report;
pub mod sheet;
mod stream;
mod verdict;

pub use checker::{OutputChecker, check_file_count};
pub use findings::{Findings, ParsedOutput};
pub use recognised::{CardGame, OtherRules, Recognised};
pub use report::full_report;
pub use stream::OutputListener;
