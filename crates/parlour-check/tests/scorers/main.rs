//! Measures how often the checker names the fault that a scorer was written to have.
//!
//! Each scorer is diagnosed from one table, and the first explanation is compared with the scorer's
//! label in [`labels`]. Run with `--nocapture` to see each outcome. The scorers are stand-ins that
//! a model wrote for this project, not students' work.

mod also_tuned_on;
mod held_out;
mod labels;
mod tuned_on;

use parlour_check::{Checker, Diagnosis, PrintedRow, PrintedTable};
use parlour_games::mastermind::{Code, Preset};
use std::collections::BTreeSet;

/// A code or a guess.
type Row = [i32; 4];
/// Gives the number right and the number in the wrong spot for a code and a guess.
type Scorer = fn(Row, Row) -> [i32; 2];
/// A description of what a scorer gets wrong, and the scorer.
type Faulty = (&'static str, Scorer);

/// A scorer is diagnosed on the first of these codes that exposes its fault. The exercise sets 0120.
const CODES: [&str; 10] =
    ["0120", "1909", "5533", "7077", "2468", "9001", "3133", "4000", "8668", "1123"];

/// How many scorers had each outcome.
#[derive(Debug, Default, PartialEq)]
struct Figures {
    named_truly: usize,
    named_falsely: usize,
    not_named: usize,
    /// How many of the false names the checker called certain.
    certain_and_false: usize,
    /// How many of the false names are for a fault that prints the same tables for all of [`CODES`].
    false_but_same_tables: usize,
}

fn table(code: &str, scorer: Scorer) -> PrintedTable {
    let codes = Preset::Digits.rules().codes;
    let code = codes.parse(code).unwrap();
    let digits = |code: Code| -> Row { std::array::from_fn(|spot| code.symbol(spot).into()) };
    let rows = codes.size().codes().zip(1..).map(|(guess, line)| {
        let counts = scorer(digits(code), digits(guess));
        PrintedRow { line, guess, counts, sum: None }
    });
    PrintedTable::from_rows(code, rows.collect())
}

/// The diagnosis of the first wrong table among `tables`, taken alone.
fn diagnose_alone(checker: &Checker, tables: &[PrintedTable]) -> Diagnosis {
    let mut reports = tables.iter().map(|table| checker.check(table));
    reports.find(|report| report.wrong > 0).expect("the scorer is faulty").diagnosis
}

/// Whether the checker names the mistakes of `diagnosis` again when it is given all the `tables`.
fn holds_for_all(checker: &Checker, diagnosis: &Diagnosis, tables: &[PrintedTable]) -> bool {
    let reports = checker.check_together(tables);
    let joint = &reports.iter().find(|report| report.wrong > 0).unwrap().diagnosis;
    let explains_one_table_only =
        joint.symptoms.iter().any(|symptom| symptom.starts_with("No one scorer"));
    !explains_one_table_only && joint.names() == diagnosis.names()
}

/// Whether `diagnosis` names just the mistakes in `label`, in any order.
fn agrees(diagnosis: &Diagnosis, label: &str) -> bool {
    let named: BTreeSet<&str> = diagnosis.names().into_iter().collect();
    named == label.split(' ').collect()
}

fn measure(scorers: &[Faulty]) -> Figures {
    let checker = Checker::new(Preset::Digits.rules().codes);
    let mut figures = Figures::default();
    for &(description, scorer) in scorers {
        let labels = labels::true_diagnoses(description);
        let tables = CODES.map(|code| table(code, scorer));
        let diagnosis = diagnose_alone(&checker, &tables);
        let holds_for_all = holds_for_all(&checker, &diagnosis, &tables);
        assert!(holds_for_all || !diagnosis.is_certain, "certain, then withdrawn: {description}");
        let outcome = if diagnosis.names().is_empty() {
            figures.not_named += 1;
            "not named"
        } else if labels.iter().any(|label| agrees(&diagnosis, label)) {
            figures.named_truly += 1;
            "named truly"
        } else {
            figures.named_falsely += 1;
            figures.certain_and_false += usize::from(diagnosis.is_certain);
            figures.false_but_same_tables += usize::from(holds_for_all);
            "named falsely"
        };
        let certainty = if diagnosis.is_certain { "certain" } else { "not certain" };
        let named = diagnosis.names().join(" ");
        println!("{outcome} ({certainty}): {description}\n    {named:?}, labelled {labels:?}");
        for mistake in diagnosis.explanations.first().into_iter().flatten() {
            println!("    {} {}", mistake.account, mistake.hint);
        }
    }
    figures
}

// The figures that these two tests assert are published in docs/performance.md.

#[test]
fn the_scorers_that_the_search_was_tuned_on() {
    let scorers = [tuned_on::SCORERS, also_tuned_on::SCORERS].concat();
    let expected = Figures {
        named_truly: 41,
        named_falsely: 5,
        not_named: 0,
        certain_and_false: 3,
        false_but_same_tables: 4,
    };
    assert_eq!(measure(&scorers), expected);
}

#[test]
fn the_scorers_that_were_written_afterwards() {
    let expected = Figures {
        named_truly: 16,
        named_falsely: 4,
        not_named: 0,
        certain_and_false: 3,
        false_but_same_tables: 3,
    };
    assert_eq!(measure(held_out::SCORERS), expected);
}
