//! Reads and writes the result of one job, as versioned JSON.

use super::{atomic, text};
use anyhow::{Context, Result, bail, ensure};
use parlour_games::mastermind::{Clue, Code, Codes, Score, Turn};
use parlour_play::assist::read_clue;
use parlour_solver::{Goal, Guesses, StrategyFile, Verdict};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::path::Path;

const FORMAT: &str = "parlour-job";
/// The version that is written. Version 1, which is still read, lacks `possible_only`.
const LATEST_VERSION: u64 = 2;
const LARGEST_MEGABYTES: usize = 50;

/// The game and the goal that all the jobs of one run have in common.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct RunSettings {
    pub pegs: usize,
    pub alphabet: String,
    pub repeats: bool,
    pub first: Option<String>,
    pub max_turns: Option<u8>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub possible_only: bool,
}

impl RunSettings {
    /// The settings for a game, perhaps with a given opening and a limit on turns.
    pub fn new(
        codes: &Codes,
        guesses: Guesses,
        first: Option<Code>,
        max_turns: Option<u8>,
    ) -> Self {
        let (size, first) = (codes.size(), first.map(|first| codes.spell(first)));
        Self {
            pegs: size.pegs(),
            alphabet: codes.alphabet().iter().collect(),
            repeats: size.repeats(),
            first,
            max_turns,
            possible_only: guesses.is_possible_only(),
        }
    }

    /// What the whole run searches for.
    pub fn goal(&self) -> Result<Goal> {
        let codes = self.codes()?;
        let first =
            self.first.as_deref().map(|first| codes.parse(first)).transpose().context("--first")?;
        let guesses = Guesses::new(self.possible_only);
        Ok(Goal { first, max_turns: self.max_turns, guesses, ..Goal::default() })
    }

    /// The job that `clue` names, such as `0012=1,1`.
    pub fn job(&self, clue: &str) -> Result<Job> {
        match read_clue(&self.codes()?, clue, None)? {
            Turn { guess, clue: Clue::Counts(score) } => Ok(Job { opening: guess, score }),
            _ => bail!("a job's clue has two counts"),
        }
    }

    /// The codes of its game.
    pub fn codes(&self) -> Result<Codes> {
        Ok(Codes::with_alphabet(self.pegs, &self.alphabet, self.repeats)?)
    }
}

/// One job: the position after an opening and its score.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Job {
    pub opening: Code,
    pub score: Score,
}

/// What was found for the position after `clue`.
pub struct JobResult {
    pub run: RunSettings,
    pub clue: String,
    /// `None` if it is proven that the position cannot be solved in the turns left.
    pub lower_bound: Option<u64>,
    pub strategy: Option<StrategyFile>,
}

/// The keys that every version of the file has.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

/// The keys of the file. The strategy `S` is raw JSON when it is read.
#[derive(Deserialize, Serialize)]
struct Fields<S> {
    format: String,
    version: u64,
    run: RunSettings,
    clue: String,
    /// This key may not be left out, since null is a claim: that there is no strategy.
    #[serde(deserialize_with = "Option::deserialize")]
    lower_bound: Option<u64>,
    strategy: Option<S>,
}

impl JobResult {
    /// Reads the result in `path`.
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(&text::read(path, LARGEST_MEGABYTES)?)
            .with_context(|| format!("{} is no job's result", path.display()))
    }

    fn parse(text: &str) -> Result<Self> {
        let Header { format, version } = serde_json::from_str(text)?;
        ensure!(
            format == FORMAT && (1..=LATEST_VERSION).contains(&version),
            "it is {format} version {version}, not {FORMAT} version 1 or {LATEST_VERSION}"
        );
        let Fields::<&RawValue> { run, clue, lower_bound, strategy, .. } =
            serde_json::from_str(text)?;
        Ok(Self {
            run,
            clue,
            lower_bound,
            strategy: strategy.map(|json| StrategyFile::parse(json.get())).transpose()?,
        })
    }

    /// What the job found, once its strategy has been checked by replaying it.
    pub fn verdict(self) -> Result<Verdict> {
        let Job { opening, score } = self.run.job(&self.clue)?;
        let goal = self.run.goal()?.after(opening, score);
        let tree = self.strategy.map(|file| file.tree);
        Ok(Verdict::checked(&self.run.codes()?, &goal, tree, self.lower_bound)?)
    }

    /// Writes it to `path`, whole or not at all.
    pub fn write(self, path: &Path) -> std::io::Result<()> {
        let Self { run, clue, lower_bound, strategy } = self;
        let fields = Fields {
            format: FORMAT.into(),
            version: LATEST_VERSION,
            run,
            clue,
            lower_bound,
            strategy,
        };
        atomic::replace(path, |out| Ok(serde_json::to_writer(out, &fields)?))
    }
}
