//! What a Memory program's text says, however it is laid out.

use crate::referee::last_line;
use lazy_regex::regex;
use parlour_games::memory::Row;
use std::ops::RangeInclusive;

pub const PAIRS: u8 = parlour_games::memory::Deal::USUAL_PAIRS;

/// The numbers of a row's cards.
pub fn cards(row: Row) -> RangeInclusive<i32> {
    let before = if row == Row::First { 0 } else { PAIRS.into() };
    before + 1..=before + i32::from(PAIRS)
}

/// The value that `text` shows for `card`.
pub fn value(text: &str, card: i32) -> Option<i64> {
    let flip = regex!(r"(?i)(-?\d+)[ \t]*is[ \t]*(?:a ?\(n\)|an?)?[ \t:]*(-?\d+)\b");
    let last = flip.captures_iter(text).filter(|groups| groups[1].parse() == Ok(card)).last()?;
    last[2].parse().ok()
}

/// For each line of `text` that is only a verdict, whether it calls the pair a match.
pub fn bare_verdicts(text: &str) -> Vec<bool> {
    regex!(r"(?im)^[^\w\n]*(no\s+)?match[^\w\n]*$")
        .captures_iter(text)
        .map(|groups| groups.get(1).is_none())
        .collect()
}

/// As [`bare_verdicts`], for the reply to a second card, in any words. If Parlour does not know
/// the words, it is a match if the board shows more Xs than the cards that were `discarded` before.
pub fn verdicts(text: &str, discarded: usize) -> Vec<bool> {
    let bare = bare_verdicts(text);
    let usual_words = regex!(r"(?i)\d+[ \t]*is[ \t]*(a ?\(n\)|an?)?|\bx\b|game\s*over|.*\brow\b.*");
    let own_words = usual_words.replace_all(text, "");
    match regex!(r"(?i)(\b(no|not|not a)\s+|n't\s+(a\s+)?)?\bmatch\b").captures(&own_words) {
        _ if !bare.is_empty() || !own_words.contains(char::is_alphabetic) => bare,
        Some(said) => vec![said.get(1).is_none()],
        None => vec![cells_in(text).iter().filter(|cell| *cell == "X").count() > discarded],
    }
}

pub fn says_game_over(text: &str) -> bool {
    regex!(r"(?i)game\s*over").is_match(text)
}

/// The row that `text` ends by asking about.
pub fn row_asked(text: &str) -> Option<Row> {
    let named = regex!(r"(?i)\b(?:(first)|second) row").captures_iter(last_line(text)).last()?;
    Some(if named.get(1).is_some() { Row::First } else { Row::Second })
}

/// What a row should show: each card's number, or X.
pub fn cells(row: Row, discarded: &[i32]) -> Vec<String> {
    let cell = |card: i32| if discarded.contains(&card) { "X".into() } else { card.to_string() };
    cards(row).map(cell).collect()
}

/// The numbers and Xs in `text`, which are the board's cells if it holds a board.
pub fn cells_in(text: &str) -> Vec<String> {
    regex!(r"\d+|\b[Xx]\b").find_iter(text).map(|cell| cell.as_str().to_uppercase()).collect()
}
