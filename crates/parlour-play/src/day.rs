//! Days of the calendar, and the seed and id of each day's daily game.

use chrono::NaiveDate;
use parlour_games::Invalid;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// A day. This crate has no clock, so the front end says which day is today.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct Day(pub NaiveDate);

impl Day {
    /// The day before.
    pub fn previous(self) -> Option<Self> {
        self.0.pred_opt().map(Self)
    }

    /// The seed of its daily code. It is the same in every release.
    pub fn seed(self) -> String {
        format!("daily {self}")
    }

    /// The id of the one daily game that counts on it.
    pub fn game_id(self) -> String {
        self.seed().replace([' ', '-'], "")
    }
}

/// Reads `2026-12-25`, and no shorter form, since `26-12-25` could mean several days.
impl FromStr for Day {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let mut parts = text.split(['-']);
        let mut number = |digits: usize| -> Option<u32> {
            parts.next().filter(|part| part.len() == digits && !part.starts_with('+'))?.parse().ok()
        };
        let mut read = || NaiveDate::from_ymd_opt(number(4)? as i32, number(2)?, number(2)?);
        let day = read().filter(|_| parts.next().is_none()).map(Self);
        day.ok_or_else(|| Invalid::new("a day is YYYY-MM-DD, and must be on the calendar"))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
