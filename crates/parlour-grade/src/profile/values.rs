//! The values in a profile, each of which checks itself as it is read.

use lazy_regex::{Regex, RegexBuilder, regex};
use parlour_games::fold_case;
use serde::{Deserialize, Serialize, Serializer};
use std::fmt;
use std::ops::Deref;

/// A terminal drops what is typed past about 1,000 bytes in a line.
const LONGEST_LINE: usize = 500;

/// A regular expression, in which `^` and `$` match at every line.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Pattern(Regex);

impl TryFrom<String> for Pattern {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let regex = RegexBuilder::new(&text).multi_line(true).build().map_err(|error| {
            let told = error.to_string();
            let cause = told.lines().last().unwrap_or_default().trim_start_matches("error: ");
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
    fn flat(self) -> Vec<String> {
        match self {
            Self::Text(text) => vec![text],
            Self::Number(number) => vec![number.to_string()],
            Self::List(items) => items.into_iter().flat_map(Self::flat).collect(),
        }
    }
}

/// Lines to type.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Texts")]
pub struct Typing(pub Vec<String>);

impl TryFrom<Texts> for Typing {
    type Error = String;

    fn try_from(texts: Texts) -> Result<Self, String> {
        let texts = texts.flat();
        let lines = texts.iter().flat_map(|it| it.strip_suffix('\n').unwrap_or(it).split('\n'));
        let lines = Vec::from_iter(lines.map(String::from));
        if lines.len() > 50 || lines.iter().any(|line| line.len() > LONGEST_LINE) {
            return Err(format!("the limit is 50 lines of {LONGEST_LINE} bytes"));
        }
        Ok(Self(lines))
    }
}

/// The symbols of a code as they are typed: `"123456"`, `"red green blue"`, or a list.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Texts")]
pub struct Alphabet(pub Vec<String>);

impl TryFrom<Texts> for Alphabet {
    type Error = String;

    fn try_from(texts: Texts) -> Result<Self, String> {
        let symbols: Vec<String> = match texts {
            Texts::List(_) => texts.flat(),
            _ => match texts.flat().concat().trim() {
                words if words.contains([' ', ',']) => {
                    words.split([' ', ',']).filter(|it| !it.is_empty()).map(String::from).collect()
                }
                letters if regex!(r"^\w-\w$").is_match(letters) => {
                    let ends = Vec::from_iter(letters.chars());
                    (ends[0]..=ends[2]).map(String::from).collect()
                }
                letters => letters.chars().map(String::from).collect(),
            },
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
        Ok(Self(symbols))
    }
}

/// A number of points, kept in hundredths so that sums are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "f64")]
pub struct Points(u32);

impl Points {
    /// No points.
    pub const NONE: Self = Self(0);
    pub(super) const ONE: Self = Self(100);
}

impl TryFrom<f64> for Points {
    type Error = &'static str;

    fn try_from(points: f64) -> Result<Self, Self::Error> {
        let hundredths = (100.0 * points).round();
        let is_valid =
            (0.0..=1e6).contains(&hundredths) && (hundredths - 100.0 * points).abs() < 1e-6;
        is_valid
            .then_some(Self(hundredths as u32))
            .ok_or("points go from 0 to 10000, with two decimals at most")
    }
}

impl std::iter::Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self(all.map(|points| points.0).sum())
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f64::from(self.0) / 100.0).fmt(f)
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % 100 {
            0 => serializer.serialize_u32(self.0 / 100),
            _ => serializer.serialize_f64(f64::from(self.0) / 100.0),
        }
    }
}
