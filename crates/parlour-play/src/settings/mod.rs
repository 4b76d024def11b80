//! A game's settings: everything that is chosen before its secret is drawn.
//!
//! Flags and links are read with [`Settings::from_params`] and written with
//! [`Settings::to_params`]. The set-up screens edit a [`Settings`], and titles and the record's key
//! are worked out from one.

mod mastermind;

pub use mastermind::{MastermindSettings, numerals};

use crate::any_game::AnyGame;
use crate::deal::Origin;
use crate::params::Params;
use parlour_games::genie::{Deck, Genie};
use parlour_games::mastermind::{Feedback, Mastermind};
use parlour_games::memory::{Deal, Memory};
use parlour_games::{Game, Invalid, Playthrough};

/// A game, and all that is chosen about it except its secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Settings {
    /// The genie's game.
    Genie {
        /// The cards that he draws from.
        deck: Deck,
        /// The tries allowed, if there is a limit.
        tries: Option<u32>,
    },
    /// Memory.
    Memory {
        /// The pairs on the board.
        pairs: u8,
    },
    /// Mastermind.
    Mastermind(MastermindSettings),
}

impl Settings {
    /// Reads the settings of the game called `name`. A key that is left out has its usual value,
    /// and one that is no setting is ignored. The genie gets the standard deck, since reading a
    /// deck's file is the front end's job.
    pub fn from_params(name: &str, params: &Params) -> Result<Self, Invalid> {
        Ok(match name {
            "genie" => Self::Genie { deck: Deck::standard(), tries: params.number("tries")? },
            "memory" => {
                Self::Memory { pairs: params.number("pairs")?.unwrap_or(Deal::USUAL_PAIRS) }
            }
            "mastermind" => Self::Mastermind(MastermindSettings::from_params(params)?),
            // Only a link can get here: the page takes any screen that it does not know for a game.
            _ => return Err(Invalid::new(format!("there is no screen called \"{name}\""))),
        })
    }

    /// The settings that differ from the usual ones. A deck of the player's own cannot be written
    /// out, so it gets a placeholder for the name of its file.
    pub fn to_params(&self) -> Params {
        let mut params = Params::default();
        match self {
            Self::Genie { deck, tries } => {
                params.set_optional("tries", *tries);
                if *deck != Deck::standard() {
                    params.set("deck", "YOUR-DECK-FILE");
                }
            }
            Self::Memory { pairs: Deal::USUAL_PAIRS } => {}
            Self::Memory { pairs } => params.set("pairs", pairs),
            Self::Mastermind(settings) => params = settings.to_params(),
        }
        params
    }

    /// The name of the game's command, and of its screen on the page.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Genie { .. } => "genie",
            Self::Memory { .. } => "memory",
            Self::Mastermind(_) => "mastermind",
        }
    }

    /// The keys that [`Settings::from_params`] reads for this game.
    pub fn keys(&self) -> &'static [&'static str] {
        match self {
            Self::Genie { .. } => &["tries"],
            Self::Memory { .. } => &["pairs"],
            Self::Mastermind(_) => &["rules", "pegs", "symbols", "alphabet", "turns", "hard"],
        }
    }

    /// The flag that spells out this game's secret.
    pub fn secret_flag(&self) -> &'static str {
        match self {
            Self::Genie { .. } => "--secret",
            Self::Memory { .. } => "--deal",
            Self::Mastermind(_) => "--code",
        }
    }

    /// A new game with the secret that `origin` gives, unless the settings contradict each other.
    pub fn deal(&self, origin: &Origin) -> Result<AnyGame, Invalid> {
        Ok(match self {
            Self::Genie { deck, tries } => {
                AnyGame::Genie(Playthrough::new(origin.genie(deck.clone(), *tries)?))
            }
            Self::Memory { pairs } => AnyGame::Memory(Playthrough::new(origin.memory(*pairs)?)),
            Self::Mastermind(settings) => {
                let game = origin.mastermind(settings.rules()?)?.hard(settings.is_hard);
                AnyGame::Mastermind(Playthrough::new(game))
            }
        })
    }

    /// The key of these settings on the record. Games with the same key are added up, so a key must
    /// never change. That is why it shares no code with the titles that users read.
    pub fn record_key(&self) -> String {
        match self {
            Self::Genie { deck, tries } => {
                let deck = if *deck == Deck::standard() {
                    "standard".into()
                } else {
                    format!("{}x{}", deck.suits().len(), deck.values().len())
                };
                match tries {
                    None => format!("{deck} deck"),
                    Some(1) => format!("{deck} deck, 1 try"),
                    Some(tries) => format!("{deck} deck, {tries} tries"),
                }
            }
            Self::Memory { pairs: 1 } => "1 pair".into(),
            Self::Memory { pairs } => format!("{pairs} pairs"),
            Self::Mastermind(settings) => {
                let hard = if settings.is_hard { ", hard" } else { "" };
                if let Some(preset) = settings.preset() {
                    return format!("{}{hard}", preset.name());
                }
                let size = format!("{}x{}", settings.pegs, settings.alphabet.len());
                let repeats = if settings.repeats { "" } else { " without repeats" };
                let answers =
                    if settings.feedback == Feedback::Counts { "" } else { " by position" };
                format!("{size}{repeats}{answers}, {} turns{hard}", settings.turns)
            }
        }
    }
}

/// A game that can say which settings it was dealt with.
pub trait HasSettings: Game {
    /// The settings that deal another game like this one.
    fn settings(&self) -> Settings;
}

impl HasSettings for Genie {
    fn settings(&self) -> Settings {
        Settings::Genie { deck: self.view().deck().clone(), tries: self.view().tries() }
    }
}

impl HasSettings for Memory {
    fn settings(&self) -> Settings {
        Settings::Memory { pairs: self.view().pairs() }
    }
}

impl HasSettings for Mastermind {
    fn settings(&self) -> Settings {
        Settings::Mastermind(MastermindSettings::new(self.view().rules, self.is_hard()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_of_released_records_stay_as_they_are() {
        for (name, query, key) in [
            ("genie", "", "standard deck"),
            ("genie", "tries=3", "standard deck, 3 tries"),
            ("memory", "", "10 pairs"),
            ("memory", "pairs=1", "1 pair"),
            ("mastermind", "rules=classic", "classic"),
            ("mastermind", "symbols=10&hard", "digits, hard"),
            ("mastermind", "rules=bulls&turns=1", "4x10 without repeats, 1 turns"),
            ("mastermind", "rules=beginner&turns=1", "4x5 by position, 1 turns"),
        ] {
            let settings = Settings::from_params(name, &Params::from_query(query).unwrap());
            assert_eq!(settings.unwrap().record_key(), key);
        }
        let deck = Deck::parse("suits: a\nvalues: b, c").unwrap();
        assert_eq!(Settings::Genie { deck, tries: Some(1) }.record_key(), "1x2 deck, 1 try");
    }
}
