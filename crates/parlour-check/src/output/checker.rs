//! The way in to checking outputs: read each one, then diagnose a student's outputs together.

use super::findings::{Findings, ParsedOutput};
use super::recognise::FirstReading;
use super::replay::{EachLineOnce, Recorder};
use super::stream::{self, OutputListener};
use crate::{Checker, Controls, PrintedTable, Reader};
use parlour_games::Invalid;
use parlour_games::mastermind::{Code, Codes};
use std::collections::HashSet;
use std::io::Read;

const MOST_FILES: usize = 100_000;

/// Refuses a class of too many `files`.
pub fn check_file_count(files: usize) -> Result<(), Invalid> {
    if files > MOST_FILES {
        return Err(Invalid::new(format!("the limit is {MOST_FILES} files")));
    }
    Ok(())
}

/// Checks the output of any number of programs under one set of rules.
pub struct OutputChecker {
    /// The codes that the tables are written in.
    pub codes: Codes,
    /// The code of any rows that do not show theirs.
    code: Option<Code>,
    pub(super) controls: Controls,
    /// What judges each table.
    pub checker: Checker,
}

impl OutputChecker {
    /// A checker for tables of `codes`, whose rows need not show the `code` if it is given.
    pub fn new(codes: Codes, code: Option<Code>) -> Result<Self, Invalid> {
        // Rules that no table can be read under are refused now, rather than for every output.
        Reader::new(codes, code)?;
        Ok(Self { codes, code, controls: Controls::Absent, checker: Checker::new(codes) })
    }

    /// The same checker, whose advice may point to these `controls`.
    #[must_use]
    pub fn for_user_with(self, controls: Controls) -> Self {
        Self { controls, ..self }
    }

    /// Whether a right table for `code` proves little.
    pub fn is_weak(&self, code: Code) -> bool {
        self.checker.exposure(code).is_weak()
    }

    /// Reads and diagnoses one output.
    pub fn check(
        &self,
        name: &str,
        output: impl Read,
        listener: &mut impl OutputListener,
    ) -> Findings {
        self.diagnose(vec![self.read(name, output, listener)]).remove(0)
    }

    /// Reads the `output` called `name` to its end, and tells the `listener` of each line. If it is not
    /// the table that was asked for, this also tries to recognise what it is.
    pub fn read(
        &self,
        name: &str,
        output: impl Read,
        listener: &mut impl OutputListener,
    ) -> ParsedOutput {
        let (mut output, mut listener) = (Recorder::new(output), EachLineOnce::new(listener));
        let mut parsed = self.read_for(self.code, name, &mut output, &mut listener);
        if let Some((start, rest)) = output.into_parts() {
            let first = FirstReading { codes: self.codes, code: self.code, parsed: &parsed };
            parsed.findings.recognised = first.recognise(&start, rest, &mut listener.rewound());
        }
        parsed
    }

    /// Reads the `output` under the checker's rules alone, with `code` in place of the checker's own.
    pub fn read_for(
        &self,
        code: Option<Code>,
        name: &str,
        output: impl Read,
        listener: &mut impl OutputListener,
    ) -> ParsedOutput {
        match stream::read(&self.checker, self.codes, code, self.controls, output, listener) {
            Ok(mut parsed) => {
                parsed.findings.name = name.into();
                parsed
            }
            Err(error) => ParsedOutput::failed(name, error),
        }
    }

    /// Diagnoses `outputs` that seem to be by one student, together. If two tables among them are
    /// for one code, they are more likely by several programs, and each output is taken alone.
    pub fn diagnose(&self, outputs: Vec<ParsedOutput>) -> Vec<Findings> {
        let codes: Vec<Code> =
            outputs.iter().flat_map(ParsedOutput::tables).map(PrintedTable::code).collect();
        let distinct_codes: HashSet<&Code> = codes.iter().collect();
        if outputs.len() > 1 && distinct_codes.len() < codes.len() {
            return outputs.into_iter().flat_map(|output| self.diagnose(vec![output])).collect();
        }

        let (mut all_findings, mut table_counts, mut tables) = (Vec::new(), Vec::new(), Vec::new());
        for output in outputs {
            all_findings.push(output.findings);
            table_counts.push(output.tables.len());
            tables.extend(output.tables);
        }
        let mut reports = self.checker.check_together(&tables).into_iter();
        for (findings, table_count) in all_findings.iter_mut().zip(table_counts) {
            findings.reports.extend(reports.by_ref().take(table_count));
            findings.codes_diagnosed_together.clone_from(&codes);
        }
        all_findings
    }
}
