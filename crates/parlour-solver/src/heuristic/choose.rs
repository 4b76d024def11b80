//! Chooses the one guess that a heuristic plays for a set of codes.

use super::rank::{Heuristic, Ranking};
use crate::features::Id;
use crate::guesses::Guesses;
use crate::kernel::{Next, Panel, Scan, Sieve, SiftedScan};
use crate::space::Solver;
use crate::symmetry::{History, Mirror, Symmetry};
use crate::watch::Watch;
use std::cell::LazyCell;

/// Up to this many codes, trying them one by one is quicker than making a panel of them.
const FEW_CODES: usize = 10;
/// Applying a mirror costs about as much as scoring this many codes.
const MIRROR_COST: usize = 32;

/// The best guess so far for one set. A later guess must be strictly better, so the order in
/// which guesses are tried is the order of preference.
struct BestGuess<'a> {
    solver: &'a Solver,
    ranking: &'a Ranking,
    set: &'a [Id],
    mirrors: &'a [Mirror],
    watch: Option<&'a Watch<'a>>,
    best: Id,
    rank: u64,
}

/// The guess that `ranking` plays for `set`, which is what `history` has left. Once the
/// `watch` has said to stop, it is only the best of a few.
pub(crate) fn choose(
    solver: &Solver,
    guesses: Guesses,
    ranking: &Ranking,
    set: &[Id],
    history: &History,
    watch: Option<&Watch>,
) -> Id {
    if set.len() <= 2 || ranking.heuristic == Heuristic::Simple {
        return set[0];
    }
    let is_few = set.len() <= FEW_CODES;
    // A possible code that gives every code a score of its own cannot be beaten.
    if is_few
        && let Some(&perfect) = set.iter().find(|&&code| solver.clashes(code, set, 0).is_some())
    {
        return perfect;
    }
    let mut best_guess = BestGuess {
        solver,
        ranking,
        set,
        mirrors: &history.mirrors,
        watch,
        best: set[0],
        rank: u64::MAX,
    };
    if watch.is_some_and(Watch::is_stopped) {
        for &code in set.iter().step_by(set.len().div_ceil(FEW_CODES)) {
            best_guess.offer(code);
        }
        return best_guess.best;
    }
    let symmetry =
        Symmetry::new(solver.size, solver.symbols_in(set.iter().copied()), !history.played);
    let is_everything = set.len() == solver.packed.len();
    // The possible codes are tried first, since they win a tie.
    for &code in set.iter().take(if is_few { FEW_CODES } else { 1 }) {
        best_guess.offer(code);
    }
    if is_everything {
        best_guess.scan(&solver.everything, symmetry, solver.scores.len());
        return best_guess.best;
    }
    let possible = LazyCell::new(|| solver.panel(set.to_vec()));
    if !is_few {
        best_guess.scan(&possible, symmetry, solver.scores.len());
    }
    // Only a possible code can get the winning score.
    let most_parts = solver.scores.len() - 1;
    if guesses.is_possible_only() || best_guess.parts_needed(most_parts).is_none() {
        return best_guess.best;
    }
    if ranking.heuristic == Heuristic::Knuth && is_quicker_by_bags(solver, set.len(), history) {
        let scan = Scan { watch, ..solver.scan(&solver.everything, symmetry, set) };
        let better = scan.least_largest(solver.bags(), &possible, best_guess.rank, &|guess| {
            best_guess.rank_of(guess)
        });
        return better.map_or(best_guess.best, |better| better.guess);
    }
    best_guess.scan(&solver.everything, symmetry, most_parts);
    best_guess.best
}

/// Whether to look for Knuth's guess one bag at a time. For very few `codes` a plain scan soon finds a
/// guess that cannot be beaten, and for very many it gains more from their mirrors.
fn is_quicker_by_bags(solver: &Solver, codes: usize, history: &History) -> bool {
    let fewest = (300_000 / solver.packed.len()).max(5);
    (fewest..32_000 >> history.mirrors.len().min(4)).contains(&codes)
}

impl BestGuess<'_> {
    fn rank_of(&self, guess: Id) -> u64 {
        self.ranking.rank(&self.solver.sizes(guess, self.set)[..self.solver.scores.len()])
    }

    /// Ranks `guess`, and keeps it if it is the best so far.
    fn offer(&mut self, guess: Id) {
        self.offer_ranked(guess, self.rank_of(guess));
    }

    /// Keeps `guess` if its `rank` is the best so far, and says whether it is.
    fn offer_ranked(&mut self, guess: Id, rank: u64) -> bool {
        let is_better = rank < self.rank;
        if is_better {
            (self.best, self.rank) = (guess, rank);
        }
        is_better
    }

    /// The fewest parts with which a guess could be better, if up to `most` can be enough.
    fn parts_needed(&self, most: usize) -> Option<usize> {
        let codes = self.set.len();
        (2..=most.min(codes))
            .rev()
            .take_while(|&parts| self.ranking.floor(codes, parts) < self.rank)
            .last()
    }

    /// Tries the guesses of `panel`, none of which makes more than `most_parts` parts.
    fn scan(&mut self, panel: &Panel, symmetry: Symmetry, most_parts: usize) {
        let Some(least_parts) = self.parts_needed(most_parts) else { return };
        let (solver, ranking, set) = (self.solver, self.ranking, self.set);
        let mirrors = &self.mirrors[..self.mirrors.len().min(set.len() / MIRROR_COST)];
        let scan =
            solver.sifted(Scan { mirrors, watch: self.watch, ..solver.scan(panel, symmetry, set) });
        let parts_decide = ranking.heuristic == Heuristic::MostParts;
        // When a better guess must put most codes in parts of their own, few guesses have enough
        // parts, so counting parts is the quickest filter. Knuth's sieve is quicker than the
        // others, so it is used up to a larger share.
        let sixths = if ranking.heuristic == Heuristic::Knuth { 4 } else { 3 };
        if parts_decide || 6 * least_parts > sixths * set.len() {
            // Counting parts takes less time than listing the guesses of the bags that have a chance.
            return SiftedScan { bags: None, ..scan }.by_parts(
                least_parts,
                false,
                &mut |guess, parts| {
                    if parts_decide {
                        self.offer_ranked(guess, (set.len() - parts) as u64);
                    } else {
                        self.offer(guess);
                    }
                    self.parts_needed(most_parts)
                },
            );
        }
        let cost = |size: usize| ranking.cost(size);
        let sieve = match ranking.heuristic {
            Heuristic::Knuth => Sieve::LargestBelow(self.rank),
            _ => Sieve::CostBelow(self.rank, &cost),
        };
        let floor = ranking.floor(set.len(), most_parts);
        scan.by_sizes(sieve, &mut |guess, sizes| {
            if !self.offer_ranked(guess, ranking.rank(sizes)) {
                Next::Same
            } else if self.rank <= floor {
                Next::Stop
            } else {
                Next::Below(self.rank)
            }
        });
    }
}
