//! The judge of games that the solver can play.
//!
//! A position is proven if that is quick, or looked up in a book. Any other is estimated by playing
//! all its codes with the entropy strategy, which takes about 1% more guesses than best play.

use super::book::{Book, Entry};
use super::interface::{BestPlay, Judge};
use super::parts::{Part, parts};
use crate::coach::figure::Figure;
use crate::coach::mastermind::position::Position;
use parlour_games::mastermind::{Code, Feedback, Size, Turn};
use parlour_solver::{Guesses, Heuristic, Ranker, Solver};
use std::cell::OnceCell;
use std::ops::ControlFlow::Continue;

const TABLE_BYTES: usize = 64 << 20;
const ALWAYS_PLAYABLE: &str = "some code fits the clues, and a guess that was played is allowed";

/// The most codes in a position whose proof takes about a tenth of a second at worst. The rule is
/// fitted to timings; no clock is read, so every machine judges alike.
pub(super) fn most_codes_proven_quickly(size: Size) -> usize {
    let codes_with_repeats = (size.symbols() as u64).pow(size.pegs() as u32);
    match codes_with_repeats {
        ..=1296 => usize::MAX,
        _ => {
            (110_000_000 / (codes_with_repeats * size.pegs().pow(3) as u64)).clamp(2, 170) as usize
        }
    }
}

/// The judge for one size of game.
pub struct Solved<'a> {
    solver: &'a Solver,
    size: Size,
    guesses: Guesses,
    /// It is made when a proof is first needed.
    ranker: OnceCell<Option<Ranker<'a>>>,
}

impl<'a> Solved<'a> {
    /// For strategies that play only `guesses`. The `solver` is one for `size`.
    pub fn new(solver: &'a Solver, size: Size, guesses: Guesses) -> Self {
        Self { solver, size, guesses, ranker: OnceCell::new() }
    }

    fn look_up(&self, clues: &[Turn]) -> Option<Entry> {
        Book::of(self.size, self.guesses)?.look_up(clues)
    }

    /// Best play after `clues`, if it is known or quick to prove.
    fn proven(&self, clues: &[Turn]) -> Option<BestPlay> {
        let mut remaining = self.solver.remaining(clues);
        let codes = remaining.len();
        let (total, guess) = if codes <= 2 {
            (2 * codes as u64 - 1, remaining.next()?)
        } else if codes <= most_codes_proven_quickly(self.size) {
            let new_ranker = || Ranker::new(self.solver, self.guesses, TABLE_BYTES).ok();
            let ranker = self.ranker.get_or_init(new_ranker).as_ref()?;
            let best = *ranker.rank(clues, &[], 1, |_| Continue(())).ok()?.guesses.first()?;
            (best.total, best.guess)
        } else {
            let entry = self.look_up(clues)?;
            (entry.total, entry.guess)
        };
        Some(BestPlay { guess, guesses: Figure::exact(total as f64 / codes as f64) })
    }

    /// How the entropy strategy does after `clues`, starting with `first` if that is given.
    fn estimated(&self, clues: &[Turn], first: Option<Code>) -> BestPlay {
        let played = self.solver.solve_after(self.guesses, Heuristic::Entropy, clues, first);
        let played = played.expect(ALWAYS_PLAYABLE);
        let mean = played.lengths.total() as f64 / played.lengths.codes() as f64;
        BestPlay { guess: played.tree.first(), guesses: Figure::estimate(mean) }
    }

    fn best_play_after(&self, clues: &[Turn]) -> BestPlay {
        self.proven(clues).unwrap_or_else(|| self.estimated(clues, None))
    }
}

impl Judge for Solved<'_> {
    fn best_play(&self, position: &Position) -> BestPlay {
        self.best_play_after(&position.clues.turns)
    }

    fn guesses_with(&self, position: &Position, guess: Code) -> Figure {
        let clues = &position.clues.turns[..];
        let codes: Vec<Code> = self.solver.remaining(clues).collect();
        if codes.len() > most_codes_proven_quickly(self.size) && self.look_up(clues).is_none() {
            // Best play is only estimated here, so this guess is estimated in the same way. The
            // excess of the two estimates then cancels out when they are compared.
            return self.estimated(clues, Some(guess)).guesses;
        }
        let parts =
            parts(Feedback::Counts, &codes, guess).into_iter().map(|Part { turn, size }| {
                let after = self.best_play_after(&[clues, &[turn]].concat());
                after.guesses.times(size as f64 / codes.len() as f64)
            });
        parts.sum::<Figure>().plus(1.0)
    }

    fn best_guess(&self, position: &Position) -> Code {
        let clues = &position.clues.turns;
        let by_entropy = || self.solver.suggest_among(self.guesses, Heuristic::Entropy, clues);
        self.proven(clues).map(|best| best.guess).or_else(by_entropy).expect(ALWAYS_PLAYABLE)
    }
}
