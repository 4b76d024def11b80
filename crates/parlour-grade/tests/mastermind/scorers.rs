//! Many faulty scorers. `--nocapture` shows each finding, and `ROUNDS=10` tries every scorer on ten
//! sets of secrets, in place of a sample of them on one.

#[path = "../../../parlour-check/tests/scorers/also_tuned_on.rs"]
mod also_tuned_on;
#[path = "../../../parlour-check/tests/scorers/held_out.rs"]
mod held_out;
#[path = "../../../parlour-check/tests/scorers/tuned_on.rs"]
mod tuned_on;

use crate::stand_in::{DIGITS, Game, Luck, Row};
use parlour_grade::referee::Outcome;

pub type Faulty = (&'static str, fn(Row, Row) -> [i32; 2]);

fn rounds() -> usize {
    std::env::var("ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}

#[test]
fn a_sound_scorer_passes_whatever_its_luck() {
    for luck in [Luck::Pinned, Luck::Fresh, Luck::Clock] {
        for seed in 0..3 * rounds() {
            Game { luck, ..DIGITS }.graded(seed).has(&format!("{luck:?} {seed}"), &[], &[]);
        }
    }
}

/// With these faults the number right is hardly ever true, so no secret can be worked out.
const BEYOND_PARLOUR: [&str; 3] = [
    "in is tested before equality",
    "the right count stands in the inner loop",
    "removes from the lists while stepping through them",
];

/// Grades one in so many of the faulty scorers. None may pass, or fail another check than `scores`.
fn faulty_scorers_fail(luck: Luck, one_in: usize) {
    let all: Vec<Faulty> = [tuned_on::SCORERS, also_tuned_on::SCORERS, held_out::SCORERS].concat();
    let trials = all.iter().cycle().take(rounds() * all.len()).enumerate().step_by(one_in);
    let mut undecided = Vec::new();
    for (seed, &(fault, scorer)) in trials {
        let graded = Game { scorer, luck, ..DIGITS }.graded(seed);
        let (scores, failed) = (graded.finding("scores"), graded.having(Outcome::Fail));
        println!("{fault}: {:?}\n    {}", scores.outcome, scores.why);
        assert!(failed.iter().all(|&check| check == "scores"), "{fault}, seed {seed}: {failed:?}");
        assert_ne!(scores.outcome, Outcome::Pass, "{fault}, seed {seed}");
        if scores.outcome == Outcome::Unknown && !BEYOND_PARLOUR.contains(&fault) {
            undecided.push(fault);
        }
    }
    assert!(undecided.len() < rounds(), "{undecided:?}");
}

#[test]
fn faulty_scorers_fail_where_a_secret_can_be_dealt_again() {
    faulty_scorers_fail(Luck::Pinned, if rounds() > 1 { 1 } else { 2 });
}

#[test]
fn faulty_scorers_fail_where_it_cannot() {
    faulty_scorers_fail(Luck::Fresh, if rounds() > 1 { 1 } else { 7 });
}
