//! Recognises the English words that programs use for the three columns, and reads headings.

use parlour_games::mastermind::Column;

const RIGHT: [&str; 9] =
    ["right", "correct", "exact", "black", "bull", "hit", "perfect", "place", "placed"];
const WRONG_SPOT: [&str; 10] = [
    "wrong",
    "misplaced",
    "white",
    "cow",
    "close",
    "partial",
    "near",
    "almost",
    "elsewhere",
    "wrongspot",
];
const SUM: [&str; 5] = ["sum", "total", "both", "together", "combined"];

/// The words of `text`, each in lower case and in the singular. Both `wrongSpot` and `wrong_spot`
/// are two words, and `%` counts as a letter.
pub(super) fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for character in text.chars() {
        if character.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(character);
    }
    spaced
        .split(|character: char| !character.is_alphabetic() && character != '%')
        .filter(|word| !word.is_empty())
        .map(|word| singular(word.to_lowercase()))
        .collect()
}

fn singular(word: String) -> String {
    if word == "guesses" {
        "guess".into()
    } else if word.len() > 3 && !word.ends_with("ss") {
        word.trim_end_matches('s').into()
    } else {
        word
    }
}

/// The column that `word` names, if any. The word must be in the form that [`words`] gives.
pub(super) fn column_named(word: &str) -> Option<Column> {
    if RIGHT.contains(&word) {
        Some(Column::Right)
    } else if WRONG_SPOT.contains(&word) {
        Some(Column::WrongSpot)
    } else if SUM.contains(&word) {
        Some(Column::Sum)
    } else {
        None
    }
}

/// The columns that `words` name, in order and with any repeats.
pub(super) fn columns_named(words: &[String]) -> impl Iterator<Item = Column> {
    words.iter().filter_map(|word| column_named(word))
}

/// Where a heading names Sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SumPosition {
    Last,
    NotLast,
    Absent,
}

/// What a heading, or the labels within a row, say about the order of the counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Heading {
    /// Whether the number in the wrong spot is named before the number right.
    pub wrong_spot_is_first: bool,
    /// Whether only the number right and Sum are named.
    pub lacks_wrong_spot: bool,
    pub sum: SumPosition,
}

impl Heading {
    /// Reads `text` as a heading, if it names the number right and another column.
    pub fn parse(text: &str) -> Option<Self> {
        let named: Vec<Column> = columns_named(&words(text)).collect();
        // The last "right" is used because the other column is often "right in the wrong spot".
        let right = named.iter().rposition(|&column| column == Column::Right)?;
        let wrong_spot = named.iter().position(|&column| column == Column::WrongSpot);
        if wrong_spot.is_none() && named != [Column::Right, Column::Sum] {
            return None;
        }
        let sum = if named.last() == Some(&Column::Sum) {
            SumPosition::Last
        } else if named.contains(&Column::Sum) {
            SumPosition::NotLast
        } else {
            SumPosition::Absent
        };
        Some(Self {
            wrong_spot_is_first: wrong_spot.is_some_and(|wrong_spot| wrong_spot < right),
            lacks_wrong_spot: wrong_spot.is_none(),
            sum,
        })
    }
}
