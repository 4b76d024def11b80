//! Memory in the line dialog.

use crate::run::parlour;

#[test]
fn the_sample_game_to_the_character() {
    let sample = include_str!("../data/memory-sample.txt");
    let prompts = sample.lines().filter_map(|line| line.split_once("? "));
    let answers: String = prompts.map(|(_, answer)| format!("{answer}\n")).collect();
    let run =
        parlour("memory --deal '4 3 9 10 1 8 2 7 5 6 / 8 3 5 10 6 1 7 2 4 9'", answers).exits(0);
    assert_eq!(run.out, sample);
    assert!(run.err.starts_with("21 turns taken."));
}

#[test]
fn a_bad_card_is_explained_at_no_cost() {
    let run =
        parlour("memory --deal '1 2 / 1 2'", "3\n1\n1\n3\n1\nx\n99999999999999999999\n2\n4\n");
    let run = run.says(&[
        "first row is numbered 1 to 2",
        "second row is",
        "Match!",
        "discarded",
        "not a card",
        "not a card",
        "Game Over!",
    ]);
    assert!(run.err.starts_with("2 turns taken."));
}

#[test]
fn fifty_pairs_line_up() {
    let run = parlour("memory --pairs 50", "");
    assert!(run.out.lines().take(3).all(|line| line.len() == 199), "{}", run.out);
    parlour("memory --pairs 51", "").refused("1..=50");
}
