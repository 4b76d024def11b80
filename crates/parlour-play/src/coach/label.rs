//! The one word that sums up a move.

use crate::words::{Tone, counted};
use serde::Serialize;

/// A move that gives away fewer turns than this is good. No estimate is more precise than this.
pub(super) const SLIGHT_LOSS: f64 = 0.1;
/// A move that gives away this many turns or more is a mistake.
const HEAVY_LOSS: f64 = 0.5;

/// How good a move was, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum MoveLabel {
    /// The coach knows no better move.
    Best,
    /// It wasted less than a tenth of a turn.
    Good,
    /// It wasted less than half a turn.
    Slip,
    /// It wasted half a turn or more.
    Mistake,
}

impl MoveLabel {
    /// The label of a move that `wasted` so many turns on average.
    pub(super) fn of(wasted: f64) -> Self {
        match wasted {
            ..=0.0 => Self::Best,
            ..SLIGHT_LOSS => Self::Good,
            ..HEAVY_LOSS => Self::Slip,
            _ => Self::Mistake,
        }
    }

    /// The label as a player reads it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Best => "Best",
            Self::Good => "Good",
            Self::Slip => "Slip",
            Self::Mistake => "Mistake",
        }
    }

    /// So many moves with this label: `3 best`, `2 slips`.
    pub(super) fn counted(self, moves: usize) -> String {
        let word = self.word().to_lowercase();
        match self {
            Self::Best | Self::Good => format!("{moves} {word}"),
            Self::Slip | Self::Mistake => counted(moves, &word),
        }
    }

    /// Whether it is good news.
    pub fn tone(self) -> Tone {
        match self {
            Self::Best | Self::Good => Tone::Good,
            Self::Slip => Tone::Partly,
            Self::Mistake => Tone::Bad,
        }
    }
}
