//! Tests of `parlour table`, `parlour answers` and `parlour score`.

use crate::run::{Place, parlour};
use serde_json::json;
use std::process::Stdio;

#[test]
fn the_table_as_the_assignment_prints_it() {
    let run = parlour("table --code 0120", "").exits(0);
    let lines: Vec<&str> = run.out.lines().collect();
    assert_eq!(lines.len(), 10_001);
    assert_eq!(lines[0], "Code Guess #right #right in wrong spot Sum");
    assert_eq!(lines[1], "0120 0000  2      0                    2");
    assert_eq!(lines[13], "0120 0012  1      3                    4");
    assert_eq!(lines[10_000], "0120 9999  0      0                    0");
}

#[test]
fn csv_and_json() {
    let csv = parlour("table --code 0120 --format csv", "").out;
    assert!(
        csv.starts_with("code,guess,right,wrong_spot,sum\n0120,0000,2,0,2\n")
            && csv.ends_with("0120,9999,0,0,0\n")
    );
    let row = json!({"code": "0120", "guess": "0012", "right": 1, "wrong_spot": 3, "sum": 4});
    assert_eq!(parlour("table --code 0120 --format json", "").json()[12], row);
    let both = parlour("table --code 0120 --format json --answers", "").json();
    assert_eq!((&both["rows"][12], &both["answers"]["agree"]), (&row, &json!(true)));
    parlour("table --code 0120 --format csv --answers", "")
        .says(&["9999,0,0,0", "wrong_spot,3,96,96,true"]);
}

#[test]
fn the_answer_key() {
    let tallies = json!({
        "right": [6561, 2916, 486, 36, 1],
        "wrong_spot": [4549, 4162, 1191, 96, 2],
        "sum": [2401, 4762, 2445, 380, 12],
    });
    let expected = json!({"code": "0120", "expected": tallies, "observed": tallies, "agree": true});
    assert_eq!(parlour("answers --code 0120 --format json", "").json(), expected);
    let run = parlour("answers --code 0120", "").exits(0);
    run.says(&[
        "The counts of #right are the same for every code.",
        "Question 9. The table agrees",
        "Question 4. 3 right: 4 ways to choose 1 spot x 9 = 36",
        "That makes 2 x 12 x 7 = 168 guesses.",
        "Sum 3:",
        "= 380",
        "2 in the wrong spot:",
        "= 1191",
    ]);
}

#[test]
fn a_seed_gives_the_games_code() {
    let code = parlour("answers --seed tea --format json", "").json()["code"]
        .as_str()
        .unwrap()
        .to_string();
    parlour("mastermind --seed tea", format!("{code}\n")).says(&["You win!"]);
}

#[test]
fn too_many_rows_are_refused() {
    for command in ["table", "answers"] {
        parlour(&format!("{command} --pegs 8 --symbols 11"), "").refused("100 million");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let place = Place::new();
    let mut child = place
        .command("table --pegs 8")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn one_score() {
    assert_eq!(parlour("score 0120 0012", "").out, "1 3\n");
    parlour("score 0120 0003 --explain", "").says(&[
        "1 1\n",
        "is right",
        "code's spot 4",
        "already paired",
        "has no 3",
    ]);
    parlour("score 0120 12", "").refused("the guess: a code has 4 digits");
}
