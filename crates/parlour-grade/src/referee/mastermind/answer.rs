//! The answer to a guess, read as a profile says.

use crate::profile::Profile;
use lazy_regex::Regex;
use parlour_games::mastermind::{Clue, Code, Score, Turn};

/// An answer as it was printed, which may be one that no code could give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The number right, and the number in the wrong spot.
    Counts([i32; 2]),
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
            let mut words = Vec::from_iter(wrong.find_iter(text).map(|it| (it.range(), false)));
            // "Not right" holds "right".
            let is_free = |start: &usize| words.iter().all(|word| !word.0.contains(start));
            let rights = Vec::from_iter(right.find_iter(text).filter(|it| is_free(&it.start())));
            words.extend(rights.iter().map(|it| (it.range(), true)));
            words.sort_by_key(|word| word.0.start);
            return (words.len() == pegs)
                .then(|| Self::from_spots(words.iter().map(|word| word.1)));
        }
        let right = count(profile.right.as_ref()?, text);
        let second = count(profile.wrong_spot.as_ref().or(profile.shared.as_ref())?, text);
        let may_be_unsaid =
            profile.zero_unsaid && (right.or(second).is_some() || profile.answer.is_some());
        let zero = may_be_unsaid.then_some(0);
        let (right, second) = (right.or(zero)?, second.or(zero)?);
        Some(Self::Counts([right, if profile.shared.is_some() { second - right } else { second }]))
    }

    pub fn from_spots(are_right: impl Iterator<Item = bool>) -> Self {
        Self::Spots(are_right.zip(0..).map(|(is_right, spot)| u8::from(is_right) << spot).sum())
    }

    /// The answer as the rules know it. A count that is out of range stays so.
    pub fn to(self, guess: Code) -> Turn {
        let clue = match self {
            Self::Spots(bits) => Clue::Positions(bits),
            Self::Counts(counts) => {
                let [right, wrong_spot] =
                    counts.map(|it| u8::try_from(it).unwrap_or(u8::MAX).min(99));
                Clue::Counts(Score { right, wrong_spot })
            }
        };
        Turn { guess, clue }
    }

    /// Whether it calls every one of the `pegs` right.
    pub fn is_all_right(self, pegs: usize) -> bool {
        match self {
            Self::Counts([right, _]) => right == pegs as i32,
            Self::Spots(bits) => bits.count_ones() as usize == pegs,
        }
    }

    pub fn in_words(self, pegs: usize) -> String {
        match self {
            Self::Counts([right, wrong]) => format!("{right} right and {wrong} in the wrong spot"),
            Self::Spots(bits) => Vec::from_iter(
                (0..pegs).map(|spot| if bits >> spot & 1 == 1 { "Right" } else { "Wrong" }),
            )
            .join(" "),
        }
    }
}

/// The turn that says that the secret is `code`.
pub fn winning(code: Code) -> Turn {
    Answer::Counts([code.pegs() as i32, 0]).to(code)
}

/// The first group that takes part in the last match, or else that whole match.
fn last_capture<'t>(pattern: &Regex, text: &'t str) -> Option<&'t str> {
    let found = pattern.captures_iter(text).last()?;
    Some(found.iter().skip(1).flatten().next().or(found.get(0))?.as_str())
}

/// The count that `pattern` finds: in its group, or else as the number of its matches.
fn count(pattern: &Regex, text: &str) -> Option<i32> {
    if pattern.captures_len() == 1 {
        return Some(pattern.find_iter(text).filter(|it| !it.is_empty()).count() as i32);
    }
    let found = last_capture(pattern, text)?.trim();
    let marks = Vec::from_iter(found.chars().filter(|it| !it.is_whitespace()));
    number(found).or_else(|| marks.iter().all(|&it| it == marks[0]).then_some(marks.len() as i32))
}

/// A count in digits or in English.
pub fn number(word: &str) -> Option<i32> {
    const NAMES: [&str; 9] =
        ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"];
    let word = word.to_lowercase();
    let named = NAMES.iter().position(|name| *name == word).map(|count| count as i32);
    let digits = word.parse::<i16>().ok().map(i32::from);
    digits.or(named).or_else(|| ["no", "none"].contains(&&*word).then_some(0))
}
