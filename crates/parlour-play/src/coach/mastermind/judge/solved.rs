//! The judge of games that the solver can play.
//!
//! A position is proven if that is quick, or looked up in a book. Any other is estimated by playing
//! all its codes with the entropy strategy, which takes about 1% more guesses than best play.

use super::book::Book;
use super::parts::parts;
use super::{Judge, Outlook, Position};
use crate::coach::Figure;
use parlour_games::mastermind::{Code, Feedback, Size, Turn};
use parlour_solver::{Guesses, Heuristic, Ranker, Solver};
use std::cell::OnceCell;
use std::ops::ControlFlow::Continue;

const TABLE_BYTES: usize = 64 << 20;
const FITS: &str = "some code fits the clues, and a guess that was played is allowed";

/// The most codes in a position whose proof takes about a tenth of a second at worst. The rule is
/// fitted to timings; no clock is read, so every machine judges alike.
pub(super) fn quickly_proven(size: Size) -> usize {
    let numerals = (size.symbols() as u64).pow(size.pegs() as u32);
    match numerals {
        ..=1296 => usize::MAX,
        _ => (110_000_000 / (numerals * size.pegs().pow(3) as u64)).clamp(2, 170) as usize,
    }
}

/// The judge for one size of game.
pub struct Solved<'a> {
    solver: &'a Solver,
    size: Size,
    guesses: Guesses,
    /// Made when a proof is first needed.
    ranker: OnceCell<Option<Ranker<'a>>>,
}

impl<'a> Solved<'a> {
    /// For strategies that play only `guesses`. The `solver` is one for `size`.
    pub fn new(solver: &'a Solver, size: Size, guesses: Guesses) -> Self {
        Self { solver, size, guesses, ranker: OnceCell::new() }
    }

    /// Best play after `clues`, if it is known or quick to prove.
    fn proven(&self, clues: &[Turn]) -> Option<Outlook> {
        let mut remaining = self.solver.remaining(clues);
        let codes = remaining.len();
        let (total, best) = if codes <= 2 {
            (2 * codes as u64 - 1, remaining.next()?)
        } else if codes <= quickly_proven(self.size) {
            let new_ranker = || Ranker::new(self.solver, self.guesses, TABLE_BYTES).ok();
            let ranker = self.ranker.get_or_init(new_ranker).as_ref()?;
            let best = *ranker.rank(clues, &[], 1, |_| Continue(())).ok()?.guesses.first()?;
            (best.total, best.guess)
        } else {
            Book::of(self.size, self.guesses)?.look_up(clues)?
        };
        Some(Outlook { best, guesses: Figure::exact(total as f64 / codes as f64) })
    }

    /// How the entropy strategy does after `clues`, starting with `first` if that is given.
    fn estimated(&self, clues: &[Turn], first: Option<Code>) -> Outlook {
        let played = self.solver.solve_after(self.guesses, Heuristic::Entropy, clues, first);
        let played = played.expect(FITS);
        let mean = played.lengths.total() as f64 / played.lengths.codes() as f64;
        Outlook { best: played.tree.first(), guesses: Figure::estimate(mean) }
    }

    fn outlook_after(&self, clues: &[Turn]) -> Outlook {
        self.proven(clues).unwrap_or_else(|| self.estimated(clues, None))
    }
}

impl Judge for Solved<'_> {
    fn outlook(&self, position: &Position) -> Outlook {
        self.outlook_after(&position.clues.turns)
    }

    fn guesses_with(&self, position: &Position, guess: Code) -> Figure {
        let clues = &position.clues.turns[..];
        let codes = Vec::from_iter(self.solver.remaining(clues));
        let is_in_book = || Book::of(self.size, self.guesses).and_then(|it| it.look_up(clues));
        if codes.len() > quickly_proven(self.size) && is_in_book().is_none() {
            // Like is compared with like, so that the estimate's excess cancels out.
            return self.estimated(clues, Some(guess)).guesses;
        }
        let parts = parts(Feedback::Counts, &codes, guess).into_iter().map(|(turn, size)| {
            let after = self.outlook_after(&[clues, &[turn]].concat());
            after.guesses.times(size as f64 / codes.len() as f64)
        });
        parts.chain([Figure::exact(1.0)]).sum()
    }

    fn best(&self, position: &Position) -> Code {
        let clues = &position.clues.turns;
        let by_entropy = || self.solver.suggest_among(self.guesses, Heuristic::Entropy, clues);
        self.proven(clues).map(|it| it.best).or_else(by_entropy).expect(FITS)
    }
}
