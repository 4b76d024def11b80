//! One move, split into skill and luck.

use super::Figure;
use crate::words::{Phrase, Tone};
use serde::Serialize;

/// A difference this small is only rounding.
const ROUNDING: f64 = 1e-9;
/// A move that loses less is nearly best. No estimate is finer than this either.
const SLIGHT: f64 = 0.1;
/// A fluke saves this many turns, by an answer that had no more than this chance.
const FLUKE: (f64, f64) = (0.75, 0.2);

/// What best play makes of a move. Its figures are the turns still to be taken.
pub(super) struct Appraisal {
    /// Before the move.
    pub before: Figure,
    /// With the move chosen, and not yet answered.
    pub chosen: Figure,
    /// After its answer.
    pub after: Figure,
    /// The turns that had been completed before it, and after.
    pub turns: [u32; 2],
}

impl Appraisal {
    /// What the move gave away. An estimate may be beaten, but nothing is gained by that.
    pub fn lost(&self) -> f64 {
        Some(self.chosen.value - self.before.value).filter(|&lost| lost > ROUNDING).unwrap_or(0.0)
    }

    /// Whether the move is known to have cost something.
    pub fn is_fault(&self) -> bool {
        self.lost() > if self.chosen.is_exact && self.before.is_exact { 0.0 } else { SLIGHT }
    }

    /// The move in figures, with nothing said of it yet. The `counts` are of what was still open
    /// before it and after.
    pub fn judged(&self, guess: String, best: String, counts: [u64; 2]) -> JudgedMove {
        let lost = self.lost();
        let luck =
            self.before.value + lost - f64::from(self.turns[1] - self.turns[0]) - self.after.value;
        JudgedMove {
            guess,
            before: counts[0],
            after: counts[1],
            best,
            lost,
            luck: if luck.abs() > ROUNDING { luck } else { 0.0 },
            exact: [self.before, self.chosen, self.after].iter().all(|figure| figure.is_exact),
            turn: self.turns[0] + 1,
            answer: Phrase::default(),
            remarks: Vec::new(),
        }
    }

    /// Praise for the move, or else by how much the `best` is better.
    pub fn on_skill(&self, best: &str) -> Phrase {
        let is_exact = self.chosen.is_exact && self.before.is_exact;
        let lost = Figure { value: self.lost(), is_exact };
        let (tone, words) = match lost.value {
            _ if !self.is_fault() && is_exact => (Tone::Good, "Best play!".into()),
            _ if !self.is_fault() => (Tone::Good, "As good as any that the coach found.".into()),
            ..0.005 => (Tone::Good, format!("Nearly best: {best} is better by less than 0.01.")),
            ..SLIGHT => (Tone::Good, format!("Nearly best: {best} is better by {lost}.")),
            _ => (Tone::Bad, format!("{best} is better, by {lost} guesses.")),
        };
        Phrase::new(tone, words)
    }
}

/// A move, and what the coach makes of it.
#[derive(Clone, Debug, Serialize)]
pub struct JudgedMove {
    /// The move, as it is typed.
    pub guess: String,
    /// The codes or cards that were possible before it, or the pairs that were left.
    pub before: u64,
    /// And after it.
    pub after: u64,
    /// The move that a hint would have given.
    pub best: String,
    /// The turns that it gave away on average, against best play.
    pub lost: f64,
    /// The turns that its answer saved, against the average answer.
    pub luck: f64,
    /// Whether those two are proven rather than estimated.
    pub exact: bool,
    /// The turn that it belongs to.
    #[serde(skip)]
    pub turn: u32,
    /// What the player was told.
    #[serde(skip)]
    pub answer: Phrase,
    /// What there is to say of it.
    #[serde(skip)]
    pub remarks: Vec<Phrase>,
}

impl JudgedMove {
    /// Calls the move a fluke if it is one. Its answer had this `chance`.
    pub(super) fn on_luck(&self, chance: f64) -> Option<Phrase> {
        (self.luck >= FLUKE.0 && chance <= FLUKE.1).then(|| {
            let words = format!("A fluke: that had about 1 chance in {:.0}.", 1.0 / chance);
            Phrase::new(Tone::Partly, words)
        })
    }
}
