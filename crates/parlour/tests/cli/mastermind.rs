//! Mastermind under each rule set.

use crate::run::parlour;

#[test]
fn a_win_and_a_loss_under_each_counting_rule_set() {
    for (rules, code, miss, answer, turns) in [
        ("digits", "0120", "0 0 1 2", "1 right, 3 in the wrong spot", 12),
        ("classic", "RGBO", "red,blue,p,p", "1 right, 1 in the wrong spot", 10),
        ("bulls", "1807", "7810", "1 right, 3 in the wrong spot", 12),
    ] {
        let args = format!("mastermind --rules {rules} --code {code}");
        parlour(&args, format!("{miss}\n{code}\n"))
            .exits(0)
            .says(&[answer, "You win! Number of tries: 2"]);
        let lost =
            parlour(&args, format!("{miss}\n").repeat(turns)).exits(0).says(&["You lost", code]);
        assert_eq!(lost.out.matches(answer).count(), turns);
    }
}

#[test]
fn the_colour_game() {
    let play = |answers: &str| parlour("mastermind --rules beginner --code RBYG", answers).exits(0);
    let run = play("r y b g\nN\nrbyg\n").says(&["R red, B blue, Y yellow, G green, P purple"]);
    run.says(&[
        "\nRight Wrong Wrong Right\nNope.\n",
        "exit (Y)",
        "Right Right Right Right\nYou win! Number of tries: 2",
    ]);
    play("pppp\nY\n").says(&["Nope.", "RBYG", "Thank you"]).never_says("You lost");
    play(&("pppp\nn\n".repeat(11) + "pppp\n")).says(&[
        "Guess 12 of 12: pppp",
        "Nope.\nYou lost",
        "RBYG",
    ]);
}

#[test]
fn other_sizes() {
    parlour("mastermind --pegs 8 --symbols 16 --code 0123ABCF", "0123abcf\n").says(&["You win!"]);
    parlour("mastermind --pegs 2 --alphabet αβγ --turns 1 --code γα", "Α Γ\n")
        .says(&["2 in the wrong", "You lost"]);
}

#[test]
fn flags_that_contradict_each_other_are_refused() {
    for (args, reason) in [
        ("mastermind --seed a --code 0120", "each of them decides the secret"),
        ("genie --seed a --secret 'ace of clubs'", "each of them decides the secret"),
        ("memory --seed a --deal '1 / 1'", "each of them decides the secret"),
        ("table --seed a --code 0120", "each of them decides the secret"),
        ("memory --pairs 2 --deal '1 / 1'", "--pairs says 2, but --deal has 1"),
        ("mastermind --rules bulls --symbols 3", "without repeats"),
        ("mastermind --alphabet RGBr", "repeated in the alphabet"),
        (
            "mastermind --alphabet RGB --symbols 4",
            "there are to be 4 symbols, but the alphabet names 3",
        ),
        ("mastermind --pegs 9", "1 to 8 pegs"),
        ("mastermind --code 12", "leading zeros count"),
        ("table --rules beginner", "answer by position"),
        ("score RBYG RBYG --rules beginner", "answer by position"),
        ("--seed a genie", "after its name"),
    ] {
        assert_eq!(parlour(args, "").refused(reason).out, "");
    }
}

#[test]
fn hints_grow_and_cost_no_turn() {
    let run = parlour("mastermind --code 0120", "9876\nhint\nHINT\nhint\nhint\n0012\nhint\n");
    run.says(&[
        "1296 codes",
        "Guess 1 rules out the 6",
        "good guess is",
        "good guess is",
        "Guess 2 of 12: 0012",
        "4 codes",
    ]);
    let run = parlour("mastermind --rules beginner --code RBYG", "RRRR\nn\nhint\nhint\nhint\n");
    run.says(&["64 codes", "Guess 1 shows that spot 1 holds R", "good guess is R"]);
}

#[test]
fn a_hint_in_the_largest_game_is_called_an_estimate() {
    let run = parlour(
        "mastermind --pegs 8 --symbols 16 --code 0123ABCF",
        "hint\n00112233\nhint\nhint\nhint\n",
    );
    run.says(&["4294967296 codes", "An estimated", "good guess"]);
}

#[test]
fn the_second_hint_is_new_each_turn() {
    let answers = ["0123", "4502", "2706"].map(|guess| format!("{guess}\nhint\nhint\n")).concat();
    parlour("mastermind --code 7305", answers).says(&[
        "Guess 1 rules out the 0 in spot 1.",
        "Guess 1 rules out the 1 in spot 2.",
        "Guesses 1, 2 and 3 rule out the 8 in spot 2.",
    ]);
}

#[test]
fn hard_mode_names_the_clue_that_a_guess_breaks_and_takes_no_turn() {
    let run = parlour("mastermind --hard --code 7305", "0123\n4567\n7305\n").says(&[
        "4567 breaks the clue from guess 1 (0123)",
        "Guess 2 of 12: 7305",
        "Number of tries: 2",
    ]);
    assert!(run.err.contains("parlour mastermind --hard --code 7305"));
}

#[test]
fn the_daily_code_never_changes_and_what_is_shared_gives_nothing_away() {
    for (day, code) in [("2026-01-01", "0930"), ("2026-12-25", "2633"), ("2031-02-28", "9224")] {
        parlour(&format!("daily --date {day}"), code).says(&["You win!"]);
    }
    let out = parlour("daily --date 2026-12-25 --hard", "3645\nhint\n2633\n").exits(0).out;
    let (_, shared) = out.split_once("To share:\n").unwrap();
    assert_eq!(shared, "Parlour daily 2026-12-25: 2/12, hard, 1 hint, practice\n●○··\n●●●●\n");
    parlour("daily --date 2026-12-25", "3645\n").never_says("share");
    for day in ["2026-02-30", "26-12-25", "2026-1-5", "tomorrow"] {
        parlour(&format!("daily --date {day}"), "").refused("YYYY-MM-DD");
    }
}
