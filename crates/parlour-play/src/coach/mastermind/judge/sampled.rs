//! The judge of games that are too large for the solver.
//!
//! It looks one guess ahead on a sample of the possible codes, and takes each later answer to tell
//! as much as a good first one. That is a rough estimate.

use super::interface::{BestPlay, Judge};
use super::parts::parts;
use crate::coach::figure::Figure;
use crate::coach::mastermind::position::Position;
use parlour_games::Rng;
use parlour_games::mastermind::{Code, Feedback, Rules};

/// So many random codes are used to measure how much a first answer tells.
const CODES_DRAWN: usize = 1000;
/// So many of them are tried as the first guess.
const GUESSES_TRIED: usize = 20;

/// The judge for one set of rules.
pub struct Sampled {
    feedback: Feedback,
    /// What a good first answer tells, in nats.
    information: f64,
}

/// The sizes of the parts that `guess` makes. They are sorted, so that equivalent guesses get
/// exactly the same floating-point sums.
fn sizes(feedback: Feedback, codes: &[Code], guess: Code) -> Vec<f64> {
    let mut sizes: Vec<f64> =
        parts(feedback, codes, guess).iter().map(|part| part.size as f64).collect();
    sizes.sort_by(f64::total_cmp);
    sizes
}

impl Sampled {
    /// Measures how much an answer tells under `rules`.
    pub fn new(Rules { codes, feedback, .. }: Rules) -> Self {
        let rng = &mut Rng::from_seed("sampled");
        let drawn: Vec<Code> = (0..CODES_DRAWN).map(|_| codes.size().draw(rng)).collect();
        let entropy = |&guess: &Code| {
            let shares =
                sizes(feedback, &drawn, guess).into_iter().map(|size| size / CODES_DRAWN as f64);
            shares.map(|share| -share * share.ln()).sum::<f64>()
        };
        Self {
            feedback,
            information: drawn[..GUESSES_TRIED].iter().map(entropy).fold(0.1, f64::max),
        }
    }

    /// Estimates the guesses that so many `codes` take in all. At best, one code is found by the
    /// first guess and every other by the second.
    fn total_for(&self, codes: f64) -> f64 {
        let least = 2.0 * codes - 1.0;
        if codes <= 2.0 { least } else { least.max(codes * (1.0 + codes.ln() / self.information)) }
    }

    /// As [`Judge::guesses_with`], for a guess that `can_win` or cannot.
    fn look_ahead(&self, position: &Position, guess: Code, can_win: bool) -> Figure {
        let (sample, codes) = (&position.known.sample, position.known.remaining as f64);
        let parts = sizes(self.feedback, sample, guess);
        // Each code of the sample stands for this many.
        let weight = (if can_win { codes - 1.0 } else { codes }) / parts.iter().sum::<f64>();
        let total: f64 = parts.iter().map(|size| self.total_for((size * weight).max(1.0))).sum();
        let is_whole = position.known.is_exact && codes == sample.len() as f64;
        let is_exact = is_whole && parts.iter().all(|&size| size <= 2.0);
        Figure { value: 1.0 + total / codes, is_exact }
    }
}

impl Judge for Sampled {
    fn best_play(&self, position: &Position) -> BestPlay {
        let candidate =
            |&guess: &Code| BestPlay { guess, guesses: self.look_ahead(position, guess, true) };
        let order = |a: &BestPlay, b: &BestPlay| {
            a.guesses.value.total_cmp(&b.guesses.value).then(a.guess.cmp(&b.guess))
        };
        let found = position.known.sample.iter().map(candidate).min_by(order);
        let mut found = found.expect("some code fits the clues");
        // Guesses that cannot win were not tried. They take at least two turns on average, so only
        // a result of two or fewer is sure to be the best.
        found.guesses.is_exact &= found.guesses.value <= 2.0;
        found
    }

    fn guesses_with(&self, position: &Position, guess: Code) -> Figure {
        self.look_ahead(position, guess, position.clues.check(guess).is_ok())
    }
}
