//! What programs call the three columns, in English.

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

/// The words of `text` in lower case and the singular. `wrongSpot` and `wrong_spot` are two.
pub(super) fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for character in text.chars() {
        let starts_a_word = character.is_uppercase() && spaced.ends_with(char::is_lowercase);
        spaced.extend(starts_a_word.then_some(' ').into_iter().chain([character]));
    }
    let singular = |word: &str| match word.to_lowercase() {
        word if word == "guesses" => "guess".into(),
        word if word.len() > 3 && !word.ends_with("ss") => word.trim_end_matches('s').into(),
        word => word,
    };
    spaced
        .split(|c: char| !c.is_alphabetic() && c != '%')
        .filter(|it| !it.is_empty())
        .map(singular)
        .collect()
}

/// The column that one of those words speaks of.
pub(super) fn column(word: &str) -> Option<Column> {
    let lists: [&[&str]; 3] = [&RIGHT, &WRONG_SPOT, &SUM];
    Column::ALL.into_iter().find(|&column| lists[column as usize].contains(&word))
}

/// The order in which a heading, or a row's labels, name the columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Heading {
    pub wrong_spot_is_first: bool,
    pub lacks_wrong_spot: bool,
    /// Whether Sum comes after the two counts, if it is named.
    pub sum_is_last: Option<bool>,
}

impl Heading {
    /// What `text` says, if it names the number right and another column.
    pub fn of(text: &str) -> Option<Self> {
        let named: Vec<Column> = words(text).iter().filter_map(|word| column(word)).collect();
        let first = |wanted: Column| named.iter().position(|&column| column == wanted);
        let last_right = named.iter().rposition(|&column| column == Column::Right)?;
        let wrong_spot = first(Column::WrongSpot);
        if wrong_spot.is_none() && named != [Column::Right, Column::Sum] {
            return None;
        }
        Some(Self {
            // "Right in the wrong spot, right" starts with the same word as the usual order.
            wrong_spot_is_first: wrong_spot.is_some_and(|it| it < last_right),
            lacks_wrong_spot: wrong_spot.is_none(),
            sum_is_last: first(Column::Sum).map(|_| named.last() == Some(&Column::Sum)),
        })
    }
}
