//! The flags that several commands share.

use crate::art::Look;
use crate::system;
use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice};
use parlour_games::mastermind::{Codes, Preset};
use parlour_play::deal::Origin;
use parlour_play::params::Params;
use parlour_play::settings::MastermindSettings;
use std::path::PathBuf;

/// How output looks.
#[derive(Debug, Args)]
#[command(next_help_heading = "Appearance")]
pub struct LookFlags {
    /// Draw pictures in plain ASCII
    #[arg(long, global = true)]
    ascii: bool,
    /// Draw no pictures at all, for screen readers
    #[arg(long, global = true)]
    no_art: bool,
    /// When to use colour; auto means on a terminal, unless NO_COLOR is set
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", alias = "colour")]
    color: ColorChoice,
}

impl LookFlags {
    /// The look for standard output.
    pub fn look(&self) -> Look {
        let colour = match self.color {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => {
                anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never
            }
        };
        Look { colour, ascii: self.ascii || self.no_art, art: !self.no_art }
    }
}

/// What every game takes, and the menu too.
#[derive(Clone, Debug, Default, PartialEq, Args)]
pub struct PlayFlags {
    /// Any text; the same seed always gives the same secret
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub seed: Option<String>,
    /// Show the secret first, for testers
    #[arg(long)]
    pub reveal: bool,
    /// Append both sides of the dialog to a file
    #[arg(long, value_name = "FILE")]
    pub transcript: Option<PathBuf>,
}

/// Where a secret comes from: the `literal` value of `flag`, or a `seed`, or else chance.
pub fn origin(flag: &'static str, literal: Option<&str>, seed: Option<&str>) -> Result<Origin> {
    Origin::chosen(flag, literal, seed)?.map_or_else(|| system::origin(None), Ok)
}

/// Which front end a game is played in.
#[derive(Debug, Args)]
pub struct FrontFlags {
    /// Play full screen, if this is a terminal
    #[arg(long)]
    pub screen: bool,
    /// Play line by line [the default]
    #[arg(long, conflicts_with = "screen")]
    lines: bool,
}

/// What a game takes when it is started by name.
#[derive(Debug, Args)]
pub struct GameFlags {
    #[command(flatten)]
    pub play: PlayFlags,
    #[command(flatten)]
    pub front: FrontFlags,
    /// Save the game in this new file after every move
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
}

/// Which Mastermind is meant.
#[derive(Debug, Default, PartialEq, Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleFlags {
    /// The rule set [default: digits]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = preset_parser())]
    pub rules: Option<Preset>,
    /// The length of a code, up to 8 [default: 4]
    #[arg(long, value_name = "P")]
    pub pegs: Option<usize>,
    /// The number of symbols, up to 16: 0 to 9, then A to F
    #[arg(long, value_name = "C")]
    pub symbols: Option<usize>,
    /// The symbols by name, such as RGBYOP
    #[arg(long, value_name = "LETTERS")]
    pub alphabet: Option<String>,
}

fn preset_parser() -> impl TypedValueParser<Value = Preset> {
    PossibleValuesParser::new(Preset::ALL.map(Preset::name)).try_map(|name| name.parse())
}

impl RuleFlags {
    /// The flags that were given, by name.
    pub fn params(&self) -> Params {
        let mut params = Params::default();
        params.set_optional("rules", self.rules.map(Preset::name));
        params.set_optional("pegs", self.pegs);
        params.set_optional("symbols", self.symbols);
        params.set_optional("alphabet", self.alphabet.as_ref());
        params
    }

    /// The codes, for a command that works with the two counts.
    pub fn codes(&self) -> Result<Codes> {
        Ok(MastermindSettings::from_params(&self.params())?.codes()?)
    }
}
