//! The copy of the sheet that `--out` asks for.

use super::files::Input;
use super::sheet::Sheet;
use crate::art::Line;
use crate::store::{atomic, own_files};
use anyhow::{Context, Result, ensure};
use parlour_grade::check::{Findings, OutputChecker};
use parlour_play::study::RowFormat;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// Without this in front, Excel takes a CSV for the system's old encoding.
const BOM: &str = "\u{feff}";

/// A sheet that goes into its file once it is whole.
pub struct SheetFile<'a> {
    path: &'a Path,
    sheet: Sheet,
    lines: Vec<Line>,
    is_csv: bool,
}

impl<'a> SheetFile<'a> {
    /// Refuses a `path` that holds a student's work, and takes an earlier sheet out of `inputs`.
    pub fn new(
        path: &'a Path,
        format: Option<RowFormat>,
        inputs: &mut Vec<Input>,
        checker: &OutputChecker,
    ) -> Result<Self> {
        own_files::check_output("--out", path, None)?;
        let before = inputs.len();
        inputs.retain(|input| {
            !input
                .path
                .as_ref()
                .is_some_and(|it| same_file::is_same_file(it, path).unwrap_or(false))
        });
        if atomic::is_replaced(path) && !is_a_sheet(path) {
            let has_a_table = File::open(path)
                .is_ok_and(|file| !checker.check("", file, &mut ()).reports.is_empty());
            ensure!(
                inputs.len() == before && !has_a_table,
                "--out {}: that file may be a program's output; name another",
                path.display()
            );
        }
        ensure!(!inputs.is_empty(), "--out {} is the only input", path.display());
        let format = format.unwrap_or(match path.extension() {
            Some(it) if it.eq_ignore_ascii_case("csv") => RowFormat::Csv,
            Some(it) if it.eq_ignore_ascii_case("json") => RowFormat::Json,
            _ => RowFormat::Text,
        });
        let sheet = Sheet::new(format, inputs);
        Ok(Self { path, lines: sheet.opening(), sheet, is_csv: format == RowFormat::Csv })
    }

    /// Adds the rows for one file.
    pub fn add(&mut self, checker: &OutputChecker, findings: &Findings) -> Result<()> {
        self.lines.extend(self.sheet.add(checker, findings)?);
        Ok(())
    }

    /// Puts the file in place.
    pub fn write(mut self) -> Result<()> {
        self.lines.extend(self.sheet.closing());
        let written = atomic::replace(self.path, |out| {
            write!(out, "{}", if self.is_csv { BOM } else { "" })?;
            self.lines.iter().try_for_each(|line| writeln!(out, "{line}"))
        });
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }
}

/// Whether the file starts as a sheet in CSV or JSON does.
fn is_a_sheet(path: &Path) -> bool {
    let mut start = String::new();
    let _ = File::open(path).and_then(|file| file.take(9).read_to_string(&mut start));
    ["file,", "[\n{\"file\""].iter().any(|it| start.trim_start_matches(BOM).starts_with(it))
}
