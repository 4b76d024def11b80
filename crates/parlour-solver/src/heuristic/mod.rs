//! Builds strategies that choose each guess by looking one move ahead.

mod choose;
mod rank;

pub use rank::Heuristic;

use crate::features::Id;
use crate::guesses::Guesses;
use crate::space::Solver;
use crate::symmetry::{History, Symbols};
use crate::tree::{Branch, Solution};
use crate::watch::Watch;
use choose::choose;
use parlour_games::Invalid;
use parlour_games::mastermind::{Clue, Code, Turn};
use rank::Ranking;
use rayon::prelude::*;

/// The parts of a set this large are worth sharing among threads.
const SHARED_FROM: usize = 100;

impl Solver {
    /// Plays every code by `heuristic`, opening with `first` if it is given. `progress` is told
    /// of each further number of codes that are done.
    ///
    /// # Errors
    /// If `first` is no code of this size.
    pub fn solve(
        &self,
        heuristic: Heuristic,
        first: Option<Code>,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Result<Solution, Invalid> {
        self.solve_among(Guesses::Any, heuristic, first, progress)
    }

    /// As [`Solver::solve`], playing only `guesses`.
    ///
    /// # Errors
    /// If `first` is no code of this size.
    pub fn solve_among(
        &self,
        guesses: Guesses,
        heuristic: Heuristic,
        first: Option<Code>,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Result<Solution, Invalid> {
        let first = first.map(|code| self.id(code)).transpose()?;
        Ok(self.play_out(guesses, heuristic, &[], first, progress, None))
    }

    /// As [`Solver::solve_among`], for the codes that fit `clues`.
    ///
    /// # Errors
    /// If none does, or `first` is not allowed.
    pub fn solve_after(
        &self,
        guesses: Guesses,
        heuristic: Heuristic,
        clues: &[Turn],
        first: Option<Code>,
    ) -> Result<Solution, Invalid> {
        self.some_fitting(clues)?;
        let first = first.map(|code| self.allowed(guesses, code, clues)).transpose()?;
        Ok(self.play_out(guesses, heuristic, clues, first, &|_| (), None))
    }

    /// As [`Solver::solve`], from the position after `clues`, which some code fits.
    pub(crate) fn play_out(
        &self,
        guesses: Guesses,
        heuristic: Heuristic,
        clues: &[Turn],
        first: Option<Id>,
        progress: &(dyn Fn(u64) + Sync),
        watch: Option<&Watch>,
    ) -> Solution {
        let set = self.fitting(clues);
        let player = Player {
            solver: self,
            guesses,
            ranking: Ranking::new(heuristic, set.len()),
            progress,
            watch,
        };
        player.play_shared(&set, &self.history(clues), first, 1).into()
    }

    /// The guess that `heuristic` plays after `clues`, unless no code fits them. The clues may be
    /// of either kind; guesses are ranked by the counts that they would get.
    pub fn suggest(&self, heuristic: Heuristic, clues: &[Turn]) -> Option<Code> {
        self.suggest_among(Guesses::Any, heuristic, clues)
    }

    /// As [`Solver::suggest`], playing only `guesses`.
    pub fn suggest_among(
        &self,
        guesses: Guesses,
        heuristic: Heuristic,
        clues: &[Turn],
    ) -> Option<Code> {
        let set = self.some_fitting(clues).ok()?;
        Some(self.code(choose(
            self,
            guesses,
            &Ranking::new(heuristic, set.len()),
            &set,
            &self.history(clues),
            None,
        )))
    }

    /// The symbols that any of `codes` holds.
    pub(crate) fn symbols_in(&self, codes: impl IntoIterator<Item = Id>) -> Symbols {
        codes
            .into_iter()
            .flat_map(|code| self.symbols(code))
            .fold(0, |set, symbol| set | 1 << symbol)
    }

    /// What `clues` have left symmetric.
    pub(crate) fn history(&self, clues: &[Turn]) -> History {
        clues.iter().fold(History::new(self.size), |mut history, turn| {
            // Only counts for one of the game's own guesses are blind to the order of the spots.
            if matches!(turn.clue, Clue::Positions(_)) || !self.size.contains(turn.guess) {
                history.mirrors.clear();
            }
            history.after(turn.guess)
        })
    }
}

/// Plays every code of a set by one heuristic, and records the guesses as a tree.
struct Player<'a> {
    solver: &'a Solver,
    guesses: Guesses,
    ranking: Ranking,
    progress: &'a (dyn Fn(u64) + Sync),
    watch: Option<&'a Watch<'a>>,
}

impl Player<'_> {
    /// The strategy for `set` from the guess on `turn`, with its parts shared among threads.
    fn play_shared(
        &self,
        set: &[Id],
        history: &History,
        forced: Option<Id>,
        turn: usize,
    ) -> Branch {
        let (solver, mut branch) = (self.solver, Branch::default());
        if let Some(watch) = self.watch {
            watch.report();
        }
        if set.len() < SHARED_FROM && forced.is_none() {
            self.play(set, history, turn, &mut branch);
            (self.progress)(set.len() as u64);
            return branch;
        }
        let guess = forced.unwrap_or_else(|| {
            choose(solver, self.guesses, &self.ranking, set, history, self.watch)
        });
        let (split, history) = (solver.split(guess, set), &history.after(solver.code(guess)));
        let parts: Vec<(usize, &[Id])> = split.parts().collect();
        let grow = |&(_, part): &(usize, &[Id])| self.play_shared(part, history, None, turn + 1);
        let children: Vec<Branch> = parts.par_iter().with_max_len(1).map(grow).collect();
        let node = branch.open(solver.code(guess), split.wins().then_some(turn));
        for ((score, _), child) in parts.into_iter().zip(children) {
            branch.under(node, solver.scores[score], |branch| branch.append(child));
        }
        (self.progress)(split.wins().into());
        branch
    }

    /// Adds the strategy for `set` to `branch`, on this thread.
    fn play(&self, set: &[Id], history: &History, turn: usize, branch: &mut Branch) {
        let solver = self.solver;
        if let [only] = *set {
            branch.open(solver.code(only), Some(turn));
            return;
        }
        let guess = choose(solver, self.guesses, &self.ranking, set, history, self.watch);
        let (split, history) = (solver.split(guess, set), &history.after(solver.code(guess)));
        let node = branch.open(solver.code(guess), split.wins().then_some(turn));
        for (score, part) in split.parts() {
            branch.under(node, solver.scores[score], |branch| {
                self.play(part, history, turn + 1, branch)
            });
        }
    }
}
