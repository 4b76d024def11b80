//! The cost of one guess. The bounds of its parts are raised by ever dearer means, until their
//! sum reaches the bound to beat or all are exact.

use super::{Search, Stopped};
use crate::kernel::{Panel, Partition};
use crate::optimal::bounds::{Cost, Floors, NEVER, Turns};
use crate::optimal::glance::{FEW_CODES, at_a_glance};
use crate::optimal::position::Position;
use crate::optimal::table::KnownCost;
use crate::traits::{Id, MOST_SCORES};
use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Mutex;

/// The splits that have been tried in one position, up to relabelling.
pub type Tried = Mutex<HashSet<u128>>;

/// A part whose cost is still open.
struct Part {
    score: usize,
    size: usize,
    /// The key of its position.
    key: u128,
    /// Nothing, until it has been surveyed.
    known: Option<KnownCost>,
    floor: Cost,
}

/// One thread's means to try guess after guess on one set.
pub struct Trial<'a> {
    search: Search<'a>,
    partition: Partition<'a>,
    floors: &'a Floors,
    /// The open parts of the latest guess, and its cost as far as that is known.
    open: Vec<Part>,
    total: Cost,
}

impl<'a> Trial<'a> {
    /// For the codes of `set`, whose parts have these `floors`.
    pub fn new(search: Search<'a>, set: &'a Panel, floors: &'a Floors) -> Self {
        let partition = search.shared.solver.partition(set);
        Self { search, partition, floors, open: Vec::new(), total: 0 }
    }

    /// The cost of the set if `guess` is played next, within `bound`.
    pub fn cost(&mut self, guess: Id, bound: Cost, tried: Option<&Tried>) -> Result<Cost, Stopped> {
        self.look_up(guess, bound);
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

    /// Splits the set, and bounds the parts by their sizes; then, largest first, by what is known.
    #[inline]
    fn look_up(&mut self, guess: Id, bound: Cost) {
        self.open.clear();
        self.total = self.partition.set().len() as Cost;
        let sizes = self.partition.split(guess);
        let losing = sizes.len() - 1;
        // The size is in the high bits, so that the greatest of these is the largest part.
        let mut parts = [0; MOST_SCORES];
        for (score, (part, &size)) in parts.iter_mut().zip(&sizes[..losing]).enumerate() {
            self.total += self.floors.capped(size as usize);
            *part = size << 8 | score as u32;
        }
        while self.total < bound {
            let largest = parts[..losing].iter().copied().max().unwrap_or(0);
            let (size, score) = (largest as usize >> 8, largest as usize & 255);
            if size <= 2 {
                break;
            }
            parts[score] = 0;
            self.total += self.look_up_part(score) - self.floors.capped(size);
        }
    }

    /// A part's floor at a glance or from the table. Unless that settles it, it is left open.
    #[inline]
    fn look_up_part(&mut self, score: usize) -> Cost {
        let (shared, turns) = (self.search.shared, self.turns());
        let codes = self.partition.part(score);
        let (size, mut floor) = (codes.len(), self.floors.capped(codes.len()));
        if let Some((_, cost)) = at_a_glance(shared.solver, codes, turns) {
            return cost.max(floor);
        }
        if size <= FEW_CODES {
            floor = floor.max(2 * size as Cost);
        }
        let key = shared.labeller.key_of(codes);
        let known = shared.table.get(self.search.key(key, size, turns));
        floor = known.map_or(floor, |known| floor.max(known.cost));
        self.open.push(Part { score, size, key, known, floor });
        floor
    }

    /// Looks one guess ahead in the parts that the table does not know.
    fn survey(&mut self, bound: Cost) -> Result<(), Stopped> {
        // A part with about as many codes as a guess has parts gains most for the work. With no
        // bound only a lack of turns can count, and the large parts are the likeliest to show it.
        if bound < NEVER {
            let best = 4 * self.floors.merit / 5;
            self.open.sort_by_key(|it| {
                if it.size < best { 3 * (best - it.size) } else { it.size - best }
            });
        }
        for index in 0..self.open.len() {
            if self.total < bound && self.open[index].known.is_none() {
                let position = self.position(index);
                self.raise(index, self.search.survey(&position, self.turns(), self.floors.merit)?);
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

    /// Asks each part for a share of what the total lacks. The last steps up to a part's exact
    /// cost are by far the dearest, so many modest bounds come cheaper than a few exact ones.
    fn solve_in_shares(&mut self, bound: Cost) -> Result<(), Stopped> {
        let weight = |part: &Part| match part.known {
            Some(KnownCost { is_exact: true, .. }) => 0,
            // The size to the power of three quarters.
            _ => ((part.size as u64).pow(3) << 8).isqrt().isqrt(),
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

    fn position(&mut self, index: usize) -> Position {
        self.search.shared.labeller.position(self.partition.part(self.open[index].score))
    }

    /// Takes in what is now `known` of a part.
    fn raise(&mut self, index: usize, known: KnownCost) {
        let part = &mut self.open[index];
        let rise = known.cost.saturating_sub(part.floor);
        (part.known, part.floor) = (Some(known), part.floor + rise);
        self.total += rise;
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
