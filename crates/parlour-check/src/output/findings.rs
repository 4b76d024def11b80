//! What is known of one output, before its tables are checked and after.

use super::recognised::Recognised;
use crate::{PrintedTable, Report};
use parlour_games::mastermind::Code;

/// What was found in one output.
#[derive(Debug, Default)]
pub struct Findings {
    /// What the output is called.
    pub name: String,
    /// A report for each table.
    pub reports: Vec<Report>,
    /// The numbers of the lines that hold a row but belong to no table.
    pub strays: Vec<usize>,
    /// Those of the `strays` whose row is wrong.
    pub wrong_strays: Vec<usize>,
    /// The codes of all the tables that were diagnosed together, in this output or in another.
    pub codes_diagnosed_together: Vec<Code>,
    /// Why the output could not be read, or not to its end.
    pub error: Option<String>,
    /// What the output is, if it is known to be something else than the table that was asked for.
    pub recognised: Option<Recognised>,
}

impl Findings {
    /// Whether it was read, every table is right and complete, and no other row is wrong.
    pub fn is_ok(&self) -> bool {
        self.error.is_none()
            && self.recognised.is_none()
            && self.wrong_strays.is_empty()
            && self.reports.iter().all(Report::is_ok)
    }
}

/// An output that has been read, and whose tables wait to be diagnosed.
#[derive(Default)]
pub struct ParsedOutput {
    /// It has reports only if the output was so long that its first tables were checked on the way.
    pub(super) findings: Findings,
    pub(super) tables: Vec<PrintedTable>,
}

impl ParsedOutput {
    /// An output that could not be read.
    pub fn failed(name: &str, error: impl ToString) -> Self {
        let findings =
            Findings { name: name.into(), error: Some(error.to_string()), ..Findings::default() };
        Self { findings, tables: Vec::new() }
    }

    /// The tables that wait to be diagnosed.
    pub fn tables(&self) -> &[PrintedTable] {
        &self.tables
    }
}
