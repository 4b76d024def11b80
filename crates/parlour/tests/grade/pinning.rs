//! A program's clock and luck follow from the seed, and its pauses cost nothing.

use crate::run::Place;
use crate::{check, grade, has, program};

/// The values that a program of `programs/pinned` has printed after `label`, in this `report`.
fn values<'a>(report: &'a str, label: &str) -> Vec<&'a str> {
    let (_, rest) = report.split_once(label).unwrap_or_else(|| panic!("no {label} in {report}"));
    let line = rest.split(|letter: char| letter != ',' && !letter.is_ascii_digit()).next();
    line.unwrap().split_terminator(',').collect()
}

/// Grades a program of `programs/pinned` three times, with this `profile`.
fn is_pinned(name: &str, profile: &str) {
    let place = Place::new();
    place.write(name, program(&format!("pinned/{name}")));
    place.write("profile.toml", profile);
    let [first, again, other] = ["a", "a", "b"].map(|seed| {
        let args = format!("memory {name} --profile profile.toml --seed {seed} --format json");
        grade(&place, &args).out
    });
    assert_eq!(first, again);
    let (luck, other_luck) = (values(&first, "luck:"), values(&other, "luck:"));
    assert_eq!(luck.len(), 9, "{first}");
    assert!(
        luck.iter().zip(&other_luck).all(|(one, other)| one != other),
        "{luck:?} {other_luck:?}"
    );
    assert_eq!(values(&first, "same:"), values(&other, "same:"));
    assert_eq!(values(&first, "real:"), ["1", "400"]);
}

#[test]
fn cpp_is_pinned() {
    if has("g++") {
        is_pinned("luck.cpp", "");
    }
}

#[test]
fn python_is_pinned() {
    if has("python3") {
        is_pinned("luck.py", "");
    }
}

#[test]
fn a_profiles_plain_command_is_pinned() {
    if has("python3") {
        is_pinned("luck.py", "run = 'python3 luck.py'");
    }
    if has("g++") && cfg!(target_os = "linux") {
        is_pinned("luck.cpp", "build = 'g++ luck.cpp -o game'\nrun = './game'");
    }
}

#[test]
fn a_pause_in_an_endless_loop_is_a_hang() {
    if has("python3") {
        let place = Place::new();
        place.write("game.py", "import time\nwhile True:\n    time.sleep(1)");
        place.write("quick.toml", "seconds = 0.5");
        let grades = grade(&place, "memory game.py --profile quick.toml --format json").json();
        assert!(
            check(&grades[0], "finishes")["why"].as_str().unwrap().contains("hung"),
            "{grades}"
        );
    }
}

#[test]
fn a_traceback_shows_only_the_students_lines() {
    if has("python3") {
        let place = Place::new();
        place.write("game.py", "import time\ntime.sleep('long')");
        let report = grade(&place, "memory game.py");
        report.says(&["File \"game.py\", line 2", "TypeError"]).never_says("launch");
    }
}
