//! Judging a game guess by guess.

use super::Remaining;
use super::good_play::{good_guess, pairs_left_together};
use parlour_games::mastermind::{Clues, Code, Codes, Turn};
use parlour_solver::{Deduction, Kernel};

/// Guesses are compared on every possible code up to this size, and past it on a sample.
const LARGEST_COMPARED: u64 = 100_000;
/// Another guess is called better only if it leaves this share of the codes, or less.
const CLEARLY_BETTER: f64 = 0.95;

/// Something to be said against a guess.
#[derive(Clone, Copy, Debug)]
enum Remark {
    Repeated,
    /// It cannot be the code, going by this earlier guess.
    Ignores {
        number: usize,
        guess: Code,
    },
    /// Another guess `leaves` fewer codes on average.
    Better {
        guess: Code,
        leaves: f64,
        against: f64,
        is_estimate: bool,
    },
}

/// A guess, and what the coach makes of it.
#[derive(Clone, Debug)]
pub struct JudgedGuess {
    /// The guess and its answer.
    pub turn: Turn,
    before: Remaining,
    after: Remaining,
    remarks: Vec<Remark>,
}

/// Judges each guess of `game` by the clues that came before it.
pub(super) fn every_guess(game: &Clues, kernel: Kernel) -> Vec<JudgedGuess> {
    let size = game.rules.codes.size();
    let mut clues = Clues { rules: game.rules, turns: Vec::new() };
    let mut known = Deduction::new(size, &[]);
    let judge = |&turn: &Turn| {
        let before = Remaining::from(&known);
        let is_repeat = clues.turns.contains(&turn);
        let remarks =
            if is_repeat { vec![Remark::Repeated] } else { remarks(&clues, &known, turn, kernel) };
        clues.turns.push(turn);
        if !is_repeat {
            known = Deduction::new(size, &clues.turns);
        }
        JudgedGuess { turn, before, after: (&known).into(), remarks }
    };
    game.turns.iter().map(judge).collect()
}

/// What can be said against playing `turn` after `clues`.
fn remarks(clues: &Clues, known: &Deduction, turn: Turn, kernel: Kernel) -> Vec<Remark> {
    let size = clues.rules.codes.size();
    let ignored = clues.turns.iter().zip(1..).find(|(earlier, _)| !earlier.allows(turn.guess));
    let ignores = ignored.map(|(earlier, number)| Remark::Ignores { number, guess: earlier.guess });
    let is_small = size.count() <= LARGEST_COMPARED;
    let fits = |code: &Code| clues.turns.iter().all(|earlier| earlier.allows(*code));
    let possible =
        if is_small { size.codes().filter(fits).collect() } else { known.sample.clone() };
    let leaves = |guess: Code| {
        let pairs = pairs_left_together(clues.rules.feedback, &possible, guess) as f64;
        pairs * known.remaining as f64 / (possible.len() as f64).powi(2)
    };
    let against = leaves(turn.guess);
    let is_estimate = !is_small && known.remaining != possible.len() as u64;
    let better = good_guess(clues, known, kernel)
        .filter(|&guess| !turn.wins() && leaves(guess) < CLEARLY_BETTER * against)
        .map(|guess| Remark::Better { guess, leaves: leaves(guess), against, is_estimate });
    ignores.into_iter().chain(better).collect()
}

impl JudgedGuess {
    /// How far the guess narrowed the codes, then each remark on it.
    pub fn sentences(&self, codes: &Codes) -> Vec<String> {
        let remark = |remark: &Remark| match *remark {
            Remark::Repeated => "You had tried this before.".into(),
            Remark::Ignores { number, guess } => format!(
                "It ignored the clue from guess {number} ({}), so it could not win.",
                codes.spell(guess)
            ),
            Remark::Better { guess, .. } if self.before.codes == 1 => {
                format!("Better: {}, the only code left.", codes.spell(guess))
            }
            Remark::Better { guess, leaves, against, is_estimate } => format!(
                "Better: {}, which leaves {}{leaves:.1} codes on average, against {against:.1}.",
                codes.spell(guess),
                if is_estimate { "an estimated " } else { "" },
            ),
        };
        let narrowing = format!("Possible: {} before, {} after.", self.before, self.after);
        std::iter::once(narrowing).chain(self.remarks.iter().map(remark)).collect()
    }
}
