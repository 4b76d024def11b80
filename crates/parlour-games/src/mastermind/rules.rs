//! The settings of a Mastermind game, and the named presets of them.

use super::Codes;
use crate::invalid::{Invalid, quoted};
use std::str::FromStr;

/// How a guess is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    /// With the number right, and the number right in the wrong spot.
    Counts,
    /// With Right or Wrong for each spot.
    Positions,
}

/// All that is settled before a code is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The codes that may be hidden or guessed.
    pub codes: Codes,
    /// How a guess is answered.
    pub feedback: Feedback,
    /// How many guesses the player is allowed.
    pub turns: u32,
}

impl Rules {
    /// The most turns in any game.
    pub const MOST_TURNS: u32 = 1000;
}

/// The rule sets that have names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    /// Four digits, from 0000 to 9999.
    Digits,
    /// The colour game: five colours, answered spot by spot.
    Beginner,
    /// The board game: six colours.
    Classic,
    /// Bulls and Cows: digits, with no repeats in code or guess.
    Bulls,
}

impl Preset {
    /// Every rule set.
    pub const ALL: [Self; 4] = [Self::Digits, Self::Beginner, Self::Classic, Self::Bulls];

    /// Its name, as `--rules` takes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Digits => "digits",
            Self::Beginner => "beginner",
            Self::Classic => "classic",
            Self::Bulls => "bulls",
        }
    }

    /// Its rules.
    pub fn rules(self) -> Rules {
        let (alphabet, repeats, feedback, turns) = match self {
            Self::Digits => ("0123456789", true, Feedback::Counts, 12),
            Self::Beginner => ("RBYGP", true, Feedback::Positions, 12),
            Self::Classic => ("RGBYOP", true, Feedback::Counts, 10),
            Self::Bulls => ("0123456789", false, Feedback::Counts, 12),
        };
        let codes = Codes::with_alphabet(4, alphabet, repeats).expect("the presets are valid");
        Rules { codes, feedback, turns }
    }
}

/// Reads [`Preset::name`], in either letter case.
///
/// ```
/// use parlour_games::mastermind::Preset;
///
/// assert_eq!("Classic".parse(), Ok(Preset::Classic));
/// assert!("class".parse::<Preset>().is_err());
/// ```
impl FromStr for Preset {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let named = Self::ALL.into_iter().find(|preset| preset.name().eq_ignore_ascii_case(text));
        named.ok_or_else(|| Invalid::new(format!("there are no rules called {}", quoted(text))))
    }
}
