//! Lists the guesses that are worth trying in a position, in the order in which to try them.

use super::bounds::{Cost, Estimates, Floors, NEVER, Turns, floor};
use super::position::{Labeller, Position, scramble};
use super::table::KnownCost;
use crate::features::Id;
use crate::guesses::Guesses;
use crate::kernel::{Next, Scan, Sieve};
use crate::space::Solver;
use crate::symmetry::{Symbols, Symmetry};
use std::collections::BTreeMap;

/// Up to this many codes for each unit of merit, a guess's parts are seldom large enough for
/// their sizes to raise its bound, so counting them is enough.
const COUNTING_SUFFICES: usize = 4;
/// Up to this many codes for each unit of merit, it is worth finding out their true merit.
const MERIT_HELPS: usize = 8;

/// Whether a guess's number of parts says about as much as their sizes, if they have `turns` left.
fn counting_suffices(codes: usize, merit: usize, scores: usize, turns: Turns) -> bool {
    codes <= COUNTING_SUFFICES * merit && floor(codes - 1, merit, scores, turns) < NEVER.into()
}

/// A guess, and the least that it can cost.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub guess: Id,
    pub floor: Cost,
}

/// Scans positions for their guesses.
pub(super) struct GuessFinder<'a> {
    solver: &'a Solver,
    guesses: Guesses,
    estimates: Estimates,
}

impl<'a> GuessFinder<'a> {
    /// A finder of `guesses`.
    pub fn new(solver: &'a Solver, guesses: Guesses) -> Self {
        let estimates = Estimates::new(solver.packed.len(), solver.scores.len());
        Self { solver, guesses, estimates }
    }

    /// What `find` makes of the distinct guesses for `position`, ready to be tried on it.
    #[inline]
    pub fn scan<T>(
        &self,
        labeller: &Labeller,
        position: &Position,
        find: impl FnOnce(Scan) -> T,
    ) -> T {
        let (solver, set) = (self.solver, &position.set);
        if self.guesses.is_possible_only() {
            return find(solver.scan(&solver.panel(set.clone()), Symmetry::default(), set));
        }
        let alike = labeller.alike(position);
        let below = |symbol: usize| ((1_u32 << symbol) - 1) as Symbols;
        let alike = below(alike.end) & !below(alike.start);
        find(solver.scan(
            &solver.everything,
            Symmetry::new(solver.size, below(position.live), alike),
            set,
        ))
    }

    /// No guess has more merit on `codes` than this, which their bags alone show.
    #[inline]
    pub fn most_merit(&self, codes: &[Id]) -> usize {
        self.solver
            .scan(&self.solver.everything, Symmetry::default(), codes)
            .most_merit(self.solver.bags())
    }

    /// The least that a guess with parts of these `sizes` can cost. The winning part is free.
    #[inline]
    fn floor(sizes: &[u32], codes: usize, floors: &Floors) -> u64 {
        codes as u64
            + sizes[..sizes.len() - 1].iter().map(|&size| floors.of(size as usize)).sum::<u64>()
    }

    #[inline]
    fn estimate(&self, sizes: &[u32]) -> u64 {
        sizes[..sizes.len() - 1].iter().map(|&size| self.estimates.of(size as usize)).sum()
    }

    /// Looks one guess ahead for a lower bound on the cost, given that no guess has more than `merit`.
    pub fn survey(&self, scan: Scan, turns: Turns, merit: usize) -> KnownCost {
        let codes = scan.set.len();
        let scores = self.solver.scores.len();
        let mut guess = scan.set[0];
        let mut merit = merit.min(codes + 1);
        if codes <= MERIT_HELPS * merit {
            (guess, merit) = self.solver.sifted(scan).best_merit(merit).unwrap_or((guess, 0));
        }
        let mut cost = floor(codes, merit, scores, turns);
        if !counting_suffices(codes, merit, scores, turns.next()) {
            let floors = &Floors::new(codes, merit, scores, turns);
            let mut least =
                Self::floor(&self.solver.sizes(guess, scan.set)[..scores], codes, floors)
                    .min(NEVER.into());
            // The sieve charges 1 for the winning part too.
            let limit = |least: u64| least + 1 - codes as u64;
            self.solver.sifted(scan).by_sizes(
                Sieve::CostBelow(limit(least), &|size| floors.of(size)),
                &mut |other, sizes| {
                    let floor = Self::floor(sizes, codes, floors);
                    if floor >= least {
                        return Next::Same;
                    }
                    (guess, least) = (other, floor);
                    if least <= cost { Next::Stop } else { Next::Below(limit(least)) }
                },
            );
            cost = cost.max(least);
        }
        KnownCost {
            cost: cost.min(NEVER.into()) as Cost,
            is_exact: false,
            guess,
            merit: merit as u8,
        }
    }

    /// As [`GuessFinder::survey`], but only for whether the turns can be enough.
    pub fn survey_turns(&self, scan: Scan, turns: Turns, merit: usize) -> KnownCost {
        let (codes, scores) = (scan.set.len(), self.solver.scores.len());
        let too_large = Floors::new(codes, merit, scores, turns).too_large().unwrap_or(codes);
        let mut known = KnownCost { cost: NEVER, is_exact: false, guess: 0, merit: merit as u8 };
        self.solver.sifted(scan).by_sizes(
            Sieve::LargestBelow(too_large.max(2) as u64),
            &mut |guess, _| {
                let cost = floor(codes, merit, scores, turns).min(NEVER.into()) as Cost;
                known = KnownCost { cost, guess, ..known };
                Next::Stop
            },
        );
        known
    }

    /// Every guess that might cost less than `bound`, the most promising first, and then the lowest.
    pub fn all_below(&self, scan: Scan, floors: &Floors, bound: Cost) -> Vec<Candidate> {
        let codes = scan.set.len();
        let mut found: Vec<(u64, Candidate)> = Vec::new();
        if counting_suffices(codes, floors.merit, self.solver.scores.len(), floors.turns) {
            let least = (3 * codes + 1).saturating_sub(bound as usize).max(2);
            self.solver.sifted(scan).by_parts(least, true, &mut |guess, merit| {
                let floor = (3 * codes - merit) as Cost;
                found.push((floor.into(), Candidate { guess, floor }));
                Some(least)
            });
        } else {
            let cost = |size| floors.of(size);
            let sieve = match floors.too_large() {
                Some(size) if bound == NEVER => Sieve::LargestBelow(size.max(2) as u64),
                _ => Sieve::CostBelow(u64::from(bound) + 1 - codes as u64, &cost),
            };
            self.solver.sifted(scan).by_sizes(sieve, &mut |guess, sizes| {
                let floor = Self::floor(sizes, codes, floors);
                if floor < bound.into() && !sizes.contains(&(codes as u32)) {
                    found.push((self.estimate(sizes), Candidate { guess, floor: floor as Cost }));
                }
                Next::Same
            });
        }
        found.sort_unstable_by_key(|&(estimate, candidate)| (estimate, candidate.guess));
        found.into_iter().map(|(_, candidate)| candidate).collect()
    }

    /// The `width` most promising guesses, no two with the same part sizes. `good` is a guess that
    /// is known to do well, which sets the standard for the others.
    pub fn most_promising(
        &self,
        scan: Scan,
        floors: &Floors,
        good: Id,
        width: usize,
    ) -> Vec<Candidate> {
        let codes = scan.set.len();
        let scores = self.solver.scores.len();
        let to_beat = self.estimate(&self.solver.sizes(good, scan.set)[..scores]);
        // Guesses far behind that one are not worth a place.
        let mut limit = to_beat + to_beat / 40 + Estimates::UNIT;
        let winning = self.estimates.of(1);
        let mut best = BTreeMap::new();
        self.solver.sifted(scan).by_sizes(
            Sieve::CostBelow(limit + winning, &|size| self.estimates.of(size)),
            &mut |guess, sizes| {
                let estimate = self.estimate(sizes);
                if estimate >= limit || sizes.contains(&(codes as u32)) {
                    return Next::Same;
                }
                let shape =
                    sizes.iter().fold(0, |shape, &size| scramble(shape + u64::from(size)) >> 1);
                let floor = Self::floor(sizes, codes, floors).min(NEVER.into()) as Cost;
                best.entry((estimate, shape)).or_insert(Candidate { guess, floor });
                if best.len() > width
                    && let Some(((worst, _shape), _candidate)) = best.pop_last()
                    && worst < limit
                {
                    limit = worst;
                    return Next::Below(limit + winning);
                }
                Next::Same
            },
        );
        best.into_values().collect()
    }
}
