//! Tests of `parlour show`.

use crate::run::Place;
use parlour_games::mastermind::{Codes, Size, score};

#[test]
fn every_code_is_found_by_following_the_card() {
    let (place, codes) = (Place::new(), Codes::numbered(Size::new(4, 6, true).unwrap()));
    place.run("solve --strategy knuth --symbols 6 --out s.json.gz", "").exits(0);
    let card = place.run("show s.json.gz", "").exits(0).out;
    let lines: Vec<&str> = card.lines().skip_while(|line| !line.starts_with("0011 ")).collect();
    let mut total = 0;
    for code in codes.size().codes() {
        let (mut at, mut guess, mut turn) = (0, "0011", 1);
        while guess != codes.spell(code) {
            let answer = score(code, codes.parse(guess).unwrap());
            let indent = "|   ".repeat(turn);
            let start = format!("{indent}{},{} -> ", answer.right, answer.wrong_spot);
            let mut below = lines[at + 1..].iter().take_while(|line| line.starts_with(&indent));
            at += 1 + below.position(|line| line.starts_with(&start)).unwrap();
            (guess, turn) = (&lines[at][start.len()..][..4], turn + 1);
        }
        total += turn;
    }
    assert_eq!(total, 5801);
    let short = place.run("show s.json.gz --depth 2", "").says(&["0,0 -> 2234  256 codes ..."]);
    assert_eq!(short.out.matches("->").count(), 12);
    place.run("show s.json.gz --depth 0", "").refused("--depth");
}

#[test]
fn a_graph_of_a_failing_strategy_comes_with_a_warning() {
    let place = Place::new();
    place.write(
        "s.json",
        r#"{"format": "parlour-strategy", "version": 1, "pegs": 1, "alphabet": "RG♥",
            "repeats": true, "tree": {"guess": "R", "next": {"0,0": "G"}}}"#,
    );
    let graph = place.run("show s.json --format dot", "").exits(0).says(&[
        "digraph strategy {",
        r#"n [label="R\n3 codes"];"#,
        r#"n_00 [label="G\n2 codes"];"#,
        r#"n -> n_00 [label="0,0"];"#,
        "}",
    ]);
    assert!(graph.err.contains("fails on the code ♥"), "{}", graph.err);
    place.run("show nothing.json", "").refused("nothing.json");
}
