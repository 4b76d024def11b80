//! Where a secret comes from.

use crate::day::Day;
use crate::text::shell_word;
use parlour_games::genie::{Deck, Genie};
use parlour_games::mastermind::{Code, Codes, Feedback, Mastermind, Preset, Rules};
use parlour_games::memory::{Deal, Memory};
use parlour_games::{Game, Invalid, Rng};

/// How a game came by its secret, and so how to get the same one again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// From a seed that was drawn for it.
    Chance(String),
    /// From the user's seed.
    Seed(String),
    /// Spelled out by the user, after this flag.
    Given(&'static str, String),
    /// From the calendar.
    Daily(Day),
}

impl Origin {
    /// The `literal` value of `flag`, or else the user's `seed`, if there is either.
    pub fn chosen(
        flag: &'static str,
        literal: Option<&str>,
        seed: Option<&str>,
    ) -> Result<Option<Self>, Invalid> {
        match (literal, seed) {
            (Some(_), Some(_)) => Err(Invalid::new(format!(
                "--seed cannot be used with {flag}: each of them decides the secret"
            ))),
            (Some(literal), None) => Ok(Some(Self::Given(flag, literal.into()))),
            (None, seed) => Ok(seed.map(|seed| Self::Seed(seed.into()))),
        }
    }

    /// The secret: read if it was given, else drawn.
    fn secret<T>(
        &self,
        read: impl FnOnce(&str) -> Result<T, Invalid>,
        draw: impl FnOnce(&mut Rng) -> Result<T, Invalid>,
    ) -> Result<T, Invalid> {
        match self {
            Self::Chance(seed) | Self::Seed(seed) => draw(&mut Rng::from_seed(seed)),
            Self::Daily(day) => draw(&mut Rng::from_seed(&day.seed())),
            Self::Given(flag, literal) => {
                read(literal).map_err(|why| Invalid::new(format!("{flag}: {why}")))
            }
        }
    }

    /// The secret, when it is one of `codes`.
    pub fn code(&self, codes: &Codes) -> Result<Code, Invalid> {
        self.secret(|text| codes.parse(text), |rng| Ok(codes.size().draw(rng)))
    }

    /// A game against the genie with this secret.
    pub fn genie(&self, deck: Deck, tries: Option<u32>) -> Result<Genie, Invalid> {
        let secret = self.secret(|text| deck.parse_card(text), |rng| Ok(deck.draw(rng)))?;
        Genie::new(deck, secret, tries)
    }

    /// A game of Memory with this deal, which has `pairs` pairs unless it was given.
    pub fn memory(&self, pairs: u8) -> Result<Memory, Invalid> {
        self.secret(Deal::parse, |rng| Deal::shuffled(pairs, rng)).map(Memory::new)
    }

    /// A game of Mastermind with this code.
    pub fn mastermind(&self, rules: Rules) -> Result<Mastermind, Invalid> {
        Mastermind::new(rules, self.code(&rules.codes)?)
    }

    /// The flag that deals the same secret again.
    pub fn flag(&self) -> String {
        match self {
            Self::Chance(seed) | Self::Seed(seed) => flag("--seed", seed),
            Self::Given(name, literal) => flag(name, literal),
            Self::Daily(day) => format!("--date {day}"),
        }
    }
}

/// A flag and its value, as they are typed.
pub fn flag(name: &str, value: &str) -> String {
    format!("{name}{}{}", if value.starts_with('-') { '=' } else { ' ' }, shell_word(value))
}

/// A seed or an id of 80 bits from `random`, in characters that are hard to mistake for each other.
pub fn random_word(random: [u8; 16]) -> String {
    const CHARACTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    random.iter().map(|byte| char::from(CHARACTERS[usize::from(byte % 32)])).collect()
}

/// A game whose rules can serve for another.
pub trait Dealable: Game {
    /// A new game under the same rules.
    fn deal_again(&self, origin: &Origin) -> Result<Self, Invalid>;

    /// The command that deals a game under the same rules, with `flags` for its secret and deck.
    fn command(&self, flags: &str) -> String;
}

impl Dealable for Genie {
    fn deal_again(&self, origin: &Origin) -> Result<Self, Invalid> {
        origin.genie(self.view().deck().clone(), self.view().tries())
    }

    fn command(&self, flags: &str) -> String {
        let tries = self.view().tries().map(|tries| format!(" --tries {tries}"));
        let lacks_deck = *self.view().deck() != Deck::standard() && !flags.starts_with("--deck");
        let deck = if lacks_deck { " --deck YOUR-DECK-FILE" } else { "" };
        format!("parlour genie{}{deck} {flags}", tries.unwrap_or_default())
    }
}

impl Dealable for Memory {
    fn deal_again(&self, origin: &Origin) -> Result<Self, Invalid> {
        origin.memory(self.view().pairs())
    }

    fn command(&self, flags: &str) -> String {
        match self.view().pairs() {
            Deal::USUAL_PAIRS => format!("parlour memory {flags}"),
            pairs => format!("parlour memory --pairs {pairs} {flags}"),
        }
    }
}

impl Dealable for Mastermind {
    fn deal_again(&self, origin: &Origin) -> Result<Self, Invalid> {
        Ok(origin.mastermind(self.view().rules)?.hard(self.is_hard()))
    }

    fn command(&self, flags: &str) -> String {
        let hard = if self.is_hard() { "--hard " } else { "" };
        if flags.starts_with("--date") {
            return format!("parlour daily {hard}{flags}");
        }
        let Rules { codes, feedback, turns } = self.view().rules;
        let preset = match feedback {
            Feedback::Positions => Preset::Beginner,
            _ if !codes.size().repeats() => Preset::Bulls,
            _ if codes.alphabet() == Preset::Classic.rules().codes.alphabet() => Preset::Classic,
            _ => Preset::Digits,
        };
        let usual = preset.rules();
        let symbols = match codes == Codes::numbered(codes.size()) {
            true => format!("--symbols {}", codes.size().symbols()),
            false => flag("--alphabet", &String::from_iter(codes.alphabet())),
        };
        let changes = [
            (preset != Preset::Digits, format!("--rules {}", preset.name())),
            (
                codes.size().pegs() != usual.codes.size().pegs(),
                format!("--pegs {}", codes.size().pegs()),
            ),
            (codes.alphabet() != usual.codes.alphabet(), symbols),
            (turns != usual.turns, format!("--turns {turns}")),
        ];
        let changes =
            changes.into_iter().filter(|(is_changed, _)| *is_changed).map(|it| it.1 + " ");
        format!("parlour mastermind {}{hard}{flags}", changes.collect::<String>())
    }
}
