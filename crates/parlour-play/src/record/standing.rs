//! The record for one game under one set of rules.

use super::figures::Figures;
use super::line::FinishedGame;
use crate::coach::Figure;
use crate::day::Day;
use crate::words::counted;
use serde::Serialize;
use std::collections::BTreeMap;

/// Progress is shown in up to this many stretches of days.
const MOST_STRETCHES: usize = 6;

/// The games of one kind under one set of rules.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Standing {
    pub(super) game: String,
    pub(super) rules: String,
    #[serde(flatten)]
    all: Figures,
    par: Option<f64>,
    par_exact: bool,
    /// The latest wins in a row; for the daily code, the days in a row.
    pub(super) streak: u64,
    last_played: Option<Day>,
    without_hints: Figures,
    with_hints: Figures,
    /// The games without hints, day by day.
    by_day: BTreeMap<Day, Figures>,
}

impl Standing {
    /// The rules of the daily code have this for the start of their key.
    pub const DAILY: &str = "daily";

    /// The heading over [`Standing::progress`].
    pub const PROGRESS: &str = "Turns lost a game, over time";

    /// One with no games yet.
    pub(super) fn new(game: &str, rules: &str) -> Self {
        Self { game: game.into(), rules: rules.into(), ..Self::default() }
    }

    /// Takes in the next game.
    pub(super) fn add(&mut self, game: &FinishedGame) {
        self.all.add(game);
        if game.hints > 0 {
            self.with_hints.add(game);
        } else {
            self.without_hints.add(game);
            game.day.into_iter().for_each(|day| self.by_day.entry(day).or_default().add(game));
        }
        game.par.into_iter().for_each(|par| self.offer_par(par));
        // An older game that was imported later does not touch the streak.
        if game.day >= self.last_played {
            self.streak = if game.won { self.streak + 1 } else { 0 };
        }
        self.last_played = self.last_played.max(game.day);
    }

    /// Takes `par`, unless it is an estimate of what is known exactly.
    pub(super) fn offer_par(&mut self, par: Figure) {
        if par.is_exact || !self.par_exact {
            (self.par, self.par_exact) = (Some(par.value), par.is_exact);
        }
    }

    pub(super) fn par(&self) -> Option<Figure> {
        self.par.map(|value| Figure { value, is_exact: self.par_exact })
    }

    pub(super) fn is_daily(&self) -> bool {
        self.rules.starts_with(Self::DAILY)
    }

    /// The game and its rules.
    pub fn title(&self) -> String {
        format!("{}, {}", self.game, self.rules)
    }

    fn streak_in_words(&self) -> String {
        counted(self.streak, if self.is_daily() { "day" } else { "win" })
    }

    /// The streak, par and the latest day, each after its label.
    pub fn facts(&self) -> Vec<(&'static str, String)> {
        let facts = [
            ("Streak", Some(self.streak_in_words())),
            ("Par", self.par().map(|par| par.to_string())),
            ("Last played", self.last_played.map(|day| day.to_string())),
        ];
        facts.into_iter().filter_map(|(label, fact)| Some((label, fact?))).collect()
    }

    /// The best so far and the streak, for the end of a game.
    pub fn after_a_win(&self) -> [String; 2] {
        let best = match (self.without_hints.best, self.with_hints.best) {
            (Some(best), _) => best.to_string(),
            (None, Some(best)) => format!("{best}, with hints"),
            (None, None) => "none yet".into(),
        };
        [format!("Best so far: {best}."), format!("Streak: {}.", self.streak_in_words())]
    }

    /// The games without hints and those with, each under its heading, if there are any.
    pub fn groups(&self) -> impl Iterator<Item = (&'static str, &Figures)> {
        let groups = [("Without hints", &self.without_hints), ("With hints", &self.with_hints)];
        groups.into_iter().filter(|(_, figures)| figures.games > 0)
    }

    /// The turns lost a game without hints, in a few stretches of the days that were played.
    pub fn progress(&self) -> Vec<(String, Figure)> {
        let days = Vec::from_iter(&self.by_day);
        let stretch = |days: &[(&Day, &Figures)]| {
            let (first, last) = (days.first()?.0, days.last()?.0);
            let label =
                if first == last { first.to_string() } else { format!("{first} to {last}") };
            Some((label, Figures::mean_lost(days.iter().map(|day| day.1))?))
        };
        days.chunks(days.len().div_ceil(MOST_STRETCHES).max(1)).filter_map(stretch).collect()
    }
}
