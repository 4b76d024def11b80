//! Numbers that belong to a row's labels, and are none of its cells.

/// `line` without the numbers in `Player 2` and in `2/4 right, 0 out of 4 misplaced`, if it has any.
pub(super) fn without_their_numbers(line: &str, pegs: usize) -> Option<String> {
    let bytes = line.as_bytes();
    let stands_alone = |at: &usize| {
        bytes[*at].is_ascii_digit()
            && bytes.get(at + 1).is_none_or(|&next| !next.is_ascii_digit() && next != b'/')
    };
    let follows = |at: usize, label: &str| {
        at.checked_sub(label.len())
            .is_some_and(|start| bytes[start..at].eq_ignore_ascii_case(label.as_bytes()))
    };
    let digits = || (0..bytes.len()).filter(stands_alone);
    let is_a_whole = |&at: &usize| {
        usize::from(bytes[at] - b'0') == pegs && (follows(at, "/") || follows(at, " of "))
    };
    let mut places = Vec::from_iter(digits().filter(is_a_whole));
    // One alone may be a count, as in `0/4` for none right and four in the wrong spot.
    if places.len() < 2 {
        places.clear();
    }
    places.extend(digits().filter(|&at| follows(at, "player ") || follows(at, "player")));
    let kept = line
        .char_indices()
        .map(|(at, character)| if places.contains(&at) { ' ' } else { character });
    (!places.is_empty()).then(|| kept.collect())
}
