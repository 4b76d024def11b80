//! How one guess splits a set of codes into parts, one for each score.

use crate::space::{Id, MOST_SCORES, Solver, Traits};

/// The size of the part for each score.
pub(crate) type Sizes = [u32; MOST_SCORES];

/// Scores codes against one guess, by adding up the weights of the traits that they share.
pub(crate) struct Scorer<'a> {
    solver: &'a Solver,
    weights: [u8; 256],
}

impl Scorer<'_> {
    /// The number of the score that `code` gives.
    #[inline(always)]
    pub fn score(&self, code: Id) -> usize {
        let traits: &Traits = &self.solver.traits[code as usize];
        let weigh = |traits: &[u8]| {
            traits.iter().fold(0_u8, |sum, &it| sum.wrapping_add(self.weights[usize::from(it)]))
        };
        // A length that the compiler knows lets it unroll the sum.
        let total = match self.solver.size.pegs() {
            4 => weigh(&traits[..8]),
            5 => weigh(&traits[..10]),
            pegs => weigh(&traits[..2 * pegs]),
        };
        self.solver.score_numbers[usize::from(total)].into()
    }
}

/// A set of codes sorted by score. Each part keeps the order of the set.
pub(crate) struct Split {
    codes: Vec<Id>,
    ends: Sizes,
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
    #[inline]
    pub(crate) fn scorer(&self, guess: Id) -> Scorer<'_> {
        let mut weights = [0; 256];
        for pair in self.traits[guess as usize].chunks(2).take(self.size.pegs()) {
            (weights[usize::from(pair[0])], weights[usize::from(pair[1])]) = (16, 1);
        }
        Scorer { solver: self, weights }
    }

    /// The sizes of the parts that `guess` makes of `set`.
    #[inline]
    pub(crate) fn sizes(&self, guess: Id, set: &[Id]) -> Sizes {
        let (scorer, mut sizes) = (self.scorer(guess), [0; MOST_SCORES]);
        set.iter().for_each(|&code| sizes[scorer.score(code)] += 1);
        sizes
    }

    /// The number of parts that `guess` makes of `set`, the winning one included.
    #[inline]
    pub(crate) fn count_parts(&self, guess: Id, set: &[Id]) -> usize {
        let scorer = self.scorer(guess);
        set.iter().fold(0_u64, |seen, &code| seen | 1 << scorer.score(code)).count_ones() as usize
    }

    /// The parts that `guess` makes of `set`.
    pub(crate) fn split(&self, guess: Id, set: &[Id]) -> Split {
        let (scorer, mut ends) = (self.scorer(guess), [0; MOST_SCORES]);
        // The second half holds each code's score while the first is filled.
        let mut codes = Vec::with_capacity(2 * set.len());
        codes.extend_from_slice(set);
        codes.extend(set.iter().map(|&code| scorer.score(code) as Id));
        let (sorted, scores) = codes.split_at_mut(set.len());
        scores.iter().for_each(|&score| ends[score as usize] += 1);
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
