//! A table's report in words.

use super::{Findings, OutputChecker, explain};
use crate::{Mistake, PrintedTally, Report};
use parlour_games::mastermind::answers::AnswerKey;
use parlour_games::mastermind::{Code, Codes, Column, Table};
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

pub(super) fn section(title: &'static str, prose: impl Into<String>, body: Body) -> Section {
    Section { title, prose: prose.into(), body }
}

pub(super) fn paragraph(title: &'static str, prose: String) -> Section {
    section(title, prose, Body::Points(Vec::new()))
}

/// The verdict on an output that could not be read.
pub(super) fn unreadable(error: &str) -> Phrase {
    Phrase::new(Tone::Bad, "UNREADABLE").and(Tone::Plain, format!(": {error}"))
}

/// The verdict on one line.
pub(super) fn verdict(rules: &OutputChecker, findings: &Findings, report: &Report) -> Phrase {
    let (code, rows) = (rules.codes.spell(report.code), counted(report.rows, "row"));
    let strays = findings.wrong_strays.len() as u64;
    let (tone, word, account) = if !report.is_ok() {
        let (word, faults) = faults(report);
        (Tone::Bad, word, format!("{rows} for {code}, {faults}"))
    } else if strays > 0 {
        let strays = counted(strays, "wrong row");
        (Tone::Bad, "WRONG", format!("{strays} outside the table; its {rows} for {code} are right"))
    } else if rules.is_weak(report.code) {
        (Tone::Good, "RIGHT", format!("all {rows} for {code}, but that code hides many faults"))
    } else {
        (Tone::Good, "RIGHT", format!("all {rows} for {code}"))
    };
    let has_wrong_tallies = report.is_ok() && report.are_printed_tallies_right() == Some(false);
    let tallies = if has_wrong_tallies { "; the printed tallies are wrong" } else { "" };
    Phrase::new(tone, word).and(Tone::Plain, format!(": {account}{tallies}"))
}

/// A word for a table that is not right, and what is wrong with it.
fn faults(report: &Report) -> (&'static str, String) {
    let is_out_of_order = report.diagnosis.names() == [Mistake::OUT_OF_ORDER];
    let counts = [
        (if is_out_of_order { 0 } else { report.wrong }, "wrong"),
        (report.missing, "missing"),
        (report.repeated, "repeated"),
        (report.unreadable.len() as u64, "unreadable"),
    ];
    let order = is_out_of_order.then(|| "right counts with the columns in another order".into());
    let counts = counts.iter().filter(|it| it.0 > 0).map(|(count, what)| format!("{count} {what}"));
    let faults = Vec::from_iter(order.into_iter().chain(counts)).join(", ");
    let names = match report.diagnosis.names().join(", ") {
        _ if is_out_of_order => return ("OUT OF ORDER", faults),
        names if names.is_empty() => names,
        names if report.diagnosis.is_certain => format!(" ({names})"),
        names => format!(" (behaves like {names})"),
    };
    (if report.wrong == 0 && report.missing > 0 { "INCOMPLETE" } else { "WRONG" }, faults + &names)
}

/// All that there is to say of one output.
pub fn full_report(rules: &OutputChecker, findings: &Findings) -> FullReport {
    let file = if findings.name == "-" { "standard input" } else { &findings.name };
    let table = |(report, number): (&Report, usize)| TableReport {
        verdict: verdict(rules, findings, report),
        place: match findings.reports.len() {
            1 => format!("In {file}"),
            tables => format!("In {file}, table {number} of {tables}"),
        },
        facts: facts(&rules.codes, report),
        sections: sections(rules, findings, report),
    };
    let wrong_strays = (!findings.wrong_strays.is_empty()).then(|| {
        let lines = line_list(&findings.wrong_strays);
        paragraph(
            "Wrong rows outside the table",
            format!("These are wrong for the code that they show: {lines}."),
        )
    });
    let others =
        findings.strays.iter().filter(|line| findings.wrong_strays.binary_search(line).is_err());
    let others = Vec::from_iter(others.copied());
    let strays = (!others.is_empty()).then(|| {
        paragraph(
            "Not counted",
            format!("Rows that stand apart from the table: {}.", line_list(&others)),
        )
    });
    FullReport {
        error: findings.error.as_ref().map(|why| unreadable(&format!("{}: {why}", findings.name))),
        tables: findings.reports.iter().zip(1..).map(table).collect(),
        closing: wrong_strays.into_iter().chain(strays).collect(),
    }
}

/// What follows the facts of one table.
fn sections(rules: &OutputChecker, findings: &Findings, report: &Report) -> Vec<Section> {
    let notes = (!report.notes.is_empty())
        .then(|| section("How it was read", "", Body::Points(report.notes.clone())));
    let proves_something = report.wrong == 0 && findings.wrong_strays.is_empty();
    (notes.into_iter())
        .chain(tallies(&rules.codes, report))
        .chain(printed_tallies(report))
        .chain(report.simplest.map(|row| explain::simplest(&rules.codes, report.code, &row)))
        .chain(explain::diagnosis(&rules.codes, &report.diagnosis))
        .chain(proves_something.then(|| explain::proof(rules, findings, report.code)).flatten())
        .collect()
}

/// Names the lines that cannot be read, and the wrong rows outside the table, if there are any.
pub(super) fn problem_lines(findings: &Findings, report: &Report) -> Option<String> {
    let lists = [
        ("cannot read", &report.unreadable),
        ("wrong rows outside the table:", &findings.wrong_strays),
    ];
    let told = lists.into_iter().filter(|(_, lines)| !lines.is_empty());
    told.map(|(what, lines)| format!("{what} {}", line_list(lines)))
        .reduce(|one, other| format!("{one}; {other}"))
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
    Some(section("Your rows, tallied beside the answer key", "", Body::Tallies(rows)))
}

/// The tallies that the program printed for itself, beside the answer key.
fn printed_tallies(report: &Report) -> Option<Section> {
    let wrong = report.printed_tallies.iter().filter(|it| it.printed != it.expected);
    let point = |it: &PrintedTally| {
        let cause = match report.tally.column(it.column)[it.count] == it.printed {
            true => "It matches your table, so put that right first.",
            false => "It does not match your own table either.",
        };
        format!(
            "{}, {}: you printed {} (line {}); it should be {}. {cause}",
            heading(it.column),
            it.count,
            it.printed,
            it.line,
            it.expected
        )
    };
    let read = report.printed_tallies.len();
    let prose = match wrong.clone().count() {
        _ if read == 0 => return None,
        0 => format!("Of {read} read, all agree with the answer key."),
        1 => format!("Of {read} read, 1 is wrong:"),
        wrong => format!("Of {read} read, {wrong} are wrong:"),
    };
    Some(section("The tallies that you printed", prose, Body::Points(wrong.map(point).collect())))
}
