//! The judge of games that are too large for the solver.
//!
//! It looks one guess ahead on a sample of the possible codes, and takes each later answer to tell
//! as much as a good first one. That is a rough estimate.

use super::parts::parts;
use super::{Judge, Outlook, Position};
use crate::coach::Figure;
use parlour_games::Rng;
use parlour_games::mastermind::{Code, Feedback, Rules};

/// The codes and the guesses that are drawn to measure a first answer.
const DRAWN: (usize, usize) = (1000, 20);

/// The judge for one set of rules.
pub struct Sampled {
    feedback: Feedback,
    /// What a good first answer tells, in nats.
    information: f64,
}

/// The sizes of the parts, smallest first, so that guesses that are alike add up alike.
fn sizes(feedback: Feedback, codes: &[Code], guess: Code) -> Vec<f64> {
    let mut sizes = Vec::from_iter(parts(feedback, codes, guess).iter().map(|it| it.1 as f64));
    sizes.sort_by(f64::total_cmp);
    sizes
}

impl Sampled {
    /// Measures how much an answer tells under `rules`.
    pub fn new(Rules { codes, feedback, .. }: Rules) -> Self {
        let rng = &mut Rng::from_seed("sampled");
        let drawn = Vec::from_iter((0..DRAWN.0).map(|_| codes.size().draw(rng)));
        let entropy = |&guess: &Code| {
            let shares = sizes(feedback, &drawn, guess).into_iter().map(|it| it / DRAWN.0 as f64);
            shares.map(|share| -share * share.ln()).sum::<f64>()
        };
        Self { feedback, information: drawn[..DRAWN.1].iter().map(entropy).fold(0.1, f64::max) }
    }

    /// The guesses that so many `codes` take in all. No strategy needs fewer than two for each but
    /// one.
    fn total_for(&self, codes: f64) -> f64 {
        let least = 2.0 * codes - 1.0;
        if codes <= 2.0 { least } else { least.max(codes * (1.0 + codes.ln() / self.information)) }
    }

    /// As [`Judge::guesses_with`], for a guess that `can_win` or cannot.
    fn look_ahead(&self, position: &Position, guess: Code, can_win: bool) -> Figure {
        let (sample, codes) = (&position.known.sample, position.known.remaining as f64);
        let parts = sizes(self.feedback, sample, guess);
        // Each code of the sample stands for this many.
        let weight = (codes - f64::from(u8::from(can_win))) / parts.iter().sum::<f64>();
        let total: f64 = parts.iter().map(|size| self.total_for((size * weight).max(1.0))).sum();
        let is_whole = position.known.is_exact && codes == sample.len() as f64;
        let is_exact = is_whole && parts.iter().all(|&size| size <= 2.0);
        Figure { value: 1.0 + total / codes, is_exact }
    }
}

impl Judge for Sampled {
    fn outlook(&self, position: &Position) -> Outlook {
        let outlook =
            |&best: &Code| Outlook { best, guesses: self.look_ahead(position, best, true) };
        let order = |a: &Outlook, b: &Outlook| {
            a.guesses.value.total_cmp(&b.guesses.value).then(a.best.cmp(&b.best))
        };
        let found = position.known.sample.iter().map(outlook).min_by(order);
        let mut found = found.expect("some code fits the clues");
        // A guess that cannot win was not tried, and takes two at the least.
        found.guesses.is_exact &= found.guesses.value <= 2.0;
        found
    }

    fn guesses_with(&self, position: &Position, guess: Code) -> Figure {
        self.look_ahead(position, guess, position.clues.check(guess).is_ok())
    }
}
