//! The optimal search, against published totals and against a search that prunes nothing.

use parlour_games::Rng;
use parlour_games::mastermind::{Code, Feedback, Score, Size, Turn, score};
use parlour_solver::{Goal, Kernel, Optimizer, Solver, Verdict, verify};
use std::collections::{BTreeMap, HashMap};

const PLENTY: usize = 500_000_000;

fn goal(clues: &[Turn], max_turns: Option<u8>) -> Goal {
    let mut goal = Goal::default();
    (goal.clues, goal.max_turns) = (clues.into(), max_turns);
    goal
}

fn solver(pegs: usize, symbols: usize, repeats: bool) -> (Size, Solver) {
    let size = Size::new(pegs, symbols, repeats).unwrap();
    (size, Solver::new(size, Kernel::best()).unwrap())
}

#[track_caller]
fn proven_total(size: Size, verdict: Verdict, max_turns: Option<u8>) -> Option<u64> {
    assert!(verdict.is_proven());
    let best = verdict.best?;
    assert_eq!(verify(size, &best.tree).as_ref(), Ok(&best.lengths));
    assert!(best.lengths.longest() <= max_turns.unwrap_or(u8::MAX).into());
    Some(best.lengths.total())
}

#[test]
fn published_optima() {
    for (pegs, symbols, repeats, max_turns, total) in [
        // Koyama and Lai, 1993.
        (4, 6, true, None, Some(5625)),
        (4, 6, true, Some(5), Some(5626)),
        // Knuth: five guesses are needed.
        (4, 6, true, Some(4), None),
        // mmstrat and arfst23/Mastermind.
        (3, 9, true, None, Some(3596)),
        (4, 7, true, None, Some(11228)),
        (4, 8, true, None, Some(20471)),
        (4, 8, true, Some(6), Some(20473)),
        // Alexey Slovesnov.
        (4, 10, false, None, Some(26274)),
    ] {
        let (size, solver) = solver(pegs, symbols, repeats);
        let verdict = Optimizer::new(&solver, goal(&[], max_turns), PLENTY).unwrap().run();
        assert_eq!(proven_total(size, verdict, max_turns), total, "{size}");
    }
}

/// Every guess in every position, with no bound and no symmetry.
fn unpruned(
    size: Size,
    set: &[Code],
    turns: u8,
    memo: &mut HashMap<(Vec<Code>, u8), Option<u64>>,
) -> Option<u64> {
    let turns = turns.min(set.len().min(200) as u8);
    if turns == 0 || set.len() == 1 {
        return (turns > 0).then_some(1);
    }
    if let Some(&known) = memo.get(&(set.to_vec(), turns)) {
        return known;
    }
    let play = |guess: Code| -> Option<u64> {
        let mut parts: BTreeMap<Score, Vec<Code>> = BTreeMap::new();
        set.iter()
            .filter(|&&code| code != guess)
            .for_each(|&code| parts.entry(score(code, guess)).or_default().push(code));
        let costs = parts
            .values()
            .map(|part| (part.len() < set.len()).then(|| unpruned(size, part, turns - 1, memo))?);
        Some(set.len() as u64 + costs.sum::<Option<u64>>()?)
    };
    let best = size.codes().filter_map(play).min();
    memo.insert((set.to_vec(), turns), best);
    best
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
        let ((size, solver), mut memo) = (solver(pegs, symbols, repeats), HashMap::new());
        for max_turns in [None, Some(1), Some(2), Some(3), Some(4), Some(5)] {
            let expected = unpruned(
                size,
                &size.codes().collect::<Vec<_>>(),
                max_turns.unwrap_or(u8::MAX),
                &mut memo,
            );
            let verdict = Optimizer::new(&solver, goal(&[], max_turns), PLENTY).unwrap().run();
            assert_eq!(proven_total(size, verdict, max_turns), expected, "{size} {max_turns:?}");
        }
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
        let ((size, solver), mut memo) = (solver(pegs, symbols, repeats), HashMap::new());
        for _ in 0..8 {
            let (code, mut clues) = (size.draw(rng), Vec::new());
            while solver.remaining(&clues).len() > largest {
                let guess = size.draw(rng);
                clues.push(Turn { guess, clue: Feedback::Counts.clue(code, guess) });
            }
            let set: Vec<Code> = solver.remaining(&clues).collect();
            for max_turns in [None, Some(2), Some(3), Some(4)] {
                let verdict =
                    Optimizer::new(&solver, goal(&clues, max_turns), PLENTY).unwrap().run();
                let expected = unpruned(size, &set, max_turns.unwrap_or(u8::MAX), &mut memo);
                assert_eq!(
                    (verdict.is_proven(), verdict.lower_bound),
                    (true, expected),
                    "{size} {clues:?} {max_turns:?}"
                );
            }
        }
    }
}

#[test]
fn the_total_depends_on_neither_kernel_nor_threads_nor_memory() {
    let size = Size::new(4, 7, true).unwrap();
    for ((kernel, threads), memory) in
        Kernel::available().zip([4, 1, 3]).zip([0, 3_000_000, PLENTY])
    {
        let solver = Solver::new(size, kernel).unwrap();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let verdict =
            pool.install(|| Optimizer::new(&solver, Goal::default(), memory).unwrap().run());
        assert_eq!(proven_total(size, verdict, None), Some(11228));
    }
}

#[test]
fn a_search_that_is_stopped_has_a_whole_strategy_and_a_true_bound() {
    let (size, solver) = solver(4, 7, true);
    let optimizer = Optimizer::new(&solver, Goal::default(), PLENTY).unwrap();
    optimizer.stop();
    let verdict = optimizer.run();
    assert!(!verdict.is_proven() && (3 * 2401..=11228).contains(&verdict.lower_bound.unwrap()));
    assert!(verify(size, &verdict.best.unwrap().tree).unwrap().total() >= 11228);
}

#[test]
fn a_checkpoint_carries_the_proof_and_a_bad_one_is_refused() {
    let (size, solver) = solver(4, 6, true);
    let fresh = |max_turns| Optimizer::new(&solver, goal(&[], max_turns), PLENTY).unwrap();
    let first = fresh(None);
    first.run();
    let (bytes, mut second) = (first.checkpoint(), fresh(None));
    second.restore(&bytes).unwrap();
    // Stopped from the start, it can know only what the checkpoint told it.
    second.stop();
    assert_eq!(proven_total(size, second.run(), None), Some(5625));

    let refusal =
        |max_turns, bytes: &[u8]| fresh(max_turns).restore(bytes).unwrap_err().to_string();
    let mut flipped = bytes.clone();
    flipped[bytes.len() - 40] ^= 1;
    assert!(
        refusal(None, &flipped).contains("damaged")
            && refusal(None, &bytes[..30]).contains("damaged")
    );
    assert!(refusal(Some(5), &bytes).contains("other rules: 4x6, not 4x6, within 5 turns"));
    assert!(
        refusal(None, b"parlour checkpoint 2\n").contains("newer")
            && refusal(None, b"").contains("no checkpoint")
    );
}
