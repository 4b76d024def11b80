//! The sections of a report that say why a table is wrong, or how much a right one proves.

use super::checker::OutputChecker;
use super::findings::Findings;
use crate::{Diagnosis, Mistake, PrintedRow};
use parlour_games::mastermind::{Code, Codes, Column, score};
use parlour_play::blocks::{Block, Fact, FactsKind};
use parlour_play::study::ScoreExplanation;
use parlour_play::words::{Phrase, Tone};

/// The start of a section: its `title` and a paragraph of `text`.
pub(super) fn section(title: &str, text: String) -> Vec<Block> {
    vec![Block::Subheading(title.into()), Block::paragraph(text)]
}

/// Shows a wrong `row` beside what it should be, and explains the right score.
pub(super) fn simplest_wrong_row(codes: &Codes, code: Code, row: &PrintedRow) -> Vec<Block> {
    let truth = score(code, row.guess);
    let (mut printed, mut expected) = (Vec::new(), Vec::new());
    for (column, words) in Column::ALL.into_iter().zip(["right", "in the wrong spot", "in Sum"]) {
        if let Some(count) = row.printed(column) {
            printed.push(format!("{count} {words}"));
            expected.push(format!("{} {words}", column.of(truth)));
        }
    }
    let advice = format!(
        "Step through the code {} with the guess {} (line {}).",
        codes.spell(code),
        codes.spell(row.guess),
        row.line
    );
    let facts = vec![
        Fact::new("You printed:", Phrase::new(Tone::Bad, printed.join(", "))),
        Fact::new("It should be:", Phrase::new(Tone::Good, expected.join(", "))),
    ];
    let mut blocks = section("The simplest wrong row", advice);
    blocks.push(Block::Facts { kind: FactsKind::Comparison, facts });
    blocks.push(Block::Pairing(ScoreExplanation::new(*codes, code, row.guess).diagram()));
    blocks
}

/// Says what the wrong rows have in common, and which mistakes would print them. A diagnosis is
/// stated as a fact only if it is certain.
pub(super) fn diagnosis(codes: &Codes, diagnosis: &Diagnosis) -> Vec<Block> {
    let mut blocks = Vec::new();
    if !diagnosis.symptoms.is_empty() {
        blocks.push(Block::Subheading("What the wrong rows have in common".into()));
        if diagnosis.explanations.is_empty() {
            blocks.push(Block::paragraph("No fault that Parlour knows gives these rows."));
        }
        blocks.push(Block::List(diagnosis.symptoms.clone()));
    }
    for (index, mistakes) in diagnosis.explanations.iter().enumerate() {
        let these = match mistakes.len() {
            1 => "this mistake".into(),
            count => format!("these {count} mistakes"),
        };
        blocks.extend(match index {
            0 if diagnosis.is_certain => section(
                "Diagnosis",
                format!("A program with {these} prints just what yours does, on every row."),
            ),
            0 => section(
                "Not certain",
                format!(
                    "On these rows your scorer behaves like one with {these}. The cause may be another."
                ),
            ),
            _ => section("Or else", format!("A scorer with {these} fits too.")),
        });
        blocks.extend(mistakes.iter().map(problem));
    }
    if let Some(code) = diagnosis.deciding_code {
        let code = codes.spell(code);
        let advice =
            format!("Add the table for the code {code} to the same output, and check it again.");
        blocks.extend(section("To learn more", advice));
    }
    if let Some(mistake) = &diagnosis.sum {
        blocks.extend([Block::Subheading("The Sum column".into()), problem(mistake)]);
    }
    blocks
}

fn problem(mistake: &Mistake) -> Block {
    Block::Problem {
        name: mistake.name.clone(),
        description: mistake.account.clone(),
        hint: mistake.hint.clone(),
    }
}

/// Says how much right rows for `code` prove, and which codes would prove more. It does not suggest
/// a code that has been checked already.
pub(super) fn what_it_proves(
    output_checker: &OutputChecker,
    findings: &Findings,
    code: Code,
) -> Vec<Block> {
    let OutputChecker { codes, checker, .. } = output_checker;
    let exposure = checker.exposure(code);
    if exposure.known == 0 {
        return Vec::new();
    }
    let (code, hidden) = (codes.spell(code), exposure.hidden);
    let faults = format!("of the {} faults that Parlour knows", exposure.known);
    let mut text = if hidden == 0 {
        format!("A whole table for {code} exposes each {faults}, taken alone.")
    } else if exposure.is_weak() {
        format!("Little: {code} is a weak code. It hides {hidden} {faults}.")
    } else {
        format!("The code {code} hides {hidden} {faults}.")
    };
    let is_unchecked = |code: &Code| {
        !findings.codes_diagnosed_together.contains(code)
            && findings.reports.iter().all(|report| report.code != *code)
    };
    let unchecked = checker.searching_codes().iter().copied().filter(is_unchecked);
    let suggestions: Vec<String> = unchecked.map(|code| codes.spell(code)).collect();
    if hidden > 0 && !suggestions.is_empty() {
        text += &format!(" To expose them all, check {}.", suggestions.join(" and "));
    }
    section("What this proves", text)
}
