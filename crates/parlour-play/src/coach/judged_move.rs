//! Splitting the effect of one move into skill and luck.

use super::figure::Figure;
use super::label::{MoveLabel, SLIGHT_LOSS};
use crate::blocks::{PlayedMove, Split};
use crate::words::Phrase;
use serde::Serialize;

/// A difference this small is only an error of rounding.
const ROUNDING: f64 = 1e-9;
/// An answer is called lucky or unlucky if it saves or costs at least this many turns.
const NOTABLE_LUCK: f64 = 0.4;
/// An answer is a fluke if it saves at least this many turns and is unlikely too.
const FLUKE_LEAST_LUCK: f64 = 0.75;
/// The greatest chance that the answer may have had, for it to be a fluke.
const FLUKE_MOST_CHANCE: f64 = 0.2;

/// Where a game stands just before a move, or just after it.
#[derive(Clone, Copy)]
pub(super) struct Snapshot {
    /// The turns that have been completed.
    pub turns_taken: u32,
    /// The further turns that best play takes on average.
    pub turns_left: Figure,
    /// The codes or cards that are still possible, or the pairs that are still to be found.
    pub remaining: u64,
}

/// The numbers from which a move is judged.
pub(super) struct MoveValues {
    pub before: Snapshot,
    /// The turns that are left on average once the move is chosen, but before it is answered. They
    /// include the move's own turn, and assume best play after it.
    pub turns_left_with_move: Figure,
    pub after: Snapshot,
}

impl MoveValues {
    /// The turns that the move gave away. A move that beats an estimate of best play loses nothing,
    /// and gains nothing either.
    fn lost(&self) -> Figure {
        let (best, chosen) = (self.before.turns_left, self.turns_left_with_move);
        let lost = chosen.value - best.value;
        Figure {
            value: if lost > ROUNDING { lost } else { 0.0 },
            is_exact: chosen.is_exact && best.is_exact,
        }
    }

    /// Whether the move is known to have cost something.
    pub fn is_costly(&self) -> bool {
        let lost = self.lost();
        lost.value > if lost.is_exact { 0.0 } else { SLIGHT_LOSS }
    }

    /// Judges the move `guess`, where a hint would have given `best`. The result has only numbers: it
    /// has no answer or remarks yet.
    pub fn judge(&self, guess: String, best: String) -> JudgedMove {
        let (before, after, lost) = (self.before, self.after, self.lost());
        let turns_used = f64::from(after.turns_taken - before.turns_taken);
        let luck = before.turns_left.value + lost.value - turns_used - after.turns_left.value;
        JudgedMove {
            guess,
            before: before.remaining,
            after: after.remaining,
            best,
            lost: lost.value,
            luck: if luck.abs() > ROUNDING { luck } else { 0.0 },
            exact: lost.is_exact && after.turns_left.is_exact,
            label: MoveLabel::of(lost.value),
            wasted: lost.value.min(1.0),
            turns_left: after.turns_left.value,
            played: PlayedMove { turn: before.turns_taken + 1, ..PlayedMove::default() },
            remarks: Vec::new(),
            splits: Vec::new(),
        }
    }
}

/// A move, and what the coach makes of it.
#[derive(Clone, Debug, Serialize)]
pub struct JudgedMove {
    /// The move, as it is typed.
    pub guess: String,
    /// The codes or cards that were possible before it, or the pairs that were left.
    pub before: u64,
    /// The same count after it.
    pub after: u64,
    /// The move that a hint would have given.
    pub best: String,
    /// The turns that it gave away on average, against best play.
    pub lost: f64,
    /// The turns that its answer saved, against the average answer.
    pub luck: f64,
    /// Whether `lost` and `luck` are proven rather than estimated.
    pub exact: bool,
    /// How good it was, in a word.
    pub label: MoveLabel,
    /// The share of a turn that it wasted, from which skill is reckoned.
    #[serde(skip)]
    pub(super) wasted: f64,
    /// The turns that best play still takes on average after it.
    #[serde(skip)]
    pub(super) turns_left: f64,
    /// How it is shown, with its turn and its answer.
    #[serde(skip)]
    pub played: PlayedMove,
    /// What there is to say of it.
    #[serde(skip)]
    pub remarks: Vec<Phrase>,
    /// How it and a better guess split the codes that were left, if there was a better guess.
    #[serde(skip)]
    pub splits: Vec<Split>,
}

impl JudgedMove {
    /// Marks a move that threw the game away, whatever it would have cost with no limit on turns.
    pub(super) fn waste_the_turn(&mut self) {
        self.wasted = 1.0;
        self.label = MoveLabel::of(self.wasted);
    }

    /// Adds a remark if the answer, which had this `chance`, made much of a difference.
    pub(super) fn remark_on_luck(&mut self, chance: f64) {
        let words = if self.luck >= FLUKE_LEAST_LUCK && chance <= FLUKE_MOST_CHANCE {
            format!("Very lucky: that had about 1 chance in {:.0}.", 1.0 / chance)
        } else if self.luck >= NOTABLE_LUCK {
            "You were lucky here.".into()
        } else if self.luck <= -NOTABLE_LUCK {
            "You were unlucky here.".into()
        } else {
            return;
        };
        self.remarks.push(words.into());
    }
}
