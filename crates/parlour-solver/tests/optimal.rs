//! Compares the optimal search with published totals, and checks that stopping it loses nothing.

use parlour_games::mastermind::{Clue, Codes, Score, Size, Turn};
use parlour_solver::{
    Goal, Guesses, Jobs, Kernel, Measure, Optimizer, Ranker, Solver, Verdict, verify, verify_among,
};
use std::ops::ControlFlow;

const PLENTY: usize = 500_000_000;

fn goal(max_turns: Option<u8>) -> Goal {
    Goal { max_turns, ..Goal::default() }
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

fn assert_optimum(
    pegs: usize,
    symbols: usize,
    repeats: bool,
    max_turns: Option<u8>,
    total: Option<u64>,
) {
    let (size, solver) = solver(pegs, symbols, repeats);
    let verdict = Optimizer::new(&solver, goal(max_turns), PLENTY).unwrap().run();
    assert_eq!(proven_total(size, verdict, max_turns), total, "{size}");
}

#[test]
fn published_optima() {
    // Koyama and Lai, 1993.
    assert_optimum(4, 6, true, None, Some(5625));
    assert_optimum(4, 6, true, Some(5), Some(5626));
    // Knuth: five guesses are needed.
    assert_optimum(4, 6, true, Some(4), None);
    // Chen and Lin, 2004.
    assert_optimum(2, 16, true, None, Some(1862));
    // mmstrat and arfst23/Mastermind.
    assert_optimum(3, 9, true, None, Some(3596));
    assert_optimum(4, 7, true, None, Some(11228));
}

#[test]
#[ignore = "long; run it with --release"]
fn larger_published_optima() {
    // mmstrat and arfst23/Mastermind.
    assert_optimum(4, 8, true, None, Some(20471));
    assert_optimum(4, 8, true, Some(6), Some(20473));
    // Alexey Slovesnov.
    assert_optimum(4, 10, false, None, Some(26274));
}

#[derive(Debug, PartialEq)]
struct Total {
    guesses: u64,
    is_exact: bool,
}

/// The totals of the openings, best first, if the search is stopped after so many `reports`.
fn opening_totals(solver: &Solver, guesses: Guesses, reports: usize) -> Vec<Total> {
    let mut reports = 0..reports;
    let report = |_| reports.next().map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()));
    let ranked = Ranker::new(solver, guesses, PLENTY).unwrap().rank(&[], &[], 9, report).unwrap();
    assert!(!ranked.is_complete || ranked.guesses.iter().all(|value| value.is_exact));
    ranked
        .guesses
        .iter()
        .map(|value| Total { guesses: value.total, is_exact: value.is_exact })
        .collect()
}

#[test]
fn published_values_of_openings() {
    let (_, classic) = solver(4, 6, true);
    let (_, small) = solver(3, 5, true);
    let exact = |totals: [u64; 5]| totals.map(|guesses| Total { guesses, is_exact: true });
    assert_eq!(
        opening_totals(&classic, Guesses::Any, usize::MAX),
        exact([5625, 5673, 5702, 5791, 6318])
    );
    // supermastermind/playonline.
    assert_eq!(
        opening_totals(&classic, Guesses::Possible, usize::MAX),
        exact([5660, 5743, 5752, 5848, 6359])
    );
    assert_eq!(
        opening_totals(&small, Guesses::Possible, usize::MAX)[0],
        Total { guesses: 455, is_exact: true }
    );
}

#[test]
fn of_twins_in_different_bags_the_lowest_is_ranked() {
    let (size, solver) = solver(4, 7, true);
    let code = |text| Codes::numbered(size).parse(text).unwrap();
    let clues =
        [Turn { guess: code("3026"), clue: Clue::Counts(Score { right: 0, wrong_spot: 2 }) }];
    let ranker = Ranker::new(&solver, Guesses::Any, PLENTY).unwrap();
    let ranked = ranker.rank(&clues, &[code("0214")], 1, |_| ControlFlow::Continue(())).unwrap();
    // The bag of 0214 has the lower first code, so a sifted scan comes to it before that of 0134.
    let [best, named] = ranked.guesses[..] else { panic!("{ranked:?}") };
    assert_eq!((best.guess, best.total), (code("0134"), named.total));
}

#[test]
fn guesses_that_merely_cost_the_same_are_all_ranked() {
    let (size, solver) = solver(5, 6, false);
    let code = |text| Codes::numbered(size).parse(text).unwrap();
    let clues =
        [Turn { guess: code("30154"), clue: Clue::Counts(Score { right: 3, wrong_spot: 2 }) }];
    let ranker = Ranker::new(&solver, Guesses::Any, PLENTY).unwrap();
    let ranked = ranker.rank(&clues, &[], 1, |_| ControlFlow::Continue(())).unwrap();
    // 01254 has that total too, with parts of other sizes.
    assert_eq!((ranked.guesses[0].guess, ranked.guesses[0].total), (code("01234"), 29));
}

#[test]
fn a_ranking_that_is_stopped_has_totals_that_can_be_reached() {
    let (_, solver) = solver(4, 7, true);
    let least = opening_totals(&solver, Guesses::Any, usize::MAX);
    for reports in [0, 30, 300, 3000] {
        let found = opening_totals(&solver, Guesses::Any, reports);
        assert!(found.len() == 5 && (reports > 0 || found.iter().all(|total| !total.is_exact)));
        for (found, least) in found.iter().zip(&least) {
            assert!(
                found.guesses >= least.guesses && (!found.is_exact || found == least),
                "{found:?} {least:?}"
            );
        }
    }
}

#[test]
fn published_worst_cases() {
    // Knuth; Chen and Lin, 2004; Alexey Slovesnov.
    for (pegs, symbols, repeats, turns) in
        [(4, 6, true, 5), (2, 16, true, 10), (2, 16, false, 9), (4, 10, false, 7)]
    {
        let ((size, solver), mut goal) = (solver(pegs, symbols, repeats), goal(None));
        goal.measure = Measure::WorstCase;
        let verdict = Optimizer::new(&solver, goal, PLENTY).unwrap().run();
        assert_eq!((verdict.is_proven(), verdict.lower_bound), (true, Some(turns)), "{size}");
        assert_eq!(verify(size, &verdict.best.unwrap().tree).unwrap().longest() as u64, turns);
    }
}

#[test]
fn jobs_under_a_bound_prove_the_optimum_in_any_order_and_claim_no_more() {
    let (size, solver) = solver(4, 6, true);
    for (guesses, least) in [(Guesses::Any, 5625), (Guesses::Possible, 5660)] {
        for (bound, is_reversed) in [(least, false), (least, true), (least - 60, false), (0, false)]
        {
            let mut goal = goal(None);
            (goal.guesses, goal.bound) = (guesses, Some(bound));
            let mut jobs = Jobs::new(&solver, Codes::numbered(size), goal).unwrap();
            let (mut order, mut cut_short) = (jobs.missing(), 0);
            if is_reversed {
                order.reverse();
            }
            for (opening, score) in order {
                let goal = jobs.goal_of(&solver, opening, score).unwrap();
                let verdict = Optimizer::new(&solver, goal, PLENTY).unwrap().run();
                cut_short += usize::from(!verdict.is_proven());
                jobs.add(opening, score, verdict);
            }
            let merged = jobs.merge().unwrap();
            assert!(
                cut_short > 0
                    && (least.min(bound + 1)..=least).contains(&merged.lower_bound.unwrap())
            );
            assert!(merged.is_proven() || bound < least);
            assert!(verify_among(guesses, size, &merged.best.unwrap().tree).is_ok());
        }
    }
}

#[test]
fn the_total_depends_on_neither_kernel_nor_threads_nor_memory() {
    for kernel in Kernel::available() {
        // The smallest table holds all of 4x6, and has to forget in 4x7.
        for (symbols, total, memory) in [(6, 5625, PLENTY), (7, 11228, 0)] {
            let size = Size::new(4, symbols, true).unwrap();
            let solver = Solver::new(size, kernel).unwrap();
            for threads in [1, 4] {
                let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
                let search = || Optimizer::new(&solver, Goal::default(), memory).unwrap().run();
                assert_eq!(proven_total(size, pool.install(search), None), Some(total));
            }
        }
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
fn a_large_search_stopped_at_any_point_has_a_whole_strategy_and_a_true_bound() {
    let (size, solver) = solver(5, 8, true);
    for stop_at in [0, 20, 1500, 4000] {
        let (optimizer, mut reports) =
            (Optimizer::new(&solver, Goal::default(), PLENTY).unwrap(), 0);
        let verdict = optimizer.run_with(|_| {
            reports += 1;
            if reports > stop_at { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let best = verdict.best.unwrap();
        assert_eq!(verify(size, &best.tree), Ok(best.lengths));
        // The shipped strategy takes 178307.
        assert!((3 * size.count()..=178_307).contains(&verdict.lower_bound.unwrap()));
    }
}

#[test]
fn a_stopped_search_leaves_nothing_false_in_its_checkpoint() {
    let (size, solver) = solver(4, 7, true);
    let mut checkpoint: Option<Vec<u8>> = None;
    let verdict = loop {
        let mut optimizer = Optimizer::new(&solver, Goal::default(), PLENTY).unwrap();
        if let Some(bytes) = &checkpoint {
            optimizer.restore(bytes).unwrap();
        }
        let mut reports = 0..checkpoint.map_or(100, |bytes| bytes.len() / 50 + 100);
        let verdict = optimizer.run_with(|_| {
            reports.next().map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()))
        });
        if verdict.is_proven() {
            break verdict;
        }
        checkpoint = Some(optimizer.checkpoint());
    };
    assert_eq!(proven_total(size, verdict, None), Some(11228));
}

#[test]
fn a_checkpoint_carries_the_proof_and_a_bad_one_is_refused() {
    let (size, solver) = solver(4, 6, true);
    let fresh = |max_turns| Optimizer::new(&solver, goal(max_turns), PLENTY).unwrap();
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
    assert!(
        refusal(Some(5), &bytes)
            .contains(r#"for "4x6", and this search is for "4x6, within 5 turns""#)
    );
    assert!(
        refusal(None, b"parlour checkpoint 2\n").contains("newer")
            && refusal(None, b"").contains("no checkpoint")
    );
}
