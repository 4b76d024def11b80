//! The genie's game.

use crate::run::{Output, Place, parlour, repository};

fn genie(answers: &str) -> Output {
    parlour("genie --secret 'queen of hearts'", answers).exits(0)
}

#[test]
fn a_win() {
    let run = genie("HEARTS\nq\n").says(&["Welcome", "wish", "1 hearts", "4 spades", "0 Quit"]);
    let run = run.says(&[
        "7 seven",
        "A ace",
        "0 Quit",
        "queen of hearts",
        "Q♥",
        "Congratulations",
        "1 guess.",
        "Thank you",
    ]);
    assert_eq!(
        run.err,
        "1 turn taken. To play it again: parlour genie --secret 'queen of hearts'\n"
    );
}

#[test]
fn a_wrong_value_keeps_the_suit_and_is_marked() {
    let run = genie("1\n7\ny\nqueen\n").says(&[
        "seven of hearts",
        "wrong",
        "(y/n)",
        "seven (tried)",
        "2 guesses",
    ]);
    assert_eq!(run.out.matches("Which suit?").count(), 1);
}

#[test]
fn a_wrong_suit_and_declining_shows_the_card() {
    genie("sp\ny\nclubs\nno\n").says(&[
        "wrong",
        "spades ♠ (tried)",
        "wrong",
        "queen of hearts",
        "Thank you",
    ]);
}

#[test]
fn limited_tries_run_out() {
    let run = parlour("genie --secret 'ace of clubs' --tries 2", "1\ny\n3\n2\n");
    run.says(&["1 try left", "two of clubs", "out of tries", "ace of clubs", "Thank you"]);
}

#[test]
fn invalid_answers_show_the_menu_again_and_cost_nothing() {
    let run = genie("5\n\n1\nt\n1\nQ\n").says(&["invalid", "1 hearts", "invalid", "1 hearts"]);
    run.says(&["could be two or three", "2 two", "invalid", "2 two", "1 guess."]);
}

#[test]
fn quit_at_each_prompt() {
    for answers in ["0\n", "Quit\n", "1\n0\n", "1\nquit\n", "2\nquit\n", ""] {
        assert!(genie(answers).never_says("My card").out.ends_with("\nThank you for playing.\n"));
    }
}

#[test]
fn ascii_pictures_are_ascii() {
    let run =
        parlour("genie --secret 'ten of spades' --ascii", "4\n10\n").says(&["| 10 ", "(___.___)"]);
    assert!(run.out.is_ascii());
}

#[test]
fn the_example_decks_play() {
    let place = Place::new();
    for name in ["standard.txt", "spanish.txt"] {
        place.write(name, std::fs::read(repository().join("decks").join(name)).unwrap());
    }
    let play = |flags: &str| {
        place.run(&format!("genie --seed a --reveal {flags}"), "1\ny\n2\ny\n3\ny\n4\n").out
    };
    assert_eq!(play("--deck standard.txt"), play(""));
    place
        .run("genie --deck spanish.txt --secret 'rey of oros'", "o\n12\n")
        .says(&["Congratulations"]);
}

#[test]
fn a_bad_deck_is_named_with_its_line() {
    let place = Place::new();
    place.write("deck.txt", "suits: a\nvalues: b, B\n");
    place.run("genie --deck deck.txt", "").refused("deck.txt: line 2: duplicate name");
    place.run("genie --deck absent.txt", "").refused("cannot read absent.txt");
}
