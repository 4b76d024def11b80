//! Profiles, good and bad.

use crate::run::{Place, parlour};
use crate::{grade, with_result};
use parlour_grade::exercises;

#[test]
fn the_printed_profile_is_the_default_and_each_of_its_settings_is_known() {
    for exercise in exercises::ALL {
        let text = parlour(&format!("grade {} --print-profile", exercise.name), "").exits(0).out;
        let profile = exercise.read_profile(&text).unwrap();
        assert!(exercise.checks.iter().all(|check| check.worth(&profile) == check.points));
        let comments = text.lines().filter_map(|line| line.strip_prefix("# "));
        for setting in comments.filter(|comment| comment.split(' ').nth(1) == Some("=")) {
            if let Err(refusal) = exercise.read_profile(setting) {
                assert!(refusal.to_string().contains("needs"), "{setting}: {refusal}");
            }
        }
    }
}

#[test]
fn a_key_of_another_exercise_is_refused() {
    for (exercise, key, value) in [
        ("memory", "pegs", "4"),
        ("memory", "win", "'won'"),
        ("mastermind", "thanks", "'bye'"),
        ("table", "turns", "10"),
        ("genie", "lose", "'lost'"),
    ] {
        let place = Place::new();
        place.write("other.toml", format!("seconds = 1\n{key} = {value}"));
        grade(&place, &format!("{exercise} --run true --profile other.toml")).refused(&format!(
            "other.toml: line 2: unknown key `{key}` for {exercise}; its keys are version, points"
        ));
    }
}

#[test]
fn a_bad_profile_gets_its_line_and_the_cause() {
    for (text, refusal) in [
        ("\npeg = 4", "line 2: unknown key `peg`"),
        ("future = 1\nversion = 2", "line 2: this Parlour reads only `version = 1`"),
        ("pegs = 'four'", "line 1: invalid type: string \"four\", expected a whole number"),
        ("\n\npegs = 9", "line 3: `pegs` goes from 1 to 8"),
        ("alphabet = 'RGBr'", "line 1: the symbol r is repeated"),
        ("wrong_spot = '(.)'\nright = '(\\d+'", "line 2: that is no valid pattern: unclosed group"),
        ("right = \"(\\d+)\"", "write a pattern in 'single quotes'"),
        ("right = '(.)'", "line 1: `right` needs one of"),
        ("right = 'x'\nwrong_spot = 'o'", "need a group"),
        ("[points]\nwins = 1\ndeal = 2", "line 3: mastermind has no check `deal`"),
        ("[points]\nwins = -1", "line 2: points go from 0"),
        ("seconds = nan", "line 1: `seconds` goes from"),
        ("start = true", "line 1: expected text"),
    ] {
        let place = Place::new();
        place.write("bad.toml", text);
        grade(&place, "mastermind --run true --profile bad.toml")
            .refused("bad.toml: line")
            .refused(refusal);
    }
}

#[test]
fn a_code_that_is_given_is_typed_in_and_random_is_skipped() {
    let place = Place::new();
    place.write(
        "game.sh",
        format!("read code; exec '{}' mastermind --code $code", env!("CARGO_BIN_EXE_parlour")),
    );
    let profile = "\u{feff}start = '{code}'\r\nturns = 0\r\n";
    place.write(
        "given.toml",
        profile.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>(),
    );
    let grades = place
        .run(
            "grade mastermind --run 'sh game.sh' --profile given.toml --format json --no-sandbox",
            "",
        )
        .exits(0)
        .json();
    assert_eq!(
        with_result(&grades[0], "pass"),
        ["builds", "scores", "wins", "junk", "end-of-input"]
    );
}
