//! Checking programs' output: the report on one, or the sheet for several.

use super::outputs::{self, Output};
use super::reply::{Failure, send, send_progress};
use crate::messages::{Checked, Reply};
use parlour_check::Controls;
use parlour_check::output::{OutputChecker, full_report, sheet};
use parlour_play::blocks::Block;
use parlour_play::link::Link;
use parlour_play::text::BOM;
use parlour_play::words::counted;
use web_sys::File;

/// A file's line on the sheet has the verdicts on this many of its tables.
const MOST_VERDICTS: usize = 10;

fn checker(link: &Link) -> Result<OutputChecker, Failure> {
    let codes = link.codes()?;
    Ok(OutputChecker::new(codes, link.code("code", &codes)?)?.for_user_with(Controls::Fields))
}

/// The full report on the output at a `place` among those in `files`, under the rules of `link`.
pub fn report(link: &Link, files: &[File], place: usize) -> Result<Vec<Block>, Failure> {
    let (checker, outputs) = (checker(link)?, outputs::list(files)?);
    let output = outputs.get(place).ok_or("the files have changed; check them again")?;
    Ok(full_report(&checker, &output.check(&checker)))
}

/// The report on the one output in `files`, or the sheet for all of them, under the rules of `link`.
pub fn check(link: &Link, files: &[File]) -> Result<Checked, Failure> {
    let checker = checker(link)?;
    match &outputs::list(files)?[..] {
        [] => Err("there are only hidden files in that".into()),
        [output] => {
            let report = full_report(&checker, &output.check(&checker));
            Ok(Checked { report, ..Checked::default() })
        }
        outputs => send_sheet(&checker, outputs),
    }
}

/// Sends each line of the sheet as soon as it is made, since the page may end this worker at any time.
/// What it gives back is the last part, which has no line.
fn send_sheet(checker: &OutputChecker, outputs: &[Output]) -> Result<Checked, Failure> {
    let mut csv = format!("{BOM}{}\n", sheet::CSV_HEADING);
    let mut right = 0;
    for (output, done) in outputs.iter().zip(1..) {
        let findings = output.check(checker);
        right += usize::from(findings.is_ok());
        let mut verdicts = sheet::verdicts(checker, &findings);
        if verdicts.len() > MOST_VERDICTS {
            let hidden = verdicts.split_off(MOST_VERDICTS).len();
            verdicts.push(format!("and {hidden} more").into());
        }
        for row in sheet::rows(checker, &findings) {
            csv.extend([row.csv()?.as_str(), "\n"]);
        }
        verdicts.insert(0, findings.name.into());
        let report = summary(right, done, outputs.len());
        send(&Reply::SoFar(Checked {
            report,
            lines: vec![verdicts],
            csv: std::mem::take(&mut csv),
        }));
        send_progress(done as u64, outputs.len() as u64);
    }
    Ok(Checked { report: summary(right, outputs.len(), outputs.len()), ..Checked::default() })
}

/// What stands over a sheet that is `done` for so many of `all` the files.
fn summary(right: usize, done: usize, all: usize) -> Vec<Block> {
    let mut blocks = vec![Block::Heading(format!("Right: {right} of {}", counted(done, "file")))];
    if done < all {
        let left = counted(all - done, "more file");
        blocks.push(Block::paragraph(format!("Stopped, with {left} not checked.")));
    }
    blocks
}
