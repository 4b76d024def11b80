//! Defines a [`Search`], and how it looks up and stores what is known of a position.

use super::outermost::Outermost;
use crate::features::Id;
use crate::guesses::Guesses;
use crate::kernel::Scan;
use crate::measure::Measure;
use crate::optimal::bounds::{Choice, Cost, Floors, NEVER, Turns, floor};
use crate::optimal::candidates::GuessFinder;
use crate::optimal::obvious::FewCodes;
use crate::optimal::position::{Labeller, Position, random_key};
use crate::optimal::table::{KnownCost, Table};
use crate::space::Solver;
use crate::watch::Watch;

/// The widths of the narrow searches. A wider one would only put off the proof.
pub const WIDTHS: [usize; 7] = [3, 8, 16, 32, 64, 128, 256];
/// Up to this many codes, even a narrow search tries every guess.
const ALWAYS_EXACT: usize = 10;
/// From this many codes, a position's guesses are shared among threads, and twins are pruned.
pub const SHARED_FROM: usize = 120;

/// The search was told to stop.
pub struct Stopped;

/// What every search of one game shares.
pub struct SharedState<'a> {
    pub solver: &'a Solver,
    pub labeller: Labeller<'a>,
    pub finder: GuessFinder<'a>,
    pub few_codes: FewCodes<'a>,
    pub table: Table,
    pub outermost: Outermost,
    /// Under [`Measure::WorstCase`], the first guess that succeeds within the turns counts as the best.
    pub measure: Measure,
    /// [`SHARED_FROM`], except in tests.
    pub shared_from: usize,
}

impl<'a> SharedState<'a> {
    /// The state for a new search, whose tables take up to `memory` bytes.
    pub fn new(solver: &'a Solver, guesses: Guesses, measure: Measure, memory: usize) -> Self {
        // The rest is for what the allocator holds on to as the table grows, and for checkpoints.
        let table = Table::new(memory / 2);
        let (finder, few_codes) = (GuessFinder::new(solver, guesses), FewCodes::new(solver));
        let labeller = Labeller::new(solver);
        Self {
            solver,
            labeller,
            finder,
            few_codes,
            table,
            outermost: Outermost::default(),
            measure,
            shared_from: SHARED_FROM,
        }
    }
}

/// A search that tries only the `width` most promising guesses in each position, or all of them.
/// Only a search of all of them proves anything.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub shared: &'a SharedState<'a>,
    pub width: Option<usize>,
    pub watch: &'a Watch<'a>,
}

impl Search<'_> {
    /// The number of guesses to try on so many `codes`, or `None` for all of them.
    pub(super) fn width_for(self, codes: usize) -> Option<usize> {
        self.width.filter(|_| codes > ALWAYS_EXACT)
    }

    /// The table's key for the position with `key`; each width and number of turns has its own.
    #[inline]
    pub(super) fn key(self, key: u128, codes: usize, turns: Turns) -> u128 {
        // The seeds below this are taken by the codes' own keys.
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

    /// Gives an error if the search is to stop. If a report `is_due`, the caller's code is run first.
    #[inline]
    pub fn pause(self, is_due: bool) -> Result<(), Stopped> {
        let must_stop = if is_due { self.watch.report() } else { self.watch.is_stopped() };
        if must_stop { Err(Stopped) } else { Ok(()) }
    }

    /// What `find` makes of the guesses for `position`, unless the search stops meanwhile: a scan
    /// that was cut short has missed some.
    #[inline]
    pub(super) fn scan<T>(
        self,
        position: &Position,
        find: impl FnOnce(Scan) -> T,
    ) -> Result<T, Stopped> {
        self.pause(false)?;
        let watched = |scan: Scan| find(Scan { watch: Some(self.watch), ..scan });
        let found = self.shared.finder.scan(&self.shared.labeller, position, watched);
        // Scans are quick and many, so a random few of them report.
        self.pause(position.key.is_multiple_of(16)).map(|()| found)
    }

    /// What the table knows of `position`; else what one look ahead shows.
    pub(super) fn entry(self, position: &Position, turns: Turns) -> Result<KnownCost, Stopped> {
        let known = self.shared.table.get(self.key(position.key, position.set.len(), turns));
        known.map_or_else(|| self.survey(position, turns, self.top_merit()), Ok)
    }

    /// Looks one guess ahead in `position`, and stores the lower bound that this shows.
    pub(super) fn survey(
        self,
        position: &Position,
        turns: Turns,
        merit: usize,
    ) -> Result<KnownCost, Stopped> {
        let finder = &self.shared.finder;
        let entry = self.scan(position, |scan| match self.shared.measure {
            Measure::Total => finder.survey(scan, turns, merit),
            Measure::WorstCase => finder.survey_turns(scan, turns, merit),
        })?;
        Ok(self.remember(position, turns, entry))
    }

    /// Stores `entry` in the table, and gives it back as it was stored.
    pub(super) fn remember(
        self,
        position: &Position,
        turns: Turns,
        mut entry: KnownCost,
    ) -> KnownCost {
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
        if let Some(Choice { cost, .. }) = self.shared.few_codes.obvious_best(codes, turns) {
            return cost;
        }
        let floor = floor(codes.len(), self.top_merit(), self.shared.solver.scores.len(), turns);
        let entry = self.entry(&self.shared.labeller.position(codes), turns);
        entry.map_or(floor.min(NEVER.into()) as Cost, |entry| entry.cost)
    }
}
