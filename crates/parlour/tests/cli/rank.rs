//! Tests `rank`, and the time limit that `assist` shares with it.

use crate::run::parlour;
use serde_json::{Value, json};

fn rank(args: &str) -> Value {
    parlour(&format!("rank --format json {args}"), "").exits(0).json()
}

fn column(ranked: &Value, key: &str) -> Value {
    ranked["guesses"].as_array().unwrap().iter().map(|guess| guess[key].clone()).collect()
}

#[test]
fn the_openings_are_ranked_one_for_each_pattern() {
    let ranked = rank("--symbols 6 --time-limit 1h");
    assert_eq!((&ranked["remaining"], &ranked["complete"]), (&json!(1296), &json!(true)));
    assert_eq!(column(&ranked, "guess"), json!(["0012", "0123", "0011", "0001", "0000"]));
    assert_eq!(column(&ranked, "total"), json!([5625, 5673, 5702, 5791, 6318]));
    assert_eq!(
        column(&rank("--pegs 5 --symbols 5 --time-limit 0"), "guess").as_array().unwrap().len(),
        7
    );
}

#[test]
fn a_named_guess_stands_among_the_best_on_any_number_of_threads() {
    let args = "--symbols 6 0012=1,1 --top 3 --guess 0012 --guess 0304 --time-limit 1h";
    let ranked = rank(&format!("{args} --threads 1"));
    assert_eq!(ranked, rank(&format!("{args} --threads 3")));
    let best = ranked["guesses"][0]["total"].as_u64().unwrap();
    // A guess that is played again tells nothing, and costs each code one more turn.
    let again = json!({"guess": "0012", "total": best + 230, "exact": true, "possible": false});
    assert_eq!(ranked["guesses"].as_array().unwrap()[3..], [again]);
}

#[test]
fn out_of_time_nothing_is_called_exact() {
    let ranked = rank("--pegs 5 --symbols 8 00112=1,1 --top 1 --guess 77777 --time-limit 0");
    assert_eq!(
        (column(&ranked, "exact"), &ranked["complete"]),
        (json!([false, false]), &json!(false))
    );
    parlour("rank --time-limit 0", "").exits(0).says(&["<= ", "0123", "stopped early"]);

    let assist = "assist --strategy optimal 0123=0,1 --time-limit 0";
    assert_eq!(
        parlour(&format!("{assist} --format json"), "").exits(0).json()["out_of_time"],
        true
    );
    parlour(assist, "").says(&["The time ran out", "Guess "]);
    parlour("assist --strategy optimal 0123=2,1", "").exits(0).never_says("ran out");
}

#[test]
fn bad_clues_and_guesses_are_named() {
    parlour("rank 0000=1,0 0011=0,0", "").exits(1).says(&["contradict", "0000=1,0 0011=0,0"]);
    assert_eq!(parlour("rank 0000=1,0 0011=0,0 --format json", "").exits(1).json()["remaining"], 0);
    parlour("rank 0123=5,0", "").refused("the clue 0123=5,0");
    parlour("rank --guess 012", "").refused("--guess 012");
    parlour("rank 4567=0,0 0123=2,1 --possible-only --guess 8888", "")
        .refused("does not fit 0123=2,1");
    parlour("rank --top 0", "").refused("needs a --guess");
    parlour("rank --pegs 6", "").refused("limit");
}

#[cfg(unix)]
#[test]
fn a_terminal_is_shown_the_progress() {
    let place = crate::run::Place::new();
    let start = |args| {
        let command = crate::pty::command(env!("CARGO_BIN_EXE_parlour"), args, &place.path(""));
        crate::pty::Pty::start(command, 80, 24)
    };
    let game = "--pegs 5 --symbols 8 00112=1,1 --time-limit 1h";
    let (rank, assist) = (format!("rank {game}"), format!("assist --strategy optimal {game}"));
    assert!(
        start(&rank)
            .shows("best total so far")
            .send("\x03")
            .shows("stopped early")
            .finish()
            .success()
    );
    assert!(!start(&assist).shows("the limit is 1h").send("\x03").finish().success());
}
