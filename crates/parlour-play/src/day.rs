//! Days of the calendar, moments in them, and the seed and id of each day's daily game.

use chrono::{NaiveDate, NaiveTime};
use parlour_games::Invalid;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// A day. This crate has no clock, so the front end says which day is today.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
pub struct Day(pub NaiveDate);

impl Day {
    /// The day before.
    pub fn previous(self) -> Option<Self> {
        self.0.pred_opt().map(Self)
    }

    /// The day after.
    pub fn next(self) -> Option<Self> {
        self.0.succ_opt().map(Self)
    }

    /// The time at which it begins in UTC, as a [`Moment`] counts time.
    pub fn start(self) -> u64 {
        self.0.and_time(NaiveTime::MIN).and_utc().timestamp().try_into().unwrap_or(0)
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

/// When something happened: the day on the player's calendar, and the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The local day.
    pub day: Day,
    /// The seconds since 1970 began in UTC.
    pub time: u64,
}

/// Reads the day, a space, and the time: `2026-12-25 1798200000`.
impl FromStr for Moment {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let (day, time) = text.split_once(' ').unwrap_or((text, ""));
        let time = time.trim().parse().map_err(|_| Invalid::new("a time must follow the day"))?;
        Ok(Self { day: day.parse()?, time })
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.day, self.time)
    }
}
