//! Tests `solve`, `verify` and `assist`.

use crate::run::{Output, Place, parlour};
use serde_json::json;

const KNUTH: &str = "solve --strategy knuth --symbols 6";

#[test]
fn knuths_strategy_is_solved_written_and_verified() {
    let place = Place::new();
    for file in ["k.json", "k.json.gz"] {
        let solved = place
            .run(&format!("{KNUTH} --out {file} --format json --threads 2"), "")
            .exits(0)
            .json();
        // Knuth, The Computer as Master Mind.
        let expected = json!({"pegs": 4, "symbols": 6, "strategy": "knuth", "first": "0011", "codes": 1296,
            "total": 5801, "longest": 5, "histogram": [1, 6, 62, 533, 694]});
        let verified = place.run(&format!("verify {file} --format json"), "").exits(0).json();
        for (key, value) in expected.as_object().unwrap() {
            assert_eq!((&solved[key], &verified[key]), (value, value));
        }
    }
    place.run(KNUTH, "").says(&["5801", "4.4761", "694"]);
}

#[test]
fn a_strategy_of_version_1_opens() {
    let place = Place::new();
    place.write("s.json", include_str!("../data/strategy-1.json"));
    assert_eq!(place.run("verify s.json --format json", "").exits(0).json()["total"], 21);
}

#[test]
fn verify_names_a_code_that_the_strategy_fails_on() {
    let place = Place::new();
    place.write(
        "s.json",
        include_str!("../data/strategy-1.json").replace("\"0,2\":\"GR\"", "\"0,2\":\"GG\""),
    );
    place.run("verify s.json", "").exits(1).says(&["fails on the code GR", "RG=0,2 GG=1,0"]);
    assert_eq!(place.run("verify s.json --format json", "").exits(1).json()["code"], "GR");
    place.write("s.json", "[1]");
    place.run("verify s.json", "").refused("no strategy file");
}

#[test]
fn what_cannot_be_done_is_refused_before_solving() {
    parlour("solve --pegs 8 --symbols 9", "").refused("limit is 16777216");
    parlour("solve --pegs 7 --out absent/s.json", "").refused("cannot write absent/s.json");
    parlour("solve --rules bulls --first 0011", "").refused("no repeats");
    parlour("solve --rules beginner", "").refused("by position");
}

#[test]
fn a_kernel_can_be_forced() {
    let forced = |name: &str| {
        let place = Place::new();
        let mut command = place.command(KNUTH);
        command.env("PARLOUR_KERNEL", name);
        Output::of(command, "")
    };
    for kernel in parlour_solver::Kernel::available() {
        forced(kernel.name()).says(&["5801"]);
    }
    forced("abacus").refused("PARLOUR_KERNEL");
}

#[test]
fn assist_answers_once_when_it_has_clues() {
    assert_eq!(
        parlour("assist --format json", "").json(),
        json!({"remaining": 10000, "guess": "0123"})
    );
    let advice = parlour("assist 0012=1,3 --format json --strategy simple", "").json();
    assert_eq!(
        advice,
        json!({"remaining": 4, "guess": "0120", "codes": ["0120", "0201", "1020", "2001"]})
    );
    parlour("assist --rules classic rgby=2,2", "").exits(0).says(&["6 codes", "RGYB", "Guess "]);
    parlour("assist 0123=3,1", "").refused("no other spot");
    parlour("assist 0123", "").refused("GUESS=RIGHT,WRONG");
}

#[test]
fn assist_explains_a_contradiction() {
    let clues = "0000=1,0 5678=0,0 0011=0,0";
    parlour(&format!("assist {clues}"), "")
        .exits(1)
        .says(&["contradict each other: 0000=1,0 0011=0,0", "0000=1,0 -> 0,0"]);
    let advice = parlour(&format!("assist {clues} --format json"), "").exits(1).json();
    assert_eq!(
        (&advice["remaining"], &advice["conflict"]),
        (&json!(0), &json!(["0000=1,0", "0011=0,0"]))
    );
}

#[test]
fn assist_as_a_dialog() {
    let run = parlour("assist", "undo\n3 1\n0 0\n0000 1 0\n1 1\nundo\nundo\n0012=1,3\n0120 4,0\n")
        .exits(0);
    let run = run.says(&[
        "Guess 1: 0123",
        "nothing to undo",
        "impossible",
        "1296 codes",
        "No code fits",
        "invalid",
    ]);
    run.says(&[
        "1296 codes",
        "10000 codes",
        "4 codes",
        "The code is 0120! Found it, in 2 guesses!",
    ]);
    parlour("assist", "0 0\n0000 1 0\n").exits(1);
    parlour("", "i guess\n4 0\n0\n").exits(0).says(&["The code is 0123!", "1 Genie"]);
}
