//! Helpers that build a faulty scorer, print its table and check it.
//!
//! In all these tests, a scorer's `c` is the code and its `g` is the guess.

use parlour_check::{Checker, Mistake, Reader, Report};
use parlour_games::mastermind::{Code, Preset, score};

/// A code or a guess.
pub type Row = [u8; 4];
/// The diagnosis that a scorer should get, and the scorer.
pub type Named<T> = (&'static str, fn(Row, Row) -> T);

/// The report on the first `rows` rows for `code`. `printed` gives the text after each guess.
pub fn report(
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

pub fn checker() -> Checker {
    Checker::new(Preset::Digits.rules().codes)
}

/// The true number right.
pub fn right(code: Row, guess: Row) -> i32 {
    (0..4).filter(|&i| code[i] == guess[i]).count() as i32
}

/// The true number in the wrong spot.
pub fn wrong(code: Row, guess: Row) -> i32 {
    score(Code::from_symbols(code).unwrap(), Code::from_symbols(guess).unwrap()).wrong_spot.into()
}

/// The spots that are not right.
pub fn misses(code: Row, guess: Row) -> impl Iterator<Item = usize> + Clone {
    (0..4).filter(move |&i| code[i] != guess[i])
}

/// How many of the 16 pairs of spots `holds` is true of.
pub fn pairs(holds: impl Fn(usize, usize) -> bool) -> i32 {
    (0..4).map(|i| (0..4).filter(|&j| holds(i, j)).count() as i32).sum()
}

/// The number in the wrong spot, counting only these `symbols`.
pub fn histogram(code: Row, guess: Row, symbols: std::ops::Range<u8>) -> i32 {
    let left = |row: Row, symbol| misses(code, guess).filter(|&i| row[i] == symbol).count() as i32;
    symbols.map(|symbol| left(code, symbol).min(left(guess, symbol))).sum()
}

/// Asserts that `expected` is among at most `most_explanations`, and that the rest of the diagnosis
/// is consistent with how certain it is.
#[track_caller]
pub fn assert_diagnosed(report: &Report, expected: &str, most_explanations: usize) {
    let joined = |mistakes: &Vec<Mistake>| {
        mistakes.iter().map(|mistake| mistake.name.as_str()).collect::<Vec<_>>().join(" ")
    };
    let names: Vec<String> = report.diagnosis.explanations.iter().map(joined).collect();
    assert!(
        names.iter().any(|name| name == expected) && names.len() <= most_explanations,
        "{expected}: {names:?}"
    );
    assert!(!report.diagnosis.is_certain || names.len() == 1);
    assert_eq!(report.diagnosis.symptoms.is_empty(), report.diagnosis.is_certain);
    assert!(names.len() == 1 || report.diagnosis.deciding_code.is_some());
    assert_ne!(report.diagnosis.deciding_code, Some(report.code));
}
