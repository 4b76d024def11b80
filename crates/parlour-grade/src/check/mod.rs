//! Checking the tables in a program's output.

mod explain;
mod named;
mod output;
pub mod sheet;
pub mod wording;

pub use output::Audience;

use parlour_games::Invalid;
use parlour_games::mastermind::check::{Checker, Reader, Report};
use parlour_games::mastermind::{Code, Codes};
use std::io::Read;

/// Checks the output of any number of programs under one set of rules.
pub struct OutputChecker {
    codes: Codes,
    code: Option<Code>,
    checker: Checker,
}

/// What was found in one output.
#[derive(Debug, Default)]
pub struct Findings {
    /// What the output is called.
    pub name: String,
    /// One for each table.
    pub reports: Vec<Report>,
    /// Lines that hold a row and belong to no table.
    pub strays: Vec<usize>,
    /// Those of them that are wrong.
    pub wrong_strays: Vec<usize>,
    /// Why it could not be read, or not to its end.
    pub error: Option<String>,
}

impl Findings {
    /// The findings for an output that could not be read.
    pub fn unreadable(name: &str, error: impl ToString) -> Self {
        Self { name: name.into(), error: Some(error.to_string()), ..Self::default() }
    }

    /// Whether it was read, every table is right and complete, and no other row is wrong.
    pub fn is_ok(&self) -> bool {
        self.error.is_none()
            && self.wrong_strays.is_empty()
            && self.reports.iter().all(Report::is_ok)
    }
}

impl OutputChecker {
    /// A checker for tables of `codes`, whose rows need not show the `code` if it is given.
    pub fn new(codes: Codes, code: Option<Code>) -> Result<Self, Invalid> {
        Reader::new(codes, code)?;
        Ok(Self { codes, code, checker: Checker::new(codes) })
    }

    /// Reads the `output` called `name` to its end, and shows the `audience` what it prints.
    pub fn check(&self, name: &str, output: impl Read, audience: &mut impl Audience) -> Findings {
        match output::read(self, output, audience) {
            Ok(findings) => Findings { name: name.into(), ..findings },
            Err(error) => Findings::unreadable(name, error),
        }
    }
}
