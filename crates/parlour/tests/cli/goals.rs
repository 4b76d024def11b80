//! Tests `--possible-only`, `--goal` and `--bound`, in each command and file that they reach.

use crate::optimal::run_jobs;
use crate::run::{Place, parlour};
use serde_json::json;

const OPTIMAL: &str = "solve --strategy optimal --format json --symbols 6";

#[test]
fn every_strategy_can_keep_to_possible_codes_and_verify_checks_it() {
    let place = Place::new();
    for strategy in ["simple", "knuth", "most-parts", "expected-size", "entropy", "optimal"] {
        let flags = format!("--strategy {strategy} --symbols 6 --possible-only --format json");
        let solved = place.run(&format!("solve {flags} --out s.json"), "").exits(0).json();
        let verified = place.run("verify s.json --format json", "").exits(0).json();
        assert_eq!(
            (&verified["total"], &verified["possible_only"]),
            (&solved["total"], &json!(true))
        );
        let advice = place.run(&format!("assist {flags} 0011=0,0 2233=2,0 2244=3,0"), "").json();
        assert!(advice["codes"].as_array().unwrap().contains(&advice["guess"]), "{advice}");
    }
    place.run("solve --strategy knuth --symbols 6 --out s.json", "").exits(0);
    place.run("assist --tree s.json --possible-only", "").refused("not made with --possible-only");
    place.write(
        "s.json",
        place.read("s.json").replace("\"pegs\"", "\"possible_only\":true,\"pegs\""),
    );
    place.run("verify s.json", "").exits(1).says(&["for possible codes only, but guesses"]);
    assert!(place.run("verify s.json --format json", "").json()["impossible_guess"].is_string());
}

#[test]
fn nothing_found_under_one_rule_is_taken_for_another() {
    let place = Place::new();
    for flag in ["--possible-only", "--goal worst-case"] {
        place.run(&format!("{OPTIMAL} {flag} --checkpoint c --out s.json"), "").exits(0);
        place.run(&format!("{OPTIMAL} --checkpoint c"), "").refused("other rules");
        let hasty = place.run(&format!("{OPTIMAL} --time-limit 0 --out s.json"), "").json();
        assert!(hasty["proven"] == false && hasty["lower_bound"].as_u64() < Some(5625), "{hasty}");
        // A free strategy is no answer for possible codes, though its total is lower.
        place.run(&format!("{OPTIMAL} --out s.json"), "").exits(0);
        let strict =
            place.run(&format!("{OPTIMAL} --possible-only --time-limit 0 --out s.json"), "");
        assert!(strict.json()["total"].as_u64() >= Some(5660));
        std::fs::remove_file(place.path("c")).unwrap();
    }
}

#[test]
fn the_least_worst_case_is_proven_and_claimed_as_such() {
    let place = Place::new();
    let search = format!("{OPTIMAL} --goal worst-case");
    let solved = place.run(&format!("{search} --out s.json"), "").exits(0).json();
    assert_eq!(
        ["goal", "longest", "lower_bound", "proven"].map(|key| solved[key].clone()),
        [json!("worst-case"), json!(5), json!(5), json!(true)]
    );
    assert_eq!(place.run("verify s.json --format json", "").json()["claim"]["goal"], "worst-case");
    place.run(&format!("{search} --max-turns 4"), "").exits(1);
    place.run(&format!("{search} --bound 5"), "").refused("--max-turns");
    place.run("solve --goal worst-case", "").refused("--strategy optimal");
    let hasty =
        parlour("solve --strategy optimal --goal worst-case --time-limit 0 --format json", "")
            .json();
    assert!(hasty["proven"] == false && hasty["lower_bound"].as_u64() < hasty["longest"].as_u64());
}

#[test]
fn jobs_take_the_rule_and_a_bound() {
    for (flags, least) in
        [("--possible-only", 455), ("--possible-only --bound 455", 455), ("--bound 451", 451)]
    {
        let place = Place::new();
        run_jobs(&place, &format!("--pegs 3 --symbols 5 {flags}"));
        let merged = place.run("jobs merge --format json --out s.json", "").exits(0).json();
        assert_eq!((&merged["total"], &merged["proven"]), (&json!(least), &json!(true)));
        let verified = place.run("verify s.json --format json", "").exits(0).json();
        assert_eq!(verified["possible_only"] == true, flags.contains("possible"));
    }
    let too_low = parlour(&format!("{OPTIMAL} --bound 5400"), "").exits(0).json();
    assert!(
        too_low["proven"] == false
            && (5401..=5625).contains(&too_low["lower_bound"].as_u64().unwrap())
    );
}

#[test]
fn a_strategy_and_a_job_result_are_written_in_the_newest_version() {
    let place = Place::new();
    place.run("solve --pegs 2 --symbols 3 --out s.json", "").exits(0);
    place.run("jobs run 00=0,0 --pegs 2 --symbols 3 --out job.json", "").exits(0);
    for file in ["s.json", "job.json"] {
        let written: serde_json::Value = serde_json::from_str(&place.read(file)).unwrap();
        assert_eq!(written["version"], 2, "{file}");
    }
}

#[test]
fn a_strategy_and_a_job_result_of_version_2_open() {
    let place = Place::new();
    place.write("s.json", include_str!("../data/strategy-2.json"));
    let verified = place.run("verify s.json --format json", "").exits(0).json();
    assert_eq!(
        (&verified["possible_only"], &verified["claim"]["goal"]),
        (&json!(true), &json!("worst-case"))
    );
    place.write("job.json", include_str!("../data/job-2.json"));
    let merged = place.run("jobs merge job.json --format json", "").exits(0).json();
    assert_eq!((&merged["total"], &merged["possible_only"]), (&json!(6), &json!(true)));
}
