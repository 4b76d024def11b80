//! Checking the tables in a program's output.

mod explain;
mod named;
pub mod sheet;
mod stream;
pub mod wording;

pub use stream::Audience;

use crate::{Checker, PrintedTable, Reader, Report};
use parlour_games::Invalid;
use parlour_games::mastermind::{Code, Codes};
use std::collections::HashSet;
use std::io::Read;

const MOST_FILES: usize = 100_000;

/// Refuses a class of too many `files`.
pub fn check_file_count(files: usize) -> Result<(), Invalid> {
    (files <= MOST_FILES)
        .then_some(())
        .ok_or(Invalid::new(format!("the limit is {MOST_FILES} files")))
}

/// Checks the output of any number of programs under one set of rules.
pub struct OutputChecker {
    /// The codes that the tables are written in.
    pub codes: Codes,
    code: Option<Code>,
    /// What judges each table.
    pub checker: Checker,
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
    /// The codes of the tables that its own were diagnosed with.
    pub codes_beside: Vec<Code>,
    /// Why it could not be read, or not to its end.
    pub error: Option<String>,
}

/// An output that has been read, and waits to be diagnosed.
#[derive(Default)]
pub struct Reading(Findings, Vec<PrintedTable>);

impl Reading {
    /// The tables that wait to be diagnosed.
    pub fn tables(&self) -> &[PrintedTable] {
        &self.1
    }

    /// An output that could not be read.
    pub fn failed(name: &str, error: impl ToString) -> Self {
        Self(
            Findings { name: name.into(), error: Some(error.to_string()), ..Findings::default() },
            Vec::new(),
        )
    }
}

impl Findings {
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

    /// Whether a right table for `code` proves little.
    pub fn is_weak(&self, code: Code) -> bool {
        self.checker.exposure(code).is_weak()
    }

    /// Reads and diagnoses one output.
    pub fn check(&self, name: &str, output: impl Read, audience: &mut impl Audience) -> Findings {
        self.diagnose(vec![self.read(name, output, audience)]).remove(0)
    }

    /// Reads the `output` called `name` to its end, and shows the `audience` what it prints.
    pub fn read(&self, name: &str, output: impl Read, audience: &mut impl Audience) -> Reading {
        self.read_for(self.code, name, output, audience)
    }

    /// As [`OutputChecker::read`], for rows that are for `code` if it is given.
    pub fn read_for(
        &self,
        code: Option<Code>,
        name: &str,
        output: impl Read,
        audience: &mut impl Audience,
    ) -> Reading {
        match stream::read(self, code, output, audience) {
            Ok((findings, tables)) => Reading(Findings { name: name.into(), ..findings }, tables),
            Err(error) => Reading::failed(name, error),
        }
    }

    /// Diagnoses outputs that seem to be by one student, together. If two tables among them are
    /// for one code, they are more likely by several programs, and each is taken alone.
    pub fn diagnose(&self, readings: Vec<Reading>) -> Vec<Findings> {
        let codes = Vec::from_iter(readings.iter().flat_map(|it| &it.1).map(PrintedTable::code));
        if readings.len() > 1 && codes.iter().collect::<HashSet<_>>().len() < codes.len() {
            return readings.into_iter().flat_map(|it| self.diagnose(vec![it])).collect();
        }
        let (mut all, mut tables) = (Vec::new(), Vec::new());
        for Reading(findings, own) in readings {
            all.push((findings, own.len()));
            tables.extend(own);
        }
        let mut reports = self.checker.check_together(&tables).into_iter();
        let completed = |(mut findings, count): (Findings, usize)| {
            findings.reports.extend(reports.by_ref().take(count));
            Findings { codes_beside: codes.clone(), ..findings }
        };
        all.into_iter().map(completed).collect()
    }
}
