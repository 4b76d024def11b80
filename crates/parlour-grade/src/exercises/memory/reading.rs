//! What a Memory program's text shows, however it is laid out.

use crate::exercises::cards::text::outline;
use lazy_regex::regex;
use parlour_games::memory::Row;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

pub const PAIRS: u8 = parlour_games::memory::Deal::USUAL_PAIRS;

/// The numbers of a row's cards.
pub fn cards(row: Row) -> RangeInclusive<i32> {
    let before = if row == Row::First { 0 } else { PAIRS.into() };
    before + 1..=before + i32::from(PAIRS)
}

/// The value that `text` shows for `card`, in words like the sample's: "7 is a(n) 2".
pub fn value_as_in_the_sample(text: &str, card: i32) -> Option<i64> {
    let flip = regex!(r"(?i)(-?\d+)[ \t]*is[ \t]*(?:a ?\(n\)|an?)?[ \t:]*(-?\d+)\b");
    let last = flip.captures_iter(text).filter(|groups| groups[1].parse() == Ok(card)).last()?;
    last[2].parse().ok()
}

/// For each line of `text` that is only one of the sample's verdicts, whether it calls the pair a match.
pub fn sample_verdicts(text: &str) -> Vec<bool> {
    regex!(r"(?im)^[^\w\n]*(no\s+)?match[^\w\n]*$")
        .captures_iter(text)
        .map(|groups| groups.get(1).is_none())
        .collect()
}

/// The lines of a reply without their numbers and Xs, so that two turns that end alike have the same.
pub type Wording = BTreeSet<Vec<String>>;

pub fn wording(text: &str) -> Wording {
    let words = |line: &str| -> Vec<String> {
        outline(line).into_iter().filter(|word| word != "#" && word != "x").collect()
    };
    text.lines().map(words).filter(|words| !words.is_empty()).collect()
}

pub fn says_game_over(text: &str) -> bool {
    regex!(r"(?i)game\s*over").is_match(text)
}

/// What a row should show: each card's number, or X.
pub fn cells(row: Row, discarded: &[i32]) -> Vec<String> {
    let cell = |card: i32| if discarded.contains(&card) { "X".into() } else { card.to_string() };
    cards(row).map(cell).collect()
}

/// The numbers and Xs in `text`, which are the board's cells if it holds a board.
pub fn cells_in(text: &str) -> Vec<String> {
    let cell = |text: &str| text.parse::<u64>().map_or("X".into(), |number| number.to_string());
    regex!(r"\d+|\b[Xx]{1,2}\b").find_iter(text).map(|found| cell(found.as_str())).collect()
}

/// Whether `line` is a row of the board, or half of one.
pub fn is_part_of_a_board(line: &str) -> bool {
    let words = regex!(r"\p{L}{3,}").find_iter(line).count();
    cells_in(line).len() >= usize::from(PAIRS / 2) && words <= 2
}

/// The numbers that the board in `text` shows, if it has a board.
pub fn numbers_on_the_board(text: &str) -> Option<BTreeSet<i32>> {
    let board: Vec<String> =
        text.lines().filter(|line| is_part_of_a_board(line)).flat_map(cells_in).collect();
    (!board.is_empty()).then(|| board.iter().filter_map(|cell| cell.parse().ok()).collect())
}
