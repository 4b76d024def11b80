//! Tests that each known fault is given its name.

use crate::support::*;

/// Which spots of the guess and of the code a scorer has crossed out.
struct Used {
    guess: [bool; 4],
    code: [bool; 4],
}

/// The number in the wrong spot by the usual two loops. Each guess spot `i` is paired with the
/// first free code spot `j` that `looks` allows, and `mark` then crosses spots out.
fn two_passes(
    code: Row,
    guess: Row,
    looks: impl Fn(usize, usize) -> bool,
    mark: impl Fn(&mut Used, usize, usize),
) -> i32 {
    let is_right = std::array::from_fn(|i| code[i] == guess[i]);
    let mut used = Used { guess: is_right, code: is_right };
    let mut count = 0;
    for (i, symbol) in guess.into_iter().enumerate() {
        if let Some(j) =
            (0..4).find(|&j| !used.guess[i] && !used.code[j] && symbol == code[j] && looks(i, j))
        {
            mark(&mut used, i, j);
            count += 1;
        }
    }
    count
}

/// A scorer whose only fault is that it compares just the spots that `looks` allows.
fn only_looking(code: Row, guess: Row, looks: impl Fn(usize, usize) -> bool) -> i32 {
    two_passes(code, guess, looks, |used, _, j| used.code[j] = true)
}

/// A scorer whose only fault is in what `mark` crosses out after a pair is found.
fn marking(code: Row, guess: Row, mark: impl Fn(&mut Used, usize, usize)) -> i32 {
    two_passes(code, guess, |_, _| true, mark)
}

/// Finds both counts in one loop. Right spots are tested against `original` if it is given, and
/// otherwise against the code with its marks in it.
fn one_pass(mut code: Row, guess: Row, original: Option<Row>) -> [i32; 2] {
    let mut counts = [0, 0];
    for i in 0..4 {
        if original.unwrap_or(code)[i] == guess[i] {
            (code[i], counts[0]) = (99, counts[0] + 1);
        } else if let Some(j) = code.iter().position(|&symbol| symbol == guess[i]) {
            (code[j], counts[1]) = (99, counts[1] + 1);
        }
    }
    counts
}

fn same_mark_pairs(code: Row, guess: Row) -> i32 {
    let marked = |row: Row, i: usize| if code[i] == guess[i] { 99 } else { row[i] };
    (0..4).filter(|&i| (0..4).any(|j| i != j && marked(guess, i) == marked(code, j))).count() as i32
}

fn first_occurrence(code: Row, guess: Row) -> i32 {
    let found =
        misses(code, guess).filter_map(|i| guess.iter().position(|&symbol| symbol == code[i]));
    found.collect::<std::collections::HashSet<_>>().len() as i32
}

#[test]
fn the_faults_of_real_programs_with_their_recorded_counts() {
    let checker = checker();
    let with = |rows, wrong: fn(Row, Row) -> i32| {
        report(&checker, "0120", rows, |c, g| format!("{} {}", right(c, g), wrong(c, g)))
    };
    let anywhere = with(10_000, |c, g| misses(c, g).filter(|&i| c.contains(&g[i])).count() as i32);
    let never_used_up = with(10_000, |c, g| marking(c, g, |_, _, _| ()));
    let first = with(10_000, first_occurrence);
    let never_reset =
        with(1000, |c, g| c[1..].iter().filter(|&&symbol| symbol == g[0]).count() as i32);
    assert_eq!(
        [&anywhere, &never_used_up, &first, &never_reset].map(|report| report.wrong),
        [1077, 520, 1539, 637]
    );
    assert_eq!(anywhere.diagnosis.names(), ["anywhere-in-code"]);
    assert_eq!(never_used_up.diagnosis.names(), ["never-used-up"]);
    assert_eq!(first.diagnosis.names(), ["first-occurrence"]);
    assert_eq!(never_reset.diagnosis.names(), ["index-never-reset", "right-spots-kept"]);
    assert_eq!(format!("{:?}", anywhere.simplest.unwrap().guess), "1133");

    let rightward = report(&checker, "0120", 120, |c, g| {
        format!("{} {} 5729", right(c, g), pairs(|i, j| c[i] != g[i] && j > i && c[i] == g[j]))
    });
    assert_eq!((rightward.wrong, rightward.wrong_in[1], rightward.bad_sums), (120, 98, Some(120)));
    assert_eq!(rightward.diagnosis.names(), ["rightward-only", "sum-never-set"]);
}

#[test]
fn faults_in_the_wrong_spot_column() {
    let scorers: &[Named<i32>] = &[
        ("anywhere-in-guess", |c, g| misses(c, g).filter(|&i| g.contains(&c[i])).count() as i32),
        ("every-pair-of-guess-misses", |c, g| pairs(|i, j| c[i] != g[i] && g[i] == c[j])),
        ("every-unlike-pair", |c, g| pairs(|i, j| i != j && g[i] == c[j])),
        ("every-pair-among-misses", |c, g| {
            pairs(|i, j| c[i] != g[i] && c[j] != g[j] && g[i] == c[j])
        }),
        ("anywhere-in-code same-mark-elsewhere", same_mark_pairs),
        ("right-counted-again", |c, g| wrong(c, g) + right(c, g)),
        ("right-subtracted-twice", |c, g| wrong(c, g) - right(c, g)),
        ("right-subtracted-and-clamped", |c, g| (wrong(c, g) - right(c, g)).max(0)),
        ("once-per-symbol", |c, g| {
            (0..10).filter(|digit| c.contains(digit) && g.contains(digit)).count() as i32
                - right(c, g)
        }),
        ("right-symbol-barred", |c, g| {
            only_looking(c, g, |i, _| !(0..4).any(|k| c[k] == g[k] && c[k] == g[i]))
        }),
        ("misses-lowest-symbol", |c, g| histogram(c, g, 1..10)),
        ("misses-highest-symbol", |c, g| histogram(c, g, 0..9)),
        ("search-starts-after-own-spot", |c, g| only_looking(c, g, |i, j| j > i)),
        ("search-misses-last", |c, g| only_looking(c, g, |_, j| j < 3)),
        ("search-misses-first", |c, g| only_looking(c, g, |_, j| j > 0)),
        ("neighbours-only", |c, g| only_looking(c, g, |i, j| i.abs_diff(j) == 1)),
        ("walks-first-only", |c, g| only_looking(c, g, |i, _| i == 0)),
        ("index-never-reset", break_outside_if),
        ("never-used-up break-outside-if", |c, g| {
            misses(c, g).filter(|&i| misses(c, g).take(1).any(|j| c[j] == g[i])).count() as i32
        }),
        ("wrong-index-marked", |c, g| marking(c, g, |used, i, _| used.code[i] = true)),
        ("shared-flags", |c, g| {
            marking(c, g, |used, _, j| (used.guess[j], used.code[j]) = (true, true))
        }),
        ("shared-flags-both", |c, g| {
            marking(c, g, |used, i, j| {
                for flags in [&mut used.guess, &mut used.code] {
                    (flags[i], flags[j]) = (true, true);
                }
            })
        }),
        ("stops-at-first-pair", |c, g| wrong(c, g).min(1)),
        ("never-counted", |_, _| 0),
        ("every-miss-counts", |c, g| 4 - right(c, g)),
    ];
    let checker = checker();
    for (expected, scorer) in scorers {
        assert_diagnosed(
            &report(&checker, "0910", 10_000, |c, g| format!("{} {}", right(c, g), scorer(c, g))),
            expected,
            3,
        );
    }
}

fn break_outside_if(code: Row, guess: Row) -> i32 {
    let mut free = misses(code, guess).peekable();
    misses(code, guess).filter(|&i| free.next_if(|&j| code[j] == guess[i]).is_some()).count() as i32
}

#[test]
fn faults_that_reach_the_right_column() {
    fn truth(code: Row, guess: Row) -> [i32; 2] {
        [right(code, guess), wrong(code, guess)]
    }
    let scorers: &[Named<[i32; 2]>] = &[
        ("one-pass", |c, g| one_pass(c, g, Some(c))),
        ("one-pass-overwrites", |c, g| one_pass(c, g, None)),
        ("columns-swapped", |c, g| [wrong(c, g), right(c, g)]),
        ("guess-reversed", |c, g| truth(c, [g[3], g[2], g[1], g[0]])),
        ("last-spot-ignored", |c, g| truth([c[0], c[1], c[2], 10], [g[0], g[1], g[2], 11])),
        ("first-spot-ignored", |c, g| truth([10, c[1], c[2], c[3]], [11, g[1], g[2], g[3]])),
        ("right-stops-at-first", |c, g| {
            [right(c, g).min(1), wrong(c, g) + (right(c, g) - 1).max(0)]
        }),
        ("right-misses-last", |c, g| {
            [right(c, g) - i32::from(c[3] == g[3]), wrong(c, g) + i32::from(c[3] == g[3])]
        }),
        ("right-misses-first", |c, g| {
            [right(c, g) - i32::from(c[0] == g[0]), wrong(c, g) + i32::from(c[0] == g[0])]
        }),
        ("leading-zeros-dropped", |c, mut g| {
            for _ in 0..3 {
                g = if g[0] == 0 { [g[1], g[2], g[3], 15] } else { g };
            }
            truth(c, g)
        }),
    ];
    let checker = checker();
    for (expected, scorer) in scorers {
        let printed = |c, g| scorer(c, g).map(|count| count.to_string()).join(" ");
        assert_diagnosed(&report(&checker, "0190", 10_000, printed), expected, 2);
    }
}

#[test]
fn faults_that_carry_from_row_to_row() {
    let checker = checker();
    let (mut right_so_far, mut wrong_so_far) = (0, 0);
    let both_kept = report(&checker, "0120", 10_000, |c, g| {
        right_so_far += right(c, g);
        wrong_so_far += wrong(c, g);
        format!("{right_so_far} {wrong_so_far} {}", right_so_far + wrong_so_far)
    });
    assert_eq!(both_kept.diagnosis.names(), ["counts-never-reset"]);

    let mut wrong_so_far = 0;
    let wrong_spot_kept = report(&checker, "0120", 10_000, |c, g| {
        wrong_so_far += wrong(c, g);
        format!("{} {wrong_so_far} {}", right(c, g), right(c, g) + wrong_so_far)
    });
    assert_eq!(wrong_spot_kept.diagnosis.names(), ["wrong-spot-never-reset"]);

    let mut sum_so_far = 0;
    let sum_kept = report(&checker, "0120", 10_000, |c, g| {
        sum_so_far += right(c, g) + wrong(c, g);
        format!("{} {} {sum_so_far}", right(c, g), wrong(c, g))
    });
    assert_eq!(sum_kept.diagnosis.names(), ["sum-never-reset"]);

    let mut kept = [0, 1, 2, 0];
    let overwriting = report(&checker, "0120", 10_000, |_, g| {
        let printed = format!("{} {}", right(kept, g), wrong(kept, g));
        kept = kept.map(|symbol| if g.contains(&symbol) { 15 } else { symbol });
        printed
    });
    assert_diagnosed(&overwriting, "code-never-restored", 1);
}

#[test]
fn what_the_columns_show_by_themselves() {
    let checker = checker();
    let cases: &[Named<[i32; 3]>] = &[
        ("never-scored", |_, _| [0, 0, 0]),
        ("sum-is-product", |c, g| [right(c, g), wrong(c, g), right(c, g) * wrong(c, g)]),
        ("sum-joined-as-text", |c, g| [right(c, g), wrong(c, g), 10 * right(c, g) + wrong(c, g)]),
    ];
    for (expected, scorer) in cases {
        let printed = |c, g| scorer(c, g).map(|count| count.to_string()).join(" ");
        let diagnosis = report(&checker, "0120", 10_000, printed).diagnosis;
        assert_eq!((diagnosis.names(), diagnosis.is_certain), (vec![*expected], true));
    }
}

#[test]
fn formulas_and_marks_of_real_programs_with_their_recorded_counts() {
    fn last_position(code: Row, guess: Row) -> [i32; 2] {
        let (mut counts, mut left) = ([0, 0], code.to_vec());
        for (spot, symbol) in guess.into_iter().enumerate() {
            if let Some(copy) = left.iter().position(|&other| other == symbol) {
                left.remove(copy);
                counts
                    [usize::from(code.iter().rposition(|&other| other == symbol) != Some(spot))] +=
                    1;
            }
        }
        counts
    }
    fn zero_mark_halved(code: Row, guess: Row) -> [i32; 2] {
        let (mut marked, mut hits) = (code, 0);
        for symbol in guess {
            for spot in marked.iter_mut().filter(|marked| **marked == symbol) {
                (*spot, hits) = (0, hits + 1);
            }
        }
        [right(code, guess), (hits - right(code, guess)) / 2]
    }
    let scorers: [(Named<[i32; 2]>, u64); 4] = [
        (("last-position-only", last_position), 1289),
        (("no-break zero-mark count-halved", zero_mark_halved), 3741),
        (("every-unlike-pair", |c, g| [right(c, g), pairs(|i, j| i != j && g[i] == c[j])]), 4267),
        (
            ("distinct-shared", |c, g| {
                [
                    right(c, g),
                    (0..10).filter(|digit| c.contains(digit) && g.contains(digit)).count() as i32,
                ]
            }),
            3214,
        ),
    ];
    for ((expected, scorer), wrong) in scorers {
        let report = report(&checker(), "0120", 10_000, |c, g| {
            scorer(c, g).map(|count| count.to_string()).join(" ")
        });
        assert_eq!((&*report.diagnosis.names().join(" "), report.wrong), (expected, wrong));
    }
}
