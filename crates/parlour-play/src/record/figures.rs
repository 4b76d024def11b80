//! The totals and averages of a set of finished games.

use super::line::FinishedGame;
use crate::blocks::{Bar, BarChart};
use crate::coach::Figure;
use crate::words::counted;
use serde::Serialize;
use std::collections::BTreeMap;

/// The histogram of wins has at most this many bars.
const MOST_BARS: u32 = 8;

/// The totals and averages of some games. `best` and `mean` are the turns of those that were won.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Figures {
    pub(super) games: u64,
    wins: u64,
    /// The wins divided by the games.
    pub(super) win_share: Option<f64>,
    pub(super) best: Option<u32>,
    mean: Option<f64>,
    hints: u64,
    /// The wins, by their number of turns.
    histogram: BTreeMap<u32, u64>,
    /// The turns that the moves gave away, on average over the wins that were judged.
    guesses_lost: Option<f64>,
    /// Whether any part of `guesses_lost` is an estimate.
    guesses_lost_estimated: bool,
    #[serde(skip)]
    judged_wins: u64,
    #[serde(skip)]
    turns_in_wins: u64,
}

impl Figures {
    /// Takes in one more game.
    pub(super) fn add(&mut self, game: &FinishedGame) {
        self.games += 1;
        self.hints += u64::from(game.hints);
        self.wins += u64::from(game.won);
        self.win_share = Some(self.wins as f64 / self.games as f64);
        if !game.won {
            return;
        }
        *self.histogram.entry(game.turns).or_default() += 1;
        self.turns_in_wins += u64::from(game.turns);
        self.best = self.histogram.keys().next().copied();
        self.mean = Some(self.turns_in_wins as f64 / self.wins as f64);
        if let Some(lost) = game.lost {
            self.judged_wins += 1;
            let mean = self.guesses_lost.get_or_insert(0.0);
            *mean += (lost.value - *mean) / self.judged_wins as f64;
            self.guesses_lost_estimated |= !lost.is_exact;
        }
    }

    /// The turns lost in a game that was won, on average over all of `sets`.
    pub(super) fn mean_lost<'a>(sets: impl Iterator<Item = &'a Self> + Clone) -> Option<Figure> {
        let judged_wins: u64 = sets.clone().map(|set| set.judged_wins).sum();
        if judged_wins == 0 {
            return None;
        }
        let share = |set: &Self| {
            let mean = Figure { value: set.guesses_lost?, is_exact: !set.guesses_lost_estimated };
            Some(mean.times(set.judged_wins as f64 / judged_wins as f64))
        };
        Some(sets.filter_map(share).sum())
    }

    /// The wins by their number of turns, under a `title` and the figures in words.
    pub(super) fn chart(&self, title: &str) -> BarChart {
        BarChart { title: title.into(), summary: Some(self.summary()), bars: self.bars() }
    }

    /// The figures on one line.
    fn summary(&self) -> String {
        let facts = [
            Some(counted(self.games, "game")),
            Some(counted(self.wins, "win")),
            self.best.map(|best| format!("best {best}")),
            self.mean.map(|mean| format!("average {mean:.2}")),
            Self::mean_lost([self].into_iter())
                .map(|lost| format!("{lost} turns given away a game")),
            (self.hints > 0).then(|| counted(self.hints, "hint")),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    /// The wins in a few equal ranges of turns.
    fn bars(&self) -> Vec<Bar> {
        let (Some(best), Some(&worst)) = (self.best, self.histogram.keys().last()) else {
            return Vec::new();
        };
        let step = (worst - best) / MOST_BARS + 1;
        let bar = |low: u32| {
            let high = low.saturating_add(step - 1);
            let label = if step == 1 { low.to_string() } else { format!("{low}-{high}") };
            Bar::counting(label, self.histogram.range(low..=high).map(|(_, wins)| wins).sum())
        };
        (best..=worst).step_by(step as usize).map(bar).collect()
    }
}
