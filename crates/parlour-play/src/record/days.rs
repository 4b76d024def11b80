//! How each day's code went, and the streaks that the days make.

use super::games::Record;
use super::line::FinishedGame;
use crate::day::Day;
use std::collections::BTreeMap;
use std::iter::successors;

/// The daily games that are on a record, in either mode.
pub struct DailyResults<'a>(BTreeMap<Day, FinishedGame<'a>>);

impl<'a> DailyResults<'a> {
    /// Those of `record`.
    pub fn of(record: &Record<'a>) -> Self {
        let mut days = BTreeMap::new();
        for game in record.games().filter(|game| game.rules.starts_with(FinishedGame::DAILY)) {
            if let Some(day) = game.day {
                days.entry(day).and_modify(|known| *known = game.merged(*known)).or_insert(*game);
            }
        }
        Self(days)
    }

    /// The game that counts for `day`, if it has been finished.
    pub fn on(&self, day: Day) -> Option<&FinishedGame<'a>> {
        self.0.get(&day)
    }

    /// How many days in a row were won, from `first` on, going by `step`.
    fn wins_from(&self, first: Option<Day>, step: fn(Day) -> Option<Day>) -> u64 {
        let is_won = |day: &Day| self.on(*day).is_some_and(|game| game.won);
        successors(first, |&day| step(day)).take_while(is_won).count() as u64
    }

    /// The days in a row whose code was found, up to `today`, or to yesterday if today's is still
    /// open. After a flight west, that includes the day that is now to come.
    pub fn streak(&self, today: Day) -> u64 {
        let last = if self.on(today).is_some() { Some(today) } else { today.previous() };
        match self.wins_from(last, Day::previous) {
            0 => 0,
            so_far => so_far + self.wins_from(last.and_then(Day::next), Day::next),
        }
    }

    /// The most days in a row whose code was ever found.
    pub fn longest_streak(&self) -> u64 {
        let starts_a_streak =
            |day: &&Day| !day.previous().and_then(|day| self.on(day)).is_some_and(|game| game.won);
        let starts = self.0.keys().filter(starts_a_streak);
        starts.map(|&day| self.wins_from(Some(day), Day::next)).max().unwrap_or(0)
    }
}
