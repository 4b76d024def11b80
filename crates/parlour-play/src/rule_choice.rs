//! Which Mastermind some flags, or a link, ask for.

use parlour_games::Invalid;
use parlour_games::mastermind::{Codes, Feedback, Preset, Rules, Size};

/// A rule set, and changes to its size. Each is named after its flag.
#[derive(Clone, Copy, Debug, Default)]
#[allow(missing_docs, reason = "each is named after its flag")]
pub struct RuleChoice<'a> {
    pub rules: Option<Preset>,
    pub pegs: Option<usize>,
    pub symbols: Option<usize>,
    pub alphabet: Option<&'a str>,
}

impl RuleChoice<'_> {
    /// The rule set, changed as the rest say.
    pub fn rules(self) -> Result<Rules, Invalid> {
        let preset = self.rules.unwrap_or(Preset::Digits).rules();
        let (usual, repeats) = (preset.codes.size(), preset.codes.size().repeats());
        let pegs = self.pegs.unwrap_or(usual.pegs());
        let codes = match (self.alphabet, self.symbols) {
            (Some(alphabet), _) => Codes::with_alphabet(pegs, alphabet, repeats)
                .map_err(|why| Invalid::new(format!("--alphabet: {why}")))?,
            (None, Some(symbols)) => Codes::numbered(Size::new(pegs, symbols, repeats)?),
            (None, None) => {
                Codes::with_alphabet(pegs, &String::from_iter(preset.codes.alphabet()), repeats)?
            }
        };
        match (self.symbols, codes.size().symbols()) {
            (Some(asked), named) if asked != named => {
                Err(Invalid::new(format!("--symbols says {asked}, but --alphabet names {named}")))
            }
            _ => Ok(Rules { codes, ..preset }),
        }
    }

    /// The codes, for work with the two counts.
    pub fn codes(self) -> Result<Codes, Invalid> {
        let why = "the beginner rules answer by position, not with counts, so only the game takes \
                   them; for their colours use --alphabet RBYGP";
        let rules = self.rules()?;
        (rules.feedback == Feedback::Counts).then_some(rules.codes).ok_or(Invalid::new(why))
    }
}
