//! The cells on one line of a deck, without what people write around them.

use std::ops::RangeInclusive;

pub(super) const SEPARATORS: [char; 7] = [',', ';', '\t', '|', '，', '、', '،'];
pub(super) const QUOTES: [char; 3] = ['"', '“', '”'];

/// The cells of a line, without their quotation marks and bullets.
pub(super) fn split_cells(text: &str) -> Vec<&str> {
    text.split(SEPARATORS).map(bare).collect()
}

/// As [`split_cells`], for a spreadsheet's row, in which a quoted cell may hold a separator.
pub(super) fn split_row(text: &str) -> Vec<&str> {
    let mut is_quoted = false;
    let ends_a_cell = |character: char| {
        is_quoted ^= QUOTES.contains(&character);
        !is_quoted && SEPARATORS.contains(&character)
    };
    text.split(ends_a_cell).map(bare).collect()
}

fn bare(cell: &str) -> &str {
    without_bullet(cell.trim().trim_matches(QUOTES).trim())
}

/// `- hearts` and `1. hearts` are `hearts`; a rule such as `-----` is nothing.
pub(super) fn without_bullet(cell: &str) -> &str {
    if cell.len() >= 3 && cell.chars().all(|c| "-=_".contains(c)) {
        return "";
    }
    let is_bullet = |word: &str| {
        matches!(word, "-" | "*" | "•") || word.strip_suffix(['.', ')']).is_some_and(is_number)
    };
    match cell.split_once(' ') {
        Some((first, rest)) if is_bullet(first) && !rest.trim().starts_with('(') => rest.trim(),
        _ => cell,
    }
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The numbers that `2-10`, `2..10` or `2 to 10` stands for.
pub(super) fn range(cell: &str) -> Option<RangeInclusive<u64>> {
    let (low, high) =
        ["-", "–", "..", " to "].into_iter().find_map(|dash| cell.split_once(dash))?;
    let number = |text: &str| text.trim().parse().ok().filter(|_| is_number(text.trim()));
    Some(number(low)?..=number(high)?).filter(|range| range.start() < range.end())
}

/// The line up to a `#` or `//` that follows a name. Within brackets or quotation marks it starts
/// no comment, and neither does it in `C#`, `#1`, or a list that a save has written.
pub(super) fn without_comment(text: &str) -> &str {
    if text
        .split(", ")
        .all(|cell| cell.ends_with(')') && cell.split_once(" (").is_some_and(is_as_saved))
    {
        return text;
    }
    let (mut in_brackets, mut is_quoted) = (false, false);
    for (at, character) in text.char_indices() {
        in_brackets = (in_brackets || "([".contains(character)) && !")]".contains(character);
        is_quoted ^= QUOTES.contains(&character);
        let (before, rest) = text.split_at(at);
        let Some(words) = rest.strip_prefix('#').or(rest.strip_prefix("//")) else { continue };
        let starts_a_cell = before.trim_end().ends_with(|c| c == ':' || SEPARATORS.contains(&c));
        let is_a_name = words
            .starts_with(|c: char| c.is_ascii_digit() || (starts_a_cell && c != ' '))
            || (starts_a_cell && words.is_empty());
        if before.ends_with(char::is_whitespace) && !in_brackets && !is_quoted && !is_a_name {
            return before.trim_end();
        }
    }
    text
}

/// A save writes one pair of brackets after every name.
fn is_as_saved((_, mark): (&str, &str)) -> bool {
    !mark.contains('(')
}
