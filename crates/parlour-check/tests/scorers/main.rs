//! How often a faulty scorer is named truly, falsely or not at all.
//!
//! A name is found from the table for one code. It is true if it still stands, with no rival as
//! simple, once the tables for many other codes are added. `--nocapture` shows each outcome.

mod also_tuned_on;
mod held_out;
mod tuned_on;

use parlour_check::{Checker, Diagnosis, PrintedTable, Reader};
use parlour_games::mastermind::Preset;

/// A code or a guess.
type Row = [i32; 4];
/// What a scorer gets wrong, and its two counts for a code and a guess.
type Faulty = (&'static str, fn(Row, Row) -> [i32; 2]);

/// The first code is the exercise's own.
const CODES: [u32; 10] = [120, 1909, 5533, 7077, 2468, 9001, 3133, 4000, 8668, 1123];

fn table(code: u32, scorer: fn(Row, Row) -> [i32; 2]) -> PrintedTable {
    let row = |number: u32| [1000, 100, 10, 1].map(|unit| (number / unit % 10) as i32);
    let mut reader = Reader::new(Preset::Digits.rules().codes, None).unwrap();
    for guess in 0..10_000 {
        let [right, wrong_spot] = scorer(row(code), row(guess));
        reader.read_line(&format!("{code:04} {guess:04} {right} {wrong_spot}")).unwrap();
    }
    reader.finish().unwrap().tables.remove(0)
}

/// The diagnosis of the first wrong table, if one scorer explains them all.
fn diagnose(checker: &Checker, tables: &[PrintedTable]) -> Diagnosis {
    let report = checker.check_together(tables).into_iter().find(|report| report.wrong > 0);
    let is_joint = |it: &Diagnosis| !it.symptoms.iter().any(|it| it.starts_with("No one scorer"));
    Some(report.expect("the scorer is faulty").diagnosis).filter(is_joint).unwrap_or_default()
}

/// How many of `scorers` are named truly, falsely and not at all.
fn outcomes(scorers: &[Faulty]) -> [usize; 3] {
    let checker = Checker::new(Preset::Digits.rules().codes);
    let mut outcomes = [0; 3];
    for &(fault, scorer) in scorers {
        let tables = CODES.map(|code| table(code, scorer));
        let wrong = tables.iter().position(|it| checker.check(it).wrong > 0).expect(fault);
        let (one, all) = (diagnose(&checker, &tables[wrong..=wrong]), diagnose(&checker, &tables));
        let outcome =
            if one.names().is_empty() { 2 } else { usize::from(one.names() != all.names()) };
        outcomes[outcome] += 1;
        let word = ["truly", "falsely", "not at all"][outcome];
        println!(
            "{word} ({}): {fault}\n    {:?}, then {:?}",
            if one.is_certain { "certain" } else { "not certain" },
            one.names(),
            all.names()
        );
        assert!(!(one.is_certain && outcome == 1), "certain and false: {fault}");
    }
    outcomes
}

#[test]
fn the_scorers_that_the_search_was_tuned_on() {
    let scorers = [tuned_on::SCORERS, also_tuned_on::SCORERS].concat();
    // On 0120, a loop that skips leading zeros looks just like one that skips the first spot.
    assert_eq!(outcomes(&scorers), [45, 1, 0]);
}

#[test]
fn the_scorers_that_were_written_afterwards() {
    assert_eq!(outcomes(held_out::SCORERS), [19, 1, 0]);
}
