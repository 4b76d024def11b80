//! Compares the optimal search with one that prunes nothing.

use super::position::Labeller;
use super::search::SHARED_FROM;
use super::{Goal, Optimizer, Ranker, Verdict};
use crate::guesses::Guesses;
use crate::kernel::Kernel;
use crate::measure::Measure;
use crate::space::Solver;
use crate::verify::replay;
use parlour_games::Rng;
use parlour_games::mastermind::{Code, Codes, Feedback, Score, Size, Turn, score};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::{ControlFlow, RangeInclusive};

const RULES: [Guesses; 2] = [Guesses::Any, Guesses::Possible];

fn solver(pegs: usize, symbols: usize, repeats: bool) -> (Size, Solver) {
    let size = Size::new(pegs, symbols, repeats).unwrap();
    (size, Solver::new(size, Kernel::best()).unwrap())
}

/// How one guess splits some codes. Each set has a bit for each code.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Split {
    /// The code that the guess finds, if there is one.
    found: u128,
    /// The codes that give each other score.
    parts: Vec<u128>,
}

fn split(codes: &[Code], guess: Code) -> Split {
    let mut parts: BTreeMap<Score, u128> = BTreeMap::new();
    for (bit, &code) in codes.iter().enumerate() {
        *parts.entry(score(code, guess)).or_default() |= 1 << bit;
    }
    let found = parts.remove(&score(guess, guess)).unwrap_or(0);
    Split { found, parts: parts.into_values().collect() }
}

/// Every guess in every position, with no bound and no symmetry. A set has a bit for each code.
struct Unpruned {
    guesses: Guesses,
    all: u128,
    splits: Vec<Split>,
    known: HashMap<(u128, u8), Option<u64>>,
}

impl Unpruned {
    fn new(guesses: Guesses, size: Size, codes: &[Code]) -> Self {
        let splits: BTreeSet<Split> = size.codes().map(|guess| split(codes, guess)).collect();
        let all = u128::MAX >> (128 - codes.len());
        Self { guesses, all, splits: splits.into_iter().collect(), known: HashMap::new() }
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
            if self.guesses.is_possible_only() && self.splits[guess].found & set == 0 {
                return None;
            }
            (0..self.splits[guess].parts.len()).try_fold(u64::from(codes), |total, answer| {
                let part =
                    Some(set & self.splits[guess].parts[answer]).filter(|&part| part != set)?;
                Some(total + self.cost(part, turns - 1)?)
            })
        };
        let best = (0..guesses).filter_map(play).min();
        self.known.insert((set, turns), best);
        best
    }

    fn value(&mut self, codes: &[Code], guess: Code) -> u64 {
        let parts =
            split(codes, guess).parts.into_iter().map(|part| self.cost(part, u8::MAX).unwrap());
        codes.len() as u64 + parts.sum::<u64>()
    }
}

/// Few positions that can be searched unpruned are large enough for threads and twin pruning, so
/// each is searched again with those in use at every size.
fn verdicts(solver: &Solver, goal: &Goal) -> [Verdict; 2] {
    [SHARED_FROM, 0].map(|shared_from| {
        let mut optimizer = Optimizer::new(solver, goal.clone(), 100_000_000).unwrap();
        optimizer.shared.shared_from = shared_from;
        optimizer.run()
    })
}

/// Compares the two searches on the position after `clues`: for the total under each of `limits`
/// on the turns and under a bound, and for the worst case.
fn assert_agrees(size: Size, solver: &Solver, clues: &[Turn], limits: &[Option<u8>]) {
    let set: Vec<Code> = solver.remaining(clues).collect();
    for guesses in RULES {
        let mut unpruned = Unpruned::new(guesses, size, &set);
        let free = Goal { clues: clues.into(), guesses, ..Goal::default() };
        let assert_finds = |goal: Goal, expected: Option<u64>| {
            for Verdict { best, lower_bound, measure } in verdicts(solver, &goal) {
                let lengths =
                    best.map(|best| replay(guesses, size.codes(), clues, &best.tree).unwrap());
                let found = [lengths.map(|lengths| measure.of(&lengths)), lower_bound];
                assert_eq!(found, [expected; 2], "{size} {goal:?}");
            }
        };
        for &max_turns in limits {
            let expected = unpruned.cost(unpruned.all, max_turns.unwrap_or(u8::MAX));
            assert_finds(Goal { max_turns, ..free.clone() }, expected);
        }
        let least = unpruned.cost(unpruned.all, u8::MAX);
        assert_finds(Goal { bound: least, ..free.clone() }, least);
        for verdict in
            verdicts(solver, &Goal { bound: least.map(|total| total - 1), ..free.clone() })
        {
            assert_eq!(verdict.lower_bound, least, "{size} {clues:?}");
        }
        let turns = (1..).find(|&turns| unpruned.cost(unpruned.all, turns).is_some());
        let worst_case = Goal { measure: Measure::WorstCase, ..free };
        assert_finds(Goal { max_turns: turns.map(|turns| turns - 1), ..worst_case.clone() }, None);
        assert_finds(worst_case, turns.map(u64::from));
    }
}

/// Random clues that leave at most `largest` codes.
fn random_clues(size: Size, solver: &Solver, largest: usize, rng: &mut Rng) -> Vec<Turn> {
    let (code, mut clues) = (size.draw(rng), Vec::new());
    while solver.remaining(&clues).len() > largest {
        let guess = size.draw(rng);
        clues.push(Turn { guess, clue: Feedback::Counts.clue(code, guess) });
    }
    clues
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

/// Compares the two searches on `count` random positions of each of several games.
fn assert_random_positions_agree(count: usize) {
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
        for _ in 0..count {
            let clues = random_clues(size, &solver, largest, rng);
            assert_agrees(size, &solver, &clues, &[None, Some(2), Some(3), Some(4)]);
        }
    }
}

#[test]
fn random_positions_agree_with_an_unpruned_search() {
    assert_random_positions_agree(2);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn slow_more_random_positions_agree_with_an_unpruned_search() {
    assert_random_positions_agree(8);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn slow_a_position_large_enough_for_threads_agrees_with_an_unpruned_search() {
    let (size, solver) = solver(3, 6, true);
    let guess = Code::from_symbols([5; 3]).unwrap();
    let clues = [Turn { guess, clue: Feedback::Counts.clue(size.codes().next().unwrap(), guess) }];
    assert!(solver.remaining(&clues).len() >= SHARED_FROM);
    assert_agrees(size, &solver, &clues, &[None]);
}

/// Compares the two searches on positions that have one symmetric clue and so many `codes` left.
/// Gives the number of them that have mirrors.
fn compare_symmetric_positions(codes: RangeInclusive<usize>) -> usize {
    let mut mirrored = 0;
    for (pegs, symbols, repeats, guess) in [
        (3, 7, true, "012"),
        (4, 4, true, "0011"),
        (4, 5, true, "0123"),
        (4, 6, false, "0123"),
        (5, 3, true, "00112"),
    ] {
        let (size, solver) = solver(pegs, symbols, repeats);
        let labeller = Labeller::new(&solver);
        for turn in solver.answers_to(Codes::numbered(size).parse(guess).unwrap()) {
            let set = solver.fitting(&[turn]);
            if codes.contains(&set.len()) {
                mirrored += usize::from(!labeller.mirrors(&labeller.position(&set)).is_empty());
                assert_agrees(size, &solver, &[turn], &[None, Some(3)]);
            }
        }
    }
    mirrored
}

#[test]
fn positions_with_mirrors_agree_with_an_unpruned_search() {
    let mirrored = compare_symmetric_positions(10..=24);
    assert!(mirrored >= 10, "{mirrored}");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn slow_larger_positions_with_mirrors_agree_with_an_unpruned_search() {
    let mirrored = compare_symmetric_positions(10..=48);
    assert!(mirrored >= 20, "{mirrored}");
}

#[test]
fn a_mirror_maps_its_position_onto_itself() {
    let rng = &mut Rng::from_seed("mirrors");
    let mut found = 0;
    for (pegs, symbols, repeats) in [(3, 10, true), (4, 6, true), (5, 4, true), (4, 7, false)] {
        let (size, solver) = solver(pegs, symbols, repeats);
        let labeller = Labeller::new(&solver);
        for largest in (2..300).step_by(3) {
            let position =
                labeller.position(&solver.fitting(&random_clues(size, &solver, largest, rng)));
            let codes: BTreeSet<Code> = position.set.iter().map(|&id| solver.code(id)).collect();
            for mirror in labeller.mirrors(&position) {
                let image = |code: &Code| {
                    let source = |spot: usize| code.symbol(mirror.spots[spot].into());
                    let symbol =
                        |spot| mirror.symbols.iter().position(|&symbol| symbol == source(spot));
                    Code::from_symbols((0..pegs).map(|spot| symbol(spot).unwrap() as u8)).unwrap()
                };
                assert_eq!(codes.iter().map(image).collect::<BTreeSet<_>>(), codes);
                found += 1;
            }
        }
    }
    assert!(found > 100, "{found}");
}

#[test]
fn the_values_of_guesses_agree_with_an_unpruned_search() {
    let rng = &mut Rng::from_seed("values");
    for (pegs, symbols, repeats) in [(3, 10, true), (4, 4, true), (4, 6, false), (3, 5, true)] {
        let (size, solver) = solver(pegs, symbols, repeats);
        for (largest, guesses) in
            [1, 2, 5, 12, 24, 36].into_iter().flat_map(|largest| RULES.map(|rule| (largest, rule)))
        {
            let clues = random_clues(size, &solver, largest, rng);
            let set: Vec<Code> = solver.remaining(&clues).collect();
            let mut unpruned = Unpruned::new(guesses, size, &set);
            let allowed = size.codes().filter(|&guess| guesses.forbidding(guess, &clues).is_none());
            let values: BTreeMap<Code, u64> =
                allowed.map(|guess| (guess, unpruned.value(&set, guess))).collect();
            let named = *values.keys().nth(rng.below(values.len())).unwrap();

            let ranker = Ranker::new(&solver, guesses, 10_000_000).unwrap();
            let rank = |named: &[Code]| {
                ranker.rank(&clues, named, 6, |_| ControlFlow::Continue(())).unwrap()
            };
            let (best, with_named) = (rank(&[]), rank(&[named]));
            assert!(
                best.is_complete && with_named.guesses.iter().any(|value| value.guess == named)
            );
            for value in best.guesses.iter().chain(&with_named.guesses) {
                let expected = (values[&value.guess], true, set.contains(&value.guess));
                assert_eq!(
                    (value.total, value.is_exact, value.is_possible),
                    expected,
                    "{size} {clues:?}"
                );
            }
            // Twins are left out of the list, but every total as good as its last one is in value.
            let listed: Vec<u64> = best.guesses.iter().map(|value| value.total).collect();
            let better = values.values().filter(|total| Some(*total) <= listed.last());
            assert!(listed.is_sorted());
            assert_eq!(
                better.collect::<BTreeSet<_>>(),
                listed.iter().collect(),
                "{size} {clues:?}"
            );
            let first = values.iter().min_by_key(|&(guess, total)| (total, !set.contains(guess)));
            assert_eq!(
                Some(&best.guesses[0].guess),
                first.map(|(guess, _)| guess),
                "{size} {clues:?}"
            );
        }
    }
}
