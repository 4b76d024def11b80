//! The record, added up.

use super::FinishedGame;
use crate::words::counted;
use serde::Serialize;
use std::collections::{BTreeMap, HashSet};

const MOST_BARS: u32 = 8;

/// The games of one kind under one set of rules.
#[derive(Debug, Default, Serialize)]
pub struct Standing {
    game: String,
    rules: String,
    games: u64,
    wins: u64,
    best: Option<u32>,
    mean: Option<f64>,
    par: Option<f64>,
    hints: u64,
    /// The wins, by their number of turns.
    histogram: BTreeMap<u32, u64>,
}

/// The whole record.
#[derive(Debug, Default)]
pub struct Stats {
    /// One for each game and set of rules that has been played.
    pub standings: Vec<Standing>,
    /// The lines that could not be read.
    unread: Vec<u64>,
}

impl Stats {
    /// Adds up the text of a record. A game that is there twice counts once.
    pub fn new(record: &str) -> Self {
        let mut standings = BTreeMap::new();
        let mut ids = HashSet::with_capacity(record.len() / 50);
        let mut unread = Vec::new();
        for (line, number) in record.lines().zip(1..) {
            match FinishedGame::parse(line) {
                Some(game) if ids.insert(game.id) => {
                    let key = (game.game, game.rules);
                    standings.entry(key).or_insert_with(|| Standing::before(&game)).add(&game);
                }
                None if !line.trim().is_empty() => unread.push(number),
                _ => {}
            }
        }
        Self { standings: standings.into_values().map(Standing::summed).collect(), unread }
    }

    /// Names the lines that could not be read, if there are any.
    pub fn warning(&self) -> Option<String> {
        let first = self.unread.first()?;
        let lines = counted(self.unread.len(), "line");
        Some(format!("left out {lines}, from line {first}: damaged, or from a newer Parlour"))
    }

    /// What the figures mean, and which games they leave out.
    pub fn notes(&self) -> [&'static str; 2] {
        let note = match self.standings.is_empty() {
            true => "No games on record yet.",
            false => "Best, mean and the bars are for the turns of games won.",
        };
        [note, "Piped games, and those with a given seed or a known secret, do not count."]
    }
}

impl Standing {
    fn before(first: &FinishedGame) -> Self {
        Self { game: first.game.into(), rules: first.rules.into(), ..Self::default() }
    }

    fn add(&mut self, game: &FinishedGame) {
        self.games += 1;
        self.hints += u64::from(game.hints);
        self.par = game.par.or(self.par);
        if game.won {
            *self.histogram.entry(game.turns).or_default() += 1;
        }
    }

    /// Fills in the figures that follow from the histogram.
    fn summed(self) -> Self {
        let wins = self.histogram.values().sum();
        let turns: u64 = self.histogram.iter().map(|(&turns, wins)| u64::from(turns) * wins).sum();
        let best = self.histogram.keys().next().copied();
        Self { wins, best, mean: best.map(|_| turns as f64 / wins as f64), ..self }
    }

    /// The game and its rules.
    pub fn title(&self) -> String {
        format!("{}, {}", self.game, self.rules)
    }

    /// The figures on one line.
    pub fn summary(&self) -> String {
        let facts = [
            Some(counted(self.games, "game")),
            Some(counted(self.wins, "win")),
            self.best.map(|best| format!("best {best}")),
            self.mean.map(|mean| format!("mean {mean:.2}")),
            self.par.map(|par| format!("par {par:.2}")),
            Some(counted(self.hints, "hint")),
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
