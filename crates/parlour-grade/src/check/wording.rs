//! A table's report in words.

use super::{Findings, OutputChecker};
use parlour_games::mastermind::answers::AnswerKey;
use parlour_games::mastermind::check::{Diagnosis, Mistake, PrintedRow, Report};
use parlour_games::mastermind::{Code, Codes, Column, Table, score};
use parlour_play::study::{TallyRow, Working, compare, heading};
use parlour_play::words::{Phrase, Tone, counted};

/// The most line numbers in one list.
const MOST_LINES: usize = 20;

/// The whole report on one output.
pub struct FullReport {
    /// Why it could not be read.
    pub error: Option<Phrase>,
    /// A report on each table.
    pub tables: Vec<TableReport>,
    /// What concerns no one table.
    pub closing: Vec<Section>,
}

/// The report on one table.
pub struct TableReport {
    /// The verdict on one line.
    pub verdict: Phrase,
    /// Which table it is.
    pub place: String,
    /// What was counted, each fact with its label.
    pub facts: Vec<(&'static str, String)>,
    /// The rest.
    pub sections: Vec<Section>,
}

/// A titled part of a report.
pub struct Section {
    /// Its title.
    pub title: &'static str,
    /// A paragraph, which may be empty.
    pub prose: String,
    /// What follows the paragraph.
    pub body: Body,
}

/// What a section shows.
pub enum Body {
    /// A list of sentences, which may be empty.
    Points(Vec<String>),
    /// Tallies beside the answer key.
    Tallies(Vec<TallyRow>),
    /// A wrong row beside the right one, each with its label, and the working.
    WrongRow([(&'static str, Phrase); 2], Working),
    /// Mistakes, each with its hint.
    Mistakes(Vec<Mistake>),
}

fn section(title: &'static str, prose: impl Into<String>, body: Body) -> Section {
    Section { title, prose: prose.into(), body }
}

fn paragraph(title: &'static str, prose: String) -> Section {
    section(title, prose, Body::Points(Vec::new()))
}

/// The verdict on an output that could not be read.
pub(super) fn unreadable(error: &str) -> Phrase {
    Phrase::new(Tone::Bad, "UNREADABLE").and(Tone::Plain, format!(": {error}"))
}

/// The verdict on one line.
pub(super) fn verdict(rules: &OutputChecker, report: &Report) -> Phrase {
    let code = rules.codes.spell(report.code);
    if report.is_ok() {
        let exposure = rules.checker.exposure(report.code);
        let weak = if 4 * exposure.hidden > exposure.known {
            ", but that code hides many faults"
        } else {
            ""
        };
        let rows = counted(report.rows, "row");
        return Phrase::new(Tone::Good, "RIGHT")
            .and(Tone::Plain, format!(": all {rows} for {code}{weak}"));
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
    let word = if report.wrong == 0 && report.missing > 0 { "INCOMPLETE" } else { "WRONG" };
    Phrase::new(Tone::Bad, word)
        .and(
            Tone::Plain,
            format!(": {} for {code}, {}", counted(report.rows, "row"), faults.join(", ")),
        )
        .and(Tone::Plain, if names.is_empty() { names } else { format!(" ({names})") })
}

/// All that there is to say of one output.
pub fn full_report(rules: &OutputChecker, findings: &Findings) -> FullReport {
    let file = if findings.name == "-" { "standard input" } else { &findings.name };
    let table = |(report, number): (&Report, usize)| TableReport {
        verdict: verdict(rules, report),
        place: match findings.reports.len() {
            1 => format!("In {file}"),
            tables => format!("In {file}, table {number} of {tables}"),
        },
        facts: facts(&rules.codes, report),
        sections: (tallies(&rules.codes, report).into_iter())
            .chain(report.simplest.map(|row| simplest(&rules.codes, report.code, &row)))
            .chain(diagnosis(&rules.codes, &report.diagnosis))
            .chain((report.wrong == 0).then(|| proof(rules, report.code)).flatten())
            .collect(),
    };
    let strays = (!findings.strays.is_empty()).then(|| {
        let lines = line_list(&findings.strays);
        paragraph("Not checked", format!("Rows that stand apart from the table: {lines}."))
    });
    FullReport {
        error: findings.error.as_ref().map(|why| unreadable(&format!("{}: {why}", findings.name))),
        tables: findings.reports.iter().zip(1..).map(table).collect(),
        closing: strays.into_iter().collect(),
    }
}

/// Names the lines that look like rows and cannot be read, if there are any.
pub(super) fn unreadable_lines(report: &Report) -> Option<String> {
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

fn facts(codes: &Codes, report: &Report) -> Vec<(&'static str, String)> {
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
    facts
}

/// The columns that the table has.
fn columns(report: &Report) -> &'static [Column] {
    &Column::ALL[..if report.bad_sums.is_some() { 3 } else { 2 }]
}

fn tallies(codes: &Codes, report: &Report) -> Option<Section> {
    let expected = AnswerKey::new(Table::new(codes.size(), report.code).ok()?).expected();
    let rows = compare(&expected, &report.tally, columns(report));
    Some(section("Your tallies beside the answer key", "", Body::Tallies(rows)))
}

fn simplest(codes: &Codes, code: Code, row: &PrintedRow) -> Section {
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

fn diagnosis(codes: &Codes, diagnosis: &Diagnosis) -> Vec<Section> {
    let mut sections = Vec::new();
    if !diagnosis.symptoms.is_empty() {
        let prose = "No fault that Parlour knows gives these rows. They have this in common:";
        sections.push(section("Diagnosis", prose, Body::Points(diagnosis.symptoms.clone())));
    }
    for (index, explanation) in diagnosis.explanations.iter().enumerate() {
        let these = match explanation.len() {
            1 => "this mistake".into(),
            mistakes => format!("these {mistakes} mistakes"),
        };
        let (title, claim) = match index {
            0 => ("Diagnosis", "prints the same two counts on every row"),
            _ => ("Or else", "fits just as well"),
        };
        let prose = format!("A scorer with {these} {claim}.");
        sections.push(section(title, prose, Body::Mistakes(explanation.clone())));
    }
    if let Some(code) = diagnosis.deciding_code {
        let advice = format!("Print the table for the code {} and check that.", codes.spell(code));
        sections.push(paragraph("To tell them apart", advice));
    }
    if let Some(sum) = &diagnosis.sum {
        sections.push(section("The Sum column", "", Body::Mistakes(vec![sum.clone()])));
    }
    sections
}

/// How much right rows for `code` prove, and which codes would prove more.
fn proof(rules: &OutputChecker, code: Code) -> Option<Section> {
    let exposure = rules.checker.exposure(code);
    let better: Vec<String> =
        rules.checker.searching_codes().iter().map(|&it| rules.codes.spell(it)).collect();
    if better.is_empty() {
        return None;
    }
    let (code, known) = (rules.codes.spell(code), exposure.known);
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
    let advice = format!("{strength} To expose them all, check {}.", better.join(" and "));
    Some(paragraph("What this proves", advice))
}
