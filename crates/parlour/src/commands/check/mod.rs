//! `parlour check`: reading each file, and reporting in the form that is asked for.

mod files;
mod named;
mod pipe;
mod relay;
mod report;
mod sheet;
mod source;

use super::Exit;
use crate::art::{Line, Look};
use crate::cli::{CheckArgs, TableFormat};
use crate::printer::{Printer, aside};
use anyhow::{Context, Result};
use files::{Input, ReportFolder};
use parlour_games::mastermind::check::{Checker, Reader, Report};
use parlour_games::mastermind::{Code, Codes};
use rayon::prelude::*;
use sheet::Sheet;

/// Files are checked side by side in batches, so that memory does not grow with the class.
const BATCH: usize = 64;

/// What one run checks against.
pub struct Examiner {
    codes: Codes,
    code: Option<Code>,
    checker: Checker,
}

/// What was found in one file.
#[derive(Default)]
struct Findings {
    file: String,
    reports: Vec<Report>,
    /// Lines that hold a row and belong to no table.
    strays: Vec<usize>,
    /// Why the file could not be read, or not to its end.
    error: Option<String>,
}

impl Findings {
    fn exit(&self) -> Exit {
        match self.error {
            Some(_) => Exit::BadInput,
            None => Exit::from_check(self.reports.iter().all(Report::is_ok)),
        }
    }
}

/// Checks every file; one that cannot be read does not stop the rest.
pub fn run(args: &CheckArgs, out: &mut Printer) -> Result<Exit> {
    let codes = args.rules.codes()?;
    let code = args.code.as_deref().map(|code| codes.parse(code)).transpose().context("--code")?;
    Reader::new(codes, code)?;
    let examiner = Examiner::new(codes, code);
    let inputs = files::list(&args.paths, args.reports.as_deref())?;
    let mut folder = args.reports.as_deref().map(ReportFolder::create).transpose()?;
    let in_full =
        args.format == TableFormat::Text && args.paths.len() == 1 && !args.paths[0].is_dir();
    let mut sheet = Sheet::start(args.format, &inputs, out)?;
    let mut exit = Exit::Done;
    for batch in inputs.chunks(BATCH) {
        let checked: Vec<Findings> =
            batch.par_iter().with_max_len(1).map(|input| examiner.examine(input)).collect();
        for (input, findings) in batch.iter().zip(&checked) {
            exit = exit.max(findings.exit());
            if let Some(folder) = &mut folder {
                folder.write(input, |look| report::full(&examiner, findings, look))?;
            }
            match &findings.error {
                Some(error) if in_full => aside(&format!("parlour: {}: {error}", findings.file)),
                _ if in_full => out.say_all(report::full(&examiner, findings, out.look))?,
                _ => sheet.add(&examiner, findings, out)?,
            }
        }
    }
    sheet.finish(out)?;
    Ok(exit)
}

impl Examiner {
    /// An examiner for tables of `codes`, whose rows need not show the `code` if it is given.
    pub fn new(codes: Codes, code: Option<Code>) -> Self {
        Self { codes, code, checker: Checker::new(codes) }
    }

    /// The full report on a program's `output`.
    pub fn report_on(&self, output: &[u8]) -> Result<Vec<Line>> {
        let mut findings = Findings::default();
        source::read_from(output, None, self, &mut findings)?;
        Ok(report::full(self, &findings, Look::PLAIN))
    }

    fn examine(&self, input: &Input) -> Findings {
        let mut findings = Findings { file: input.name(), ..Findings::default() };
        if let Err(error) = source::read(self, input, &mut findings) {
            findings.reports.clear();
            findings.error = Some(format!("{error:#}"));
        }
        findings
    }
}
