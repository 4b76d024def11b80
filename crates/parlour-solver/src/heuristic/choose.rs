//! Chooses the one guess that a heuristic plays for a set of codes.

use super::rank::{Heuristic, Ranking};
use crate::features::{Id, MOST_SCORES};
use crate::guesses::Guesses;
use crate::kernel::{Next, Panel, Scan, Sieve};
use crate::pair::BitCode;
use crate::space::Solver;
use crate::symmetry::{History, Mirror, Symmetry};
use crate::watch::Watch;
use std::cell::LazyCell;

/// Up to this many codes, trying them one by one is quicker than making a panel of them.
const FEW_CODES: usize = 32;
/// A choice that must be made at once tries only this many guesses.
const HASTY_GUESSES: usize = 10;
/// Knuth's guess is looked for bag by bag in sets of fewer codes than this. It is halved for each mirror
/// up to [`MOST_HALVINGS`], as a scan gains more from those.
const BY_BAGS_BELOW: usize = 32_000;
const MOST_HALVINGS: usize = 4;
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
        for &code in set.iter().step_by(set.len().div_ceil(HASTY_GUESSES)) {
            best_guess.offer(code);
        }
        return best_guess.best;
    }
    let possible = LazyCell::new(|| solver.panel(set.to_vec()));
    let symmetry = LazyCell::new(|| {
        Symmetry::new(solver.size, solver.symbols_in(set.iter().copied()), !history.played)
    });
    // The possible codes are tried first, since they win a tie.
    if set.len() <= FEW_CODES {
        best_guess.offer_each_of_a_few();
    } else {
        best_guess.offer(set[0]);
        let is_everything = set.len() == solver.packed.len();
        let panel = if is_everything { &solver.everything } else { &*possible };
        best_guess.scan(panel, *symmetry, solver.scores.len());
    }
    // Only a possible code can get the winning score.
    let most_parts = solver.scores.len() - 1;
    let are_all_tried = guesses.is_possible_only() || set.len() == solver.packed.len();
    if are_all_tried || best_guess.parts_needed(most_parts).is_none() {
        return best_guess.best;
    }
    let by_bags_below = BY_BAGS_BELOW >> history.mirrors.len().min(MOST_HALVINGS);
    if ranking.heuristic == Heuristic::Knuth && set.len() < by_bags_below {
        let scan = Scan { watch, ..solver.scan(&solver.everything, *symmetry, set) };
        let better = scan.least_largest(solver.bags(), &|| &*possible, best_guess.rank, &|guess| {
            best_guess.rank_of(guess)
        });
        return better.map_or(best_guess.best, |better| better.guess);
    }
    best_guess.scan(&solver.everything, *symmetry, most_parts);
    best_guess.best
}

impl BestGuess<'_> {
    fn rank_of(&self, guess: Id) -> u64 {
        self.ranking.rank(&self.solver.sizes(guess, self.set)[..self.solver.scores.len()])
    }

    /// Ranks `guess`, and keeps it if it is the best so far.
    fn offer(&mut self, guess: Id) {
        self.offer_ranked(guess, self.rank_of(guess));
    }

    /// Offers every code of a small set, until one gives each code a score of its own.
    fn offer_each_of_a_few(&mut self) {
        let (solver, set, pegs) = (self.solver, self.set, self.solver.size.pegs());
        let perfect = self.ranking.floor(set.len(), set.len());
        let codes: Vec<BitCode> =
            set.iter().map(|&code| BitCode::new(solver.packed[code as usize], pegs)).collect();
        solver.kernel.accelerate(
            #[inline(always)]
            || {
                for (&id, guess) in set.iter().zip(&codes) {
                    let mut sizes = [0; MOST_SCORES];
                    for &code in &codes {
                        let (right, sum) = guess.score(code, pegs);
                        sizes[solver.score_number(right, sum)] += 1;
                    }
                    self.offer_ranked(id, self.ranking.rank(&sizes[..solver.scores.len()]));
                    if self.rank == perfect {
                        return;
                    }
                }
            },
        );
    }

    /// Keeps `guess` if its `rank` is the best so far.
    fn offer_ranked(&mut self, guess: Id, rank: u64) {
        if rank < self.rank {
            (self.best, self.rank) = (guess, rank);
        }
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
        let scan = Scan { mirrors, watch: self.watch, ..solver.scan(panel, symmetry, set) };
        let parts_decide = ranking.heuristic == Heuristic::MostParts;
        // When a better guess must put most codes in parts of their own, few guesses have enough
        // parts, so counting parts is the quickest filter. It is even quicker than sifting by bags.
        if parts_decide || 2 * least_parts > set.len() {
            let visit = &mut |guess, parts: usize| {
                if parts_decide {
                    self.offer_ranked(guess, (set.len() - parts) as u64);
                } else {
                    self.offer(guess);
                }
                self.parts_needed(most_parts)
            };
            return scan
                .without_twins(&solver.packed, |scan| scan.by_parts(least_parts, false, visit));
        }
        let cost = |size: usize| ranking.cost(size);
        let sieve = match ranking.heuristic {
            Heuristic::Knuth => Sieve::LargestBelow(self.rank),
            _ => Sieve::CostBelow(self.rank, &cost),
        };
        // The guesses of a sifted scan come in any order, so each may win a tie with another of them.
        // None is below 0, so none wins a tie with the best from before.
        let mut best = (self.rank, 0);
        solver.sifted(scan).by_sizes(sieve, &mut |guess, sizes| {
            let rank = ranking.rank(sizes);
            if (rank, guess) >= best {
                return Next::Same;
            }
            (best, self.best, self.rank) = ((rank, guess), guess, rank);
            Next::Below(rank + 1)
        });
    }
}
