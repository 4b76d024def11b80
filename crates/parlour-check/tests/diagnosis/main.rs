//! Scorers with one known fault each, and what the checker makes of their tables.

mod certainty;
mod naming;

use parlour_check::{Checker, Reader, Report};
use parlour_games::mastermind::{Code, Preset, score};

type Row = [u8; 4];
type Named<T> = (&'static str, fn(Row, Row) -> T);

fn report(
    checker: &Checker,
    code: &str,
    rows: usize,
    mut printed: impl FnMut(Row, Row) -> String,
) -> Report {
    let codes = Preset::Digits.rules().codes;
    let row = |code: Code| -> Row { std::array::from_fn(|spot| code.symbol(spot)) };
    let mut reader = Reader::new(codes, None).unwrap();
    for guess in codes.size().codes().take(rows) {
        let counts = printed(row(codes.parse(code).unwrap()), row(guess));
        reader.read_line(&format!("{code} {guess:?} {counts}")).unwrap();
    }
    checker.check(&reader.finish().unwrap().tables[0])
}

fn checker() -> Checker {
    Checker::new(Preset::Digits.rules().codes)
}

fn right(code: Row, guess: Row) -> i32 {
    (0..4).filter(|&i| code[i] == guess[i]).count() as i32
}

fn wrong(code: Row, guess: Row) -> i32 {
    score(Code::from_symbols(code).unwrap(), Code::from_symbols(guess).unwrap()).wrong_spot.into()
}

fn misses(code: Row, guess: Row) -> impl Iterator<Item = usize> + Clone {
    (0..4).filter(move |&i| code[i] != guess[i])
}

fn pairs(counts: impl Fn(usize, usize) -> bool) -> i32 {
    (0..16).filter(|both| counts(both / 4, both % 4)).count() as i32
}

fn histogram(code: Row, guess: Row, symbols: std::ops::Range<u8>) -> i32 {
    let left = |row: Row, symbol| misses(code, guess).filter(|&i| row[i] == symbol).count() as i32;
    symbols.map(|symbol| left(code, symbol).min(left(guess, symbol))).sum()
}

/// Asserts that `expected` is among the explanations, and that there are at most `ties` of them.
#[track_caller]
fn assert_diagnosed(report: &Report, expected: &str, ties: usize) {
    let names = report
        .diagnosis
        .explanations
        .iter()
        .map(|mistakes| mistakes.iter().map(|it| &*it.name).collect::<Vec<_>>().join(" "));
    let names: Vec<String> = names.collect();
    assert!(
        names.iter().any(|name| name == expected) && names.len() <= ties,
        "{expected}: {names:?}"
    );
    assert!(!report.diagnosis.is_certain || names.len() == 1);
    assert_eq!(report.diagnosis.symptoms.is_empty(), report.diagnosis.is_certain);
    assert!(names.len() == 1 || report.diagnosis.deciding_code.is_some());
    assert_ne!(report.diagnosis.deciding_code, Some(report.code));
}
