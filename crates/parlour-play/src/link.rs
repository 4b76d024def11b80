//! Links to the page's screens, such as `#/mastermind?rules=classic&seed=tea`.
//!
//! Where a screen has a command, its link has that command's name and flags.

use crate::any_game::AnyGame;
use crate::deal::Origin;
use crate::params::{Params, flag};
use crate::settings::{MastermindSettings, Settings};
use crate::text::printable;
use parlour_games::Invalid;
use parlour_games::mastermind::Codes;
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};
use std::ops::Deref;
use std::str::FromStr;

/// The longest link, in bytes.
const LONGEST: usize = 4096;

/// A screen, and values for it. The values are read with the methods of [`Params`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Link {
    /// The name of the screen; empty for the first.
    pub screen: String,
    params: Params,
}

impl Deref for Link {
    type Target = Params;

    fn deref(&self) -> &Params {
        &self.params
    }
}

impl Link {
    /// The keys that choose Mastermind's codes.
    pub const RULES: [&str; 4] = ["rules", "pegs", "symbols", "alphabet"];

    /// The link to `screen`, with no values.
    pub fn to(screen: &str) -> Self {
        Self { screen: screen.into(), params: Params::default() }
    }

    /// The link that deals a game with `settings`. Its secret comes from the flags `again`, as a
    /// save holds them, or by chance if they are empty. A game with a deck file has no link.
    pub fn for_game(settings: &Settings, again: &str) -> Option<Self> {
        let Self { screen, params } = Self::without_secret(settings, again);
        let link = Self { screen, params: params.with_flags(again)? };
        link.text("deck").is_none().then_some(link)
    }

    /// As [`Link::for_game`], as a command to type.
    pub fn command_for_game(settings: &Settings, again: &str) -> String {
        let link = Self::without_secret(settings, again);
        let keys = settings.keys().iter().copied().filter(|&key| key != "hard");
        let mut keys: Vec<&str> = keys.collect();
        // Where `again` names the deck's file, there is no need for a placeholder.
        if !again.starts_with("--deck") {
            keys.push("deck");
        }
        format!("{} {again}", link.command(&keys, &["hard"]))
    }

    /// The screen and the settings. A secret that comes from a date belongs to the daily game,
    /// whose one setting is hard mode.
    fn without_secret(settings: &Settings, again: &str) -> Self {
        let screen = if again.starts_with("--date") { "daily" } else { settings.name() };
        Self { screen: screen.into(), params: settings.to_params() }
    }

    /// The same link, with this `value` for `key`.
    pub fn with(mut self, key: &str, value: impl Display) -> Self {
        self.params.set(key, value);
        self
    }

    /// The same link, with no value for `key`.
    pub fn without(mut self, key: &str) -> Self {
        self.params.remove(key);
        self
    }

    /// The codes that its keys in [`Link::RULES`] choose, for a tool that works with counts.
    pub fn codes(&self) -> Result<Codes, Invalid> {
        MastermindSettings::from_params(self)?.codes()
    }

    /// Deals the game that it asks for. With no seed or secret in the link, `chance` is the origin.
    pub fn deal(&self, chance: Origin) -> Result<(AnyGame, Origin), Invalid> {
        let settings = Settings::from_params(&self.screen, self)?;
        let secret_key = settings.secret_flag().trim_start_matches('-');
        self.takes_only(&[settings.keys(), &["seed", secret_key]])?;
        let chosen =
            Origin::chosen(settings.secret_flag(), self.text(secret_key), self.text("seed"))?;
        let origin = chosen.unwrap_or(chance);
        Ok((settings.deal(&origin)?, origin))
    }

    /// The command of the same name, with the values of `keys` and those `switches` that are on.
    pub fn command(&self, keys: &[&str], switches: &[&str]) -> String {
        let mut words = vec![format!("parlour {}", self.screen)];
        for key in keys {
            if let Some(value) = self.text(key) {
                words.push(flag(&format!("--{key}"), value));
            }
        }
        for key in switches {
            if self.is_on(key) == Ok(true) {
                words.push(format!("--{key}"));
            }
        }
        words.join(" ")
    }
}

/// Reads what follows the `#` of an address, with or without the `#` itself.
impl FromStr for Link {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        if text.len() > LONGEST {
            return Err(Invalid::new(format!("a link's limit is {LONGEST} bytes")));
        }
        let text = text.trim_start_matches(['#', '/']);
        let (screen, query) = text.split_once('?').unwrap_or((text, ""));
        let screen = printable(screen.trim_end_matches('/')).into();
        Ok(Self { screen, params: Params::from_query(query)? })
    }
}

impl Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let query = self.to_query();
        write!(f, "#/{}{}{query}", self.screen, if query.is_empty() { "" } else { "?" })
    }
}
