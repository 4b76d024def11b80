//! Where a secret comes from.

use crate::text::shell_word;
use parlour_games::genie::{Deck, Genie};
use parlour_games::mastermind::{Code, Codes, Mastermind, Rules};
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
}

impl Origin {
    /// The secret: read if it was given, else drawn.
    fn secret<T>(
        &self,
        read: impl FnOnce(&str) -> Result<T, Invalid>,
        draw: impl FnOnce(&mut Rng) -> Result<T, Invalid>,
    ) -> Result<T, Invalid> {
        match self {
            Self::Chance(seed) | Self::Seed(seed) => draw(&mut Rng::from_seed(seed)),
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
            Self::Chance(seed) | Self::Seed(seed) => format!("--seed {}", shell_word(seed)),
            Self::Given(flag, literal) => format!("{flag} {}", shell_word(literal)),
        }
    }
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
}

impl Dealable for Genie {
    fn deal_again(&self, origin: &Origin) -> Result<Self, Invalid> {
        origin.genie(self.view().deck().clone(), self.view().tries())
    }
}

impl Dealable for Memory {
    fn deal_again(&self, origin: &Origin) -> Result<Self, Invalid> {
        origin.memory(self.view().pairs())
    }
}

impl Dealable for Mastermind {
    fn deal_again(&self, origin: &Origin) -> Result<Self, Invalid> {
        origin.mastermind(self.view().rules)
    }
}
