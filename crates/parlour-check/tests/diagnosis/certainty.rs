//! Tests of when a diagnosis is certain, and of what a report offers when it is not.

use crate::support::*;

#[test]
fn when_different_faults_fit_the_deciding_code_leaves_fewer() {
    let checker = checker();
    let vague = report(&checker, "1230", 10_000, |c, g| {
        format!("{} {}", right(c, g), histogram(c, g, 1..10))
    })
    .diagnosis;
    assert!(vague.explanations.len() > 1);
    let deciding = format!("{:?}", vague.deciding_code.unwrap());
    let clear = report(&checker, &deciding, 10_000, |c, g| {
        format!("{} {}", right(c, g), histogram(c, g, 1..10))
    });
    assert_diagnosed(&clear, "misses-lowest-symbol", 1);
}

#[test]
fn when_nothing_fits_the_wrong_rows_are_described() {
    let checker = checker();
    type Error<'a> = &'a dyn Fn(Row, Row) -> i32;
    let repeats = |g: Row| (1..4).any(|i| g[..i].contains(&g[i]));
    let cases: [(Error, &str, &str); 4] = [
        (
            &|_, g| i32::from(repeats(g) && g[3] % 2 == 1),
            "always too high, by 1,",
            "the guess repeats a symbol",
        ),
        (
            &|c, g| -i32::from(g[3] == c[1] && g[0] > 4) * i32::from(g[0]),
            "always too low when",
            "the last spot of the guess is 1",
        ),
        (
            &|_, g| i32::from(g[1] == 9) - i32::from(g[2] == 0),
            "sometimes too high",
            "holds a 0 or a 9",
        ),
        (
            &|c, g| i32::from(c[2] == g[2]),
            "The number right is never wrong",
            "spot 3 is right (1000 of 1000",
        ),
    ];
    for (error, direction, condition) in cases {
        let report = report(&checker, "0120", 10_000, |c, g| {
            format!("{} {}", right(c, g), wrong(c, g) + error(c, g))
        });
        let symptoms = report.diagnosis.symptoms.join(" ");
        assert!(
            report.diagnosis.names().is_empty()
                && symptoms.contains(direction)
                && symptoms.contains(condition),
            "{symptoms}"
        );
    }
}

#[test]
fn a_right_table_has_no_diagnosis_and_a_weak_code_is_known_for_one() {
    let checker = checker();
    let report =
        report(&checker, "7777", 10_000, |c, g| format!("{} {}", right(c, g), wrong(c, g)));
    assert!(
        report.is_ok()
            && report.diagnosis.names().is_empty()
            && report.diagnosis.symptoms.is_empty()
    );
    let (weak, strong) =
        (checker.exposure(report.code), checker.exposure(checker.searching_codes()[0]));
    assert!(
        2 * weak.hidden > weak.known && 10 * strong.hidden < strong.known,
        "{weak:?} {strong:?}"
    );
}

#[test]
fn a_few_rows_or_a_weak_code_give_no_certainty() {
    let checker = checker();
    let anywhere = |c: Row, g: Row| {
        format!("{} {}", right(c, g), misses(c, g).filter(|&i| c.contains(&g[i])).count())
    };
    for (code, rows, is_certain) in
        [("0120", 10_000, true), ("0120", 1200, false), ("7385", 10_000, false)]
    {
        let diagnosis = report(&checker, code, rows, anywhere).diagnosis;
        assert_eq!((diagnosis.is_certain, diagnosis.symptoms.is_empty()), (is_certain, is_certain));
    }
}

#[test]
fn every_mistake_plays_a_part_in_the_example_row() {
    let unlike_pairs = |c: Row, g: Row| pairs(|i, j| i != j && g[i] == c[j]);
    let report = report(&checker(), "0120", 10_000, |c, g| {
        format!("{} {}", right(c, g), unlike_pairs(c, g) / 2)
    });
    assert_eq!(report.diagnosis.names(), ["every-unlike-pair", "count-halved"]);
    let row = report.simplest.unwrap();
    let (code, guess) = ([0, 1, 2, 0], std::array::from_fn(|spot| row.guess.symbol(spot)));
    assert!(![unlike_pairs(code, guess), wrong(code, guess) / 2].contains(&row.counts[1]));
}
