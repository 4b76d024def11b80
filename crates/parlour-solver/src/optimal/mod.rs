//! The strategy with the least total, and the proof that there is none better.
//!
//! Narrow searches come first, each wider than the last, so that there is always a good strategy
//! to show. The last search tries everything that its bounds cannot rule out.

mod bounds;
mod checkpoint;
mod glance;
mod guesses;
mod position;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod verdict;

pub use verdict::{Goal, Verdict};

use crate::heuristic::Heuristic;
use crate::space::Solver;
use crate::traits::Id;
use crate::tree::{Branch, Solution};
use crate::watch::Watch;
use bounds::{Cost, NEVER, Turns};
use parlour_games::Invalid;
use search::{Search, SharedState, Stopped};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The widths of the narrow searches.
const WIDTHS: [usize; 8] = [3, 8, 16, 32, 64, 128, 256, 512];
/// Up to this many codes a proof is within reach, so only the first narrow search is made.
const PROVABLE: usize = 12_000;

/// Up to this many codes times guesses, a heuristic plays every code in a moment.
const QUICK_SCORINGS: u64 = 200_000_000;

/// How far the search has got.
#[derive(Clone, Default)]
struct Progress {
    best: Option<Solution>,
    /// The narrow searches that are done with.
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
    /// If the game is too large, no code fits the clues, or the opening is no code of it.
    pub fn new(solver: &'a Solver, goal: Goal, memory: usize) -> Result<Self, Invalid> {
        Self::check_size(solver.size)?;
        let set = solver.fitting(&goal.clues);
        if set.is_empty() {
            return Err(Invalid::new("no code fits the clues"));
        }
        let openings = match goal.first {
            Some(first) => vec![first],
            None if goal.clues.is_empty() => solver.openings(),
            None => Vec::new(),
        };
        let openings =
            openings.into_iter().map(|guess| solver.id(guess)).collect::<Result<_, _>>()?;
        // The rest is for what the allocator holds on to as the table grows, and for checkpoints.
        let finder = guesses::GuessFinder::new(solver, memory / 8);
        let table = table::Table::new(memory / 2);
        let shared = SharedState {
            solver,
            labeller: position::Labeller::new(solver),
            finder,
            table,
            shared_from: search::SHARED_FROM,
        };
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
        // Without repeats the tables are still as long as with them.
        match ((size.symbols() as u64).pow(size.pegs() as u32), size.count(), Self::MOST_CODES) {
            (_, count, most) if count > most => Err(Invalid::new(format!(
                "{size} has {count} codes; the limit for an optimal search is {most}"
            ))),
            (numerals, ..) if numerals > Solver::MOST_CODES => {
                Err(Invalid::new(format!("{size} is past the limit for an optimal search")))
            }
            _ => Ok(()),
        }
    }

    /// Makes [`Optimizer::run`] return at once with the best whole strategy that it has. If it
    /// has none yet, it finishes one hastily.
    pub fn stop(&self) {
        self.stop.store(true, Relaxed);
    }

    /// The total of the best strategy so far.
    pub fn best_total(&self) -> Option<u64> {
        self.progress().best.as_ref().map(|best| best.lengths.total())
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn turns(&self) -> Turns {
        Turns::new(self.goal.max_turns)
    }

    /// The total to beat.
    fn bound(&self) -> Cost {
        self.best_total().map_or(NEVER, |total| total as Cost)
    }

    /// Keeps `solution` if it is within the turns and the best so far.
    fn offer(&self, solution: Solution) {
        if solution.lengths.longest() <= self.turns().get().into()
            && solution.lengths.total() < self.bound().into()
        {
            self.progress().best = Some(solution);
        }
    }

    /// Searches until the best strategy is proven, or until it is stopped.
    pub fn run(&self) -> Verdict {
        self.search(&Watch { stop: &self.stop, callback: &|| () })
    }

    /// As [`Optimizer::run`], with no need for a second thread to watch it. `on_progress` is given
    /// the best total so far, many times a second, and may take a checkpoint or stop the search.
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
        on_progress: impl FnMut(Option<u64>) -> ControlFlow<()> + Send,
    ) -> Verdict {
        let on_progress = Mutex::new(on_progress);
        // While one thread reports, the others go on searching.
        let callback = || {
            if on_progress.try_lock().is_ok_and(|mut report| report(self.best_total()).is_break()) {
                self.stop();
            }
        };
        self.search(&Watch { stop: &self.stop, callback: &callback })
    }

    fn search(&self, watch: &Watch) -> Verdict {
        // In a small game the first strategy and the first bounds come at once, stopped or not.
        let never = Watch { stop: &AtomicBool::new(false), callback: &|| () };
        let scorings = self.set.len() as u64 * self.shared.solver.size.count();
        let at_first = if scorings <= QUICK_SCORINGS { &never } else { watch };
        let forced = self.goal.first.and(self.openings.first().copied());
        let (solver, clues) = (self.shared.solver, &self.goal.clues);
        self.offer(solver.play_out(Heuristic::Entropy, clues, forced, &|_| (), Some(at_first)));
        let proof = Search { shared: &self.shared, width: None, watch };
        let bounds = Search { watch: at_first, ..proof };
        // A large game has no time for bounds once it is stopped, so they come first.
        let first_floor = if scorings <= QUICK_SCORINGS { 0 } else { self.known_floor(bounds) };
        let floor = match self.widen(proof).and_then(|()| self.prove(proof)) {
            Ok(()) => self.bound(),
            Err(Stopped) => self.known_floor(bounds).max(first_floor).min(self.bound()),
        };
        Verdict {
            best: self.progress().best.clone(),
            lower_bound: (floor < NEVER).then_some(floor.into()),
        }
    }

    /// The cost of each opening, or of the free choice, within `bound`; keeps what is better.
    fn try_opening(
        &self,
        search: Search,
        opening: Option<Id>,
        bound: Cost,
    ) -> Result<Cost, Stopped> {
        let (guess, cost) = match opening {
            _ if self.turns().get() == 0 => return Ok(NEVER),
            Some(guess) => (guess, search.play(&self.set, guess, self.turns(), bound)?),
            None => search.best(&self.set, self.turns(), bound)?,
        };
        if cost < bound.min(self.bound()) {
            let mut branch = Branch::default();
            search.grow(&self.set, guess, self.turns(), 1, &mut branch)?;
            self.offer(branch.into());
        }
        Ok(cost)
    }

    /// The openings, that of the best strategy first and then the more even before the less.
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

    /// Makes ever wider searches for as long as they gain something.
    fn widen(&self, proof: Search) -> Result<(), Stopped> {
        let rounds = if self.set.len() <= PROVABLE { 1 } else { WIDTHS.len() };
        let next_width = || WIDTHS[..rounds].get(self.progress().round).copied();
        while let Some(width) = next_width() {
            let search = Search { width: Some(width), ..proof };
            let before = self.bound();
            for opening in self.openings_in_order() {
                if opening.is_some_and(|guess| self.progress().dropped.contains(&guess)) {
                    continue;
                }
                // An opening that falls this far behind is not going to catch up.
                let margin = if rounds == 1 { 0 } else { self.bound() / (250 * width as Cost) };
                let cost =
                    self.try_opening(search, opening, (self.bound() + margin + 1).min(NEVER))?;
                if cost > self.bound() + margin {
                    self.progress().dropped.extend(opening);
                }
            }
            let has_stalled = before != NEVER && self.bound() == before;
            let mut progress = self.progress();
            progress.round = if has_stalled { WIDTHS.len() } else { progress.round + 1 };
        }
        Ok(())
    }

    fn prove(&self, proof: Search) -> Result<(), Stopped> {
        self.openings_in_order()
            .into_iter()
            .try_for_each(|opening| self.try_opening(proof, opening, self.bound()).map(drop))
    }

    /// The least total that is not yet ruled out.
    fn known_floor(&self, proof: Search) -> Cost {
        let after = |&guess: &Id| {
            let split = self.shared.solver.split(guess, &self.set);
            self.set.len() as Cost
                + split
                    .parts()
                    .map(|(_, codes)| proof.known_floor(codes, self.turns().next()))
                    .sum::<Cost>()
        };
        self.openings
            .iter()
            .map(after)
            .min()
            .unwrap_or_else(|| proof.known_floor(&self.set, self.turns()))
            .min(NEVER)
    }
}
