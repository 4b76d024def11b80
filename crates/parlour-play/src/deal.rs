//! Where a game's secret comes from: chance, a seed, the user or the date.

use crate::day::Day;
use crate::params::flag;
use parlour_games::genie::{Deck, Genie};
use parlour_games::mastermind::{Code, Codes, Mastermind, Rules};
use parlour_games::memory::{Deal, Memory};
use parlour_games::{Invalid, Rng};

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
    /// The origin that the user chose, if any: the `literal` value of `flag`, or a `seed`. Giving
    /// both is an error.
    pub fn chosen(
        flag: &'static str,
        literal: Option<&str>,
        seed: Option<&str>,
    ) -> Result<Option<Self>, Invalid> {
        match (literal, seed) {
            (Some(_), Some(_)) => Err(Invalid::new(format!(
                "a seed cannot be used with a given {}: each of them decides the secret",
                flag.trim_start_matches('-')
            ))),
            (Some(literal), None) => Ok(Some(Self::Given(flag, literal.into()))),
            (None, seed) => Ok(seed.map(|seed| Self::Seed(seed.into()))),
        }
    }

    /// Parses the secret with `read` if it was spelled out, and otherwise makes it with `draw`.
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

/// A seed or an id of 80 bits from `random`, in characters that are hard to mistake for each other.
pub fn random_word(random: [u8; 16]) -> String {
    const CHARACTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    random.iter().map(|byte| char::from(CHARACTERS[usize::from(byte % 32)])).collect()
}
