//! The `key: value` lines of a save.

use parlour_games::{Choice, Invalid, fold_case};
use std::str::FromStr;

/// A line of a save.
pub struct Field<'a> {
    /// Its number, from 1.
    pub line: usize,
    /// What stands before the colon, in lower case.
    pub key: String,
    /// What follows the colon.
    pub value: &'a str,
}

/// The lines of a save, without blank ones and comments.
pub struct Fields<'a>(Vec<Field<'a>>);

impl<'a> Fields<'a> {
    /// Splits each line at its first colon.
    pub fn split(text: &'a str) -> Self {
        let mut fields = Vec::new();
        for (text, line) in text.lines().zip(1..) {
            if !text.trim().is_empty() && !text.trim().starts_with('#') {
                let (key, value) = text.split_once(':').unwrap_or((text, ""));
                fields.push(Field { line, key: fold_case(key), value: value.trim() });
            }
        }
        Self(fields)
    }

    /// Every line.
    pub fn all(&self) -> impl Iterator<Item = &Field<'a>> {
        self.0.iter()
    }

    /// The value of `key` as `read` parses it, if there is such a line. An error names the line.
    pub fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(&str) -> Result<T, Invalid>,
    ) -> Result<Option<T>, Invalid> {
        let mut found = self.all().filter(|field| field.key == key);
        let first = found.next();
        if let Some(again) = found.next() {
            return Err(Invalid::new(format!("\"{key}\" comes twice")).on_line(again.line));
        }
        first.map(|field| read(field.value).map_err(|why| why.on_line(field.line))).transpose()
    }

    /// As [`Fields::optional`], where there must be a value.
    pub fn read<T>(
        &self,
        key: &str,
        read: impl FnOnce(&str) -> Result<T, Invalid>,
    ) -> Result<T, Invalid> {
        self.optional(key, read)?.ok_or_else(|| Invalid::new(format!("it has no \"{key}\" line")))
    }
}

/// The meaning of the one of two `options` whose word `text` is, or is the start of.
pub fn pick<T: Copy>(text: &str, options: [(&str, T); 2]) -> Result<T, Invalid> {
    let menu = options.map(|(word, _)| Choice::new(word, word));
    let (_, meaning) = options[Choice::pick(&menu, text)?];
    Ok(meaning)
}

/// Reads a number.
pub fn number<T: FromStr>(text: &str) -> Result<T, Invalid> {
    text.parse().map_err(|_| Invalid::new("a number belongs here"))
}

/// Reads yes or no.
pub fn is_yes(text: &str) -> Result<bool, Invalid> {
    pick(text, [("yes", true), ("no", false)])
}
