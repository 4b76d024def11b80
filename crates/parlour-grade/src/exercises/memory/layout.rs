//! Comparing a program's text with the layout of the exercise's sample, character by character.

use super::reading::{PAIRS, cells, says_game_over};
use lazy_regex::regex;
use parlour_games::memory::Row;
use parlour_play::words::memory;

/// The stars and both rows.
pub fn board(discarded: &[i32]) -> String {
    let row = |row| {
        let cells = cells(row, discarded).into_iter().map(|cell| format!("{cell:>2}"));
        cells.collect::<Vec<_>>().join(" ")
    };
    format!("{}\n{}\n{}\n", memory::stars(PAIRS), row(Row::First), row(Row::Second))
}

/// The question, with the space after which the player types.
pub fn question(row: Row) -> String {
    memory::question(row) + " "
}

/// How `said` first departs from `expected`. Spaces at the end of a finished line are ignored,
/// as nobody can see them. The sample is a scan, in which "a(n)" can also be read as "a (n)".
pub fn difference(said: &str, expected: &str) -> Option<String> {
    let said = regex!(r"[ \t]+\n").replace_all(said, "\n").replace(" is a (n) ", " is a(n) ");
    let (mut said, mut expected) = (said.split_inclusive('\n'), expected.split_inclusive('\n'));
    let (theirs, ours) = loop {
        match (said.next(), expected.next()) {
            (None, None) => return None,
            (theirs, ours) if theirs != ours => break (theirs, ours),
            _ => {}
        }
    };
    let differ_in_a_break = theirs
        .zip(ours)
        .is_some_and(|(theirs, ours)| theirs.ends_with('\n') != ours.ends_with('\n'));
    let describe = |line: Option<&str>| {
        let Some(line) = line else { return "nothing".into() };
        match line.trim_end_matches('\n') {
            "" => "an empty line".into(),
            text if differ_in_a_break && text != line => format!("{text:?} and a line break"),
            text => format!("{text:?}"),
        }
    };
    Some(format!("It prints {} where the sample has {}.", describe(theirs), describe(ours)))
}

/// As [`difference`], for the opening, which may begin with a welcome of any kind.
pub fn opening_difference(said: &str) -> Option<String> {
    let stars = regex!(r"(?m)^[ \t]*\*{5,}\s*\n\W*1\W+2\W").find_iter(said).last();
    let row = || regex!(r"(?m)^.*\b1\W+2\W+3\W").find_iter(said).last();
    let start = stars.or_else(row).map_or(0, |found| found.start());
    difference(&said[start..], &(board(&[]) + &question(Row::First)))
}

/// As [`difference`], for the last reply. After the `expected` board there may be a farewell of
/// any kind, with "Game Over!" on one of its lines.
pub fn closing_difference(said: &str, expected: &str) -> Option<String> {
    let start: String = said.split_inclusive('\n').take(expected.lines().count()).collect();
    let rest = &said[start.len()..];
    let last =
        rest.lines().find(|line| says_game_over(line)).or(rest.lines().next()).unwrap_or_default();
    let has_game_over = rest.lines().any(|line| line.starts_with(memory::GAME_OVER));
    difference(&start, expected)
        .or_else(|| difference(last, memory::GAME_OVER).filter(|_| !has_game_over))
}
