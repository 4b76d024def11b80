//! The record's sums, its streaks and its older versions, and what spreadsheets make of it.

use parlour_play::record::{Record, Stats};
use parlour_solver::Kernel;
use serde_json::{Value, json};

fn standings(record: &str, today: &str) -> Value {
    let stats = Stats::new(
        &Record::read(&record.replace('|', "\t")),
        today.parse().unwrap(),
        Kernel::best(),
    );
    assert_eq!(stats.warning, None);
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
        ("/longest_streak", json!(2)),
        ("/win_share", json!(0.8)),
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
    // After a flight west it is the 28th again.
    assert_eq!(streak(record, "2026-02-28"), 3);
    assert_eq!(standings(record, "2026-06-01")[0]["longest_streak"], 3);
    let lost_today = format!("{record}2|e|mastermind|daily|lost|1|0|-|2026-03-02|-");
    assert_eq!(streak(&lost_today, "2026-03-02"), 0);
}

#[test]
fn a_record_that_a_spreadsheet_has_saved_says_the_same() {
    let clean = "2|a|mastermind|classic, hard|won|5|0|5.5632|2026-12-22|~0.2500\n\
                 3|b|mastermind|classic, hard|lost|4|0|5.5632|2026-03-04|-|1772600000\n";
    let quoted = clean.replace("classic, hard", "\"classic, hard\"");
    let dated = |first, second| quoted.replace("2026-12-22", first).replace("2026-03-04", second);
    for saved in [
        dated("12/22/2026", "3/4/2026").replace('|', ","),
        dated("22/12/26", "04/03/26").replace("won", "WON") + "||||\n",
        quoted.replace('.', ",").replace("2026-03-04", "04.03.2026").replace('|', ";"),
        dated("2026/12/22", "2026/3/4").replace("0.2500", "0.25|"),
    ] {
        assert_eq!(standings(&saved, "2026-12-25"), standings(clean, "2026-12-25"), "{saved}");
    }
}

#[test]
fn what_cannot_be_read_is_named_and_kept_until_a_good_copy_mends_it() {
    let text = "My games\n2|a|memory|1 pair|won|1|0|1.0000|03/04/2026|0.0000\n".replace('|', "\t");
    let mut record = Record::read(&text);
    let warning = record.warning().unwrap();
    assert!(warning.contains("line 1: it is damaged"), "{warning}");
    assert!(warning.contains("line 2: 03/04/2026 could be 2026-04-03 or 2026-03-04"), "{warning}");
    assert_eq!((record.games().count(), record.to_string()), (1, text.clone()));

    let changed = text.replace("1 pair", "1\u{a0}Pair");
    assert!(Record::read(&changed).warning().unwrap().contains("line 2: it is damaged"));

    let good = text.replace("03/04/2026", "2026-03-04");
    record.add(*Record::read(&good).game("a").unwrap());
    assert!(
        record
            .to_string()
            .starts_with("My games\n3\ta\tmemory\t1 pair\twon\t1\t0\t1.0000\t2026-03-04")
    );
}
