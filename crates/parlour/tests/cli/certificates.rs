//! Tests `solve --certificate`, `verify --certificate` and `solve --shortest`.

use crate::run::{Place, parlour};
use flate2::read::GzDecoder;
use parlour_games::Rng;
use serde_json::json;

const OPTIMAL: &str = "solve --strategy optimal";
/// It proves 905 for 4x4.
const SAMPLE: &[u8] = include_bytes!("../data/certificate-1.gz");

fn sample_text() -> String {
    std::io::read_to_string(GzDecoder::new(SAMPLE)).unwrap()
}

#[test]
fn a_certificate_shows_that_just_the_strategies_of_its_total_are_optimal() {
    let place = Place::new();
    let solve = format!("{OPTIMAL} --symbols 5 --certificate c --out best.json");
    place.run(&solve, "").exits(0).says(&["The certificate shows", "under 2463"]);
    let solved = place.run(&format!("{solve} --format json"), "").exits(0).json();
    assert_eq!(solved["certificate"]["lower_bound"], 2463);
    place.run("solve --strategy simple --symbols 5 --out poor.json", "").exits(0);
    for (strategy, is_optimal) in [("", false), ("best.json", true), ("poor.json", false)] {
        let report = place
            .run(&format!("verify --certificate c {strategy} --format json"), "")
            .exits(0)
            .json();
        assert_eq!(
            [&report["ok"], &report["lower_bound"], &report["optimality_checked"]],
            [&json!(true), &json!(2463), &json!(is_optimal)]
        );
    }
    place.run("verify --certificate c best.json", "").says(&["So the strategy is optimal"]);
    place.run("verify --certificate c poor.json", "").says(&["does not show"]);
    place.run("solve --symbols 4 --out other.json", "").exits(0);
    place
        .run("verify --certificate c other.json", "")
        .refused("is for 4x5, and the strategy is for 4x4");
    place.run("solve --rules bulls --symbols 5 --out other.json", "").exits(0);
    place.run("verify --certificate c other.json", "").refused("4x5 without repeats");
}

#[test]
fn the_sample_holds_and_a_false_or_damaged_copy_does_not() {
    let place = Place::new();
    let verify = |bytes: &[u8], format: &str| {
        place.write("c", bytes);
        place.run(&format!("verify --certificate c --format {format}"), "")
    };
    verify(SAMPLE, "text").exits(0).says(&["no strategy for 4x4 takes under 905"]);
    verify(sample_text().as_bytes(), "text").exits(0);
    let raised = sample_text().replace("bound: 905", "bound: 906");
    verify(raised.as_bytes(), "text").exits(1).says(&["fails at lemma 1: it claims 906"]);
    let report = verify(raised.as_bytes(), "json").exits(1).json();
    assert_eq!([&report["ok"], &report["lemma"]], [&json!(false), &json!(1)]);
    verify(&SAMPLE[..SAMPLE.len() - 20], "text").refused("lemma");
    let mut wrong_checksum = SAMPLE.to_vec();
    wrong_checksum[SAMPLE.len() - 6] ^= 1;
    verify(&wrong_checksum, "text").refused("damaged");
    verify(b"{}", "text").refused("no certificate");
}

#[test]
fn no_change_to_the_sample_makes_it_prove_too_much() {
    let (rng, text) = (&mut Rng::from_seed("certificates"), sample_text().into_bytes());
    let mut accepted = 0;
    for _ in 0..300 {
        let mut changed = text.clone();
        changed[rng.below(text.len())] = b"0123456789F, \n\xff"[rng.below(15)];
        accepted += usize::from(parlour::fuzzing::certificate(&changed).is_ok());
    }
    assert!((1..150).contains(&accepted));
}

#[test]
fn what_a_certificate_does_not_cover_or_may_not_replace_is_refused() {
    let place = Place::new();
    let solve = |flags: &str| place.run(&format!("{OPTIMAL} --certificate c {flags}"), "");
    for flag in ["--goal worst-case", "--max-turns 9", "--first 0123", "--possible-only"] {
        solve(flag).refused(&format!("does not cover {}", flag.split(' ').next().unwrap()));
    }
    solve("--out c").refused("--out and --certificate name the same file");
    solve("--checkpoint ./c").refused("name the same file");
    place.run("solve --certificate c", "").refused("--strategy optimal");
    place.write("c", "my notes");
    solve("").refused("is not a certificate");
    place.write("c", SAMPLE);
    place.run("solve --symbols 3 --out c", "").refused("is not a strategy");
    place.run("verify", "").exits(2);
}

#[test]
fn a_stopped_search_says_how_far_it_got_and_leaves_the_old_certificate() {
    let place = Place::new();
    place.write("c", SAMPLE);
    let solve = format!("{OPTIMAL} --symbols 8 --time-limit 0 --shortest --certificate c");
    place.run(&solve, "").exits(3).says(&[
        "How far it got",
        "before it could tell",
        "No certificate",
    ]);
    let report = place.run(&format!("{solve} --format json"), "").exits(3).json();
    assert_eq!([&report["certificate"], &report["shortest_proven"]], [&json!(null), &json!(false)]);
    assert_eq!(report["progress"]["target"], report["total"]);
    assert_eq!(report["progress"]["openings"].as_array().unwrap().len(), 5);
    assert_eq!(std::fs::read(place.path("c")).unwrap(), SAMPLE);
}

#[cfg(unix)]
#[test]
fn a_check_shows_its_progress_and_stops_when_told() {
    // Nobody writes to the pipe, so the check cannot end by itself.
    let place = Place::new();
    assert!(place.shell("mkfifo pipe").status().unwrap().success());
    let program = env!("CARGO_BIN_EXE_parlour");
    let command = crate::pty::command(program, "verify --certificate pipe", &place.path(""));
    let mut pty = crate::pty::Pty::start(command, 80, 24);
    crate::screen::signal(pty.shows("reading the certificate"), rustix::process::Signal::INT);
    assert_eq!(pty.shows("Stopped before").finish().exit_code(), 3);
}

#[test]
fn the_shortest_longest_game_is_given_and_said_to_be() {
    let solve = format!("{OPTIMAL} --symbols 5 --shortest");
    let report = parlour(&format!("{solve} --format json"), "").exits(0).json();
    assert_eq!(
        [&report["total"], &report["longest"], &report["shortest_proven"], &report["progress"]],
        [&json!(2463), &json!(5), &json!(true), &json!(null)]
    );
    parlour(&solve, "").says(&["no such strategy with this total has a shorter longest game"]);
    parlour(&format!("{solve} --goal worst-case"), "").refused("--shortest is for --goal total");
    parlour("solve --shortest", "").refused("--strategy optimal");
}
