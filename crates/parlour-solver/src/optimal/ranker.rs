//! Ranks guesses by their value, which is the least total that each can lead to.

use super::Optimizer;
use super::bounds::{Cost, NEVER, Turns};
use super::candidates::Candidate;
use super::search::{Search, SharedState, Stopped, Trial, WIDTHS};
use crate::features::Id;
use crate::guesses::Guesses;
use crate::heuristic::Heuristic;
use crate::kernel::{Panel, Scan};
use crate::measure::Measure;
use crate::space::Solver;
use crate::symmetry::Symmetry;
use crate::watch::Watch;
use parlour_games::Invalid;
use parlour_games::mastermind::{Code, Turn};
use rayon::prelude::*;
use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The number of narrow searches that come before the proofs.
const ROUNDS: usize = 2;

/// A guess, and what it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GuessValue {
    /// The guess.
    pub guess: Code,
    /// The guesses from this one on, summed over the remaining codes, by the best strategy found.
    pub total: u64,
    /// Whether it is proven that no strategy with this guess has a lower total.
    pub is_exact: bool,
    /// Whether the guess fits the clues.
    pub is_possible: bool,
}

impl GuessValue {
    /// On a tie, a code that is still possible comes first, then the lowest.
    fn order(&self) -> (u64, bool, Code) {
        (self.total, !self.is_possible, self.guess)
    }
}

/// The best guesses in a position, and any others that were asked about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranked {
    /// The number of codes that fit the clues.
    pub remaining: usize,
    /// The guesses, best first. Of those whose parts are the same up to relabelling, only the lowest is
    /// counted among the best.
    pub guesses: Vec<GuessValue>,
    /// Whether it is proven that these are the best, and that every total is exact.
    pub is_complete: bool,
}

/// Values guesses. What it learns in one position serves the next.
///
/// ```
/// use parlour_games::mastermind::Size;
/// use parlour_solver::{Guesses, Kernel, Ranker, Solver};
/// use std::ops::ControlFlow::Continue;
///
/// let solver = Solver::new(Size::new(4, 6, true)?, Kernel::best())?;
/// let ranked = Ranker::new(&solver, Guesses::Any, 100_000_000)?.rank(&[], &[], 2, |_| Continue(()))?;
/// let totals: Vec<u64> = ranked.guesses.iter().map(|value| value.total).collect();
/// assert_eq!(totals, [5625, 5673]);
/// # Ok::<(), parlour_games::Invalid>(())
/// ```
pub struct Ranker<'a> {
    shared: SharedState<'a>,
    guesses: Guesses,
}

impl<'a> Ranker<'a> {
    /// A ranker of strategies that play only `guesses`, whose tables take up to `memory` bytes.
    ///
    /// # Errors
    /// If the game is too large for an [`Optimizer`].
    pub fn new(solver: &'a Solver, guesses: Guesses, memory: usize) -> Result<Self, Invalid> {
        Optimizer::check_size(solver.size)?;
        Ok(Self { shared: SharedState::new(solver, guesses, Measure::Total, memory), guesses })
    }

    /// The `top` guesses after `clues`, and the `named` ones. `on_progress` is given the best total
    /// so far, many times a second, and may stop the search.
    ///
    /// # Errors
    /// If no code fits the clues, or a named guess is not allowed.
    pub fn rank(
        &self,
        clues: &[Turn],
        named: &[Code],
        top: usize,
        mut on_progress: impl FnMut(Option<u64>) -> ControlFlow<()> + Send,
    ) -> Result<Ranked, Invalid> {
        let solver = self.shared.solver;
        let set = solver.panel(solver.some_fitting(clues)?);
        let allowed = |&guess: &Code| solver.allowed(self.guesses, guess, clues);
        let named = named.iter().map(allowed).collect::<Result<_, _>>()?;
        let ranking =
            PositionRanking { ranker: self, clues, set, named, top, entries: Mutex::default() };
        let report = || on_progress(ranking.entries().first().map(|entry| entry.value.total));
        let is_complete = Watch::over(&AtomicBool::new(false), report, |watch| {
            ranking.run(Search { shared: &self.shared, width: None, watch }).is_ok()
        });
        let (mut guesses, mut places) = (Vec::new(), 0..top);
        for entry in ranking.entries().iter() {
            if (entry.is_contender && places.next().is_some()) || ranking.named.contains(&entry.id)
            {
                guesses.push(entry.value);
            }
        }
        Ok(Ranked { remaining: ranking.set.guesses().len(), guesses, is_complete })
    }
}

/// A guess that has a value.
#[derive(Clone, Copy)]
struct Entry {
    id: Id,
    value: GuessValue,
    /// Whether it may take one of the top places. A named guess may not if a lower guess is its twin.
    is_contender: bool,
}

/// The ranking of one position.
struct PositionRanking<'a> {
    ranker: &'a Ranker<'a>,
    clues: &'a [Turn],
    set: Panel,
    named: Vec<Id>,
    top: usize,
    /// The guesses that have a value so far, best first.
    entries: Mutex<Vec<Entry>>,
}

impl PositionRanking<'_> {
    fn entries(&self) -> MutexGuard<'_, Vec<Entry>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Values the most promising guesses by a heuristic, by narrow searches and then exactly. Every
    /// other guess then has only to be shown to be worse, which is much quicker than valuing it.
    fn run(&self, proof: Search) -> Result<(), Stopped> {
        let floors = &proof.floors(self.set.guesses().len(), Turns::new(None));
        let (mut trial, mut kinds) = (Trial::new(proof, &self.set, floors), HashSet::new());
        let is_new = |candidate: &Candidate| {
            trial.kind(candidate.guess).is_none_or(|kind| kinds.insert(kind))
        };
        let mut contenders = self.candidates(proof).into_iter().filter(is_new);
        let favourites: Vec<Id> =
            contenders.by_ref().take(self.top).map(|candidate| candidate.guess).collect();
        self.play_by_heuristic(&favourites, proof.watch);

        let narrow = WIDTHS[..ROUNDS].iter().map(|&width| Search { width: Some(width), ..proof });
        for search in narrow.chain([proof]) {
            let entries = self.entries().clone();
            for Entry { id, value, is_contender } in entries {
                let bound = value.total as Cost;
                let cost = Trial::new(search, &self.set, floors).cost(id, bound, None)?;
                self.enter(id, cost.min(bound), search.width.is_none(), is_contender);
            }
        }

        let contenders = contenders.take_while(|_| !proof.watch.is_stopped()).par_bridge();
        let new_trial = || Trial::new(proof, &self.set, floors);
        contenders.try_for_each_init(new_trial, |trial, Candidate { guess, floor }| {
            let bound = self.bound_for(guess);
            if floor < bound {
                proof.pause(true)?;
                let cost = trial.cost(guess, bound, None)?;
                if cost < bound {
                    self.enter(guess, cost, true, true);
                }
            }
            Ok(())
        })?;
        proof.pause(false)
    }

    /// The guesses that split the codes, the most promising first, and twins lowest first.
    fn candidates(&self, proof: Search) -> Vec<Candidate> {
        let SharedState { solver, finder, .. } = proof.shared;
        let (set, history) = (self.set.guesses(), solver.history(self.clues));
        let live = solver.symbols_in(set.iter().copied());
        let openings = self.clues.is_empty().then(|| {
            solver.panel(solver.openings().into_iter().flat_map(|code| solver.id(code)).collect())
        });
        let allowed =
            if self.ranker.guesses.is_possible_only() { &self.set } else { &solver.everything };
        let scan = match &openings {
            Some(openings) => solver.scan(openings, Symmetry::default(), set),
            None => Scan {
                mirrors: &history.mirrors,
                watch: Some(proof.watch),
                ..solver.scan(allowed, Symmetry::new(solver.size, live, !history.played), set)
            },
        };
        let found = finder.all_below(scan, &proof.floors(set.len(), Turns::new(None)), NEVER);
        // Even a scan that is stopped at once must give some guess.
        if found.is_empty() { vec![Candidate { guess: set[0], floor: 0 }] } else { found }
    }

    /// Gives a first value to the `favourites` and the named guesses, by entropy. Once the `watch`
    /// says to stop, it uses the quickest heuristic instead.
    fn play_by_heuristic(&self, favourites: &[Id], watch: &Watch) {
        let (solver, guesses) = (self.ranker.shared.solver, self.ranker.guesses);
        for id in favourites.iter().chain(&self.named) {
            let heuristic = if watch.is_stopped() { Heuristic::Simple } else { Heuristic::Entropy };
            let played =
                solver.play_out(guesses, heuristic, self.clues, Some(*id), &|_| (), Some(watch));
            self.enter(*id, played.lengths.total() as Cost, false, favourites.contains(id));
        }
    }

    fn value(&self, guess: Id, total: Cost, is_exact: bool) -> GuessValue {
        let is_possible = self.set.guesses().binary_search(&guess).is_ok();
        let guess = self.ranker.shared.solver.code(guess);
        GuessValue { guess, total: total.into(), is_exact, is_possible }
    }

    /// Notes a total that `id` can reach.
    fn enter(&self, id: Id, total: Cost, is_exact: bool, is_contender: bool) {
        let mut entries = self.entries();
        let mut entry = Entry { id, value: self.value(id, total, is_exact), is_contender };
        for earlier in entries.extract_if(.., |other| other.id == id) {
            entry.is_contender |= earlier.is_contender;
            entry.value.total = entry.value.total.min(earlier.value.total);
        }
        entries.push(entry);
        entries.sort_by_key(|entry| entry.value.order());
    }

    /// What `guess` must cost less than to take one of the top places.
    fn bound_for(&self, guess: Id) -> Cost {
        let entries = self.entries();
        let last = entries.iter().filter(|entry| entry.is_contender).take(self.top).last();
        last.map_or(0, |Entry { value: last, .. }| {
            let wins_a_tie = self.value(guess, last.total as Cost, true).order() < last.order();
            last.total as Cost + Cost::from(wins_a_tie)
        })
    }
}
