//! Name-value pairs: what a command's flags and a link's query have in common.

use crate::text::shell_word;
use parlour_games::Invalid;
use parlour_games::mastermind::{Code, Codes};
use serde::{Deserialize, Serialize};
use std::fmt::Display;
use std::str::FromStr;

/// The value of a switch that is on. A switch is a flag that takes no value, such as `--hard`.
pub const YES: &str = "yes";

/// Values by key, in the order that they were given. No key comes twice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Params(Vec<(String, String)>);

impl Params {
    /// Gives `key` this `value`, and moves it to the end.
    pub fn set(&mut self, key: &str, value: impl Display) {
        self.remove(key);
        self.0.push((key.into(), value.to_string()));
    }

    /// As [`Params::set`], if there is a `value`.
    pub fn set_optional(&mut self, key: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.set(key, value);
        }
    }

    /// Removes `key` and its value.
    pub fn remove(&mut self, key: &str) {
        self.0.retain(|(other, _)| other != key);
    }

    /// The value of `key`, if it has one.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(other, _)| other == key).map(|(_, value)| value.as_str())
    }

    /// The value of `key` as `read` parses it. An error names the key.
    pub fn read<T, E: Display>(
        &self,
        key: &str,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Invalid> {
        self.text(key).map(read).transpose().map_err(|why| Invalid::new(format!("{key}: {why}")))
    }

    /// The value of `key`, which must be a count.
    pub fn number<T: FromStr>(&self, key: &str) -> Result<Option<T>, Invalid> {
        self.read(key, |text| text.parse().map_err(|_| "that is no count, or far too large a one"))
    }

    /// The value of `key`, which must be one of `codes`.
    pub fn code(&self, key: &str, codes: &Codes) -> Result<Option<Code>, Invalid> {
        self.read(key, |text| codes.parse(text))
    }

    /// Whether the switch `key` is on. An empty value turns it on too.
    pub fn is_on(&self, key: &str) -> Result<bool, Invalid> {
        let read = |text: &str| match text.to_lowercase().as_str() {
            "" | YES => Ok(true),
            "no" => Ok(false),
            _ => Err("it is yes or no"),
        };
        Ok(self.read(key, read)? == Some(true))
    }

    /// Refuses a key that is in none of the `lists`, so that a misspelt one is not ignored.
    pub fn takes_only(&self, lists: &[&[&str]]) -> Result<(), Invalid> {
        let known = lists.concat();
        match self.0.iter().find(|(key, _)| !known.contains(&key.as_str())) {
            Some((key, _)) => Err(Invalid::new(format!("\"{key}\" means nothing on this screen"))),
            None => Ok(()),
        }
    }

    /// Reads a URL's query: `rules=classic&seed=tea`.
    pub fn from_query(query: &str) -> Result<Self, Invalid> {
        let mut params = Self::default();
        for (key, value) in form_urlencoded::parse(query.as_bytes()) {
            if params.text(&key).is_some() {
                return Err(Invalid::new(format!("\"{key}\" comes twice")));
            }
            params.set(&key, value);
        }
        Ok(params)
    }

    /// Writes a URL's query.
    pub fn to_query(&self) -> String {
        form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish()
    }

    /// Adds `flags` as they are typed at a shell, such as the `again` line of a save. Returns
    /// nothing if they are not all flags with values.
    pub fn with_flags(mut self, flags: &str) -> Option<Self> {
        let mut words = shlex::split(flags)?.into_iter();
        while let Some(word) = words.next() {
            let flag = word.strip_prefix("--")?;
            match flag.split_once('=') {
                Some((key, value)) => self.set(key, value),
                None => self.set(flag, words.next()?),
            }
        }
        Some(self)
    }
}

/// A flag and its value, as they are typed at a shell.
pub fn flag(name: &str, value: &str) -> String {
    let separator = if value.starts_with('-') { '=' } else { ' ' };
    format!("{name}{separator}{}", shell_word(value))
}
