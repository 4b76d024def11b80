//! The answer to a guess, and reading it by the patterns of a profile.

use crate::profile::Profile;
use lazy_regex::Regex;
use parlour_games::mastermind::{Clue, Code, Score, Turn};
use std::ops::Range;

/// An answer as it was printed, which may be one that no code could give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Counts {
        right: i32,
        wrong_spot: i32,
    },
    /// One bit for each spot that is right, the leftmost lowest.
    Spots(u8),
}

impl Answer {
    /// The answer in `reply`, by the patterns of `profile`.
    pub fn read(profile: &Profile, pegs: usize, reply: &str) -> Option<Self> {
        let text = match &profile.answer {
            Some(answer) => last_capture(answer, reply)?,
            None => reply,
        };
        if let Some([right, wrong]) = &profile.spots {
            let are_right = spots_in(text, right, wrong);
            return (are_right.len() == pegs).then(|| Self::from_spots(are_right));
        }
        let right = count(profile.right.as_ref()?, text);
        let second = count(profile.wrong_spot.as_ref().or(profile.shared.as_ref())?, text);
        // A count may go unsaid only in what is surely an answer.
        let may_be_unsaid =
            profile.zero_unsaid && (right.or(second).is_some() || profile.answer.is_some());
        let if_unsaid = may_be_unsaid.then_some(0);
        let (right, second) = (right.or(if_unsaid)?, second.or(if_unsaid)?);
        let wrong_spot = if profile.shared.is_some() { second - right } else { second };
        Some(Self::Counts { right, wrong_spot })
    }

    /// The answer by position, given whether each spot is right, from the left.
    pub fn from_spots(are_right: impl IntoIterator<Item = bool>) -> Self {
        let bits =
            are_right.into_iter().zip(0..).map(|(is_right, spot)| u8::from(is_right) << spot);
        Self::Spots(bits.sum())
    }

    /// The turn in which `guess` gets this answer. An impossible count stays impossible.
    pub fn to_turn(self, guess: Code) -> Turn {
        let as_byte = |count: i32| u8::try_from(count).unwrap_or(u8::MAX).min(99);
        let clue = match self {
            Self::Spots(bits) => Clue::Positions(bits),
            Self::Counts { right, wrong_spot } => {
                Clue::Counts(Score { right: as_byte(right), wrong_spot: as_byte(wrong_spot) })
            }
        };
        Turn { guess, clue }
    }

    /// Whether it calls every one of the `pegs` right.
    pub fn is_all_right(self, pegs: usize) -> bool {
        match self {
            Self::Counts { right, .. } => right == pegs as i32,
            Self::Spots(bits) => bits.count_ones() as usize == pegs,
        }
    }

    pub fn in_words(self, pegs: usize) -> String {
        match self {
            Self::Counts { right, wrong_spot } => {
                format!("{right} right and {wrong_spot} in the wrong spot")
            }
            Self::Spots(bits) => {
                let word = |spot| if bits >> spot & 1 == 1 { "Right" } else { "Wrong" };
                (0..pegs).map(word).collect::<Vec<_>>().join(" ")
            }
        }
    }
}

/// The turn that says that the secret is `code`.
pub fn winning_turn(code: Code) -> Turn {
    Answer::Counts { right: code.pegs() as i32, wrong_spot: 0 }.to_turn(code)
}

/// For each match of `right` or `wrong` in `text`, from the left, whether it is one of `right`.
/// A match inside one of `wrong` does not count, as "not right" holds "right".
fn spots_in(text: &str, right: &Regex, wrong: &Regex) -> Vec<bool> {
    let wrongs: Vec<Range<usize>> = wrong.find_iter(text).map(|found| found.range()).collect();
    let mut spots: Vec<(usize, bool)> = wrongs.iter().map(|range| (range.start, false)).collect();
    for found in right.find_iter(text) {
        if !wrongs.iter().any(|range| range.contains(&found.start())) {
            spots.push((found.start(), true));
        }
    }
    spots.sort_unstable();
    spots.into_iter().map(|(_, is_right)| is_right).collect()
}

/// The first group that takes part in the last match, or else that whole match.
fn last_capture<'t>(pattern: &Regex, text: &'t str) -> Option<&'t str> {
    let found = pattern.captures_iter(text).last()?;
    Some(found.iter().skip(1).flatten().next().or(found.get(0))?.as_str())
}

/// The count that `pattern` finds. A group holds a number, or one mark so many times. With no
/// group, the count is the number of matches.
fn count(pattern: &Regex, text: &str) -> Option<i32> {
    if pattern.captures_len() == 1 {
        return Some(pattern.find_iter(text).filter(|found| !found.is_empty()).count() as i32);
    }
    let found = last_capture(pattern, text)?.trim();
    let marks: Vec<char> = found.chars().filter(|mark| !mark.is_whitespace()).collect();
    let are_alike = marks.iter().all(|&mark| mark == marks[0]);
    number(found).or(are_alike.then_some(marks.len() as i32))
}

/// A count in digits or in English.
pub fn number(word: &str) -> Option<i32> {
    const NAMES: [&str; 9] =
        ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"];
    let word = word.to_lowercase();
    if word == "no" || word == "none" {
        return Some(0);
    }
    let named = NAMES.iter().position(|name| *name == word).map(|count| count as i32);
    word.parse::<i16>().ok().map(i32::from).or(named)
}
