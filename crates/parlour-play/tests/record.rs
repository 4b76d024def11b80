//! The record's sums, its streaks and its older version.

use parlour_play::record::Stats;
use parlour_solver::Kernel;
use serde_json::{Value, json};

fn standings(record: &str, today: &str) -> Value {
    let stats = Stats::new(&record.replace('|', "\t"), today.parse().unwrap(), Kernel::best());
    assert_eq!(stats.warning(), None);
    json!(stats.standings)
}

#[test]
fn games_with_hints_are_counted_apart_and_what_is_lost_day_by_day() {
    let record = "1|a|mastermind|classic|won|6|0|4.4151\n\
                  2|b|mastermind|classic|won|5|0|4.3403|2026-03-01|1.0000\n\
                  2|c|mastermind|classic|lost|2|0|4.3403|2026-03-01|0.2500\n\
                  2|d|mastermind|classic|won|3|9|4.3403|2026-03-02|0.0000\n\
                  2|e|mastermind|classic|won|4|0|4.3403|2026-03-09|~0.5000";
    let classic = &standings(record, "2026-03-10")[0];
    for (path, expected) in [
        ("/games", json!(5)),
        ("/best", json!(3)),
        ("/par", json!(4.3403)),
        ("/streak", json!(2)),
        ("/last_played", json!("2026-03-09")),
        ("/with_hints/games", json!(1)),
        ("/without_hints/best", json!(4)),
        ("/without_hints/guesses_lost", json!(0.75)),
        ("/without_hints/guesses_lost_estimated", json!(true)),
        ("/by_day/2026-03-01/guesses_lost", json!(1.0)),
        ("/by_day/2026-03-01/guesses_lost_estimated", json!(false)),
    ] {
        assert_eq!(classic.pointer(path), Some(&expected), "{path}");
    }
}

#[test]
fn the_par_of_version_1_is_proven_anew_or_called_an_estimate() {
    let record = "1|a|mastermind|4x7, 12 turns|won|6|0|4.7\n1|b|mastermind|digits|won|6|0|5.62";
    let pars = standings(record, "2026-03-10");
    let par = |index: usize| json!([pars[index]["par"], pars[index]["par_exact"]]);
    assert_eq!([0, 1].map(par), [json!([4.7, false]), json!([5.5632, true])]);
}

#[test]
fn the_daily_streak_is_of_days_in_either_mode_and_lasts_until_one_is_missed() {
    let record = "2|a|mastermind|daily|lost|12|0|-|2026-02-26|-\n\
                  2|b|mastermind|daily|won|5|0|-|2026-02-27|-\n\
                  2|c|mastermind|daily, hard|won|5|0|-|2026-02-28|-\n\
                  2|d|mastermind|daily|won|5|2|-|2026-03-01|-\n";
    let streak = |record: &str, today| standings(record, today)[0]["streak"].clone();
    assert_eq!(
        ["2026-03-01", "2026-03-02", "2026-03-03"].map(|today| streak(record, today)),
        [3, 3, 0]
    );
    let lost_today = format!("{record}2|e|mastermind|daily|lost|1|0|-|2026-03-02|-");
    assert_eq!(streak(&lost_today, "2026-03-02"), 0);
}
