//! Checking programs' output.

use super::{Failure, files, send_progress, study};
use crate::blocks::Block;
use crate::messages::Sheet;
use parlour_check::output::wording::{Body, Section, full_report};
use parlour_check::output::{Findings, OutputChecker, check_file_count, sheet};
use parlour_play::link::Link;
use parlour_play::text::{BOM, printable};
use web_sys::File;

fn checker(link: &Link) -> Result<OutputChecker, Failure> {
    let codes = link.rule_choice()?.codes()?;
    Ok(OutputChecker::new(codes, link.code("code", &codes)?)?)
}

fn findings(checker: &OutputChecker, file: &File) -> Findings {
    checker.check(&printable(&file.name()), files::bytes(file), &mut ())
}

/// The full report on `file`, under the rules of `link`.
pub fn report(link: &Link, file: &File) -> Result<Vec<Block>, Failure> {
    let checker = checker(link)?;
    let report = full_report(&checker, &findings(&checker, file));
    let mut cards = Vec::from_iter(report.error.map(|error| vec![Block::Heading(error)]));
    for mut table in report.tables {
        // A terminal is read from its end and a page from its top, so the tallies go last.
        table.sections.sort_by_key(|it| matches!(it.body, Body::Tallies(_)));
        let top =
            [Block::Heading(table.verdict), Block::Note(table.place), Block::facts(table.facts)];
        cards.push(top.into_iter().chain(table.sections.into_iter().flat_map(section)).collect());
    }
    cards.extend(report.closing.into_iter().map(section));
    Ok(cards.into_iter().map(Block::Card).collect())
}

fn section(Section { title, prose, body }: Section) -> Vec<Block> {
    let mut blocks = vec![Block::Subheading(title.into())];
    blocks.extend((!prose.is_empty()).then(|| Block::Prose(prose.into())));
    match body {
        Body::Points(points) => {
            blocks.push(Block::List(points.into_iter().map(|it| (0, it)).collect()))
        }
        Body::Tallies(rows) => blocks.push(study::tallies(&rows)),
        Body::WrongRow(rows, working) => {
            blocks.extend([Block::facts(rows)].into_iter().chain(study::explain(&working)));
        }
        Body::Mistakes(mistakes) => blocks.extend(mistakes.into_iter().flat_map(|it| {
            let hint = Block::Prose(format!("Hint: {}", it.hint).into());
            [Block::Facts(vec![(it.name, it.account.into())]), hint]
        })),
    }
    blocks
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
