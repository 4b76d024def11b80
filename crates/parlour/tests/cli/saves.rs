//! Saves, `resume`, `replay`, `review` and `stats`, through pipes.

use crate::run::{Place, parlour};

const GAMES: [(&str, &str); 5] = [
    ("genie --secret 'queen of hearts'", "clubs\ny\nhearts\ntwo\ny\nqueen\n"),
    ("genie --secret 'queen of hearts' --tries 3", "clubs\nn\n"),
    ("memory --deal '1 2 / 2 1'", "1\n3\nhint\n1\n3\n2\n3\n1\n4\n"),
    ("mastermind --code 0120", "0123\nhint\nhint\n0000\n0120\n"),
    ("mastermind --rules beginner --code RBYG", "RRRR\nN\nBBBB\nY\n"),
];

#[test]
fn a_replay_is_the_dialog_that_was() {
    for (game, answers) in GAMES {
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
fn saves_and_the_record_of_version_1_open() {
    let place = Place::new();
    for (text, verdict) in [
        (include_str!("../data/save-1-genie.txt"), "Won in 3 guesses"),
        (include_str!("../data/save-1-memory.txt"), "Won in 4 turns, with 1 hint"),
        (include_str!("../data/save-1-mastermind.txt"), "Won in 3 guesses, with 2 hints"),
    ] {
        for text in [
            text.into(),
            format!("\u{feff}My game\n\n{}", text.to_uppercase().replace('\n', " \r\n")),
        ] {
            place.write("s.txt", text);
            place.run("review s.txt", "").exits(0).says(&[verdict]);
        }
    }
    place.write("home/record.tsv", include_str!("../data/record-1.tsv").to_string() + "2\tnewer\n");
    let run = place.run("stats", "").exits(0).says(&[
        "digits",
        "3 games, 2 wins, best 5, mean 6.00, par 5.62, 1 hint",
        "10 pairs",
    ]);
    assert!(run.err.contains("left out 1 line, from line 5"));
}

#[test]
fn a_damaged_or_newer_save_is_named_and_left_alone() {
    let place = Place::new();
    place.run("mastermind --code 0120 --save s.txt", "1111\n2222\n");
    let good = place.read("s.txt");
    for (from, to, reason) in [
        ("save 1", "save 2", "newer Parlour"),
        ("end\n", "", "cut short"),
        ("end\n", "end\nmove: 3333\n", "line 15: it goes on"),
        ("2222", "22x2", "line 13: \"x\" is not one of"),
        ("1111", "0120", "line 13: the game is over"),
        ("move: 1", "mvoe: 1", "line 12: this line means nothing"),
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

#[test]
fn reviews() {
    let review = |game: &str, answers: &str| {
        let place = Place::new();
        place.run(&format!("{game} --save s.txt"), answers);
        place.run("review s.txt", "").exits(0)
    };
    review(GAMES[0].0, "clubs\ny\nclubs\ny\n1\nq\n").says(&[
        "Won in 3 guesses",
        "5.50 under par",
        "Par is 8.50",
        "1 guess repeated",
    ]);
    review(GAMES[2].0, GAMES[2].1).says(&[
        "1.50 over par",
        "1 turn wasted",
        "Turn 2: you had seen that card 3 is 2",
    ]);
    let run = review(GAMES[3].0, GAMES[3].1).says(&[
        "10000 codes before, 36 codes after",
        "0000",
        "ignored the clue from guess 1",
    ]);
    run.says(&["Better:", "on average", "1 code after"]);
    review(GAMES[4].0, GAMES[4].1).says(&[
        "Lost after 2",
        "Par is 4.43",
        "625 codes before, 64 codes after",
    ]);
    review(GAMES[3].0, "9999\n").says(&["Unfinished"]).never_says("0120");
    parlour("review", "").refused("no game has been played");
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
    for (game, answers) in GAMES {
        let out = parlour(&format!("{game} --no-art"), answers).out;
        assert!(out.is_ascii() && !out.contains(['|', '*']), "{out}");
    }
    parlour("memory --screen --no-art", "").refused("--no-art");
}
