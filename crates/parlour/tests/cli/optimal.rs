//! Tests `solve --strategy optimal`, `jobs`, and the strategies that ship with Parlour.

use crate::run::{Place, parlour};
use serde_json::json;
use std::process::Stdio;

const OPTIMAL: &str = "solve --strategy optimal --format json";

fn shipped(name: &str) -> String {
    format!("'{}/../parlour-play/strategies/{name}.json.gz'", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn a_proof_a_disproof_and_no_answer() {
    let place = Place::new();
    let solved = place
        .run(&format!("{OPTIMAL} --symbols 6 --max-turns 5 --out s.json --memory 20M"), "")
        .exits(0)
        .json();
    assert_eq!(
        [&solved["total"], &solved["proven"], &solved["lower_bound"]],
        [&json!(5626), &json!(true), &json!(5626)]
    );
    assert_eq!(place.run("verify s.json --format json", "").json()["longest"], 5);
    place
        .run("solve --strategy optimal --symbols 6 --max-turns 4", "")
        .exits(1)
        .says(&["Proven: no"]);
    assert_eq!(
        place
            .run(&format!("{OPTIMAL} --pegs 5 --symbols 8 --max-turns 6 --time-limit 0s"), "")
            .exits(3)
            .json()["proven"],
        false
    );
    assert_eq!(
        place.run(&format!("{OPTIMAL} --symbols 6 --first 0000"), "").json()["first"],
        "0000"
    );
    place.run("solve --max-turns 5", "").refused("--strategy optimal");
    place.run(&format!("{OPTIMAL} --pegs 6"), "").refused("limit");
}

#[test]
fn a_proof_says_what_it_was_held_to_and_verify_does_not_repeat_it() {
    let place = Place::new();
    let search = "solve --strategy optimal --symbols 4 --first 0000 --max-turns 6 --out s.json";
    place
        .run(search, "")
        .says(&["Proven   yes for a strategy within 6 turns with the opening 0000;"]);
    let solved = place.run(&format!("{search} --format json"), "").json();
    assert_eq!(solved["conditions"], json!({"first": "0000", "max_turns": 6}));
    let verified = place.run("verify s.json --format json", "").json();
    let claim =
        json!({"lower_bound": solved["total"], "proven": true, "first": "0000", "max_turns": 6});
    assert_eq!((&verified["claim"], &verified["optimality_checked"]), (&claim, &json!(false)));
    place.run("verify s.json", "").never_says("optimal").says(&["Not checked", "The file claims"]);
}

#[test]
fn a_killed_search_goes_on_from_its_checkpoint() {
    let place = Place::new();
    let search = format!("{OPTIMAL} --checkpoint c");
    // With no time at all, a search knows only its first strategy and what a checkpoint tells it.
    let at_once = |args: &str| {
        place.run(&format!("{args} --time-limit 0"), "").exits(0).json()["total"].as_u64().unwrap()
    };
    let afresh = at_once(OPTIMAL);
    let mut child = place.command(&search).stdout(Stdio::null()).spawn().unwrap();
    let has_improved = || {
        std::fs::copy(place.path("c"), place.path("copy")).is_ok()
            && at_once(&format!("{OPTIMAL} --checkpoint copy")) < afresh
    };
    while !has_improved() {
        assert!(child.try_wait().unwrap().is_none(), "no checkpoint held a better strategy");
        std::thread::sleep(std::time::Duration::from_millis(100));
    }
    place.run(&search, "").refused("in use");
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(at_once(&search) < afresh);

    let bytes = std::fs::read(place.path("c")).unwrap();
    place.run(&format!("{search} --symbols 6"), "").refused("other rules");
    assert_eq!(std::fs::read(place.path("c")).unwrap(), bytes);
}

#[cfg(unix)]
#[test]
fn ctrl_c_gives_the_best_so_far() {
    let place = Place::new();
    let command = crate::pty::command(
        env!("CARGO_BIN_EXE_parlour"),
        "solve --strategy optimal --pegs 5 --symbols 8 --out s.json",
        &place.path(""),
    );
    assert!(
        crate::pty::Pty::start(command, 60, 24)
            .shows("best total so far")
            .shows("keeps it")
            .send("\x03")
            .shows("Proven   no")
            .finish()
            .success()
    );
    place.run("verify s.json", "").exits(0);
}

#[test]
fn a_checkpoint_and_a_job_result_of_version_1_open() {
    let place = Place::new();
    place.write("c", include_bytes!("../data/checkpoint-1.bin"));
    // With no time to search, the proof can come only from the entries in the checkpoint.
    let search = format!("{OPTIMAL} --pegs 3 --symbols 5 --time-limit 0 --checkpoint c");
    let resumed = place.run(&search, "").exits(0).json();
    assert_eq!((&resumed["total"], &resumed["proven"]), (&json!(451), &json!(true)));
    place.write("job.json", include_str!("../data/job-1.json"));
    assert_eq!(place.run("jobs merge job.json --format json", "").exits(0).json()["total"], 6);
}

/// Runs the listed jobs, with GNU parallel if it is installed, as it is in CI.
pub fn run_jobs(place: &Place, flags: &str) {
    let list = place.run(&format!("jobs list {flags}"), "").exits(0).out;
    let parallel = assert_cmd::Command::new("parallel")
        .current_dir(place.path(""))
        .write_stdin(list.clone())
        .output();
    if let Some(output) = parallel.ok().filter(|_| cfg!(target_os = "linux")) {
        assert!(output.status.success(), "{output:?}");
        return;
    }
    for line in list.lines() {
        let (_program, args) = line.split_once(" jobs run ").unwrap();
        place.run(&format!("jobs run {}", args.replace('\\', "/")), "").exits(0);
    }
}

#[test]
fn jobs_give_the_same_total_as_one_run() {
    for (flags, exit) in [
        ("--symbols 6", 0),
        ("--rules bulls --symbols 5 --first 1234", 0),
        ("--pegs 3 --symbols 4 --max-turns 4", 0),
        ("--pegs 2 --symbols 4 --max-turns 1", 1),
        ("--symbols 1 --max-turns 1", 0),
    ] {
        let place = Place::new();
        run_jobs(&place, flags);
        let merged = place.run("jobs merge --format json", "").exits(exit).json();
        let single = place.run(&format!("{OPTIMAL} {flags}"), "").json();
        assert_eq!(
            ["total", "proven", "lower_bound"].map(|key| &merged[key]),
            ["total", "proven", "lower_bound"].map(|key| &single[key])
        );
    }
}

#[test]
fn a_merge_notices_what_is_missing_or_from_another_run() {
    let place = Place::new();
    run_jobs(&place, "--pegs 2 --symbols 4 --dir 'my jobs'");
    place.run("jobs run 00=0,0 --pegs 2 --symbols 3 --out 'my jobs/1-0-0.json'", "").exits(0);
    let faults = place.run("jobs merge 'my jobs'", "").exits(1).err;
    assert!(
        faults.contains("1-0-0.json is from another run") && faults.contains("00=0,0 is missing"),
        "{faults}"
    );
}

#[test]
fn the_shipped_strategies_verify() {
    let total = |name| {
        parlour(&format!("verify {} --format json", shipped(name)), "").exits(0).json()["total"]
            .as_u64()
    };
    assert_eq!([total("4x10"), total("5x8")], [Some(55632), Some(178307)]);
}

#[test]
fn assist_follows_a_stored_strategy() {
    let follow = |clues: &str| {
        parlour(&format!("assist --format json --tree {} {clues}", shipped("4x10")), "")
            .exits(0)
            .json()
    };
    let mut clues = String::new();
    for _ in 0..3 {
        let guess = follow(&clues)["guess"].as_str().unwrap().to_string();
        clues += &format!(
            " {guess}={}",
            parlour(&format!("score 9047 {guess}"), "").out.trim().replace(' ', ",")
        );
    }
    assert_eq!(follow("7777=1,0")["off_the_tree"], true);
    parlour(&format!("assist --symbols 6 --tree {}", shipped("4x10")), "").refused("other rules");
    // Koyama and Lai's strategy opens like this.
    assert_eq!(
        parlour("assist --strategy optimal --symbols 6 --format json", "").json()["guess"],
        "0012"
    );
}
