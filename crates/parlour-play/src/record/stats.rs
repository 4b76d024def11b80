//! Adding up the whole record, and reporting on it.

use super::days::DailyResults;
use super::games::Record;
use super::standing::Standing;
use crate::blocks::Block;
use crate::coach::mastermind::par;
use crate::day::Day;
use parlour_games::mastermind::Preset;
use parlour_solver::{Guesses, Kernel};
use std::collections::BTreeMap;

/// The whole record, added up.
#[derive(Debug, Default)]
pub struct Stats {
    /// One for each game and set of rules that has been played.
    pub standings: Vec<Standing>,
    /// Names the lines that could not be read in full, if there are any.
    pub warning: Option<String>,
}

impl Stats {
    /// Adds up the text of a record as it stands `today`.
    pub fn new(record: &Record, today: Day, kernel: Kernel) -> Self {
        let mut games: Vec<_> = record.games().collect();
        games.sort_by_cached_key(|game| (game.time_or_day(), game.id));
        let mut standings = BTreeMap::new();
        for game in games {
            let entry = standings.entry((game.game, game.rules));
            entry.or_insert_with(|| Standing::new(game.game, game.rules)).add(game);
        }
        let mut standings: Vec<Standing> = standings.into_values().collect();
        let days = DailyResults::of(record);
        for standing in &mut standings {
            if standing.is_daily() {
                standing.streak = days.streak(today);
                standing.longest_streak = days.longest_streak();
            }
            // A line of version 1 holds an estimate of par, even for a preset whose par is proven.
            let is_estimate = standing.par().is_some_and(|par| !par.is_exact);
            if is_estimate && let Ok(preset) = standing.rules.parse::<Preset>() {
                standing.update_par(par(preset.rules(), Guesses::Any, kernel));
            }
        }
        Self { standings, warning: record.warning() }
    }

    /// The standing for a game and its rules, by their keys.
    pub fn standing(&self, game: &str, rules: &str) -> Standing {
        let found =
            self.standings.iter().find(|standing| standing.game == game && standing.rules == rules);
        found.cloned().unwrap_or_else(|| Standing::new(game, rules))
    }

    /// A grid of the standings, and then notes on what the figures mean and what they leave out.
    pub fn report(&self) -> Vec<Block> {
        let meaning = if self.standings.is_empty() {
            "No games on record yet."
        } else {
            "The best, the average and the bars count the turns of the games that you won. Par is \
             what perfect play takes on average. Turns given away are those that better moves \
             would have saved, whatever the luck."
        };
        let omitted = "Practice and challenges do not count, as their secrets could be known.";
        vec![
            Block::Grid(self.standings.iter().map(Standing::card).collect()),
            Block::Note(meaning.into()),
            Block::Note(omitted.into()),
        ]
    }
}
