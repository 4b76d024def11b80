//! Runs the examples in the README and the docs, and checks their output.
//!
//! In a `console` block, a line that starts with `$ ` is run: `parlour ...`, perhaps after
//! `printf '...' |`. The lines below it are its output, where `...` stands for any lines.
//! The examples of one page share a folder, which holds a copy of `decks/`, and in
//! `output.txt` a table from a faulty scorer.

use crate::run::{Place, repository};
use std::fs;

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match expected.split_first() {
        None => actual.is_empty(),
        Some((&"...", rest)) => (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..])),
        Some((line, rest)) => actual.first() == Some(line) && matches(rest, &actual[1..]),
    }
}

fn check_example(place: &Place, example: &str) {
    let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
    let (input, args) = command.split_once("parlour").unwrap();
    let input =
        input.strip_prefix("printf '").and_then(|rest| rest.strip_suffix("' | ")).unwrap_or("");
    let output = place.run(args, input.replace("\\n", "\n"));
    let actual = output.out + &output.err;
    let (expected, lines): (Vec<&str>, Vec<&str>) =
        (expected.lines().collect(), actual.lines().collect());
    assert!(matches(&expected, &lines), "$ {command}\n{actual}");
}

#[test]
fn every_example_prints_what_its_page_says() {
    let pages = fs::read_dir(repository().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut examples = 0;
    for page in pages
        .chain([repository().join("README.md")])
        .filter(|path| path.extension() == Some("md".as_ref()))
    {
        let place = Place::new();
        place.write("output.txt", crate::check::faulty_table());
        for deck in fs::read_dir(repository().join("decks")).unwrap().map(Result::unwrap) {
            place.write(
                &format!("decks/{}", deck.file_name().display()),
                fs::read(deck.path()).unwrap(),
            );
        }
        for block in fs::read_to_string(page).unwrap().split("```console").skip(1) {
            let (block, _) = block.split_once("```").unwrap();
            for example in block.split("\n$ ").skip(1) {
                check_example(&place, example);
                examples += 1;
            }
        }
    }
    assert!(examples >= 6);
}
