//! Removes the numbers that are part of a row's labels, so that they are not taken for cells.

/// Blanks out the 2 in `Player 2`, and the 4s in `2/4 right, 0 out of 4 misplaced` if there are
/// four `pegs`. Gives `None` if `line` has no such number.
pub(super) fn without_label_numbers(line: &str, pegs: usize) -> Option<String> {
    let bytes = line.as_bytes();
    let ends_a_number = |&index: &usize| {
        bytes[index].is_ascii_digit()
            && bytes.get(index + 1).is_none_or(|&next| !next.is_ascii_digit() && next != b'/')
    };
    let follows = |index: usize, label: &str| {
        let start = index.checked_sub(label.len());
        start.is_some_and(|start| bytes[start..index].eq_ignore_ascii_case(label.as_bytes()))
    };
    let is_denominator = |&index: &usize| {
        usize::from(bytes[index] - b'0') == pegs && (follows(index, "/") || follows(index, " of "))
    };
    let is_player_number = |&index: &usize| follows(index, "player ") || follows(index, "player");
    let digits = || (0..bytes.len()).filter(ends_a_number);

    let mut blanked: Vec<usize> = digits().filter(is_denominator).collect();
    // A single one may be a count, as in `0/4` for none right and four in the wrong spot.
    if blanked.len() < 2 {
        blanked.clear();
    }
    blanked.extend(digits().filter(is_player_number));
    if blanked.is_empty() {
        return None;
    }
    let blank = |(index, character)| if blanked.contains(&index) { ' ' } else { character };
    Some(line.char_indices().map(blank).collect())
}
