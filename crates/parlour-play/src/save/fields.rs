//! The `key: value` lines of a save.

use parlour_games::{Choice, Invalid, fold_case};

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
        let field = |(text, line): (&'a str, usize)| {
            let (key, value) = text.split_once(':').unwrap_or((text, ""));
            Field { line, key: fold_case(key), value: value.trim() }
        };
        let has_content =
            |(text, _): &(&str, usize)| !text.trim().is_empty() && !text.trim().starts_with('#');
        Self(text.lines().zip(1..).filter(has_content).map(field).collect())
    }

    /// Every line.
    pub fn all(&self) -> impl Iterator<Item = &Field<'a>> {
        self.0.iter()
    }

    /// The one value of `key`, as `read` takes it.
    pub fn read<T>(
        &self,
        key: &str,
        read: impl FnOnce(&str) -> Result<T, Invalid>,
    ) -> Result<T, Invalid> {
        let mut found = self.all().filter(|field| field.key == key);
        match (found.next(), found.next()) {
            (Some(field), None) => read(field.value).map_err(|why| why.on_line(field.line)),
            (Some(_), Some(again)) => {
                Err(Invalid::new(format!("\"{key}\" comes twice")).on_line(again.line))
            }
            (None, _) => Err(Invalid::new(format!("it has no \"{key}\" line"))),
        }
    }

    /// Whether the value of `key` is the first of two `words`.
    pub fn either(&self, key: &str, words: [&str; 2]) -> Result<bool, Invalid> {
        self.read(key, |value| {
            Ok(Choice::pick(&words.map(|word| Choice::new(word, word)), value)? == 0)
        })
    }

    /// Whether the value of `key` is yes rather than no.
    pub fn yes(&self, key: &str) -> Result<bool, Invalid> {
        self.either(key, ["yes", "no"])
    }
}
