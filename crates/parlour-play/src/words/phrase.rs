//! Tools for wording: text whose parts have a tone, and English plurals and lists.

use serde::{Deserialize, Serialize};
use std::fmt;

/// What some words mean for the reader. A front end may show it in colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Tone {
    /// Nothing in particular.
    Plain,
    /// Right, or well done.
    Good,
    /// Half right, as a symbol in the wrong spot is.
    Partly,
    /// Wrong.
    Bad,
}

/// A piece of text in parts, each with its tone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Phrase(pub Vec<(Tone, String)>);

impl Phrase {
    /// Words of one tone.
    pub fn new(tone: Tone, words: impl Into<String>) -> Self {
        Self::default().and(tone, words)
    }

    /// The phrase with more words after it.
    pub fn and(mut self, tone: Tone, words: impl Into<String>) -> Self {
        self.0.push((tone, words.into()));
        self
    }

    /// Whether it has no parts at all.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<&str> for Phrase {
    fn from(words: &str) -> Self {
        Self::new(Tone::Plain, words)
    }
}

impl From<String> for Phrase {
    fn from(words: String) -> Self {
        Self::new(Tone::Plain, words)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(_, words)| f.write_str(words))
    }
}

/// The plural of a regular `noun`: `turns`, `guesses`, `tries`.
pub fn plural(noun: &str) -> String {
    match noun.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o'])) {
        Some(stem) => format!("{stem}ies"),
        None if noun.ends_with('s') => format!("{noun}es"),
        None => format!("{noun}s"),
    }
}

/// A number with its `noun` in the right form: `1 turn`, `2 turns`.
pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {}", if count == "1" { noun.into() } else { plural(noun) })
}

/// The `items` as a list in a sentence: `1`, `1 and 3`, `1, 3 and 4`.
pub fn listed(items: impl Iterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.map(|item| item.to_string()).collect();
    match items.as_slice() {
        [earlier @ .., last] if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
        items => items.concat(),
    }
}

/// `words` as the start of a sentence.
pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals() {
        assert_eq!(
            ["way", "try", "guess"].map(|noun| counted(2, noun)),
            ["2 ways", "2 tries", "2 guesses"]
        );
        assert_eq!(counted(1, "try"), "1 try");
    }
}
