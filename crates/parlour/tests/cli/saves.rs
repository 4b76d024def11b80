//! Saves, `resume`, `replay`, `review` and `stats`, through pipes.

use crate::run::{Output, Place, parlour};
use serde_json::json;

/// A command's arguments, and the answers to give it.
#[derive(Clone, Copy)]
struct Script {
    game: &'static str,
    answers: &'static str,
}

const GENIE: &str = "genie --secret 'queen of hearts'";
const MEMORY: &str = "memory --deal '1 2 / 2 1'";
const DIGITS: &str = "mastermind --code 0120";
const BEGINNER: &str = "mastermind --rules beginner --code RBYG";
const MEMORY_WON: Script = Script { game: MEMORY, answers: "1\n3\nhint\n1\n3\n2\n3\n1\n4\n" };
const DIGITS_WON: Script = Script { game: DIGITS, answers: "0123\nhint\nhint\n0000\n0120\n" };
const BEGINNER_LOST: Script = Script { game: BEGINNER, answers: "RRRR\nN\nBBBB\nY\n" };
const GAMES: [Script; 8] = [
    Script { game: GENIE, answers: "clubs\ny\nhearts\ntwo\ny\nqueen\n" },
    Script { game: "genie --secret 'queen of hearts' --tries 3", answers: "clubs\nn\n" },
    Script { game: GENIE, answers: "hint\nclubs\ny\nhearts\nhint\ntwo\nhint\nn\n" },
    MEMORY_WON,
    DIGITS_WON,
    BEGINNER_LOST,
    Script { game: BEGINNER, answers: "RRRR\nN\nhint\nBBBB\nhint\nY\n" },
    Script { game: "mastermind --hard --code 0120", answers: "0123\nhint\n0120\n" },
];

#[test]
fn a_replay_is_the_dialog_that_was() {
    for Script { game, answers } in GAMES {
        let place = Place::new();
        let played = place.run(&format!("{game} --save s.txt"), answers).exits(0);
        assert_eq!(place.run("replay s.txt", "").exits(0).out, played.out);
        place.run("resume s.txt", "").refused("is over");
        place.run(&format!("{game} --save s.txt"), "").refused("exists already");
        assert_eq!(std::fs::read_dir(place.path("")).unwrap().count(), 1);
    }
}

#[test]
fn a_game_goes_on_without_its_deck_file() {
    let place = Place::new();
    place.write("deck.txt", "suits: suns (☀), end\nvalues: one, hint (H)");
    place.run("genie --deck deck.txt --secret 'hint of end' --save s.txt", "suns\ny\nend\n");
    std::fs::remove_file(place.path("deck.txt")).unwrap();
    place.run("resume s.txt", "h\n").exits(0).says(&["H hint", "2 guesses"]);
    place.run("memory --deal '1 2 / 2 1' --save m.txt", "2\n");
    place.run("resume m.txt", "3\n").says(&["2 is a(n) 2", "second row? 3", "Match!"]);
}

#[test]
fn saves_and_the_record_of_every_version_open() {
    let place = Place::new();
    for (text, verdict) in [
        (include_str!("../data/save-1-genie.txt"), "Won in 3 guesses"),
        (include_str!("../data/save-1-memory.txt"), "Won in 4 turns, with 1 hint"),
        (include_str!("../data/save-1-mastermind.txt"), "Won in 3 guesses, with 2 hints"),
        (include_str!("../data/save-2-mastermind.txt"), "digits, hard\nUnfinished after 1 guess"),
    ] {
        for text in [
            text.into(),
            format!("\u{feff}My game\n\n{}", text.to_uppercase().replace('\n', " \r\n")),
        ] {
            place.write("s.txt", text);
            place.run("review s.txt", "").exits(0).says(&[verdict]);
        }
    }
    let record = include_str!("../data/record-1.tsv");
    place.write("home/record.tsv", record);
    let digits = &place.run("stats --format json", "").json()[0];
    let released = ["games", "wins", "best", "mean", "hints", "histogram"].map(|key| &digits[key]);
    assert_eq!(json!(released), json!([3, 2, 5, 6.0, 1, {"5": 1, "7": 1}]));

    let record = [record, include_str!("../data/record-2.tsv"), "4\tnewer\n"].concat();
    place.write("home/record.tsv", record);
    let run = place.run("stats", "").exits(0).says(&[
        "daily, hard",
        "digits\n  Streak: 2 wins. Longest streak: 2 wins. Won: 80%. Par: 5.56.",
        "Without hints: 4 games, 3 wins, best 4, average 5.00, an estimated 0.75",
        "With hints: 1 game",
        "2026-12-01  ",
        "1.25",
        "10 pairs",
    ]);
    assert!(run.err.contains("1 line could not be read in full (line 8: "));
}

#[test]
fn an_older_save_is_written_in_the_newest_version_at_its_next_move() {
    let place = Place::new();
    let old = include_str!("../data/save-1-odd-names.txt");
    place.write("s.txt", old);
    place.run("resume s.txt", "").exits(0);
    assert_eq!(place.read("s.txt"), old);
    place.run("resume s.txt", "2-10\n").exits(0);
    let new = place.read("s.txt");
    let played = new.lines().find(|line| line.starts_with("played: ")).unwrap();
    assert_eq!(
        new.replace(&format!("{played}\n"), ""),
        old.replace("save 1", "save 3").replace("end\n", "move: 2-10\nend\n")
    );
}

#[test]
fn a_damaged_or_newer_save_is_named_and_left_alone() {
    let place = Place::new();
    place.run("mastermind --code 0120 --save s.txt", "1111\n2222\n");
    let good = place.read("s.txt");
    for (from, to, reason) in [
        ("save 3", "save 4", "newer Parlour"),
        ("turns:", "hard: yes\nturns:", "line 15: 2222 breaks the clue"),
        ("turns:", "held: 1.\nturns:", "line 10: each spot needs"),
        ("turns:", "crossed: x\nturns:", "line 10: \"x\" is not one of"),
        ("turns:", "daily: soon\nturns:", "line 10: a day is"),
        ("end\n", "", "cut short"),
        ("end\n", "end\nmove: 3333\n", "line 16: it goes on"),
        ("2222", "22x2", "line 14: \"x\" is not one of"),
        ("1111", "0120", "line 14: the game is over"),
        ("move: 1", "mvoe: 1", "line 13: this line means nothing"),
        ("pegs: 4\n", "", "no \"pegs\" line"),
        ("id: ", "id: ../", "letters and digits"),
        ("parlour", "", "no saved game"),
    ] {
        let damaged = good.replace(from, to);
        place.write("s.txt", &damaged);
        for command in ["resume", "replay", "review"] {
            place.run(&format!("{command} s.txt"), "0120\n").refused("s.txt: ").refused(reason);
        }
        assert_eq!(place.read("s.txt"), damaged);
    }
}

fn review(game: &str, answers: &str, flags: &str) -> Output {
    let place = Place::new();
    place.run(&format!("{game} --save s.txt"), answers);
    place.run(&format!("review s.txt {flags}"), "").exits(0)
}

#[test]
fn a_review_rates_the_game_and_explains_each_move() {
    let review = |game, answers| review(game, answers, "");
    let genie = review(GENIE, "clubs\ny\nclubs\ny\n1\nq\n");
    assert_eq!(
        genie.out,
        "Review: genie, standard deck\nWon in 3 guesses.\n\
         This game is pure chance: on average it takes 8.5 guesses.\n"
    );
    review(MEMORY, MEMORY_WON.answers).says(&[
        "Won in 4 turns, with 1 hint, decent play and bad luck.",
        "Skill  75/100",
        "Luck   38/100",
        "7 best, 1 mistake",
        "Card 3 shows 2. No match!  [Mistake]",
        "You had seen that card 3 shows 2",
        "The coach wins in 3 turns",
        "Your choices added 1.00 to that, and bad luck added 0.50.",
    ]);
    review(DIGITS, DIGITS_WON.answers).says(&[
        "[Best]",
        "It cut 10000 codes down to 36.",
        "Very lucky",
        "[Mistake]",
        "0023, 0103 and 0120",
        "was better: on average it leaves about",
        "You   0000  3 groups, largest 24",
        "Coach 1456  5 groups, largest 19",
        "The coach wins in",
        "0.58",
    ]);
    review(BEGINNER, BEGINNER_LOST.answers).says(&[
        "Given up after 2 guesses",
        "It cut 625 codes down to 64.",
        "Par is 4.43",
    ]);
    review(DIGITS, "0012\n").says(&["Unfinished"]).never_says("0120");
    parlour("review", "").refused("no game has been played");
}

#[test]
fn a_guess_that_cannot_win_is_not_faulted_if_it_costs_nothing() {
    review(DIGITS, "0123\n1456\n", "").says(&["Your moves: 2 best."]).never_says("could not");
}

#[test]
fn reviews_as_json() {
    let classic = review("mastermind --rules classic --code RGBO", "RRGG\nRGBO\n", "--format json");
    let classic = classic.json();
    let facts = ["/game", "/turns", "/hints", "/par", "/moves/0/guess", "/moves/0/before"];
    assert_eq!(
        json!(facts.map(|path| classic.pointer(path))),
        json!(["mastermind", 2, 0, 5625.0 / 1296.0, "RRGG", 1296])
    );
    let lost = [0, 1].map(|turn| classic["moves"][turn]["lost"].as_f64().unwrap());
    let skill = 100.0 * (1.0 - (lost[0] + lost[1]) / 2.0);
    let ratings = ["/skill", "/luck_score", "/scores_exact", "/moves/0/label"];
    assert_eq!(
        json!(ratings.map(|path| classic.pointer(path))),
        json!([skill as u8, 100, true, "good"])
    );
    for Script { game, answers } in GAMES {
        let first = review(game, answers, "--format json").json()["moves"][0].take();
        let keys: Vec<_> = first.as_object().unwrap().keys().collect();
        assert_eq!(keys, ["guess", "before", "after", "best", "lost", "luck", "exact", "label"]);
        assert_eq!(first["exact"], true);
    }
    let large = review("mastermind --pegs 6 --code 012345", "001122\n", "--format json").json();
    assert_eq!(
        json!([large["par_exact"], large["scores_exact"], large["moves"][0]["exact"]]),
        json!([false, false, false])
    );
}

#[test]
fn memory_hints_use_only_what_has_been_seen() {
    let hints = |deal: &str, answers| parlour(&format!("memory --deal '{deal}'"), answers);
    assert_eq!(
        hints("1 2 3 / 3 1 2", "hint\n1\nhint\n").out,
        hints("1 2 3 / 1 2 3", "hint\n1\nhint\n").out
    );
    hints("1 2 3 / 3 1 2", "1\n6\n2\n5\nhint\n").says(&["You have seen a pair: turn 1, then 5."]);
}

#[test]
fn no_art_draws_nothing() {
    for Script { game, answers } in GAMES {
        let out = parlour(&format!("{game} --no-art"), answers).out;
        assert!(out.is_ascii() && !out.contains(['|', '*']), "{out}");
    }
    parlour("memory --screen --no-art", "").refused("--no-art");
}

#[test]
fn a_record_is_exported_and_imported_and_each_game_counts_once() {
    let (one, other) = (Place::new(), Place::new());
    one.run("stats --export r.tsv", "").refused("no games");
    one.write("home/record.tsv", include_str!("../data/record-1.tsv"));
    one.run("stats --export r.tsv", "").exits(0);
    one.run("stats --export r.tsv", "").refused("exists");
    other.write("home/record.tsv", include_str!("../data/record-2.tsv").trim_end());
    other.write("r.tsv", format!("\u{feff}Mine\r\n{}", one.read("r.tsv").replace('\n', "\r\n")));
    for account in ["added 4 games to your record; 1 line could not", "already had 4"] {
        let run = other.run("stats --import r.tsv", "").exits(0);
        assert!(run.says(&["Streak: 2 wins", "4 games, 3 wins"]).err.contains(account));
    }
    other.write("r.tsv", "Mine");
    other.run("stats --import r.tsv", "").refused("r.tsv: it is no record");
}
