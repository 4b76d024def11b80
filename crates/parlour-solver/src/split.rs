//! Splits a set of codes by one guess into parts, one for each score, a code at a time.

use crate::features::{Id, MOST_SCORES};
use crate::space::Solver;
use parlour_games::Invalid;
use parlour_games::mastermind::{Clue, Code, Turn};

/// The size of the part for each score.
pub(crate) type Sizes = [u32; MOST_SCORES];

/// Scores codes against one guess, by adding up the weights of the features that they share.
pub(crate) struct Scorer<'a> {
    solver: &'a Solver,
    /// 16 for each of the guess's spot features and 1 for each of its others, so that the weights
    /// of a code add up to `16 * right + sum`.
    weights: [u8; 256],
}

impl Scorer<'_> {
    /// The number of the score that `code` gives.
    #[inline(always)]
    pub fn score(&self, code: Id) -> usize {
        let features = self.solver.features.of(code);
        let weigh = |features: &[u8]| {
            features
                .iter()
                .fold(0_u8, |sum, &feature| sum.wrapping_add(self.weights[usize::from(feature)]))
        };
        // A length that the compiler knows lets it unroll the sum.
        let total = match self.solver.size.pegs() {
            4 => weigh(&features[..8]),
            5 => weigh(&features[..10]),
            pegs => weigh(&features[..2 * pegs]),
        };
        self.solver.score_numbers[usize::from(total)].into()
    }
}

/// A set of codes sorted by score. Each part keeps the order of the set.
pub(crate) struct Split {
    codes: Vec<Id>,
    /// Where each score's part ends in `codes`.
    ends: Sizes,
    /// The number of the winning score.
    win: usize,
}

impl Split {
    /// The parts that are not empty and not won, each with the number of its score.
    #[inline]
    pub fn parts(&self) -> impl Iterator<Item = (usize, &[Id])> {
        let part = |score: usize| {
            let start = score.checked_sub(1).map_or(0, |before| self.ends[before]);
            (score, &self.codes[start as usize..self.ends[score] as usize])
        };
        (0..self.win).map(part).filter(|(_, codes)| !codes.is_empty())
    }

    /// Whether the guess is one of the codes.
    #[inline]
    pub fn wins(&self) -> bool {
        self.ends[self.win] > self.ends[self.win - 1]
    }
}

impl Solver {
    /// The codes that fit all of `clues`, lowest first.
    ///
    /// ```
    /// use parlour_games::mastermind::{Feedback, Preset, Turn};
    /// use parlour_solver::{Heuristic, Kernel, Solver};
    ///
    /// let codes = Preset::Digits.rules().codes;
    /// let solver = Solver::new(codes.size(), Kernel::best())?;
    /// let guess = codes.parse("0012")?;
    /// let clues = [Turn { guess, clue: Feedback::Counts.clue(codes.parse("0120")?, guess) }];
    /// assert_eq!(solver.remaining(&clues).count(), 4);
    /// assert!(solver.suggest(Heuristic::Entropy, &clues).is_some());
    /// # Ok::<(), parlour_games::Invalid>(())
    /// ```
    pub fn remaining(&self, clues: &[Turn]) -> impl ExactSizeIterator<Item = Code> {
        self.fitting(clues).into_iter().map(|id| self.code(id))
    }

    /// As [`Solver::fitting`], but it is an error if no code fits.
    pub(crate) fn some_fitting(&self, clues: &[Turn]) -> Result<Vec<Id>, Invalid> {
        let set = self.fitting(clues);
        if set.is_empty() {
            return Err(Invalid::new("no code fits the clues"));
        }
        Ok(set)
    }

    /// The ids of the codes that fit all of `clues`, lowest first.
    pub(crate) fn fitting(&self, clues: &[Turn]) -> Vec<Id> {
        let mut set = self.everything.guesses().to_vec();
        for turn in clues {
            match (self.id(turn.guess), turn.clue) {
                (Ok(guess), Clue::Counts(score)) => {
                    let scorer = self.scorer(guess);
                    set.retain(|&code| self.scores[scorer.score(code)] == score);
                }
                _ => set.retain(|&code| {
                    turn.guess.pegs() == self.size.pegs() && turn.allows(self.code(code))
                }),
            }
        }
        set
    }

    #[inline]
    pub(crate) fn scorer(&self, guess: Id) -> Scorer<'_> {
        let mut weights = [0; 256];
        for pair in self.features.of(guess).chunks(2).take(self.size.pegs()) {
            (weights[usize::from(pair[0])], weights[usize::from(pair[1])]) = (16, 1);
        }
        Scorer { solver: self, weights }
    }

    /// The sizes of the parts that `guess` makes of `set`.
    #[inline]
    pub(crate) fn sizes(&self, guess: Id, set: &[Id]) -> Sizes {
        let (scorer, mut sizes) = (self.scorer(guess), [0; MOST_SCORES]);
        for &code in set {
            sizes[scorer.score(code)] += 1;
        }
        sizes
    }

    /// The parts that `guess` makes of `set`.
    pub(crate) fn split(&self, guess: Id, set: &[Id]) -> Split {
        let (scorer, mut ends) = (self.scorer(guess), [0; MOST_SCORES]);
        // This is a counting sort. To save an allocation, the second half of the vector holds each
        // code's score while the first half is filled.
        let mut codes = Vec::with_capacity(2 * set.len());
        codes.extend_from_slice(set);
        codes.extend(set.iter().map(|&code| scorer.score(code) as Id));
        let (sorted, scores) = codes.split_at_mut(set.len());
        for &score in scores.iter() {
            ends[score as usize] += 1;
        }
        let mut start = 0;
        for next in &mut ends[..self.scores.len()] {
            start += std::mem::replace(next, start);
        }
        for (&code, &score) in set.iter().zip(&*scores) {
            sorted[ends[score as usize] as usize] = code;
            ends[score as usize] += 1;
        }
        Split { codes, ends, win: self.win() }
    }
}
