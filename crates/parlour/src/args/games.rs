//! The arguments of the three games, and the game that each set of them deals.

use super::flags::{FrontFlags, GameFlags, RuleFlags, origin};
use super::study::Format;
use crate::store::text;
use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use parlour_games::genie::Deck;
use parlour_games::memory::Deal;
use parlour_play::any_game::AnyGame;
use parlour_play::day::Day;
use parlour_play::deal::Origin;
use parlour_play::params::YES;
use parlour_play::settings::{MastermindSettings, Settings};
use std::path::PathBuf;

const LARGEST_DECK_MEGABYTES: usize = 1;

/// `parlour genie`.
#[derive(Debug, Args)]
pub struct GenieArgs {
    /// The genie's card, such as "queen of hearts"
    #[arg(long, value_name = "CARD")]
    pub secret: Option<String>,
    /// Take the suits and values from a file
    #[arg(long, value_name = "FILE")]
    pub deck: Option<PathBuf>,
    /// Allow only this many tries
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub tries: Option<u32>,
    #[command(flatten)]
    pub flags: GameFlags,
}

impl GenieArgs {
    /// The game that these arguments ask for.
    pub fn deal(&self) -> Result<(AnyGame, Origin)> {
        let origin = origin("--secret", self.secret.as_deref(), self.flags.play.seed.as_deref())?;
        let deck = match &self.deck {
            Some(path) => Deck::parse(&text::read(path, LARGEST_DECK_MEGABYTES)?)
                .with_context(|| path.display().to_string())?,
            None => Deck::standard(),
        };
        Ok((Settings::Genie { deck, tries: self.tries }.deal(&origin)?, origin))
    }
}

/// `parlour memory`.
#[derive(Debug, Args)]
pub struct MemoryArgs {
    /// The two rows, such as "2 1 3 / 3 2 1"
    #[arg(long, value_name = "ROWS")]
    pub deal: Option<String>,
    /// The number of pairs, up to 50 [default: 10]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(Deal::MOST_PAIRS)))]
    pub pairs: Option<u8>,
    #[command(flatten)]
    pub flags: GameFlags,
}

impl MemoryArgs {
    /// The game that these arguments ask for.
    pub fn deal(&self) -> Result<(AnyGame, Origin)> {
        let origin = origin("--deal", self.deal.as_deref(), self.flags.play.seed.as_deref())?;
        let pairs = self.pairs.unwrap_or(Deal::USUAL_PAIRS);
        let game = Settings::Memory { pairs }.deal(&origin)?;
        if let AnyGame::Memory(memory) = &game
            && self.pairs.is_some()
        {
            let dealt = memory.dealt().secret().pairs();
            ensure!(pairs == dealt, "--pairs says {pairs}, but --deal has {dealt}");
        }
        Ok((game, origin))
    }
}

/// `parlour mastermind`.
#[derive(Debug, Args)]
pub struct MastermindArgs {
    /// The hidden code, such as 0120
    #[arg(long)]
    pub code: Option<String>,
    /// The number of turns, up to 1000 [default: 12, or 10 for classic]
    #[arg(long, value_name = "N")]
    pub turns: Option<u32>,
    /// Refuse a guess that contradicts a clue
    #[arg(long)]
    pub hard: bool,
    #[command(flatten)]
    pub flags: GameFlags,
    #[command(flatten)]
    pub rules: RuleFlags,
}

impl MastermindArgs {
    /// The game that these arguments ask for.
    pub fn deal(&self) -> Result<(AnyGame, Origin)> {
        let origin = origin("--code", self.code.as_deref(), self.flags.play.seed.as_deref())?;
        let mut params = self.rules.params();
        params.set_optional("turns", self.turns);
        if self.hard {
            params.set("hard", YES);
        }
        let settings = Settings::Mastermind(MastermindSettings::from_params(&params)?);
        Ok((settings.deal(&origin)?, origin))
    }
}

/// `parlour daily`.
#[derive(Debug, Args)]
#[command(mut_arg("seed", |seed| seed.hide(true)))]
pub struct DailyArgs {
    /// Play the code of another day, for practice [default: today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub date: Option<Day>,
    /// Refuse a guess that contradicts a clue
    #[arg(long)]
    pub hard: bool,
    #[command(flatten)]
    pub flags: GameFlags,
}

/// `parlour resume`.
#[derive(Debug, Args)]
pub struct ResumeArgs {
    /// A save [default: the latest unfinished game]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub front: FrontFlags,
    /// Append both sides of the dialog to a file
    #[arg(long, value_name = "FILE")]
    pub transcript: Option<PathBuf>,
}

/// `parlour replay`.
#[derive(Debug, Args)]
pub struct ReplayArgs {
    /// A save
    pub file: PathBuf,
}

/// `parlour review`.
#[derive(Debug, Args)]
pub struct ReviewArgs {
    /// A save [default: the last game played at a terminal]
    pub file: Option<PathBuf>,
    /// The form of the output
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: Format,
}

/// `parlour stats`.
#[derive(Debug, Args)]
pub struct StatsArgs {
    /// First add the games of a backup, a record or a save, such as one from the web page
    #[arg(long, value_name = "FILE")]
    pub import: Option<PathBuf>,
    /// Also copy the record to this new file
    #[arg(long, value_name = "FILE")]
    pub export: Option<PathBuf>,
    /// Also write the record and every save to this new file
    #[arg(long, value_name = "FILE")]
    pub backup: Option<PathBuf>,
    /// The form of the output
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: Format,
}
