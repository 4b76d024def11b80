//! Links to the page's screens: `#/mastermind?rules=classic&seed=tea`.
//!
//! Where a screen has a command, its link has that command's name and flags.

use crate::deal::{Dealable, Origin, flag};
use crate::rule_choice::RuleChoice;
use crate::save::AnyGame;
use crate::setup::Setup;
use crate::text::printable;
use crate::with_game;
use parlour_games::genie::Deck;
use parlour_games::mastermind::{Code, Codes};
use parlour_games::memory::Deal;
use parlour_games::{Invalid, Playthrough};
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};
use std::str::FromStr;

const LONGEST: usize = 4096;
/// The value of a flag that takes none.
const YES: &str = "yes";

/// A screen, and values for it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Link {
    /// The name of the screen; empty for the first.
    pub screen: String,
    values: Vec<(String, String)>,
}

impl Link {
    /// The keys that choose a Mastermind.
    pub const RULES: [&str; 4] = ["rules", "pegs", "symbols", "alphabet"];

    /// The link to `screen`, with no values.
    pub fn to(screen: &str) -> Self {
        Self { screen: screen.into(), values: Vec::new() }
    }

    /// The link that deals a game under the rules of `dealt`, with `flags` for its secret. A deck
    /// file cannot go into a link.
    pub fn to_deal(dealt: &impl Dealable, flags: &str) -> Option<Self> {
        let mut words = shlex::split(&dealt.command(flags))?.into_iter().skip(1).peekable();
        let mut link = Self::to(&words.next()?);
        while let Some(word) = words.next() {
            let word = word.strip_prefix("--")?;
            link = match word.split_once('=') {
                Some((key, value)) => link.with(key, value),
                None => {
                    link.with(word, words.next_if(|it| !it.starts_with("--")).unwrap_or(YES.into()))
                }
            };
        }
        link.text("deck").is_none().then_some(link)
    }

    /// The link that deals the game of `setup`, unless its settings contradict each other.
    pub fn to_set_up(setup: Setup) -> Result<Self, Invalid> {
        let game = setup.deal(&Origin::Seed(String::new()))?;
        Ok(with_game!(game, game => Self::to_deal(game.dealt(), "")).unwrap_or_default())
    }

    /// The same link, with this `value` for `key`.
    pub fn with(mut self, key: &str, value: impl Display) -> Self {
        self = self.without(key);
        self.values.push((key.into(), value.to_string()));
        self
    }

    /// The same link, with no value for `key`.
    pub fn without(mut self, key: &str) -> Self {
        self.values.retain(|(other, _)| other != key);
        self
    }

    /// The value of `key`, if it has one.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.values.iter().find(|it| it.0 == key).map(|it| it.1.as_str())
    }

    /// The value of `key` as `read` takes it. A refusal names the key.
    pub fn read<T, E: Display>(
        &self,
        key: &str,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Invalid> {
        self.text(key).map(read).transpose().map_err(|why| Invalid::new(format!("{key}: {why}")))
    }

    /// The value of `key`, which is a count.
    pub fn number<T: FromStr>(&self, key: &str) -> Result<Option<T>, Invalid> {
        self.read(key, |text| text.parse().map_err(|_| "that is no count, or far too large a one"))
    }

    /// The value of `key`, which is one of `codes`.
    pub fn code(&self, key: &str, codes: &Codes) -> Result<Option<Code>, Invalid> {
        self.read(key, |text| codes.parse(text))
    }

    /// Whether the flag `key` is on. Its name alone turns it on.
    pub fn is_on(&self, key: &str) -> Result<bool, Invalid> {
        let read = |text: &str| match text.to_lowercase().as_str() {
            "" | YES => Ok(true),
            "no" => Ok(false),
            _ => Err("it is yes or no"),
        };
        Ok(self.read(key, read)? == Some(true))
    }

    /// Refuses a key that is in none of the `lists`, so that a slip is not passed over.
    pub fn takes_only(&self, lists: &[&[&str]]) -> Result<(), Invalid> {
        match self.values.iter().find(|(key, _)| !lists.concat().contains(&key.as_str())) {
            Some((key, _)) => Err(Invalid::new(format!("\"{key}\" means nothing on this screen"))),
            None => Ok(()),
        }
    }

    /// The Mastermind that it asks for.
    pub fn rule_choice(&self) -> Result<RuleChoice<'_>, Invalid> {
        Ok(RuleChoice {
            rules: self.read("rules", str::parse)?,
            pegs: self.number("pegs")?,
            symbols: self.number("symbols")?,
            alphabet: self.text("alphabet"),
        })
    }

    /// The game that it asks for. Unless it has a seed or a secret, that comes from `chance`.
    pub fn deal(&self, chance: Origin) -> Result<(AnyGame, Origin), Invalid> {
        let origin = |flag: &'static str, keys: &[&str]| {
            self.takes_only(&[keys, &["seed", &flag[2..]]])?;
            Ok(Origin::chosen(flag, self.text(&flag[2..]), self.text("seed"))?.unwrap_or(chance))
        };
        Ok(match self.screen.as_str() {
            "genie" => {
                let origin: Origin = origin("--secret", &["tries"])?;
                let game = origin.genie(Deck::standard(), self.number("tries")?)?;
                (AnyGame::Genie(Playthrough::new(game)), origin)
            }
            "memory" => {
                let origin = origin("--deal", &["pairs"])?;
                let game = origin.memory(self.number("pairs")?.unwrap_or(Deal::USUAL_PAIRS))?;
                (AnyGame::Memory(Playthrough::new(game)), origin)
            }
            "mastermind" => {
                let origin = origin("--code", &[&Self::RULES[..], &["turns", "hard"]].concat())?;
                let mut rules = self.rule_choice()?.rules()?;
                rules.turns = self.number("turns")?.unwrap_or(rules.turns);
                let game = origin.mastermind(rules)?.hard(self.is_on("hard")?);
                (AnyGame::Mastermind(Playthrough::new(game)), origin)
            }
            other => return Err(Invalid::new(format!("there is no screen called \"{other}\""))),
        })
    }

    /// The command of the same name, with those of its values that `keys` names, and the flags that
    /// are on among `switches`.
    pub fn command(&self, keys: &[&str], switches: &[&str]) -> String {
        let values = keys.iter().filter_map(|key| Some(flag(&format!("--{key}"), self.text(key)?)));
        let on = switches.iter().filter(|key| self.is_on(key) == Ok(true));
        let words = values.chain(on.map(|key| format!("--{key}")));
        words.fold(format!("parlour {}", self.screen), |command, word| command + " " + &word)
    }
}

/// Reads what follows the `#` of an address, with or without it.
impl FromStr for Link {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        if text.len() > LONGEST {
            return Err(Invalid::new(format!("a link's limit is {LONGEST} bytes")));
        }
        let text = text.trim_start_matches(['#', '/']);
        let (screen, query) = text.split_once('?').unwrap_or((text, ""));
        let mut link = Self::to(&printable(screen.trim_end_matches('/')));
        for (key, value) in form_urlencoded::parse(query.as_bytes()) {
            if link.text(&key).is_some() {
                return Err(Invalid::new(format!("\"{key}\" comes twice")));
            }
            link = link.with(&key, value);
        }
        Ok(link)
    }
}

impl Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let query =
            form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.values).finish();
        write!(f, "#/{}{}{query}", self.screen, if query.is_empty() { "" } else { "?" })
    }
}
