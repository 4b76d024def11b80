//! Defines the goal of an optimal search, and its result.

use crate::file::Claim;
use crate::guesses::Guesses;
use crate::measure::Measure;
use crate::tree::{Solution, Tree};
use crate::verify::replay;
use parlour_games::Invalid;
use parlour_games::mastermind::{Code, Codes, Turn};

/// What to search for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Goal {
    /// The clues so far; the search is for the codes that fit them.
    pub clues: Vec<Turn>,
    /// The next guess, if it is not free.
    pub first: Option<Code>,
    /// The most further guesses in any game.
    pub max_turns: Option<u8>,
    /// The codes that may be guessed.
    pub guesses: Guesses,
    /// What to find the least of.
    pub measure: Measure,
    /// The highest total that is of interest. The search ends once it has shown that there is none
    /// so low. It has no effect on a search for the worst case.
    pub bound: Option<u64>,
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The best strategy found. Under a limit on turns there may be none.
    pub best: Option<Solution>,
    /// No strategy has less by the `measure`; `None` if it is proven that there is no strategy.
    pub lower_bound: Option<u64>,
    /// The goal's measure.
    pub measure: Measure,
}

impl Verdict {
    /// Whether it is proven that `best` is the best there is or, if it is `None`, that there is none.
    pub fn is_proven(&self) -> bool {
        self.lower_bound == self.upper_bound()
    }

    /// What `best` has by the `measure`.
    pub fn upper_bound(&self) -> Option<u64> {
        self.best.as_ref().map(|best| self.measure.of(&best.lengths))
    }

    /// What it claims of `goal`, for a strategy file, unless that is that there is no strategy.
    pub fn claim(&self, goal: &Goal) -> Option<Claim> {
        let Goal { first, max_turns, measure, .. } = *goal;
        Some(Claim {
            lower_bound: self.lower_bound?,
            proven: self.is_proven(),
            first,
            max_turns,
            measure,
        })
    }

    /// A verdict on `goal` that was reached elsewhere. The strategy is replayed; the bound can
    /// only be taken on trust.
    ///
    /// # Errors
    /// If the strategy misses a code or the goal, or beats the bound.
    pub fn checked(
        codes: &Codes,
        goal: &Goal,
        tree: Option<Tree>,
        lower_bound: Option<u64>,
    ) -> Result<Self, Invalid> {
        let measure = goal.measure;
        let Some(tree) = tree else { return Ok(Self { best: None, lower_bound, measure }) };
        let lengths =
            replay(goal.guesses, codes.size().codes(), &goal.clues, &tree).map_err(|failure| {
                Invalid::new(format!("it fails on {}", codes.spell(failure.code)))
            })?;
        if goal.first.is_some_and(|first| first != tree.first()) {
            return Err(Invalid::new("it has another opening"));
        }
        if goal.max_turns.is_some_and(|turns| lengths.longest() > turns.into()) {
            return Err(Invalid::new("it takes too many turns"));
        }
        if lower_bound.is_none_or(|bound| bound > measure.of(&lengths)) {
            return Err(Invalid::new(format!("its bound is above its {}", measure.name())));
        }
        Ok(Self { best: Some(Solution { tree, lengths }), lower_bound, measure })
    }

    /// The better strategy and the higher bound of two verdicts on one goal. On a tie the shorter
    /// longest game is better. A bound that either strategy disproves is dropped.
    #[must_use]
    pub fn combined(self, other: Self) -> Self {
        let measure = self.measure;
        let figures = |best: &Solution| (measure.of(&best.lengths), best.lengths.longest());
        let best = self.best.into_iter().chain(other.best).min_by_key(figures);
        let upper = best.as_ref().map_or(u64::MAX, |best| measure.of(&best.lengths));
        let bounds = [self.lower_bound, other.lower_bound].map(|bound| bound.unwrap_or(u64::MAX));
        let highest = bounds.into_iter().filter(|&bound| bound <= upper).max().unwrap_or(0);
        Self { best, lower_bound: (highest < u64::MAX).then_some(highest), measure }
    }
}
