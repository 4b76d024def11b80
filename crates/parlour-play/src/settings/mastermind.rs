//! The settings of Mastermind, and the rules that they stand for.

use crate::params::{Params, YES};
use parlour_games::Invalid;
use parlour_games::mastermind::{Codes, Feedback, Preset, Rules, Size};

/// The settings of Mastermind. Unlike [`Rules`] they may contradict each other, as they do halfway
/// through an edit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MastermindSettings {
    /// The length of a code.
    pub pegs: usize,
    /// The character for each symbol.
    pub alphabet: Vec<char>,
    /// Whether a symbol may occur twice in a code or a guess.
    pub repeats: bool,
    /// How a guess is answered.
    pub feedback: Feedback,
    /// The guesses that the player has.
    pub turns: u32,
    /// Whether every guess must fit the clues so far.
    pub is_hard: bool,
}

impl MastermindSettings {
    /// The settings that stand for `rules`.
    pub fn new(rules: Rules, is_hard: bool) -> Self {
        let Rules { codes, feedback, turns } = rules;
        let (pegs, repeats) = (codes.size().pegs(), codes.size().repeats());
        Self { pegs, alphabet: codes.alphabet().into(), repeats, feedback, turns, is_hard }
    }

    /// The rules that they stand for, unless they contradict each other.
    pub fn rules(&self) -> Result<Rules, Invalid> {
        let codes = Codes::with_alphabet(self.pegs, &self.alphabet_text(), self.repeats)?;
        Ok(Rules { codes, feedback: self.feedback, turns: self.turns })
    }

    /// The codes, for a tool such as the solver, which works only with answers that are counts.
    pub fn codes(&self) -> Result<Codes, Invalid> {
        if self.feedback != Feedback::Counts {
            return Err(Invalid::new(
                "the beginner rules answer by position, not with counts, so only the game takes \
                 them; for their colours use the alphabet RBYGP",
            ));
        }
        Ok(self.rules()?.codes)
    }

    /// The alphabet as one word: `RGBYOP`.
    pub fn alphabet_text(&self) -> String {
        self.alphabet.iter().collect()
    }

    /// The named rule set that they match exactly, in hard mode or not.
    pub fn preset(&self) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| Self::new(preset.rules(), self.is_hard) == *self)
    }

    /// Starts from the preset that `rules` names, and changes it as the other keys say. `symbols`
    /// without `alphabet` means numerals, whatever the preset.
    pub fn from_params(params: &Params) -> Result<Self, Invalid> {
        let preset = params.read("rules", str::parse)?.unwrap_or(Preset::Digits);
        let mut settings = Self::new(preset.rules(), params.is_on("hard")?);
        settings.pegs = params.number("pegs")?.unwrap_or(settings.pegs);
        settings.turns = params.number("turns")?.unwrap_or(settings.turns);
        let symbols = params.number("symbols")?;
        // The alphabet is tried with one peg, so that it is not blamed for a bad number of pegs.
        if let Some(codes) = params.read("alphabet", |text| Codes::with_alphabet(1, text, true))? {
            settings.alphabet = codes.alphabet().into();
        } else if let Some(symbols) = symbols {
            Size::new(settings.pegs, symbols, settings.repeats)?;
            settings.alphabet = numerals(symbols);
        }
        settings.rules()?;
        let named = settings.alphabet.len();
        if let Some(asked) = symbols.filter(|&asked| asked != named) {
            return Err(Invalid::new(format!(
                "there are to be {asked} symbols, but the alphabet names {named}"
            )));
        }
        Ok(settings)
    }

    /// Names the nearest preset, and only what differs from it.
    pub fn to_params(&self) -> Params {
        let preset = self.nearest_preset();
        let usual = Self::new(preset.rules(), false);
        let mut params = Params::default();
        if preset != Preset::Digits {
            params.set("rules", preset.name());
        }
        if self.pegs != usual.pegs {
            params.set("pegs", self.pegs);
        }
        if self.alphabet != usual.alphabet {
            if self.alphabet == numerals(self.alphabet.len()) {
                params.set("symbols", self.alphabet.len());
            } else {
                params.set("alphabet", self.alphabet_text());
            }
        }
        if self.turns != usual.turns {
            params.set("turns", self.turns);
        }
        if self.is_hard {
            params.set("hard", YES);
        }
        params
    }

    /// The preset to start from. Feedback and repeats have no keys of their own, so they decide.
    fn nearest_preset(&self) -> Preset {
        if self.feedback == Feedback::Positions {
            Preset::Beginner
        } else if !self.repeats {
            Preset::Bulls
        } else if self.alphabet == Preset::Classic.rules().codes.alphabet() {
            Preset::Classic
        } else {
            Preset::Digits
        }
    }
}

/// The first `count` of 0 to 9, then A to F. It is empty if no game has that many symbols.
pub fn numerals(count: usize) -> Vec<char> {
    Size::new(1, count, true)
        .map(|size| Codes::numbered(size).alphabet().into())
        .unwrap_or_default()
}
