//! Branch and bound. Every function that takes a `bound` gives the exact cost if that is below
//! it, and otherwise a lower bound that is not below it.

mod trial;

pub(super) use trial::Trial;

use super::bounds::{Cost, Floors, NEVER, Turns, floor};
use super::candidates::{Candidate, GuessFinder};
use super::glance::at_a_glance;
use super::position::{Labeller, Position, random_key};
use super::table::{KnownCost, Table};
use crate::guesses::Guesses;
use crate::kernel::{Panel, Scan};
use crate::measure::Measure;
use crate::space::Solver;
use crate::traits::Id;
use crate::tree::Branch;
use crate::watch::Watch;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use trial::Tried;

/// The widths of the narrow searches.
pub(super) const WIDTHS: [usize; 8] = [3, 8, 16, 32, 64, 128, 256, 512];
/// Up to this many codes, even a narrow search tries every guess.
const ALWAYS_EXACT: usize = 10;
/// From this many codes, a position's guesses are shared among threads, and twins are pruned.
pub(super) const SHARED_FROM: usize = 120;

/// The search was told to stop.
pub(super) struct Stopped;

/// What every search of one game shares.
pub(super) struct SharedState<'a> {
    pub solver: &'a Solver,
    pub labeller: Labeller<'a>,
    pub finder: GuessFinder<'a>,
    pub table: Table,
    /// For the worst case, the first guess that does within the turns counts as the best.
    pub measure: Measure,
    /// [`SHARED_FROM`], except in tests.
    pub shared_from: usize,
}

impl<'a> SharedState<'a> {
    /// With tables that take up to `memory` bytes.
    pub fn new(solver: &'a Solver, guesses: Guesses, measure: Measure, memory: usize) -> Self {
        // The rest is for what the allocator holds on to as the table grows, and for checkpoints.
        let (finder, table) =
            (GuessFinder::new(solver, guesses, memory / 8), Table::new(memory / 2));
        let labeller = Labeller::new(solver);
        Self { solver, labeller, finder, table, measure, shared_from: SHARED_FROM }
    }
}

/// A search that tries only the `width` most promising guesses in each position, or all of them.
/// Only the latter proves anything.
#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub shared: &'a SharedState<'a>,
    pub width: Option<usize>,
    pub watch: &'a Watch<'a>,
}

impl Search<'_> {
    fn width_for(self, codes: usize) -> Option<usize> {
        self.width.filter(|_| codes > ALWAYS_EXACT)
    }

    /// The table's key for the position with `key`; each width and number of turns has its own.
    #[inline]
    fn key(self, key: u128, codes: usize, turns: Turns) -> u128 {
        const BEYOND_THE_CODES: u64 = 1 << 40;
        let width = self.width_for(codes).unwrap_or(0) as u64;
        key.wrapping_add(random_key(
            BEYOND_THE_CODES + (width << 8) + u64::from(turns.for_set(codes).get()),
        ))
    }

    /// The most merit that any guess can have.
    fn top_merit(self) -> usize {
        self.shared.solver.scores.len() + 1
    }

    /// The floors for the parts of a set of which nothing is known but its number of `codes`.
    pub fn floors(self, codes: usize, turns: Turns) -> Floors {
        Floors::new(codes, self.top_merit(), self.shared.solver.scores.len(), turns)
    }

    /// Ends the search if it is to stop. If a report `is_due`, the caller is asked.
    #[inline]
    pub fn pause(self, is_due: bool) -> Result<(), Stopped> {
        let must_stop = if is_due { self.watch.report() } else { self.watch.is_stopped() };
        if must_stop { Err(Stopped) } else { Ok(()) }
    }

    /// What `find` makes of the guesses for `position`, unless the search stops meanwhile: a scan
    /// that was cut short has missed some.
    #[inline]
    fn scan<T>(self, position: &Position, find: impl FnOnce(Scan) -> T) -> Result<T, Stopped> {
        self.pause(false)?;
        let watched = |scan: Scan| find(Scan { watch: Some(self.watch), ..scan });
        let found = self.shared.finder.scan(&self.shared.labeller, position, watched);
        // Scans are quick and many, so a random few of them report.
        self.pause(position.key.is_multiple_of(16)).map(|()| found)
    }

    /// What the table knows of `position`; else what one look ahead shows.
    fn entry(self, position: &Position, turns: Turns) -> Result<KnownCost, Stopped> {
        let known = self.shared.table.get(self.key(position.key, position.set.len(), turns));
        known.map_or_else(|| self.survey(position, turns, self.top_merit()), Ok)
    }

    fn survey(self, position: &Position, turns: Turns, merit: usize) -> Result<KnownCost, Stopped> {
        let finder = &self.shared.finder;
        let entry = self.scan(position, |scan| match self.shared.measure {
            Measure::Total => finder.survey(scan, turns, merit),
            Measure::WorstCase => finder.survey_turns(scan, turns, merit),
        })?;
        Ok(self.remember(position, turns, entry))
    }

    fn remember(self, position: &Position, turns: Turns, mut entry: KnownCost) -> KnownCost {
        let codes = position.set.len();
        if entry.cost == NEVER {
            entry.guess = codes as Id - 1;
        }
        self.shared.table.put(self.key(position.key, codes, turns), entry);
        entry
    }

    /// What is known of the cost of `codes` without searching. Once the search has stopped, that
    /// may be only what their number implies.
    pub fn known_floor(self, codes: &[Id], turns: Turns) -> Cost {
        if let Some((_, cost)) = at_a_glance(self.shared.solver, codes, turns) {
            return cost;
        }
        let floor = floor(codes.len(), self.top_merit(), self.shared.solver.scores.len(), turns);
        let entry = self.entry(&self.shared.labeller.position(codes), turns);
        entry.map_or(floor.min(NEVER.into()) as Cost, |entry| entry.cost)
    }

    /// The best guess for `codes` and its cost, within `bound`.
    pub fn best(self, codes: &[Id], turns: Turns, bound: Cost) -> Result<(Id, Cost), Stopped> {
        if let Some(glance) = at_a_glance(self.shared.solver, codes, turns) {
            return Ok(glance);
        }
        let position = self.shared.labeller.position(codes);
        let entry = self.solve(&position, self.entry(&position, turns)?, turns, bound)?;
        Ok((self.shared.labeller.restore(&position, entry.guess), entry.cost))
    }

    /// Improves `entry` until it is exact or reaches `bound`.
    fn solve(
        self,
        position: &Position,
        entry: KnownCost,
        turns: Turns,
        bound: Cost,
    ) -> Result<KnownCost, Stopped> {
        if entry.is_exact || entry.cost >= bound {
            return Ok(entry);
        }
        let SharedState { finder, solver, labeller, .. } = self.shared;
        let (set, codes) = (&solver.panel(position.set.clone()), position.set.len());
        let floors = &Floors::new(codes, entry.merit.into(), solver.scores.len(), turns);
        let width = self.width_for(codes);
        let mut best = (bound, entry.guess);
        // A good guess first, so that fewer others have to be listed. Where the bound is near the
        // floor none is likely to beat it, and choosing one with care is wasted.
        let is_for_total = self.shared.measure == Measure::Total;
        let is_worth_care = !is_for_total
            || (codes > 5 * floors.merit && (bound - entry.cost) as usize > codes / 10);
        let first = match width {
            None if is_worth_care => {
                let best =
                    self.scan(position, |it| finder.most_promising(it, floors, entry.guess, 1))?;
                best.first().map(|it| it.guess)
            }
            None => Some(entry.guess),
            Some(_) => None,
        };
        if let Some(first) = first {
            best = best.min((Trial::new(self, set, floors).cost(first, bound, None)?, first));
        }
        let enough = if is_for_total { entry.cost } else { NEVER - 1 };
        if best.0 > enough {
            let mut candidates = self.scan(position, |scan| match width {
                Some(width) => finder.most_promising(scan, floors, entry.guess, width),
                None => {
                    let mirrors = &labeller.mirrors(position);
                    finder.all_below(Scan { mirrors, ..scan }, floors, best.0)
                }
            })?;
            candidates.retain(|candidate| Some(candidate.guess) != first);
            best = self.try_all(set, floors, &candidates, enough, best)?;
        }
        let entry = KnownCost { cost: best.0, is_exact: best.0 < bound, guess: best.1, ..entry };
        Ok(self.remember(position, turns, entry))
    }

    /// The cost and guess of the best of `candidates`, if it beats `best`; else `best`. A cost as
    /// low as `enough` ends the search.
    fn try_all(
        self,
        set: &Panel,
        floors: &Floors,
        candidates: &[Candidate],
        enough: Cost,
        best: (Cost, Id),
    ) -> Result<(Cost, Id), Stopped> {
        let is_shared = set.guesses().len() >= self.shared.shared_from && candidates.len() > 1;
        let tried = is_shared.then(Tried::default);
        // The cost is in the high half, so that the least of these has the least cost.
        let joined = |cost: Cost, guess: Id| u64::from(cost) << 32 | u64::from(guess);
        let best = AtomicU64::new(joined(best.0, best.1));
        let next = AtomicUsize::new(0);
        let was_stopped = AtomicBool::new(false);
        let try_next = |trial: &mut Trial| {
            let index = next.fetch_add(1, Relaxed);
            let candidate = candidates.get(index)?;
            let bound = (best.load(Relaxed) >> 32) as Cost;
            if candidate.floor < bound {
                let play = |()| trial.cost(candidate.guess, bound, tried.as_ref());
                match self.pause(is_shared || index % 64 == 63).and_then(play) {
                    Ok(cost) if cost < bound => {
                        best.fetch_min(joined(cost, candidate.guess), Relaxed);
                    }
                    Ok(_) => {}
                    Err(Stopped) => was_stopped.store(true, Relaxed),
                }
            }
            (bound > enough && !was_stopped.load(Relaxed)).then_some(())
        };
        let work = || {
            let trial = &mut Trial::new(self, set, floors);
            while try_next(trial).is_some() {}
        };
        let helpers =
            if is_shared { rayon::current_num_threads().min(candidates.len()) - 1 } else { 0 };
        if helpers == 0 {
            work();
        } else {
            rayon::in_place_scope(|scope| {
                (0..helpers).for_each(|_| scope.spawn(|_| work()));
                work();
            });
        }
        let best = best.into_inner();
        if was_stopped.into_inner() { Err(Stopped) } else { Ok(((best >> 32) as Cost, best as Id)) }
    }

    /// The cost of `set` if `guess` is played next, within `bound`.
    pub fn play(self, set: &[Id], guess: Id, turns: Turns, bound: Cost) -> Result<Cost, Stopped> {
        let (panel, floors) = (self.shared.solver.panel(set.into()), self.floors(set.len(), turns));
        Trial::new(self, &panel, &floors).cost(guess, bound, None)
    }

    /// Adds the best strategy for `set` to `branch`, opening with `guess` on `turn`.
    pub fn grow(
        self,
        set: &[Id],
        guess: Id,
        turns: Turns,
        turn: usize,
        branch: &mut Branch,
    ) -> Result<(), Stopped> {
        let solver = self.shared.solver;
        let split = solver.split(guess, set);
        let node = branch.open(solver.code(guess), split.wins().then_some(turn));
        split.parts().try_for_each(|(score, codes)| {
            let (next, _) = self.best(codes, turns.next(), NEVER)?;
            branch.under(node, solver.scores[score], |branch| {
                self.grow(codes, next, turns.next(), turn + 1, branch)
            })
        })
    }
}
