//! Adding up the whole record, and reporting on it.

use super::line::FinishedGame;
use super::standing::Standing;
use crate::blocks::Block;
use crate::coach::mastermind::par;
use crate::day::Day;
use crate::words::counted;
use parlour_games::mastermind::Preset;
use parlour_solver::{Guesses, Kernel};
use std::collections::{BTreeMap, HashSet};

/// The whole record, added up.
#[derive(Debug, Default)]
pub struct Stats {
    /// One for each game and set of rules that has been played.
    pub standings: Vec<Standing>,
    /// The numbers of the lines that could not be read.
    unread: Vec<u64>,
}

impl Stats {
    /// Adds up the text of a record as it stands `today`. A game that is there twice counts once.
    pub fn new(record: &str, today: Day, kernel: Kernel) -> Self {
        let mut standings = BTreeMap::new();
        let mut ids = HashSet::with_capacity(record.len() / 50);
        let (mut unread, mut daily_wins) = (Vec::new(), BTreeMap::new());
        for (line, number) in record.lines().zip(1..) {
            match FinishedGame::parse(line) {
                Some(game) if ids.insert(game.id) => {
                    let entry = standings.entry((game.game, game.rules));
                    let standing = entry.or_insert_with(|| Standing::new(game.game, game.rules));
                    standing.add(&game);
                    if let Some(day) = game.day
                        && standing.is_daily()
                    {
                        daily_wins.insert(day, game.won);
                    }
                }
                None if !line.trim().is_empty() => unread.push(number),
                _ => {}
            }
        }
        let mut standings: Vec<Standing> = standings.into_values().collect();
        for standing in &mut standings {
            if standing.is_daily() {
                standing.streak = days_in_a_row(&daily_wins, today);
            }
            // A line of version 1 holds an estimate of par, even for a preset whose par is proven.
            let is_estimate = standing.par().is_some_and(|par| !par.is_exact);
            if is_estimate && let Ok(preset) = standing.rules.parse::<Preset>() {
                standing.update_par(par(preset.rules(), Guesses::Any, kernel));
            }
        }
        Self { standings, unread }
    }

    /// The standing for a game and its rules, by their keys.
    pub fn standing(&self, game: &str, rules: &str) -> Standing {
        let found =
            self.standings.iter().find(|standing| standing.game == game && standing.rules == rules);
        found.cloned().unwrap_or_else(|| Standing::new(game, rules))
    }

    /// Names the lines that could not be read, if there are any.
    pub fn warning(&self) -> Option<String> {
        left_out(&self.unread)
    }

    /// A grid of the standings, and then notes on what the figures mean and what they leave out.
    pub fn report(&self) -> Vec<Block> {
        let meaning = if self.standings.is_empty() {
            "No games on record yet."
        } else {
            "Best, mean and the bars are for the turns of games won. Lost is the turns that their \
             moves gave away against best play, whatever the luck."
        };
        let omitted = "Piped games, and those with a given seed or a known secret, do not count.";
        vec![
            Block::Grid(self.standings.iter().map(Standing::card).collect()),
            Block::Note(meaning.into()),
            Block::Note(omitted.into()),
        ]
    }
}

/// Names the `unread` lines of a record, if there are any.
pub(super) fn left_out(unread: &[u64]) -> Option<String> {
    let (first, lines) = (unread.first()?, counted(unread.len(), "line"));
    Some(format!("left out {lines}, from line {first}: damaged, or from a newer Parlour"))
}

/// The days in a row whose code was found, up to `today`, or to yesterday if today's is still open.
fn days_in_a_row(wins: &BTreeMap<Day, bool>, today: Day) -> u64 {
    let last = if wins.contains_key(&today) { Some(today) } else { today.previous() };
    let days = std::iter::successors(last, |day| day.previous());
    days.take_while(|day| wins.get(day) == Some(&true)).count() as u64
}
