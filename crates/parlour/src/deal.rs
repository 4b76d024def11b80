//! Where a secret comes from.

use crate::text::shell_word;
use anyhow::{Context, Result};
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
}

impl Origin {
    /// From `seed` if there is one, else from a fresh seed.
    pub fn from_seed(seed: Option<&str>) -> Result<Self> {
        Ok(match seed {
            Some(seed) => Self::Seed(seed.into()),
            None => Self::Chance(fresh_seed()?),
        })
    }

    /// From the `literal` value of `flag` if there is one, else as [`Origin::from_seed`].
    pub fn new(flag: &'static str, literal: Option<&str>, seed: Option<&str>) -> Result<Self> {
        match (literal, seed) {
            (Some(_), Some(_)) => {
                anyhow::bail!("--seed cannot be used with {flag}: each of them decides the secret")
            }
            (Some(literal), None) => Ok(Self::Given(flag, literal.into())),
            (None, seed) => Self::from_seed(seed),
        }
    }

    /// The secret: read if it was given, else drawn.
    fn secret<T>(
        &self,
        read: impl FnOnce(&str) -> Result<T, Invalid>,
        draw: impl FnOnce(&mut Rng) -> Result<T, Invalid>,
    ) -> Result<T> {
        match self {
            Self::Chance(seed) | Self::Seed(seed) => Ok(draw(&mut Rng::from_seed(seed))?),
            Self::Given(flag, literal) => read(literal).context(*flag),
        }
    }

    /// The secret, when it is one of `codes`.
    pub fn code(&self, codes: &Codes) -> Result<Code> {
        self.secret(|text| codes.parse(text), |rng| Ok(codes.size().draw(rng)))
    }

    /// A game against the genie with this secret.
    pub fn genie(self, deck: Deck, tries: Option<u32>) -> Result<(Genie, Self)> {
        let secret = self.secret(|text| deck.parse_card(text), |rng| Ok(deck.draw(rng)))?;
        Ok((Genie::new(deck, secret, tries)?, self))
    }

    /// A game of Memory with this deal, which has `pairs` pairs unless it was given.
    pub fn memory(self, pairs: u8) -> Result<(Memory, Self)> {
        Ok((Memory::new(self.secret(Deal::parse, |rng| Deal::shuffled(pairs, rng))?), self))
    }

    /// A game of Mastermind with this code.
    pub fn mastermind(self, rules: Rules) -> Result<(Mastermind, Self)> {
        Ok((Mastermind::new(rules, self.code(&rules.codes)?)?, self))
    }

    /// The flag that deals the same secret again.
    pub fn flag(&self) -> String {
        match self {
            Self::Chance(seed) | Self::Seed(seed) => format!("--seed {}", shell_word(seed)),
            Self::Given(flag, literal) => format!("{flag} {}", shell_word(literal)),
        }
    }
}

/// 80 random bits, in characters that are hard to mistake for each other.
pub fn fresh_seed() -> Result<String> {
    const CHARACTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).context("the system has no random numbers to give")?;
    Ok(bytes.iter().map(|byte| char::from(CHARACTERS[usize::from(byte % 32)])).collect())
}
