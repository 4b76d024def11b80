//! `parlour check`: reading each file, and reporting in the form that is asked for.

mod files;
mod output;
mod pipe;
mod relay;
mod students;

use super::reports::ReportFolder;
use super::sheet::{Sheet, format_of};
use crate::args::CheckArgs;
use crate::exit::Exit;
use crate::printer::{Printer, warn};
use anyhow::{Context, Result, ensure};
use files::{Input, Source};
use output::FileRows;
use parlour_check::Controls;
use parlour_check::output::sheet::CSV_HEADING;
use parlour_check::output::{Findings, OutputChecker, ParsedOutput, full_report};
use parlour_play::study::RowFormat;
use pipe::Pipe;
use rayon::prelude::*;
use relay::Relay;
use same_file::is_same_file;
use std::fs::File;
use students::Student;

/// Students are checked side by side in batches, so that memory does not grow with the class.
const BATCH: usize = 64;

/// Checks every file; one that cannot be read, or reported on, does not stop the rest.
pub fn run(args: &CheckArgs, out: &mut Printer) -> Result<Exit> {
    let codes = args.rules.codes()?;
    let code = args.code.as_deref().map(|code| codes.parse(code)).transpose().context("--code")?;
    let checker = OutputChecker::new(codes, code)?.for_user_with(Controls::Flags);
    let sheets = args.out.as_deref().map(output::claim).transpose()?.unwrap_or_default();
    let students = students::list(args, |input| {
        sheets.iter().any(|sheet| is_same_file(input, sheet).unwrap_or(false))
    })?;
    let mut sheet_file = None;
    if let Some(path) = &args.out {
        ensure!(!students.is_empty(), "--out {} is the only input", path.display());
        sheet_file = Some((Sheet::new(args.format.unwrap_or(format_of(path)), CSV_HEADING), path));
    }
    // Left to start by itself, the pool would panic if there were no room for its threads.
    rayon::ThreadPoolBuilder::new().build_global().context("cannot start the threads")?;
    let mut reports =
        args.reports.as_deref().map(|path| ReportFolder::create(path, "check")).transpose()?;
    let format = args.format.unwrap_or(RowFormat::Text);
    let is_one_file = matches!(&students[..], [Student::Files(_)])
        && matches!(&args.paths[..], [path] if !path.is_dir());
    let in_full = format == RowFormat::Text && is_one_file;
    let name_width = output::name_width(&students);
    let mut sheet = Sheet::new(format, CSV_HEADING);
    out.say_all(sheet.take_lines())?;
    let mut exit = Exit::Done;
    let mut students = students.into_iter();
    while students.len() > 0 {
        let batch: Vec<Student> = students.by_ref().take(BATCH).collect();
        let batch = batch.into_par_iter().with_max_len(1);
        let checked: Vec<_> =
            batch.flat_map_iter(|student| check_student(&checker, student)).collect();
        for (stem, findings) in &checked {
            exit = exit.max(match findings.error {
                Some(_) => Exit::BadInput,
                None => Exit::from_check(findings.is_ok()),
            });
            let report = || full_report(&checker, findings);
            if let Some(reports) = &mut reports
                && let Err(error) = reports.claim(stem).write(&report())
            {
                warn(&format!("parlour: {error:#}"));
                exit = Exit::BadInput;
            }
            let rows = FileRows { checker: &checker, findings, name_width };
            if let Some((sheet, _)) = &mut sheet_file {
                sheet.add(&rows)?;
            }
            match &findings.error {
                Some(error) if in_full && findings.recognised.is_none() => {
                    warn(&format!("parlour: {}: {error}", findings.name))
                }
                _ if in_full => out.report(&report())?,
                _ => {
                    sheet.add(&rows)?;
                    out.say_all(sheet.take_lines())?;
                }
            }
        }
    }
    out.say_all(sheet.finish())?;
    if let Some((sheet, path)) = sheet_file {
        sheet.save(path)?;
    }
    Ok(exit)
}

/// The findings on each file of a `student`, with what to call its report.
fn check_student(checker: &OutputChecker, student: Student) -> Vec<(String, Findings)> {
    let inputs = student.into_inputs();
    let findings = checker.diagnose(inputs.iter().map(|input| read(checker, input)).collect());
    inputs.iter().map(Input::stem).zip(findings).collect()
}

fn read(checker: &OutputChecker, Input { name, source, .. }: &Input) -> ParsedOutput {
    match source {
        Source::StandardInput => checker.read(name, Pipe::stdin(), &mut Relay::default()),
        Source::File(path) => match File::open(path) {
            Ok(file) => checker.read(name, file, &mut ()),
            Err(error) => ParsedOutput::failed(name, error),
        },
        Source::Bytes(bytes) => checker.read(name, &bytes[..], &mut ()),
        Source::Nothing(why) => ParsedOutput::failed(name, why),
    }
}
