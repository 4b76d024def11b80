//! Some games, added up.

use super::line::FinishedGame;
use crate::coach::Figure;
use crate::words::counted;
use serde::Serialize;
use std::collections::BTreeMap;

const MOST_BARS: u32 = 8;

/// How some games went.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Figures {
    pub(super) games: u64,
    wins: u64,
    pub(super) best: Option<u32>,
    mean: Option<f64>,
    hints: u64,
    /// The wins, by their number of turns.
    histogram: BTreeMap<u32, u64>,
    /// The mean over the wins that were judged, and whether any of that is estimated.
    guesses_lost: Option<f64>,
    guesses_lost_estimated: bool,
    #[serde(skip)]
    judged: u64,
    #[serde(skip)]
    turns: u64,
}

impl Figures {
    /// Takes in one more game.
    pub(super) fn add(&mut self, game: &FinishedGame) {
        self.games += 1;
        self.hints += u64::from(game.hints);
        if !game.won {
            return;
        }
        *self.histogram.entry(game.turns).or_default() += 1;
        (self.wins, self.turns) = (self.wins + 1, self.turns + u64::from(game.turns));
        self.best = self.histogram.keys().next().copied();
        self.mean = Some(self.turns as f64 / self.wins as f64);
        if let Some(lost) = game.lost {
            self.judged += 1;
            let mean = self.guesses_lost.get_or_insert(0.0);
            *mean += (lost.value - *mean) / self.judged as f64;
            self.guesses_lost_estimated |= !lost.is_exact;
        }
    }

    /// The turns lost in a game that was won, on average over all of `sets`.
    pub(super) fn mean_lost<'a>(sets: impl Iterator<Item = &'a Self> + Clone) -> Option<Figure> {
        let judged = Some(sets.clone().map(|it| it.judged).sum::<u64>()).filter(|&it| it > 0)?;
        let share = |set: &Self| {
            let mean = Figure { value: set.guesses_lost?, is_exact: !set.guesses_lost_estimated };
            Some(mean.times(set.judged as f64 / judged as f64))
        };
        Some(sets.filter_map(share).sum())
    }

    /// The figures on one line.
    pub fn summary(&self) -> String {
        let facts = [
            Some(counted(self.games, "game")),
            Some(counted(self.wins, "win")),
            self.best.map(|best| format!("best {best}")),
            self.mean.map(|mean| format!("mean {mean:.2}")),
            Self::mean_lost([self].into_iter()).map(|lost| format!("{lost} turns lost a game")),
            (self.hints > 0).then(|| counted(self.hints, "hint")),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    /// The wins in a few equal ranges of turns, each with its label.
    pub fn bars(&self) -> Vec<(String, u64)> {
        let (Some(best), Some(&worst)) = (self.best, self.histogram.keys().last()) else {
            return Vec::new();
        };
        let step = (worst - best) / MOST_BARS + 1;
        let bar = |low: u32| {
            let high = low.saturating_add(step - 1);
            let label = if step == 1 { low.to_string() } else { format!("{low}-{high}") };
            (label, self.histogram.range(low..=high).map(|(_, wins)| wins).sum())
        };
        (best..=worst).step_by(step as usize).map(bar).collect()
    }
}
