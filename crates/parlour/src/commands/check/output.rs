//! The rows of the sheet of `check`, and the file that `--out` may put them in.

use super::files::Input;
use crate::art::{Line, spans};
use crate::commands::sheet::{Rows, begins_with};
use crate::store::{atomic, own_files};
use anyhow::{Result, ensure};
use parlour_check::output::{Findings, OutputChecker, sheet};
use same_file::is_same_file;
use std::fs::File;
use std::path::Path;

/// How a sheet from an earlier run begins.
const SHEET_STARTS: [&str; 2] = ["file,", "[\n{\"file\""];
/// A longer name does not widen the column of names.
const WIDEST_NAME: usize = 50;

/// The rows for one file.
pub struct FileRows<'a> {
    pub checker: &'a OutputChecker,
    pub findings: &'a Findings,
    /// The width of the column of names, in text.
    pub name_width: usize,
}

impl Rows for FileRows<'_> {
    fn text(&self) -> Vec<Line> {
        let name = Line::from(self.findings.name.as_str()).padded(self.name_width);
        let verdicts = sheet::verdicts(self.checker, self.findings).into_iter();
        verdicts.map(|verdict| spans![name.clone(), "  ", verdict]).collect()
    }

    fn csv(&self) -> Result<Vec<String>> {
        sheet::rows(self.checker, self.findings).iter().map(|row| Ok(row.csv()?)).collect()
    }

    fn json(&self) -> Result<Vec<String>> {
        let rows = sheet::rows(self.checker, self.findings);
        rows.iter().map(|row| Ok(serde_json::to_string(row)?)).collect()
    }
}

/// The width of the column that holds the names of the `inputs`.
pub fn name_width(inputs: &[Input]) -> usize {
    let widths = inputs.iter().map(|input| Line::from(input.name()).width());
    widths.max().unwrap_or(0).min(WIDEST_NAME)
}

/// Refuses a `path` for the sheet that may hold a student's work. If an earlier sheet lies there,
/// it is taken out of the `inputs`.
pub fn claim(path: &Path, inputs: &mut Vec<Input>, checker: &OutputChecker) -> Result<()> {
    own_files::check_output("--out", path, None)?;
    let is_the_sheet = |input: &Input| {
        input.path.as_ref().is_some_and(|input| is_same_file(input, path).unwrap_or(false))
    };
    if atomic::is_replaced(path) && !begins_with(path, &SHEET_STARTS) {
        let has_a_table =
            File::open(path).is_ok_and(|file| !checker.check("", file, &mut ()).reports.is_empty());
        ensure!(
            !inputs.iter().any(is_the_sheet) && !has_a_table,
            "--out {}: that file may be a program's output; name another",
            path.display()
        );
    }
    inputs.retain(|input| !is_the_sheet(input));
    ensure!(!inputs.is_empty(), "--out {} is the only input", path.display());
    Ok(())
}
