//! `parlour check`: reading each file, and reporting in the form that is asked for.

mod files;
mod pipe;
mod relay;
mod sheet;
mod sheet_file;

use super::reports::ReportFolder;
use crate::args::CheckArgs;
use crate::exit::Exit;
use crate::layout;
use crate::printer::{Printer, warn};
use anyhow::{Context, Result};
use files::Input;
use parlour_check::output::wording::full_report;
use parlour_check::output::{Findings, OutputChecker, Reading};
use parlour_play::study::RowFormat;
use pipe::Pipe;
use rayon::prelude::*;
use relay::Relay;
use sheet::Sheet;
use sheet_file::SheetFile;
use std::fs::File;

/// Students are checked side by side in batches, so that memory does not grow with the class.
const BATCH: usize = 64;

/// Checks every file; one that cannot be read, or reported on, does not stop the rest.
pub fn run(args: &CheckArgs, out: &mut Printer) -> Result<Exit> {
    let codes = args.rules.codes()?;
    let code = args.code.as_deref().map(|code| codes.parse(code)).transpose().context("--code")?;
    let checker = OutputChecker::new(codes, code)?;
    let mut inputs = files::list(&args.paths, args.reports.as_deref())?;
    let sheet_file =
        args.out.as_deref().map(|path| SheetFile::new(path, args.format, &mut inputs, &checker));
    let mut sheet_file = sheet_file.transpose()?;
    // Left to start by itself, the pool would panic if there were no room for its threads.
    rayon::ThreadPoolBuilder::new().build_global().context("cannot start the threads")?;
    let mut folder =
        args.reports.as_deref().map(|it| ReportFolder::create(it, "check")).transpose()?;
    let format = args.format.unwrap_or(RowFormat::Text);
    let in_full = format == RowFormat::Text && args.paths.len() == 1 && !args.paths[0].is_dir();
    let mut sheet = Sheet::new(format, &inputs);
    out.say_all(sheet.opening())?;
    let mut exit = Exit::Done;
    for batch in files::by_student(&inputs).chunks(BATCH) {
        let check =
            |own: &&[Input]| checker.diagnose(own.iter().map(|it| read(&checker, it)).collect());
        let checked: Vec<Findings> =
            batch.par_iter().with_max_len(1).flat_map_iter(check).collect();
        for (input, findings) in batch.iter().copied().flatten().zip(&checked) {
            exit = exit.max(match findings.error {
                Some(_) => Exit::BadInput,
                None => Exit::from_check(findings.is_ok()),
            });
            let report = |look| layout::check::lines(full_report(&checker, findings), look);
            if let Some(Err(error)) =
                folder.as_mut().map(|folder| folder.write(&input.stem(), report))
            {
                warn(&format!("parlour: {error:#}"));
                exit = Exit::BadInput;
            }
            if let Some(sheet_file) = &mut sheet_file {
                sheet_file.add(&checker, findings)?;
            }
            match &findings.error {
                Some(error) if in_full => warn(&format!("parlour: {}: {error}", findings.name)),
                _ if in_full => out.say_all(report(out.look))?,
                _ => out.say_all(sheet.add(&checker, findings)?)?,
            }
        }
    }
    out.say_all(sheet.closing())?;
    sheet_file.map(SheetFile::write).transpose()?;
    Ok(exit)
}

fn read(checker: &OutputChecker, input: &Input) -> Reading {
    let name = &input.name();
    if let Some(obstacle) = &input.obstacle {
        return Reading::failed(name, obstacle);
    }
    match input.path.as_ref().map(File::open) {
        Some(Ok(file)) => checker.read(name, file, &mut ()),
        Some(Err(error)) => Reading::failed(name, error),
        None => checker.read(name, Pipe::stdin(), &mut Relay::default()),
    }
}
