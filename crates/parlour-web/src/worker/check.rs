//! Checking programs' output: the report on one file, or the sheet for several.

use super::files;
use super::reply::{Failure, send_progress};
use crate::messages::Sheet;
use parlour_check::output::{Findings, OutputChecker, check_file_count, full_report, sheet};
use parlour_play::blocks::Block;
use parlour_play::link::Link;
use parlour_play::text::{BOM, printable};
use web_sys::File;

fn checker(link: &Link) -> Result<OutputChecker, Failure> {
    let codes = link.codes()?;
    Ok(OutputChecker::new(codes, link.code("code", &codes)?)?)
}

fn findings(checker: &OutputChecker, file: &File) -> Findings {
    checker.check(&printable(&file.name()), files::bytes(file), &mut ())
}

/// The full report on `file`, under the rules of `link`.
pub fn report(link: &Link, file: &File) -> Result<Vec<Block>, Failure> {
    let checker = checker(link)?;
    Ok(full_report(&checker, &findings(&checker, file)))
}

/// The sheet for `files`, under the rules of `link`.
pub fn sheet(link: &Link, files: &[File]) -> Result<Sheet, Failure> {
    check_file_count(files.len())?;
    let checker = checker(link)?;
    let (mut verdicts, mut csv) = (Vec::new(), format!("{BOM}{}\n", sheet::CSV_HEADING));
    let mut right = 0;
    for (file, done) in files.iter().zip(1..) {
        let findings = findings(&checker, file);
        right += usize::from(findings.is_ok());
        verdicts.push(sheet::verdicts(&checker, &findings));
        for row in sheet::rows(&checker, &findings) {
            csv.extend([row.csv()?.as_str(), "\n"]);
        }
        send_progress(done, files.len() as u64);
    }
    Ok(Sheet { summary: format!("Right: {right} of {} files", files.len()), verdicts, csv })
}
