//! Defines what makes one strategy better than another.

use crate::tree::Lengths;

/// What an optimal strategy has least of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Measure {
    /// The guesses over all the games.
    #[default]
    Total,
    /// The guesses in the longest game.
    WorstCase,
}

impl Measure {
    /// A strategy's figure by this measure.
    pub fn of(self, lengths: &Lengths) -> u64 {
        match self {
            Self::Total => lengths.total(),
            Self::WorstCase => lengths.longest() as u64,
        }
    }

    /// Its name in a file: `total` or `worst-case`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Total => "total",
            Self::WorstCase => "worst-case",
        }
    }
}
