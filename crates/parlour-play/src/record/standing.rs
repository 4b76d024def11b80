//! The record for one game under one set of rules.

use super::figures::Figures;
use super::line::FinishedGame;
use crate::blocks::{Bar, BarChart, Block, Fact, FactsKind};
use crate::coach::Figure;
use crate::day::Day;
use crate::words::counted;
use serde::Serialize;
use std::collections::BTreeMap;

/// The days that were played are divided into at most this many periods, to show progress.
const MOST_PERIODS: usize = 6;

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
    /// The most that the streak has ever been.
    pub(super) longest_streak: u64,
    last_played: Option<Day>,
    without_hints: Figures,
    with_hints: Figures,
    /// The games without hints, day by day.
    by_day: BTreeMap<Day, Figures>,
}

impl Standing {
    /// A standing with no games yet.
    pub(super) fn new(game: &str, rules: &str) -> Self {
        Self { game: game.into(), rules: rules.into(), ..Self::default() }
    }

    /// Takes in the next game, in the order that they ended.
    pub(super) fn add(&mut self, game: &FinishedGame) {
        self.all.add(game);
        if game.hints > 0 {
            self.with_hints.add(game);
        } else {
            self.without_hints.add(game);
            if let Some(day) = game.day {
                self.by_day.entry(day).or_default().add(game);
            }
        }
        if let Some(par) = game.par {
            self.update_par(par);
        }
        self.streak = if game.won { self.streak + 1 } else { 0 };
        self.longest_streak = self.longest_streak.max(self.streak);
        self.last_played = self.last_played.max(game.day);
    }

    /// Replaces par, unless that would replace an exact figure with an estimate.
    pub(super) fn update_par(&mut self, par: Figure) {
        if par.is_exact || !self.par_exact {
            (self.par, self.par_exact) = (Some(par.value), par.is_exact);
        }
    }

    pub(super) fn par(&self) -> Option<Figure> {
        self.par.map(|value| Figure { value, is_exact: self.par_exact })
    }

    pub(super) fn is_daily(&self) -> bool {
        self.rules.starts_with(FinishedGame::DAILY)
    }

    fn streak_in_words(&self, streak: u64) -> String {
        counted(streak, if self.is_daily() { "day" } else { "win" })
    }

    /// The best so far and the streak, for the end of a game.
    pub fn after_a_win(&self) -> [String; 2] {
        let best = match (self.without_hints.best, self.with_hints.best) {
            (Some(best), _) => best.to_string(),
            (None, Some(best)) => format!("{best}, with hints"),
            (None, None) => "none yet".into(),
        };
        [format!("Best so far: {best}."), format!("Streak: {}.", self.streak_in_words(self.streak))]
    }

    /// Its part of the record's report.
    pub(super) fn card(&self) -> Block {
        let mut facts = vec![
            Fact::new("Streak", self.streak_in_words(self.streak)),
            Fact::new("Longest streak", self.streak_in_words(self.longest_streak)),
        ];
        if let Some(share) = self.all.win_share {
            // Rounding down keeps 100% for a record with no loss.
            facts.push(Fact::new("Won", format!("{}%", (share * 100.0 + 1e-9).floor())));
        }
        if let Some(par) = self.par() {
            facts.push(Fact::new("Par", par.to_string()));
        }
        if let Some(day) = self.last_played {
            facts.push(Fact::new("Last played", day.to_string()));
        }
        let mut blocks = vec![
            Block::Heading(format!("{}, {}", self.game, self.rules)),
            Block::Facts { kind: FactsKind::Figures, facts },
        ];
        let groups = [("Without hints", &self.without_hints), ("With hints", &self.with_hints)];
        for (title, figures) in groups {
            if figures.games > 0 {
                blocks.push(Block::Histogram(figures.chart(title)));
            }
        }
        let bars = self.progress();
        if bars.len() > 1 {
            let title = "Turns given away a game, over time".into();
            blocks.push(Block::Trend(BarChart { title, summary: None, bars }));
        }
        Block::Card(blocks)
    }

    /// The turns lost in a game without hints, in each of a few periods.
    fn progress(&self) -> Vec<Bar> {
        let days: Vec<&Day> = self.by_day.keys().collect();
        let bar = |period: &[&Day]| {
            let (first, last) = (period.first()?, period.last()?);
            let label =
                if first == last { first.to_string() } else { format!("{first} to {last}") };
            let lost = Figures::mean_lost(period.iter().map(|day| &self.by_day[day]))?;
            Some(Bar { label, value: lost.value, figure: lost.to_string() })
        };
        days.chunks(days.len().div_ceil(MOST_PERIODS).max(1)).filter_map(bar).collect()
    }
}
