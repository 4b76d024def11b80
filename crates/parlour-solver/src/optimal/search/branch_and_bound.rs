//! Runs the branch and bound. A [`Search`] tries each guess of a position with a [`Trial`], which
//! in turn searches each part that the guess makes.
//!
//! Every function that takes a `bound` gives the exact cost if that is below it, and otherwise a
//! lower bound that is not below it. The comments call this the cost *within* the bound.

use super::outermost::Trying;
use super::quick_bounds::{Part, floor_of_guess};
use super::state::{Search, SharedState, Stopped};
use crate::features::Id;
use crate::kernel::{Panel, Partition, Scan};
use crate::measure::Measure;
use crate::optimal::bounds::{Choice, Cost, Floors, NEVER, Turns, share_weight};
use crate::optimal::candidates::Candidate;
use crate::optimal::obvious::FEW_CODES;
use crate::optimal::position::Position;
use crate::optimal::table::KnownCost;
use crate::tree::Branch;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};

impl Search<'_> {
    /// The best guess for `codes` and its cost, within `bound`.
    pub fn best(self, codes: &[Id], turns: Turns, bound: Cost) -> Result<Choice, Stopped> {
        if let Some(choice) = self.shared.few_codes.obvious_best(codes, turns) {
            return Ok(choice);
        }
        let position = self.shared.labeller.position(codes);
        let entry = self.solve(&position, self.entry(&position, turns)?, turns, bound)?;
        Ok(Choice { guess: self.shared.labeller.restore(&position, entry.guess), cost: entry.cost })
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
        let mut best = Choice { cost: bound, guess: entry.guess };
        // A good guess is tried first, so that fewer others have to be listed. Where the bound is
        // near the floor no guess is likely to beat it, so choosing one with care would be wasted.
        let is_for_total = self.shared.measure == Measure::Total;
        let is_worth_care = !is_for_total
            || (codes > 5 * floors.merit && (bound - entry.cost) as usize > codes / 10);
        let first = match width {
            None if is_worth_care => {
                let best = self
                    .scan(position, |scan| finder.most_promising(scan, floors, entry.guess, 1))?;
                best.first().map(|candidate| candidate.guess)
            }
            None => Some(entry.guess),
            Some(_) => None,
        };
        if let Some(first) = first {
            let cost = Trial::new(self, set, floors).cost(first, bound, None)?;
            best = best.min(Choice { cost, guess: first });
        }
        let enough = if is_for_total { entry.cost } else { NEVER - 1 };
        if best.cost > enough {
            let mut candidates = self.scan(position, |scan| match width {
                Some(width) => finder.most_promising(scan, floors, entry.guess, width),
                None => {
                    let mirrors = &labeller.mirrors(position);
                    finder.all_below(Scan { mirrors, ..scan }, floors, best.cost)
                }
            })?;
            candidates.retain(|candidate| Some(candidate.guess) != first);
            best = self.try_all(set, floors, &candidates, enough, best)?;
        }
        let entry =
            KnownCost { cost: best.cost, is_exact: best.cost < bound, guess: best.guess, ..entry };
        Ok(self.remember(position, turns, entry))
    }

    /// The best of `candidates` if it beats `best`, and else `best`. A cost as low as `enough` ends
    /// the search.
    fn try_all(
        self,
        set: &Panel,
        floors: &Floors,
        candidates: &[Candidate],
        enough: Cost,
        best: Choice,
    ) -> Result<Choice, Stopped> {
        let codes = set.guesses().len();
        let is_shared = codes >= self.shared.shared_from && candidates.len() > 1;
        let tried = is_shared.then(Tried::default);
        // The cost is in the high half, so that the least of these has the least cost.
        let joined = |cost: Cost, guess: Id| u64::from(cost) << 32 | u64::from(guess);
        let best = AtomicU64::new(joined(best.cost, best.guess));
        let next = AtomicUsize::new(0);
        let was_stopped = AtomicBool::new(false);
        // This tries the next candidate that no thread has taken, and says whether to go on.
        let try_next = |trial: &mut Trial| {
            let index = next.fetch_add(1, Relaxed);
            let Some(candidate) = candidates.get(index) else { return false };
            let bound = (best.load(Relaxed) >> 32) as Cost;
            if candidate.floor < bound {
                if is_shared {
                    self.shared.outermost.note(Trying {
                        codes,
                        guess: index + 1,
                        guesses: candidates.len(),
                    });
                }
                let play = |()| trial.cost(candidate.guess, bound, tried.as_ref());
                match self.pause(is_shared || index % 64 == 63).and_then(play) {
                    Ok(cost) if cost < bound => {
                        best.fetch_min(joined(cost, candidate.guess), Relaxed);
                    }
                    Ok(_) => {}
                    Err(Stopped) => was_stopped.store(true, Relaxed),
                }
            }
            bound > enough && !was_stopped.load(Relaxed)
        };
        let work = || {
            let trial = &mut Trial::new(self, set, floors);
            while try_next(trial) {}
        };
        let helpers =
            if is_shared { rayon::current_num_threads().min(candidates.len()) - 1 } else { 0 };
        if helpers == 0 {
            work();
        } else {
            rayon::in_place_scope(|scope| {
                for _ in 0..helpers {
                    scope.spawn(|_| work());
                }
                work();
            });
        }
        let best = best.into_inner();
        if was_stopped.into_inner() {
            return Err(Stopped);
        }
        if is_shared {
            self.shared.outermost.finish(codes);
        }
        Ok(Choice { cost: (best >> 32) as Cost, guess: best as Id })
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
            let next = self.best(codes, turns.next(), NEVER)?.guess;
            branch.under(node, solver.scores[score], |branch| {
                self.grow(codes, next, turns.next(), turn + 1, branch)
            })
        })
    }
}

/// The splits that have been tried in one position, up to relabelling.
pub type Tried = Mutex<HashSet<u128>>;

/// Works out the cost of one guess after another on one set. Each thread has its own.
///
/// The floors of a guess's parts are raised by ever more expensive means, until their sum reaches
/// the bound to beat or all of them are exact.
pub struct Trial<'a> {
    search: Search<'a>,
    partition: Partition<'a>,
    floors: &'a Floors,
    /// The open parts of the latest guess, and its cost as far as that is known.
    open: Vec<Part>,
    total: Cost,
}

impl<'a> Trial<'a> {
    /// A trial of the codes of `set`, whose parts have these `floors`.
    pub fn new(search: Search<'a>, set: &'a Panel, floors: &'a Floors) -> Self {
        let partition = search.shared.solver.partition(set);
        Self { search, partition, floors, open: Vec::new(), total: 0 }
    }

    /// The cost of the set if `guess` is played next, within `bound`. A guess whose split is among
    /// those already `tried` is not searched, and gives the bound.
    pub fn cost(&mut self, guess: Id, bound: Cost, tried: Option<&Tried>) -> Result<Cost, Stopped> {
        self.partition.split(guess);
        self.open.clear();
        self.total = floor_of_guess(
            self.search.shared,
            &mut self.partition,
            self.floors,
            bound,
            &mut self.open,
        );
        self.look_up(bound);
        if self.total < bound {
            // A twin of this split is being searched, or has been, within a bound at least as high.
            let is_new = |tried: &Tried| {
                tried.lock().is_ok_and(|mut tried| tried.insert(self.fingerprint()))
            };
            if !tried.is_none_or(is_new) {
                return Ok(bound);
            }
            self.survey(bound)?;
        }
        if self.total < bound {
            self.solve(bound)?;
        }
        Ok(self.total.min(NEVER))
    }

    /// A number that two guesses share if, score by score, their parts are the same up to
    /// relabelling. Tiny parts are all much alike, so a guess that makes no others has none.
    pub fn kind(&mut self, guess: Id) -> Option<u128> {
        let sizes = self.partition.split(guess);
        let (scores, is_tiny) = (sizes.len(), sizes.iter().all(|&size| size as usize <= FEW_CODES));
        let labeller = &self.search.shared.labeller;
        let add = |kind: u128, score| {
            mixed(kind).wrapping_add(labeller.key_of(self.partition.part(score)))
        };
        (!is_tiny).then(|| (0..scores).fold(1, add))
    }

    fn turns(&self) -> Turns {
        self.floors.turns
    }

    /// Asks the table about the parts, the largest first.
    #[inline]
    fn look_up(&mut self, bound: Cost) {
        let (shared, turns) = (self.search.shared, self.turns());
        for part in &mut self.open {
            if self.total >= bound {
                return;
            }
            part.key = shared.labeller.key_of(self.partition.part(part.score));
            part.known = shared.table.get(self.search.key(part.key, part.size, turns));
            self.total += part.raise_to(part.known.map_or(0, |known| known.cost));
        }
    }

    /// Looks one guess ahead in the parts that the table does not know.
    fn survey(&mut self, bound: Cost) -> Result<(), Stopped> {
        // A part with about as many codes as a guess has parts gains most for the work. With no
        // bound only a lack of turns can count, and the large parts are the likeliest to show it.
        if bound < NEVER {
            let best = 4 * self.floors.merit / 5;
            self.open.sort_by_key(|part| {
                if part.size < best { 3 * (best - part.size) } else { part.size - best }
            });
        }
        for index in 0..self.open.len() {
            if self.total < bound && self.open[index].known.is_none() {
                let position = self.position(index);
                self.raise(
                    index,
                    self.search.survey(&position, self.turns(), self.open[index].merit)?,
                );
            }
        }
        Ok(())
    }

    /// Searches the parts.
    fn solve(&mut self, bound: Cost) -> Result<(), Stopped> {
        if bound == NEVER {
            self.open.sort_by_key(|part| Reverse(part.size));
        } else {
            // The small parts come first: they are quick, and leave less to ask of the large.
            self.open.sort_by_key(|part| part.size);
            self.solve_in_shares(bound)?;
        }
        for index in 0..self.open.len() {
            let shortfall = if bound == NEVER { NEVER } else { bound.saturating_sub(self.total) };
            if self.total < bound {
                self.lift(index, shortfall)?;
            }
        }
        Ok(())
    }

    /// Searches each part only until its floor has risen by a share of the gap between the total and
    /// `bound`. The last steps up to a part's exact cost are by far the slowest, so many modest
    /// bounds are quicker to prove than a few exact ones.
    fn solve_in_shares(&mut self, bound: Cost) -> Result<(), Stopped> {
        let weight = |part: &Part| match part.known {
            Some(KnownCost { is_exact: true, .. }) => 0,
            _ => share_weight(part.size),
        };
        let mut weights_left: u64 = self.open.iter().map(weight).sum();
        for index in 0..self.open.len() {
            let weight = weight(&self.open[index]);
            if self.total < bound && weight > 0 {
                let share = (u64::from(bound - self.total) * weight).div_ceil(weights_left);
                self.lift(index, share as Cost)?;
            }
            weights_left -= weight;
        }
        Ok(())
    }

    /// Searches a part until its floor has risen by `rise`, or is exact.
    fn lift(&mut self, index: usize, rise: Cost) -> Result<(), Stopped> {
        let Part { known, floor, .. } = self.open[index];
        if let Some(known) = known.filter(|known| !known.is_exact) {
            let (position, known) = (self.position(index), KnownCost { cost: floor, ..known });
            let budget = (floor + rise).min(NEVER);
            self.raise(index, self.search.solve(&position, known, self.turns(), budget)?);
        }
        Ok(())
    }

    /// The open part at `index`, in its standard labelling.
    fn position(&mut self, index: usize) -> Position {
        self.search.shared.labeller.position(self.partition.part(self.open[index].score))
    }

    /// Takes in what is now `known` of a part.
    fn raise(&mut self, index: usize, known: KnownCost) {
        let part = &mut self.open[index];
        part.known = Some(known);
        self.total += part.raise_to(known.cost);
    }

    /// A number that two splits share if their open parts are twins and the rest cost the same.
    fn fingerprint(&self) -> u128 {
        let settled = self.total - self.open.iter().map(|part| part.floor).sum::<Cost>();
        self.open.iter().map(|part| mixed(part.key)).fold(settled.into(), u128::wrapping_add)
    }
}

/// Keys are sums over codes, so they must be mixed, or all splits of a set would add up alike.
fn mixed(key: u128) -> u128 {
    key.wrapping_mul(key.rotate_left(64) | 1)
}
