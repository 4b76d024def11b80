//! Splits one line of a deck file into cells, and strips their quotation marks, bullets and comments.

use std::ops::RangeInclusive;

pub(super) const SEPARATORS: [char; 7] = [',', ';', '\t', '|', '，', '、', '،'];
pub(super) const QUOTES: [char; 3] = ['"', '“', '”'];

/// The cells of a line, without their quotation marks and bullets.
pub(super) fn split_cells(text: &str) -> Vec<&str> {
    text.split(SEPARATORS).map(undecorated).collect()
}

/// As [`split_cells`], for a spreadsheet's row, in which a quoted cell may hold a separator.
pub(super) fn split_row(text: &str) -> Vec<&str> {
    let mut is_quoted = false;
    let ends_a_cell = |character: char| {
        is_quoted ^= QUOTES.contains(&character);
        !is_quoted && SEPARATORS.contains(&character)
    };
    text.split(ends_a_cell).map(undecorated).collect()
}

fn undecorated(cell: &str) -> &str {
    without_bullet(cell.trim().trim_matches(QUOTES).trim())
}

/// Turns `- hearts` or `1. hearts` into `hearts`, and an underline such as `-----` into nothing.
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

/// The line without a comment at its end, which starts with `#` or `//` after a space.
///
/// Those characters start no comment within brackets or quotation marks, in a name such as `C#` or
/// `#1`, or anywhere in a list that Parlour itself has written.
pub(super) fn without_comment(text: &str) -> &str {
    if text.split(", ").all(is_written_by_parlour) {
        return text;
    }
    let (mut in_brackets, mut is_quoted) = (false, false);
    for (index, character) in text.char_indices() {
        match character {
            '(' | '[' => in_brackets = true,
            ')' | ']' => in_brackets = false,
            _ if QUOTES.contains(&character) => is_quoted = !is_quoted,
            _ => {}
        }
        let (before, rest) = text.split_at(index);
        let Some(after) = rest.strip_prefix('#').or(rest.strip_prefix("//")) else { continue };
        let starts_a_cell = before.trim_end().ends_with(|c| c == ':' || SEPARATORS.contains(&c));
        let is_a_name = after.starts_with(|c: char| c.is_ascii_digit())
            || (starts_a_cell && !after.starts_with(' '));
        if before.ends_with(char::is_whitespace) && !in_brackets && !is_quoted && !is_a_name {
            return before.trim_end();
        }
    }
    text
}

/// Whether `cell` is a name and then one pair of brackets, as in a deck that Parlour has saved.
fn is_written_by_parlour(cell: &str) -> bool {
    cell.ends_with(')') && cell.split_once(" (").is_some_and(|(_, mark)| !mark.contains('('))
}
