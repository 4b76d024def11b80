//! Branch and bound. Every function that takes a `bound` gives the exact cost if that is below
//! it, and otherwise a lower bound that is not below it.

use super::bounds::{Cost, Floors, NEVER, Turns};
use super::guesses::{Candidate, GuessFinder};
use super::position::{Labeller, Position, random_key};
use super::table::{KnownCost, Table};
use crate::kernel::Scan;
use crate::space::Solver;
use crate::traits::Id;
use crate::tree::Branch;
use crate::watch::Watch;
use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};

/// Up to this many codes, one of them is often a best guess, and that is quick to see.
const FEW_CODES: usize = 9;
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
    /// [`SHARED_FROM`], except in tests.
    pub shared_from: usize,
}

/// A search that tries only the `width` most promising guesses in each position, or all of them.
/// Only the latter proves anything.
#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub shared: &'a SharedState<'a>,
    pub width: Option<usize>,
    pub watch: &'a Watch<'a>,
}

/// A part whose cost is still open.
struct Part {
    position: Position,
    entry: Option<KnownCost>,
    floor: Cost,
}

impl Part {
    /// Takes in what is now known, and gives the rise in the part's floor.
    #[inline]
    fn raise(&mut self, entry: KnownCost) -> Cost {
        let rise = entry.cost.saturating_sub(self.floor);
        (self.entry, self.floor) = (Some(entry), self.floor + rise);
        rise
    }
}

/// The splits that have been tried in one position, up to relabelling.
type Tried = Mutex<HashSet<u128>>;

impl Search<'_> {
    fn width_for(self, codes: usize) -> Option<usize> {
        self.width.filter(|_| codes > ALWAYS_EXACT)
    }

    /// A position's key; each width and number of turns has its own.
    #[inline]
    fn key(self, position: &Position, turns: Turns) -> u128 {
        const BEYOND_THE_CODES: u64 = 1 << 40;
        let codes = position.set.len();
        let width = self.width_for(codes).unwrap_or(0) as u64;
        position.key.wrapping_add(random_key(
            BEYOND_THE_CODES + (width << 8) + u64::from(turns.for_set(codes).get()),
        ))
    }

    /// The most merit that any guess can have.
    pub fn top_merit(self) -> usize {
        self.shared.solver.scores.len() + 1
    }

    /// A best guess and its cost, if the codes are few and one of them plainly is one. If they are
    /// few and none is, they cost at least two guesses each.
    #[inline]
    fn at_a_glance(self, codes: &[Id], turns: Turns) -> Option<(Id, Cost)> {
        let count = codes.len();
        if count > FEW_CODES {
            return None;
        }
        if count <= 2 || turns.get() < 2 {
            return Some((
                codes[0],
                if count <= turns.get().into() { 2 * count as Cost - 1 } else { NEVER },
            ));
        }
        let mut nearly = None;
        for &code in codes {
            match count - self.shared.solver.count_parts(code, codes) {
                0 => return Some((code, 2 * count as Cost - 1)),
                1 if turns.get() > 2 => nearly = Some((code, 2 * count as Cost)),
                _ => {}
            }
        }
        nearly
    }

    /// Ends the search if it is to stop. If a report `is_due`, the caller is asked.
    #[inline]
    fn pause(self, is_due: bool) -> Result<(), Stopped> {
        let must_stop = if is_due { self.watch.report() } else { self.watch.is_stopped() };
        if must_stop { Err(Stopped) } else { Ok(()) }
    }

    /// What `find` makes of the guesses for `position`, unless the search stops meanwhile: a scan
    /// that was cut short has missed some.
    #[inline]
    fn scan<T>(self, position: &Position, find: impl FnOnce(Scan) -> T) -> Result<T, Stopped> {
        self.pause(false)?;
        let scan = self.shared.finder.scan(&self.shared.labeller, position);
        let found = find(Scan { watch: Some(self.watch), ..scan });
        // Scans are quick and many, so a random few of them report.
        self.pause(position.key.is_multiple_of(16)).map(|()| found)
    }

    /// What the table knows of `position`; else what one look ahead shows.
    fn entry(self, position: &Position, turns: Turns) -> Result<KnownCost, Stopped> {
        let known = self.shared.table.get(self.key(position, turns));
        known.map_or_else(|| self.survey(position, turns, self.top_merit()), Ok)
    }

    fn survey(self, position: &Position, turns: Turns, merit: usize) -> Result<KnownCost, Stopped> {
        let entry = self.scan(position, |scan| self.shared.finder.survey(scan, turns, merit))?;
        self.shared.table.put(self.key(position, turns), entry);
        Ok(entry)
    }

    /// What is known of the cost of `codes` without searching. Once the search has stopped, that
    /// may be only what their number implies.
    pub fn known_floor(self, codes: &[Id], turns: Turns) -> Cost {
        if let Some((_, cost)) = self.at_a_glance(codes, turns) {
            return cost;
        }
        let floors = Floors::new(self.top_merit(), self.shared.solver.scores.len(), turns);
        let entry = self.entry(&self.shared.labeller.position(codes), turns);
        entry.map_or(floors.of(codes.len()).min(NEVER.into()) as Cost, |entry| entry.cost)
    }

    /// The best guess for `codes` and its cost, within `bound`.
    pub fn best(self, codes: &[Id], turns: Turns, bound: Cost) -> Result<(Id, Cost), Stopped> {
        if let Some(glance) = self.at_a_glance(codes, turns) {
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
        let SharedState { finder, solver, .. } = self.shared;
        let set = &position.set;
        let merit = usize::from(entry.merit);
        let floors = Floors::new(merit, solver.scores.len(), turns.next());
        let width = self.width_for(set.len());
        let mut best = (bound, entry.guess);
        // A good guess first, so that fewer others have to be listed.
        let first = match width {
            None if set.len() > 5 * merit => {
                let best =
                    self.scan(position, |it| finder.most_promising(it, floors, entry.guess, 1))?;
                best.first().map(|it| it.guess)
            }
            None => Some(entry.guess),
            Some(_) => None,
        };
        if let Some(first) = first {
            best = best.min((self.play(set, first, turns, merit, bound, None)?, first));
        }
        if best.0 > entry.cost {
            let mut candidates = self.scan(position, |scan| match width {
                Some(width) => finder.most_promising(scan, floors, entry.guess, width),
                None => finder.all_below(scan, floors, merit, best.0),
            })?;
            candidates.retain(|candidate| Some(candidate.guess) != first);
            best = self.try_all(set, &candidates, turns, entry, best)?;
        }
        let entry = KnownCost { cost: best.0, is_exact: best.0 < bound, guess: best.1, ..entry };
        self.shared.table.put(self.key(position, turns), entry);
        Ok(entry)
    }

    /// The cost and guess of the best of `candidates`, if it beats `best`; else `best`.
    fn try_all(
        self,
        set: &[Id],
        candidates: &[Candidate],
        turns: Turns,
        entry: KnownCost,
        best: (Cost, Id),
    ) -> Result<(Cost, Id), Stopped> {
        let is_shared = set.len() >= self.shared.shared_from && candidates.len() > 1;
        let tried = is_shared.then(Tried::default);
        // The cost is in the high half, so that the least of these has the least cost.
        let joined = |cost: Cost, guess: Id| u64::from(cost) << 32 | u64::from(guess);
        let best = AtomicU64::new(joined(best.0, best.1));
        let next = AtomicUsize::new(0);
        let was_stopped = AtomicBool::new(false);
        let try_next = || {
            let index = next.fetch_add(1, Relaxed);
            let candidate = candidates.get(index)?;
            let bound = (best.load(Relaxed) >> 32) as Cost;
            if candidate.floor < bound {
                let merit = entry.merit.into();
                let play =
                    |()| self.play(set, candidate.guess, turns, merit, bound, tried.as_ref());
                match self.pause(is_shared || index % 64 == 63).and_then(play) {
                    Ok(cost) if cost < bound => {
                        best.fetch_min(joined(cost, candidate.guess), Relaxed);
                    }
                    Ok(_) => {}
                    Err(Stopped) => was_stopped.store(true, Relaxed),
                }
            }
            (bound > entry.cost && !was_stopped.load(Relaxed)).then_some(())
        };
        let work = || while try_next().is_some() {};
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

    /// The cost of `set` if `guess` is played next, within `bound`. The bounds of its parts are
    /// raised by ever dearer means, until their sum reaches `bound` or all are exact.
    pub fn play(
        self,
        set: &[Id],
        guess: Id,
        turns: Turns,
        merit: usize,
        bound: Cost,
        tried: Option<&Tried>,
    ) -> Result<Cost, Stopped> {
        let solver = self.shared.solver;
        let turns = turns.next();
        let split = solver.split(guess, set);
        let floors = Floors::new(merit, solver.scores.len(), turns);
        let mut parts = Vec::with_capacity(solver.scores.len());
        let mut total = set.len() as Cost;
        for (_, codes) in split.parts() {
            let floor = floors.of(codes.len()).min(NEVER.into()) as Cost;
            total += floor;
            parts.extend((codes.len() > 2).then_some((codes, floor)));
        }
        parts.sort_unstable_by_key(|(codes, _)| std::cmp::Reverse(codes.len()));
        let mut open = Vec::with_capacity(parts.len());
        for (codes, floor) in parts {
            if total >= bound {
                return Ok(total.min(NEVER));
            }
            total += self.look(codes, floor, turns, &mut open) - floor;
        }
        // A twin of this split is being searched, or has been, within a bound at least as high.
        if total < bound
            && tried.is_some_and(|tried| {
                tried.lock().is_ok_and(|mut tried| !tried.insert(fingerprint(total, &open)))
            })
        {
            return Ok(bound);
        }
        for part in open.iter_mut().filter(|part| part.entry.is_none()) {
            if total < bound {
                total += part.raise(self.survey(&part.position, turns, merit)?);
            }
        }
        // The small parts come first: they are quick, and leave a tighter budget for the large.
        // With no budget yet, the large come first: they are the likeliest to run out of turns.
        if bound < NEVER {
            open.reverse();
        }
        for part in &mut open {
            if let Some(entry) = part.entry.filter(|_| total < bound) {
                let budget = if bound == NEVER { NEVER } else { bound - (total - part.floor) };
                total += part.raise(self.solve(
                    &part.position,
                    KnownCost { cost: part.floor, ..entry },
                    turns,
                    budget,
                )?);
            }
        }
        Ok(total.min(NEVER))
    }

    /// Raises the `floor` of a part at a glance or from the table, and adds it to those that are
    /// `open` unless a glance has settled it.
    #[inline]
    fn look(self, codes: &[Id], mut floor: Cost, turns: Turns, open: &mut Vec<Part>) -> Cost {
        if let Some((_, cost)) = self.at_a_glance(codes, turns) {
            return cost.max(floor);
        }
        if codes.len() <= FEW_CODES {
            floor = floor.max(2 * codes.len() as Cost);
        }
        let position = self.shared.labeller.position(codes);
        let entry = self.shared.table.get(self.key(&position, turns));
        floor = entry.map_or(floor, |entry| floor.max(entry.cost));
        open.push(Part { position, entry, floor });
        floor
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

/// A number that two splits share if their open parts are twins and the rest cost the same.
fn fingerprint(total: Cost, open: &[Part]) -> u128 {
    let settled = total - open.iter().map(|part| part.floor).sum::<Cost>();
    // Keys are sums over codes, so they are mixed first, or all splits of a set would add up alike.
    let mixed = open
        .iter()
        .map(|part| part.position.key.wrapping_mul(part.position.key.rotate_left(64) | 1));
    mixed.fold(settled.into(), u128::wrapping_add)
}
