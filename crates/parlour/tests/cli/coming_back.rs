//! What is kept between runs at a terminal: the daily game, notes, unfinished games and the record.

use crate::run::Place;
use crate::screen::{saves, start};
use serde_json::{Value, json};

/// The value of `key` in the only save.
fn saved(place: &Place, key: &str) -> String {
    let [save] = &saves(place)[..] else { panic!("there is not one save") };
    save.lines().find_map(|line| line.strip_prefix(&format!("{key}: "))).unwrap().into()
}

fn record(place: &Place, keys: &[&str]) -> Value {
    let stats = place.run("stats --format json", "").json();
    keys.iter().map(|&key| stats[0][key].clone()).collect()
}

#[test]
fn todays_code_goes_on_where_it_was_left_and_counts_once() {
    let place = Place::new();
    start(&place, "daily").send("hint\rquit\r").finish();
    start(&place, "daily --hard").shows("in the mode that it was begun").send("quit\r").finish();
    let code = saved(&place, "code");
    let mut pty = start(&place, "");
    pty.shows("Daily").send("12\r").shows("1 hint").send(&format!("{code}\r"));
    pty.shows("Par is 5.56.").shows("1 day").send("qq").shows("1/12, 1 hint\n●●●●").finish();

    start(&place, "daily").shows("on your record already").send(&format!("{code}\r")).finish();
    start(&place, "daily --date 2026-01-01").shows("Only today's").send("0930\r").finish();
    assert_eq!(record(&place, &["rules", "games", "streak"]), json!(["daily", 1, 1]));
}

#[test]
fn todays_code_is_played_in_one_parlour_at_a_time() {
    let place = Place::new();
    let mut first = start(&place, "daily");
    first.shows("Guess 1 of 12");
    start(&place, "daily").shows("in use by another Parlour");
    first.send("quit\r").finish();
    start(&place, "daily").shows("Guess 1 of 12");
}

#[test]
fn a_game_that_counts_shows_its_seed_and_its_review_only_when_it_ends() {
    let place = Place::new();
    for (args, keys) in [("memory --pairs 1", "1\rquit\r"), ("resume --screen", "\t\x03")] {
        let mut pty = start(&place, args);
        pty.shows("row").send(keys).finish();
        assert!(!pty.screen().contents().contains("--seed"));
    }
    assert_eq!(place.run("review --format json", "").json()["moves"], json!([]));
    start(&place, "resume").send("2\r").shows("--seed").shows("Best so far: 1, with hints.");
}

#[test]
fn any_unfinished_game_can_be_resumed_or_discarded_as_a_loss() {
    let place = Place::new();
    start(&place, "memory --pairs 1 --save named.txt").send("1\rquit\r").finish();
    start(&place, "genie").send("hint\rquit\r").finish();
    let mut pty = start(&place, "");
    pty.shows("Resume").send("14\r").shows("2 games, 2 unfinished");
    pty.send("d").shows("as a loss?").send("y").shows("2 games, 1 unfinished");
    pty.send("\r").shows("second row").send("\r").shows("every pair").send("q");
    pty.shows("0 unfinished").send("\r").shows("perfect play").send("n");
    pty.shows("0 of 1 found").send("\x03").finish();
    assert_eq!(record(&place, &["game", "games", "wins"]), json!(["genie", 1, 0]));
}

#[test]
fn giving_up_is_called_a_loss_only_in_a_game_that_counts() {
    let place = Place::new();
    for (args, question) in
        [("genie --screen", "Give up, as a loss?"), ("genie --screen --seed a", "Give up?")]
    {
        start(&place, args).shows("give up").send("!").shows(question).send("y\x03").finish();
    }
    assert_eq!(record(&place, &["games", "wins"]), json!([1, 0]));
}

#[test]
fn notes_are_saved_with_the_game() {
    let place = Place::new();
    let mut pty = start(&place, "mastermind --screen --code 0120");
    pty.shows("guess 1").send("-90 555\r").shows("guess 2").send("-5\x03").finish();
    assert_eq!(["crossed", "held"].map(|key| saved(&place, key)), ["59", "0..."]);
    let mut pty = start(&place, "resume --screen");
    pty.shows("-9-").send("123\r").shows("3 right").send("=\x1b[C\x1b[C0\r").shows("tries: 3");
}
