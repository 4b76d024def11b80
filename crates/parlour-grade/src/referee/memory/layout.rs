//! The sample's layout, to the character.

use super::reading::{PAIRS, cells, says_game_over};
use lazy_regex::regex;
use parlour_games::memory::Row;
use parlour_play::words::memory;

/// The stars and both rows.
pub fn board(discarded: &[i32]) -> String {
    let row = |row| {
        Vec::from_iter(cells(row, discarded).iter().map(|cell| format!("{cell:>2}"))).join(" ")
    };
    format!("{}\n{}\n{}\n", memory::stars(PAIRS), row(Row::First), row(Row::Second))
}

/// The question, with the space after which the player types.
pub fn question(row: Row) -> String {
    memory::question(row) + " "
}

/// How `said` first departs from `expected`. Spaces that end a finished line cannot be seen.
pub fn difference(said: &str, expected: &str) -> Option<String> {
    let said = regex!(r"[ \t]+\n").replace_all(said, "\n");
    let (mut said, mut expected) = (said.split_inclusive('\n'), expected.split_inclusive('\n'));
    let pairs = std::iter::repeat_with(|| (said.next(), expected.next()));
    let (theirs, ours) =
        pairs.take_while(|pair| *pair != (None, None)).find(|pair| pair.0 != pair.1)?;
    let is_a_matter_of_breaks =
        theirs.zip(ours).is_some_and(|it| it.0.ends_with('\n') != it.1.ends_with('\n'));
    let shown =
        |line: Option<&str>| match line.map(|it| (it.trim_end_matches('\n'), it.ends_with('\n'))) {
            None => "nothing".into(),
            Some(("", _)) => "an empty line".into(),
            Some((line, true)) if is_a_matter_of_breaks => format!("{line:?} and a line break"),
            Some((line, _)) => format!("{line:?}"),
        };
    Some(format!("It prints {} where the sample has {}.", shown(theirs), shown(ours)))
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
    let start = String::from_iter(said.split_inclusive('\n').take(expected.lines().count()));
    let rest = &said[start.len()..];
    let last =
        rest.lines().find(|line| says_game_over(line)).or(rest.lines().next()).unwrap_or_default();
    let is_said = rest.lines().any(|line| line.starts_with(memory::GAME_OVER));
    difference(&start, expected)
        .or_else(|| difference(last, memory::GAME_OVER).filter(|_| !is_said))
}
