//! A table's report in words.

use super::{Examiner, Findings};
use crate::art::{Line, Look, hanging, ink, paint, pairing, paragraph, spans};
use crate::commands::answers::{comparison, heading};
use crate::printer::PROSE_WIDTH;
use crate::text::counted;
use parlour_games::mastermind::answers::AnswerKey;
use parlour_games::mastermind::check::{Diagnosis, Mistake, PrintedRow, Report};
use parlour_games::mastermind::{Code, Codes, Column, Table, score};

/// The most line numbers in one list.
const MOST_LINES: usize = 20;

/// The verdict on one line.
pub fn summary(examiner: &Examiner, report: &Report) -> Line {
    let code = examiner.codes.spell(report.code);
    if report.is_ok() {
        let exposure = examiner.checker.exposure(report.code);
        let weak = if 4 * exposure.hidden > exposure.known {
            ", but that code hides many faults"
        } else {
            ""
        };
        return spans![
            paint(ink::GOOD, "RIGHT"),
            format!(": all {} for {code}{weak}", counted(report.rows, "row"))
        ];
    }
    let counts = [
        (report.wrong, "wrong"),
        (report.missing, "missing"),
        (report.repeated, "repeated"),
        (report.unreadable.len() as u64, "unreadable"),
    ];
    let faults: Vec<String> = counts
        .iter()
        .filter(|it| it.0 > 0)
        .map(|(count, what)| format!("{count} {what}"))
        .collect();
    let names = report.diagnosis.names().join(", ");
    spans![
        paint(
            ink::BAD,
            if report.wrong == 0 && report.missing > 0 { "INCOMPLETE" } else { "WRONG" }
        ),
        format!(": {} for {code}, {}", counted(report.rows, "row"), faults.join(", ")),
        if names.is_empty() { names } else { format!(" ({names})") },
    ]
}

/// The whole report on one file.
pub fn full(examiner: &Examiner, findings: &Findings, look: Look) -> Vec<Line> {
    let mut lines = Vec::new();
    if let Some(error) = &findings.error {
        lines.push(spans![paint(ink::BAD, "UNREADABLE"), format!(": {}: {error}", findings.file)]);
    }
    for (report, number) in findings.reports.iter().zip(1..) {
        let file = if findings.file == "-" { "standard input" } else { &findings.file };
        let which = match findings.reports.len() {
            1 => format!("In {file}"),
            tables => format!("In {file}, table {number} of {tables}"),
        };
        lines.extend((number > 1).then(Line::default));
        lines.extend([summary(examiner, report), paint(ink::FAINT, which), Line::default()]);
        lines.extend(counts(&examiner.codes, report));
        lines.extend(tallies(&examiner.codes, report));
        lines.extend(
            report
                .simplest
                .iter()
                .flat_map(|row| simplest(&examiner.codes, report.code, row, look)),
        );
        lines.extend(diagnosis(&examiner.codes, &report.diagnosis));
        if report.wrong == 0 {
            lines.extend(proof(examiner, report.code));
        }
    }
    if !findings.strays.is_empty() {
        let strays = line_list(&findings.strays);
        lines.extend(section(
            "Not checked",
            &format!("Rows that stand apart from the table: {strays}."),
        ));
    }
    lines
}

/// Names the lines that look like rows and cannot be read, if there are any.
pub fn unreadable(report: &Report) -> Option<String> {
    (!report.unreadable.is_empty())
        .then(|| format!("cannot read {}", line_list(&report.unreadable)))
}

fn line_list(lines: &[usize]) -> String {
    let listed: Vec<String> =
        lines.iter().take(MOST_LINES).map(|line| format!("line {line}")).collect();
    match lines.len() - listed.len() {
        0 => listed.join(", "),
        more => format!("{} and {more} more", listed.join(", ")),
    }
}

fn section(title: &str, prose: &str) -> Vec<Line> {
    let mut lines = vec![Line::default(), paint(ink::ACCENT, title)];
    lines.extend(paragraph(prose, PROSE_WIDTH).into_iter().filter(|_| !prose.is_empty()));
    lines
}

fn counts(codes: &Codes, report: &Report) -> Vec<Line> {
    let with_details = |count: u64, details: Vec<String>| match details.is_empty() {
        true => count.to_string(),
        false => format!("{count} ({})", details.join(", ")),
    };
    let range = |&(first, last): &(Code, Code)| match first == last {
        true => codes.spell(first),
        false => format!("{} to {}", codes.spell(first), codes.spell(last)),
    };
    let more = |is_cut: bool| is_cut.then(|| "and more".to_string());
    let missing = report.missing_ranges.iter().map(range).chain(more(report.lists_are_cut[0]));
    let repeated = report
        .repeated_guesses
        .iter()
        .map(|&guess| codes.spell(guess))
        .chain(more(report.lists_are_cut[1]));
    let by_column = columns(report)
        .iter()
        .map(|&column| format!("{}: {}", heading(column), report.wrong_in[column as usize]));

    let sum = match report.bad_sums {
        None => "no such column".into(),
        Some(0) => "adds up on every row".into(),
        Some(rows) => format!("does not add up on {}", counted(rows, "row")),
    };
    let mut facts = vec![
        ("Rows read", format!("{} of {}", report.rows, codes.size().count())),
        ("Missing", with_details(report.missing, missing.collect())),
        ("Repeated", with_details(report.repeated, repeated.collect())),
        ("Wrong", with_details(report.wrong, by_column.filter(|_| report.wrong > 0).collect())),
        ("Sum", sum),
    ];
    facts.extend(
        (!report.unreadable.is_empty()).then(|| ("Unreadable", line_list(&report.unreadable))),
    );
    facts.iter().flat_map(|(label, fact)| hanging(label, 12, fact, PROSE_WIDTH)).collect()
}

/// The columns that the table has.
fn columns(report: &Report) -> &'static [Column] {
    &Column::ALL[..if report.bad_sums.is_some() { 3 } else { 2 }]
}

fn tallies(codes: &Codes, report: &Report) -> Vec<Line> {
    let Ok(table) = Table::new(codes.size(), report.code) else { return Vec::new() };
    let rows = comparison(&AnswerKey::new(table).expected(), &report.tally, columns(report));
    [section("Your tallies beside the answer key", ""), rows].concat()
}

fn simplest(codes: &Codes, code: Code, row: &PrintedRow, look: Look) -> Vec<Line> {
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
    let mut lines = section("The simplest wrong row", &case);
    lines.push(spans!["  You printed:  ", paint(ink::BAD, cells(&|column| row.printed(column)))]);
    lines.push(spans![
        "  It should be: ",
        paint(ink::GOOD, cells(&|column| Some(column.of(truth).into())))
    ]);
    lines.push(Line::default());
    lines.extend(pairing::explain(codes, code, row.guess, look));
    lines
}

fn diagnosis(codes: &Codes, diagnosis: &Diagnosis) -> Vec<Line> {
    let mut lines = Vec::new();
    if !diagnosis.symptoms.is_empty() {
        lines = section(
            "Diagnosis",
            "No fault that Parlour knows gives these rows. They have this in common:",
        );
        lines.extend(
            diagnosis.symptoms.iter().flat_map(|symptom| hanging("  -", 4, symptom, PROSE_WIDTH)),
        );
    }
    for (index, explanation) in diagnosis.explanations.iter().enumerate() {
        let these = if explanation.len() == 1 {
            "this mistake".into()
        } else {
            format!("these {} mistakes", explanation.len())
        };
        lines.extend(match index {
            0 => section(
                "Diagnosis",
                &format!("A scorer with {these} prints the same two counts on every row."),
            ),
            _ => section("Or else", &format!("A scorer with {these} fits just as well.")),
        });
        lines.extend(explanation.iter().flat_map(mistake));
    }
    if let Some(code) = diagnosis.deciding_code {
        let advice = format!("Print the table for the code {} and check that.", codes.spell(code));
        lines.extend(section("To tell them apart", &advice));
    }
    if let Some(sum) = &diagnosis.sum {
        lines.extend([section("The Sum column", ""), mistake(sum)].concat());
    }
    lines
}

fn mistake(mistake: &Mistake) -> Vec<Line> {
    let name = spans!["  ", paint(ink::STRONG, &mistake.name)];
    [
        vec![name],
        hanging("", 4, &mistake.account, PROSE_WIDTH),
        hanging("    Hint:", 10, &mistake.hint, PROSE_WIDTH),
    ]
    .concat()
}

/// How much right rows for `code` prove, and which codes would prove more.
fn proof(examiner: &Examiner, code: Code) -> Vec<Line> {
    let exposure = examiner.checker.exposure(code);
    let better: Vec<String> =
        examiner.checker.searching_codes().iter().map(|&it| examiner.codes.spell(it)).collect();
    if better.is_empty() {
        return Vec::new();
    }
    let (code, known) = (examiner.codes.spell(code), exposure.known);
    let strength = match exposure.hidden {
        0 => format!(
            "A whole table for {code} exposes each of the {known} faults that Parlour knows, taken alone."
        ),
        hidden if 4 * hidden > known => format!(
            "Little: {code} is a weak code. It hides {hidden} of the {known} faults that Parlour knows."
        ),
        hidden => {
            format!("The code {code} hides {hidden} of the {known} faults that Parlour knows.")
        }
    };
    section(
        "What this proves",
        &format!("{strength} To expose them all, check {}.", better.join(" and ")),
    )
}
