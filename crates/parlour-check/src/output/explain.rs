//! The sections of a report that say why a table is wrong, or how much a right one proves.

use super::wording::{Body, Section, paragraph, section};
use super::{Findings, OutputChecker};
use crate::{Diagnosis, PrintedRow};
use parlour_games::mastermind::{Code, Codes, Column, score};
use parlour_play::study::Working;
use parlour_play::words::{Phrase, Tone};

/// A wrong row beside the right one.
pub(super) fn simplest(codes: &Codes, code: Code, row: &PrintedRow) -> Section {
    let truth = score(code, row.guess);
    let cells = |count: &dyn Fn(Column) -> Option<i32>| {
        let columns = Column::ALL.into_iter().zip(["right", "in the wrong spot", "in Sum"]);
        let shown = columns.filter(|&(column, _)| row.printed(column).is_some());
        let cells = shown.filter_map(|(column, words)| Some(format!("{} {words}", count(column)?)));
        cells.collect::<Vec<_>>().join(", ")
    };
    let (code_text, guess_text) = (codes.spell(code), codes.spell(row.guess));
    let case = format!(
        "Step through the code {code_text} with the guess {guess_text} (line {}).",
        row.line
    );
    let rows = [
        ("You printed:", Phrase::new(Tone::Bad, cells(&|column| row.printed(column)))),
        ("It should be:", Phrase::new(Tone::Good, cells(&|column| Some(column.of(truth).into())))),
    ];
    section(
        "The simplest wrong row",
        case,
        Body::WrongRow(rows, Working::new(*codes, code, row.guess)),
    )
}

/// What is certain is stated. What is not comes after the facts, as a likeness.
pub(super) fn diagnosis(codes: &Codes, diagnosis: &Diagnosis) -> Vec<Section> {
    let mut sections = Vec::new();
    if !diagnosis.symptoms.is_empty() {
        let prose = match diagnosis.explanations.is_empty() {
            true => "No fault that Parlour knows gives these rows.",
            false => "",
        };
        sections.push(section(
            "What the wrong rows have in common",
            prose,
            Body::Points(diagnosis.symptoms.clone()),
        ));
    }
    for (index, explanation) in diagnosis.explanations.iter().enumerate() {
        let these = match explanation.len() {
            1 => "this mistake".into(),
            mistakes => format!("these {mistakes} mistakes"),
        };
        let (title, prose) = match index {
            0 if diagnosis.is_certain => (
                "Diagnosis",
                format!("A program with {these} prints just what yours does, on every row."),
            ),
            0 => (
                "Not certain",
                format!(
                    "On these rows your scorer behaves like one with {these}. The cause may be another."
                ),
            ),
            _ => ("Or else", format!("A scorer with {these} fits too.")),
        };
        sections.push(section(title, prose, Body::Mistakes(explanation.clone())));
    }
    if let Some(code) = diagnosis.deciding_code {
        let code = codes.spell(code);
        let advice =
            format!("Add the table for the code {code} to the same output, and check it again.");
        sections.push(paragraph("To learn more", advice));
    }
    if let Some(sum) = &diagnosis.sum {
        sections.push(section("The Sum column", "", Body::Mistakes(vec![sum.clone()])));
    }
    sections
}

/// How much right rows for `code` prove, and which codes that are not in `findings` would prove more.
pub(super) fn proof(rules: &OutputChecker, findings: &Findings, code: Code) -> Option<Section> {
    let exposure = rules.checker.exposure(code);
    let (code, hidden, known) = (rules.codes.spell(code), exposure.hidden, exposure.known);
    let faults = format!("of the {known} faults that Parlour knows");
    let mut prose = match hidden {
        _ if known == 0 => return None,
        0 => format!("A whole table for {code} exposes each {faults}, taken alone."),
        _ if exposure.is_weak() => {
            format!("Little: {code} is a weak code. It hides {hidden} {faults}.")
        }
        _ => format!("The code {code} hides {hidden} {faults}."),
    };
    let is_new = |code: &&Code| {
        !findings.codes_beside.contains(code)
            && findings.reports.iter().all(|report| report.code != **code)
    };
    let better = rules.checker.searching_codes().iter().filter(is_new);
    let better = Vec::from_iter(better.map(|&it| rules.codes.spell(it)));
    if hidden > 0 && !better.is_empty() {
        prose += &format!(" To expose them all, check {}.", better.join(" and "));
    }
    Some(paragraph("What this proves", prose))
}
