//! `parlour stats`: the record, added up.

use super::Exit;
use crate::art::{Line, Look, chart, ink, paint};
use crate::cli::{Format, StatsArgs};
use crate::printer::{Printer, aside};
use crate::store::home::Home;
use crate::store::record::Entry;
use crate::text::{self, counted};
use anyhow::Result;
use serde_json::{Value, json};
use std::collections::{BTreeMap, HashSet};

/// Room for five million games.
const LARGEST_RECORD_MEGABYTES: usize = 300;
const MOST_BARS: u32 = 8;

/// Prints the record.
pub fn run(args: &StatsArgs, out: &mut Printer) -> Result<Exit> {
    let stats = Stats::read(&Home::find())?;
    stats.warning.iter().for_each(|warning| aside(&format!("parlour: {warning}")));
    match args.format {
        Format::Text => out.say_all(stats.lines(out.look))?,
        Format::Json => out.json(&stats.json())?,
    }
    Ok(Exit::Done)
}

/// The games of one kind under one set of rules.
#[derive(Default)]
struct Tally {
    games: u64,
    hints: u64,
    par: Option<f64>,
    /// The wins, by their number of turns.
    wins: BTreeMap<u32, u64>,
}

/// The whole record.
#[derive(Default)]
pub struct Stats {
    tallies: Vec<(String, String, Tally)>,
    /// Names the lines that could not be read.
    pub warning: Option<String>,
}

impl Stats {
    /// Adds up the record in `home`. A game that is there twice counts once.
    pub fn read(home: &Home) -> Result<Self> {
        let Some(path) = home.record().ok().filter(|path| path.exists()) else {
            return Ok(Self::default());
        };
        let text = text::read_file(&path, LARGEST_RECORD_MEGABYTES)?;
        let mut tallies: BTreeMap<(&str, &str), Tally> = BTreeMap::new();
        let (mut ids, mut unread) = (HashSet::with_capacity(text.len() / 50), Vec::new());
        for (line, number) in
            text.lines().zip(1_u64..).filter(|(line, _)| !line.trim_start().is_empty())
        {
            let Some(entry) = Entry::parse(line) else {
                unread.push(number);
                continue;
            };
            if ids.insert(entry.id) {
                tallies.entry((entry.game, entry.rules)).or_default().add(&entry);
            }
        }
        let warning = unread.first().map(|first| {
            let lines = counted(unread.len(), "line");
            format!(
                "{}: left out {lines}, from line {first}: damaged, or from a newer Parlour",
                path.display()
            )
        });
        Ok(Self {
            tallies: tallies
                .into_iter()
                .map(|((game, rules), tally)| (game.into(), rules.into(), tally))
                .collect(),
            warning,
        })
    }

    /// The record for a person.
    pub fn lines(&self, look: Look) -> Vec<Line> {
        let mut lines = Vec::new();
        for (game, rules, tally) in &self.tallies {
            lines.extend([paint(ink::ACCENT, format!("{game}, {rules}")), tally.summary().into()]);
            lines.extend(chart::bars(&tally.histogram(), 30, look));
            lines.push(Line::default());
        }
        let note = if lines.is_empty() {
            "No games on record yet."
        } else {
            "Best, mean and the bars are for the turns of games won."
        };
        lines.extend(
            [note, "Piped games, and those with a given seed or a known secret, do not count."]
                .map(|it| paint(ink::FAINT, it)),
        );
        lines
    }

    fn json(&self) -> Value {
        let one = |(game, rules, tally): &(String, String, Tally)| {
            json!({"game": game, "rules": rules, "games": tally.games, "wins": tally.won(), "best": tally.best(),
                "mean": tally.mean(), "par": tally.par, "hints": tally.hints, "histogram": tally.wins})
        };
        self.tallies.iter().map(one).collect()
    }
}

impl Tally {
    fn add(&mut self, entry: &Entry) {
        self.games += 1;
        self.hints += u64::from(entry.hints);
        self.par = entry.par.or(self.par);
        if entry.won {
            *self.wins.entry(entry.turns).or_default() += 1;
        }
    }

    fn won(&self) -> u64 {
        self.wins.values().sum()
    }

    fn best(&self) -> Option<u32> {
        self.wins.keys().next().copied()
    }

    fn mean(&self) -> Option<f64> {
        let turns: u64 = self.wins.iter().map(|(&turns, wins)| u64::from(turns) * wins).sum();
        self.best().map(|_| turns as f64 / self.won() as f64)
    }

    fn summary(&self) -> String {
        let facts = [
            Some(counted(self.games, "game")),
            Some(counted(self.won(), "win")),
            self.best().map(|best| format!("best {best}")),
            self.mean().map(|mean| format!("mean {mean:.2}")),
            self.par.map(|par| format!("par {par:.2}")),
            Some(counted(self.hints, "hint")),
        ];
        format!("  {}", facts.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }

    /// The wins in a few equal ranges of turns.
    fn histogram(&self) -> Vec<(String, u64)> {
        let (Some(best), Some(&worst)) = (self.best(), self.wins.keys().last()) else {
            return Vec::new();
        };
        let step = (worst - best) / MOST_BARS + 1;
        let bar = |low: u32| {
            let high = low.saturating_add(step - 1);
            let label = if step == 1 { low.to_string() } else { format!("{low}-{high}") };
            (label, self.wins.range(low..=high).map(|(_, wins)| wins).sum())
        };
        (best..=worst).step_by(step as usize).map(bar).collect()
    }
}
