//! The copy of the sheet that `--out` asks for.

use super::files::Input;
use super::sheet::Sheet;
use crate::art::Line;
use crate::store::{atomic, own_files, sheet};
use anyhow::{Result, ensure};
use parlour_check::output::{Findings, OutputChecker};
use parlour_play::study::RowFormat;
use std::fs::File;
use std::path::Path;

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
        if atomic::is_replaced(path) && !sheet::begins_with(path, &["file,", "[\n{\"file\""]) {
            let has_a_table = File::open(path)
                .is_ok_and(|file| !checker.check("", file, &mut ()).reports.is_empty());
            ensure!(
                inputs.len() == before && !has_a_table,
                "--out {}: that file may be a program's output; name another",
                path.display()
            );
        }
        ensure!(!inputs.is_empty(), "--out {} is the only input", path.display());
        let format = format.unwrap_or(match () {
            () if sheet::has_extension(path, "csv") => RowFormat::Csv,
            () if sheet::has_extension(path, "json") => RowFormat::Json,
            () => RowFormat::Text,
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
        sheet::write(self.path, self.is_csv, &self.lines)
    }
}
