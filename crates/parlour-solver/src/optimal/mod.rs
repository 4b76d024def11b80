//! Finds the best strategy, and proves that there is none better.
//!
//! A *position* is the set of codes that are still possible. Its *cost* is the least total of
//! guesses that finds them all, and a *floor* is a lower bound on that cost. A *narrow* search
//! tries only the most promising guesses in each position, so it finds good strategies quickly but
//! proves nothing. `docs/optimal.md` shows why the pruning is sound.

mod bounds;
mod candidates;
mod certify;
mod checkpoint;
mod obvious;
mod position;
mod ranker;
mod search;
mod shortest;
mod stage;
mod standing;
mod table;
#[cfg(test)]
mod tests;
mod total;
mod verdict;
mod worst_case;

pub use certify::{Certifying, NoCertificate};
pub use ranker::{GuessValue, Ranked, Ranker};
pub use search::Trying;
pub use stage::Stage;
pub use standing::{Opening, Standing};
pub use verdict::{Goal, Verdict};

use crate::features::Id;
use crate::heuristic::Heuristic;
use crate::measure::Measure;
use crate::space::Solver;
use crate::tree::{Branch, Solution};
use crate::watch::Watch;
use bounds::{Choice, Cost, NEVER, Turns};
use parlour_games::Invalid;
use search::{Search, SharedState, Stopped};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Up to this many codes times guesses, a heuristic plays every code in a moment.
const QUICK_SCORINGS: u64 = 200_000_000;

/// How far the search has got.
#[derive(Clone, Default)]
struct Progress {
    stage: Stage,
    best: Option<Solution>,
    /// The number of narrow searches that are finished.
    round: usize,
    /// The openings that the narrow searches have given up on.
    dropped: Vec<Id>,
}

/// A search for an optimal strategy. A callback or another thread may watch it, save it and stop it.
///
/// ```
/// use parlour_games::mastermind::Size;
/// use parlour_solver::{Goal, Kernel, Optimizer, Solver};
///
/// let solver = Solver::new(Size::new(4, 6, true)?, Kernel::best())?;
/// let verdict = Optimizer::new(&solver, Goal::default(), 100_000_000)?.run();
/// assert_eq!((verdict.lower_bound, verdict.is_proven()), (Some(5625), true));
/// # Ok::<(), parlour_games::Invalid>(())
/// ```
pub struct Optimizer<'a> {
    shared: SharedState<'a>,
    goal: Goal,
    /// The codes that fit the goal's clues.
    set: Vec<Id>,
    /// The guesses to open with, or none if the search is to choose.
    openings: Vec<Id>,
    memory: usize,
    progress: Mutex<Progress>,
    stop: AtomicBool,
}

impl<'a> Optimizer<'a> {
    /// The largest game: 6 pegs and 8 symbols.
    pub const MOST_CODES: u64 = 1 << 18;

    /// A search whose tables take up to `memory` bytes. When they are full they forget, which
    /// costs time and never the answer.
    ///
    /// # Errors
    /// If the game is too large, no code fits the clues, or the opening is not allowed.
    pub fn new(solver: &'a Solver, goal: Goal, memory: usize) -> Result<Self, Invalid> {
        Self::check_size(solver.size)?;
        let set = solver.some_fitting(&goal.clues)?;
        let openings = match goal.first {
            Some(first) => vec![first],
            None if goal.clues.is_empty() => solver.openings(),
            None => Vec::new(),
        };
        let allowed = |guess| solver.allowed(goal.guesses, guess, &goal.clues);
        let openings = openings.into_iter().map(allowed).collect::<Result<_, _>>()?;
        let shared = SharedState::new(solver, goal.guesses, goal.measure, memory);
        Ok(Self {
            shared,
            goal,
            set,
            openings,
            memory,
            progress: Mutex::default(),
            stop: false.into(),
        })
    }

    /// Refuses a game that is past the limit.
    ///
    /// # Errors
    /// If it has more than [`Optimizer::MOST_CODES`] codes, or too many symbols for its pegs.
    pub fn check_size(size: parlour_games::mastermind::Size) -> Result<(), Invalid> {
        let (count, most) = (size.count(), Self::MOST_CODES);
        if count > most {
            return Err(Invalid::new(format!(
                "{size} has {count} codes; the limit for an optimal search is {most}"
            )));
        }
        // Without repeats the tables are still as long as with them.
        if (size.symbols() as u64).pow(size.pegs() as u32) > Solver::MOST_CODES {
            return Err(Invalid::new(format!("{size} is past the limit for an optimal search")));
        }
        Ok(())
    }

    /// Makes [`Optimizer::run`] return at once with the best whole strategy that it has. If it
    /// has none yet, it finishes one hastily.
    pub fn stop(&self) {
        self.stop.store(true, Relaxed);
    }

    /// Whether the search has been told to stop.
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    /// The total of the best strategy so far.
    pub fn best_total(&self) -> Option<u64> {
        self.progress().best.as_ref().map(|best| best.lengths.total())
    }

    /// The best strategy so far, and the bound that is known so far.
    ///
    /// ```
    /// use parlour_games::mastermind::Size;
    /// use parlour_solver::{Goal, Kernel, Optimizer, Solver};
    ///
    /// let solver = Solver::new(Size::new(4, 6, true)?, Kernel::best())?;
    /// let optimizer = Optimizer::new(&solver, Goal::default(), 100_000_000)?;
    /// optimizer.run_with(|_| {
    ///     let so_far = optimizer.so_far();
    ///     assert!(so_far.lower_bound.is_some_and(|bound| bound <= 5625));
    ///     assert!(so_far.upper_bound().is_none_or(|total| total >= 5625));
    ///     std::ops::ControlFlow::Continue(())
    /// });
    /// # Ok::<(), parlour_games::Invalid>(())
    /// ```
    pub fn so_far(&self) -> Verdict {
        let lower_bound = self.floor().into_iter().chain(self.best_figure()).min();
        Verdict { best: self.progress().best.clone(), lower_bound, measure: self.goal.measure }
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn turns(&self) -> Turns {
        Turns::new(self.goal.max_turns)
    }

    /// What the best strategy so far has by the goal's measure.
    fn best_figure(&self) -> Option<u64> {
        self.progress().best.as_ref().map(|best| self.goal.measure.of(&best.lengths))
    }

    /// The least total that the goal's bound makes of no interest.
    fn past_the_bound(&self) -> Option<u64> {
        let bound = self.goal.bound.filter(|_| self.goal.measure == Measure::Total);
        bound.map(|bound| bound.saturating_add(1))
    }

    /// Keeps `solution` if it is within the turns and the best so far.
    fn offer(&self, solution: Solution) {
        if solution.lengths.longest() <= self.turns().get().into()
            && self.best_figure().is_none_or(|best| self.goal.measure.of(&solution.lengths) < best)
        {
            self.progress().best = Some(solution);
        }
    }

    /// Searches until the best strategy is proven, or until it is stopped.
    pub fn run(&self) -> Verdict {
        self.search(&Watch { stop: &self.stop, callback: &|| () })
    }

    /// As [`Optimizer::run`], with no need for a second thread to watch it. `on_progress` is given
    /// the best total or worst case so far, many times a second, and may take a checkpoint or stop the search.
    ///
    /// ```
    /// use parlour_games::mastermind::Size;
    /// use parlour_solver::{Goal, Kernel, Optimizer, Solver};
    /// use std::ops::ControlFlow::{Break, Continue};
    ///
    /// let solver = Solver::new(Size::new(4, 10, true)?, Kernel::best())?;
    /// let verdict = Optimizer::new(&solver, Goal::default(), 100_000_000)?
    ///     .run_with(|best| if best.is_some() { Break(()) } else { Continue(()) });
    /// assert!(verdict.best.is_some() && !verdict.is_proven());
    /// # Ok::<(), parlour_games::Invalid>(())
    /// ```
    pub fn run_with(
        &self,
        mut on_progress: impl FnMut(Option<u64>) -> ControlFlow<()> + Send,
    ) -> Verdict {
        Watch::over(&self.stop, || on_progress(self.best_figure()), |watch| self.search(watch))
    }

    /// Finds a first strategy by a heuristic, and then improves and proves it until `watch` stops it.
    fn search(&self, watch: &Watch) -> Verdict {
        // In a small game the first strategy and bounds take only a moment, so a stop is ignored
        // until they are done.
        let never = Watch { stop: &AtomicBool::new(false), callback: &|| () };
        let scorings = self.set.len() as u64 * self.shared.solver.size.count();
        let at_first = if scorings <= QUICK_SCORINGS { &never } else { watch };
        let forced = self.goal.first.and(self.openings.first().copied());
        let Goal { ref clues, guesses, measure, .. } = self.goal;
        let heuristic =
            if measure == Measure::Total { Heuristic::Entropy } else { Heuristic::Knuth };
        let solver = self.shared.solver;
        self.offer(solver.play_out(guesses, heuristic, clues, forced, &|_| (), Some(at_first)));
        let proof = Search { shared: &self.shared, width: None, watch };
        let bounds = Search { watch: at_first, ..proof };
        // In a large game there is no time to work out a bound after a stop, so that is done now.
        let first_bound =
            if scorings <= QUICK_SCORINGS { Some(0) } else { self.lower_bound(bounds) };
        self.progress().stage = Stage::NarrowSearch;
        let proven = match measure {
            Measure::Total => self.least_total(proof),
            Measure::WorstCase => self.least_worst_case(proof),
        };
        let lower_bound = proven.unwrap_or_else(|Stopped| {
            let known =
                self.lower_bound(bounds).zip(first_bound).map(|(last, first)| last.max(first));
            known.into_iter().chain(self.best_figure()).min()
        });
        Verdict { best: self.progress().best.clone(), lower_bound, measure }
    }

    /// The cost within `bound` of `opening`, or of the best guess if that is `None`. If it is below
    /// the bound, the strategy is built and [offered](Self::offer).
    fn try_opening(
        &self,
        search: Search,
        opening: Option<Id>,
        turns: Turns,
        bound: Cost,
    ) -> Result<Cost, Stopped> {
        let (cost, solution) = self.solve_opening(search, opening, turns, bound)?;
        if let Some(solution) = solution {
            self.offer(solution);
        }
        Ok(cost)
    }

    /// As [`Optimizer::try_opening`], but the strategy is given and not offered.
    fn solve_opening(
        &self,
        search: Search,
        opening: Option<Id>,
        turns: Turns,
        bound: Cost,
    ) -> Result<(Cost, Option<Solution>), Stopped> {
        if turns.get() == 0 {
            return Ok((NEVER, None));
        }
        let Choice { guess, cost } = match opening {
            Some(guess) => Choice { guess, cost: search.play(&self.set, guess, turns, bound)? },
            None => search.best(&self.set, turns, bound)?,
        };
        if cost >= bound {
            return Ok((cost, None));
        }
        let mut branch = Branch::default();
        search.grow(&self.set, guess, turns, 1, &mut branch)?;
        Ok((cost, Some(branch.into())))
    }

    /// The openings to try: the best strategy's first, and then by how evenly they split the codes.
    /// A single `None` means that the search is to choose.
    fn openings_in_order(&self) -> Vec<Option<Id>> {
        let solver = self.shared.solver;
        let best = self.progress().best.as_ref().map(|best| best.tree.first());
        let unevenness = |guess: Id| {
            solver.sizes(guess, &self.set).iter().map(|&size| u64::from(size).pow(2)).sum::<u64>()
        };
        let mut openings = self.openings.clone();
        openings.sort_by_cached_key(|&guess| (Some(solver.code(guess)) != best, unevenness(guess)));
        if openings.is_empty() { vec![None] } else { openings.into_iter().map(Some).collect() }
    }

    /// The least total within `turns` that is not yet ruled out.
    fn known_floor(&self, proof: Search, turns: Turns) -> Cost {
        let least = self.openings.iter().map(|&guess| self.floor_after(proof, guess, turns)).min();
        least.unwrap_or_else(|| proof.known_floor(&self.set, turns)).min(NEVER)
    }

    /// As [`Optimizer::known_floor`], for the strategies that open with `guess`.
    fn floor_after(&self, proof: Search, guess: Id, turns: Turns) -> Cost {
        let split = self.shared.solver.split(guess, &self.set);
        let parts = split.parts().map(|(_, codes)| proof.known_floor(codes, turns.next()));
        self.set.len() as Cost + parts.sum::<Cost>()
    }

    /// The lower bound that is known without searching further, unless that shows that there is no strategy.
    pub(crate) fn floor(&self) -> Option<u64> {
        let watch = &Watch { stop: &AtomicBool::new(false), callback: &|| () };
        self.lower_bound(Search { shared: &self.shared, width: None, watch })
    }

    /// The least figure by the goal's measure that is not yet ruled out, or `None` if every one is.
    fn lower_bound(&self, proof: Search) -> Option<u64> {
        self.least_figure(|turns| self.known_floor(proof, turns))
    }

    /// The least figure by the goal's measure that is left open by the `floor` for each limit on turns.
    fn least_figure(&self, floor: impl Fn(Turns) -> Cost) -> Option<u64> {
        let is_open = |turns: &u8| floor(Turns::new(Some(*turns))) < NEVER;
        match self.goal.measure {
            Measure::Total => Some(floor(self.turns())).filter(|&floor| floor < NEVER),
            Measure::WorstCase => (1..=self.turns().get()).find(is_open).map(Cost::from),
        }
        .map(u64::from)
    }
}
