//! The search against one that prunes nothing.

use super::search::SHARED_FROM;
use super::{Goal, Optimizer};
use crate::kernel::Kernel;
use crate::space::Solver;
use crate::verify::replay;
use parlour_games::Rng;
use parlour_games::mastermind::{Code, Feedback, Score, Size, Turn, score};
use std::collections::{BTreeMap, BTreeSet, HashMap};

fn solver(pegs: usize, symbols: usize, repeats: bool) -> (Size, Solver) {
    let size = Size::new(pegs, symbols, repeats).unwrap();
    (size, Solver::new(size, Kernel::best()).unwrap())
}

/// Every guess in every position, with no bound and no symmetry. A set has a bit for each code.
struct Unpruned {
    /// For each guess, the sets of codes that give each answer short of winning.
    splits: Vec<Vec<u128>>,
    known: HashMap<(u128, u8), Option<u64>>,
}

impl Unpruned {
    fn new(size: Size, codes: &[Code]) -> Self {
        assert!(codes.len() <= 128);
        let split = |guess: Code| {
            let mut parts: BTreeMap<Score, u128> = BTreeMap::new();
            for (bit, &code) in codes.iter().enumerate().filter(|(_, code)| **code != guess) {
                *parts.entry(score(code, guess)).or_default() |= 1 << bit;
            }
            parts.into_values().collect()
        };
        let splits: BTreeSet<Vec<u128>> = size.codes().map(split).collect();
        Self { splits: Vec::from_iter(splits), known: HashMap::new() }
    }

    fn cost(&mut self, set: u128, turns: u8) -> Option<u64> {
        let codes = set.count_ones() as u8;
        if codes <= 2 || turns <= 1 {
            return (codes <= turns).then(|| [0, 1, 3][usize::from(codes)]);
        }
        let turns = turns.min(codes);
        if let Some(&known) = self.known.get(&(set, turns)) {
            return known;
        }
        let guesses = self.splits.len();
        let play = |guess: usize| {
            (0..self.splits[guess].len()).try_fold(u64::from(codes), |total, answer| {
                let part = Some(set & self.splits[guess][answer]).filter(|&part| part != set)?;
                Some(total + self.cost(part, turns - 1)?)
            })
        };
        let best = (0..guesses).filter_map(play).min();
        self.known.insert((set, turns), best);
        best
    }
}

/// Compares the two searches on the position after `clues`, under each of `limits` on the turns.
/// Few positions that can be searched unpruned are large enough for threads and twin pruning, so
/// each is searched again with those in use at every size.
fn assert_agrees(size: Size, solver: &Solver, clues: &[Turn], limits: &[Option<u8>]) {
    let set: Vec<Code> = solver.remaining(clues).collect();
    let mut unpruned = Unpruned::new(size, &set);
    for &max_turns in limits {
        let expected = unpruned.cost(u128::MAX >> (128 - set.len()), max_turns.unwrap_or(u8::MAX));
        for shared_from in [SHARED_FROM, 0] {
            let goal = Goal { clues: clues.into(), first: None, max_turns };
            let mut optimizer = Optimizer::new(solver, goal, 100_000_000).unwrap();
            optimizer.shared.shared_from = shared_from;
            let verdict = optimizer.run();
            let replayed =
                verdict.best.map(|best| replay(set.iter().copied(), &best.tree).unwrap());
            let found = [replayed.map(|lengths| lengths.total()), verdict.lower_bound];
            assert_eq!(found, [expected; 2], "{size} {clues:?} {max_turns:?} {shared_from}");
        }
    }
}

#[test]
fn small_games_agree_with_an_unpruned_search() {
    for (pegs, symbols, repeats) in [
        (1, 1, true),
        (1, 9, true),
        (2, 2, true),
        (2, 6, true),
        (3, 4, true),
        (5, 2, true),
        (2, 7, false),
        (3, 5, false),
        (4, 4, false),
        (4, 3, true),
    ] {
        let (size, solver) = solver(pegs, symbols, repeats);
        assert_agrees(size, &solver, &[], &[None, Some(1), Some(2), Some(3), Some(4), Some(5)]);
    }
}

#[test]
fn random_positions_agree_with_an_unpruned_search() {
    let rng = &mut Rng::from_seed("positions");
    for (pegs, symbols, repeats, largest) in [
        (3, 10, true, 22),
        (4, 5, true, 26),
        (2, 12, true, 22),
        (4, 6, false, 22),
        (3, 6, true, 48),
        (5, 3, true, 40),
    ] {
        let (size, solver) = solver(pegs, symbols, repeats);
        for _ in 0..8 {
            let (code, mut clues) = (size.draw(rng), Vec::new());
            while solver.remaining(&clues).len() > largest {
                let guess = size.draw(rng);
                clues.push(Turn { guess, clue: Feedback::Counts.clue(code, guess) });
            }
            assert_agrees(size, &solver, &clues, &[None, Some(2), Some(3), Some(4)]);
        }
    }
}

#[test]
fn a_position_large_enough_for_threads_agrees_with_an_unpruned_search() {
    let (size, solver) = solver(3, 6, true);
    let guess = Code::from_symbols([5; 3]).unwrap();
    let clues = [Turn { guess, clue: Feedback::Counts.clue(size.codes().next().unwrap(), guess) }];
    assert!(solver.remaining(&clues).len() >= SHARED_FROM);
    assert_agrees(size, &solver, &clues, &[None]);
}
