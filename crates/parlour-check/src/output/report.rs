//! The full report on an output: each table's verdict, what was counted, and why it is wrong.

use super::checker::OutputChecker;
use super::explain::{self, section};
use super::findings::Findings;
use super::instead;
use super::verdict::{line_list, verdict, verdict_on_output};
use crate::{PrintedTally, Report};
use parlour_games::mastermind::answers::AnswerKey;
use parlour_games::mastermind::{Code, Codes, Column, Table};
use parlour_play::blocks::{Block, Fact, FactsKind};
use parlour_play::study::{heading, tally_table};
use parlour_play::words::counted;

/// All that there is to say of one output: a card for each table, and cards for any stray rows.
pub fn full_report(checker: &OutputChecker, findings: &Findings) -> Vec<Block> {
    let mut cards = Vec::new();
    let file = if findings.name == "-" { "standard input" } else { &findings.name };
    if let Some(verdict) = verdict_on_output(checker, findings) {
        let mut card = vec![Block::Verdict { verdict, subject: Some(format!("In {file}")) }];
        card.extend(findings.recognised.iter().flat_map(|found| instead::advice(checker, found)));
        cards.push(card);
    }
    if !instead::are_reports_of_use(checker, findings) {
        return cards.into_iter().map(Block::Card).collect();
    }
    for (number, report) in (1..).zip(&findings.reports) {
        let place = match findings.reports.len() {
            1 => format!("In {file}"),
            tables => format!("In {file}, table {number} of {tables}"),
        };
        cards.push(table_report(checker, findings, report, place));
    }
    if !findings.wrong_strays.is_empty() {
        let lines = line_list(&findings.wrong_strays);
        let text = format!("These are wrong for the code that they show: {lines}.");
        cards.push(section("Wrong rows outside the table", text));
    }
    let mut other_strays = findings.strays.clone();
    other_strays.retain(|line| findings.wrong_strays.binary_search(line).is_err());
    if !other_strays.is_empty() {
        let text = format!("Rows that stand apart from the table: {}.", line_list(&other_strays));
        cards.push(section("Not counted", text));
    }
    cards.into_iter().map(Block::Card).collect()
}

/// The report on one table, which stands at `place` in the output.
fn table_report(
    checker: &OutputChecker,
    findings: &Findings,
    report: &Report,
    place: String,
) -> Vec<Block> {
    let codes = &checker.codes;
    let mut blocks = vec![
        Block::Verdict { verdict: verdict(checker, findings, report), subject: Some(place) },
        Block::Facts { kind: FactsKind::Details, facts: facts(codes, report) },
    ];
    if !report.notes.is_empty() {
        blocks.push(Block::Subheading("How it was read".into()));
        blocks.push(Block::List(report.notes.clone()));
    }
    // A size that has too many rows for a table has no answer key.
    if let Ok(table) = Table::new(codes.size(), report.code) {
        blocks.push(Block::Reference(vec![
            Block::Subheading("Your rows, tallied beside the answer key".into()),
            tally_table(&AnswerKey::new(table).expected(), &report.tally, columns(report)),
        ]));
    }
    if !report.printed_tallies.is_empty() {
        blocks.extend(printed_tallies(report));
    }
    if let Some(row) = &report.simplest {
        blocks.extend(explain::simplest_wrong_row(codes, report.code, row));
    }
    blocks.extend(explain::diagnosis(codes, &report.diagnosis));
    if report.wrong == 0 && findings.wrong_strays.is_empty() {
        blocks.extend(explain::what_it_proves(checker, findings, report.code));
    }
    blocks
}

/// How many rows were read, and how many of them have each kind of fault.
fn facts(codes: &Codes, report: &Report) -> Vec<Fact> {
    let range = |&(first, last): &(Code, Code)| {
        if first == last {
            codes.spell(first)
        } else {
            format!("{} to {}", codes.spell(first), codes.spell(last))
        }
    };
    let [more_are_missing, more_are_repeated] = report.lists_are_cut;
    let mut missing: Vec<String> = report.missing_ranges.iter().map(range).collect();
    if more_are_missing {
        missing.push("and more".into());
    }
    let mut repeated: Vec<String> =
        report.repeated_guesses.iter().map(|&guess| codes.spell(guess)).collect();
    if more_are_repeated {
        repeated.push("and more".into());
    }
    let mut wrong = Vec::new();
    if report.wrong > 0 {
        for &column in columns(report) {
            wrong.push(format!("{}: {}", heading(column), report.wrong_in[column as usize]));
        }
    }
    let sum = match report.bad_sums {
        None => "no such column".into(),
        Some(0) => "adds up on every row".into(),
        Some(rows) => format!("does not add up on {}", counted(rows, "row")),
    };

    let mut facts = vec![
        Fact::new("Rows read", format!("{} of {}", report.rows, codes.size().count())),
        Fact::new("Missing", with_details(report.missing, &missing)),
        Fact::new("Repeated", with_details(report.repeated, &repeated)),
        Fact::new("Wrong", with_details(report.wrong, &wrong)),
        Fact::new("Sum", sum),
    ];
    if !report.unreadable.is_empty() {
        facts.push(Fact::new("Unreadable", line_list(&report.unreadable)));
    }
    facts
}

fn with_details(count: u64, details: &[String]) -> String {
    if details.is_empty() { count.to_string() } else { format!("{count} ({})", details.join(", ")) }
}

/// The columns that the table has.
fn columns(report: &Report) -> &'static [Column] {
    if report.bad_sums.is_some() { &Column::ALL } else { &[Column::Right, Column::WrongSpot] }
}

/// Compares the tallies that the program itself printed with the answer key.
fn printed_tallies(report: &Report) -> Vec<Block> {
    let describe = |&PrintedTally { column, count, printed, line, expected, .. }: &PrintedTally| {
        let cause = if report.tally.column(column)[count] == printed {
            "It matches your table, so put that right first."
        } else {
            "It does not match your own table either."
        };
        let column = heading(column);
        format!(
            "{column}, {count}: you printed {printed} (line {line}); it should be {expected}. {cause}"
        )
    };
    let wrong = report.printed_tallies.iter().filter(|tally| tally.printed != tally.expected);
    let wrong: Vec<String> = wrong.map(describe).collect();
    let read = report.printed_tallies.len();
    let text = match wrong.len() {
        0 => format!("Of {read} read, all agree with the answer key."),
        1 => format!("Of {read} read, 1 is wrong:"),
        wrong => format!("Of {read} read, {wrong} are wrong:"),
    };
    let mut blocks = section("The tallies that you printed", text);
    if !wrong.is_empty() {
        blocks.push(Block::List(wrong));
    }
    blocks
}
