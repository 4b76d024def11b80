//! The values in a profile, each of which checks itself as it is read.

use lazy_regex::{Regex, RegexBuilder, regex};
use parlour_games::fold_case;
use serde::Deserialize;
use std::ops::Deref;

/// A terminal drops what is typed past about 1,000 bytes in a line.
const LONGEST_LINE: usize = 500;
const MOST_LINES: usize = 50;

/// A regular expression, in which `^` and `$` match at every line.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Pattern(Regex);

impl TryFrom<String> for Pattern {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let regex = RegexBuilder::new(&text).multi_line(true).build().map_err(|error| {
            let message = error.to_string();
            let cause = message.lines().last().unwrap_or_default().trim_start_matches("error: ");
            format!("that is no valid pattern: {cause}")
        })?;
        if text.contains('\x08') {
            return Err(r#"in "double quotes" \b is a backspace; use 'single quotes'"#.into());
        }
        Ok(Self(regex))
    }
}

impl Deref for Pattern {
    type Target = Regex;

    fn deref(&self) -> &Regex {
        &self.0
    }
}

/// Text or a number, alone or in a list.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected text in quotation marks, or a list of such")]
enum Texts {
    Text(String),
    Number(u64),
    List(Vec<Texts>),
}

impl Texts {
    fn flatten(self) -> Vec<String> {
        match self {
            Self::Text(text) => vec![text],
            Self::Number(number) => vec![number.to_string()],
            Self::List(items) => items.into_iter().flat_map(Self::flatten).collect(),
        }
    }
}

/// Lines to type, each without its line break.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Texts")]
pub struct TypedLines {
    pub lines: Vec<String>,
}

impl TryFrom<Texts> for TypedLines {
    type Error = String;

    fn try_from(texts: Texts) -> Result<Self, String> {
        let lines: Vec<String> = texts
            .flatten()
            .iter()
            .flat_map(|text| text.strip_suffix('\n').unwrap_or(text).split('\n'))
            .map(String::from)
            .collect();
        if lines.len() > MOST_LINES || lines.iter().any(|line| line.len() > LONGEST_LINE) {
            return Err(format!("the limit is {MOST_LINES} lines of {LONGEST_LINE} bytes"));
        }
        Ok(Self { lines })
    }
}

/// A question that is no part of the game, such as "Are you sure?", with the lines that answer it.
/// A profile writes it as a list of the two.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "(Pattern, TypedLines)")]
pub struct SideQuestion {
    pub pattern: Pattern,
    pub answer: Vec<String>,
}

impl From<(Pattern, TypedLines)> for SideQuestion {
    fn from((pattern, typed): (Pattern, TypedLines)) -> Self {
        Self { pattern, answer: typed.lines }
    }
}

/// The symbols of a code as they are typed: `"123456"`, `"a-f"`, `"red green blue"`, or a list.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Texts")]
pub struct Alphabet {
    pub symbols: Vec<String>,
}

impl TryFrom<Texts> for Alphabet {
    type Error = String;

    fn try_from(texts: Texts) -> Result<Self, String> {
        let symbols = match texts {
            Texts::List(_) => texts.flatten(),
            _ => split_into_symbols(texts.flatten().concat().trim()),
        };
        if !(2..=16).contains(&symbols.len()) {
            return Err(format!("an alphabet has 2 to 16 symbols, not {}", symbols.len()));
        }
        for (index, symbol) in symbols.iter().enumerate() {
            if !regex!(r"^[^\p{Cc}]{1,40}$").is_match(symbol) {
                return Err(format!("{symbol:?} cannot be a symbol; one has 1 to 40 characters"));
            }
            if symbols[..index].iter().any(|other| fold_case(other) == fold_case(symbol)) {
                return Err(format!("the symbol {symbol} is repeated"));
            }
        }
        Ok(Self { symbols })
    }
}

/// The symbols of an alphabet that is written as words, as a range, or as letters.
fn split_into_symbols(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.chars().collect();
    if text.contains([' ', ',']) {
        text.split([' ', ',']).filter(|word| !word.is_empty()).map(String::from).collect()
    } else if regex!(r"^\w-\w$").is_match(text) {
        (letters[0]..=letters[2]).map(String::from).collect()
    } else {
        letters.into_iter().map(String::from).collect()
    }
}
