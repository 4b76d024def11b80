//! Tests what a search gives besides its verdict: a certificate, a shorter longest game, and how far
//! it has got.

use parlour_games::mastermind::Size;
use parlour_proof::{Certificate, check};
use parlour_solver::{
    Goal, Guesses, Kernel, Measure, NoCertificate, Optimizer, Solver, Stage, verify_among,
};
use std::ops::ControlFlow::{self, Break, Continue};

const PLENTY: usize = 100_000_000;

fn solver(pegs: usize, symbols: usize, repeats: bool) -> (Size, Solver) {
    let size = Size::new(pegs, symbols, repeats).unwrap();
    (size, Solver::new(size, Kernel::best()).unwrap())
}

fn go_on<T>(_: T) -> ControlFlow<()> {
    Continue(())
}

/// The certificate of the least total, after it has been written and read.
fn certificate(solver: &Solver, memory: usize) -> Certificate {
    let optimizer = Optimizer::new(solver, Goal::default(), memory).unwrap();
    let total = optimizer.run().upper_bound().unwrap();
    let mut text = Vec::new();
    optimizer.certify(total, go_on).unwrap().write(&mut text).unwrap();
    let certificate = Certificate::read(&text[..]).unwrap();
    assert_eq!(check(&certificate, &|| ()), Ok(total));
    certificate
}

fn flawed_lemma(certificate: &Certificate) -> Option<usize> {
    check(certificate, &|| ()).err().map(|flaw| flaw.lemma)
}

#[test]
fn the_least_total_of_any_size_is_certified_and_one_more_is_not() {
    let with_repeats = [(1, 1), (1, 7), (2, 16), (3, 1), (3, 7), (4, 6), (5, 3), (6, 2), (8, 2)];
    let without = [(1, 3), (2, 9), (3, 3), (3, 8), (4, 6), (5, 5)];
    for (repeats, sizes) in [(true, &with_repeats[..]), (false, &without[..])] {
        for &(pegs, symbols) in sizes {
            let (size, solver) = solver(pegs, symbols, repeats);
            let mut certificate = certificate(&solver, PLENTY);
            certificate.bound += 1;
            assert_eq!(flawed_lemma(&certificate), Some(1), "{size}");
            let fresh = Optimizer::new(&solver, Goal::default(), PLENTY).unwrap();
            let refusal = fresh.certify(certificate.bound.into(), go_on).unwrap_err();
            assert!(refusal.to_string().contains("false"), "{size}");
        }
    }
    assert_eq!(certificate(&solver(4, 6, true).1, 0).bound, 5625);
}

#[test]
fn a_certificate_fails_if_a_lemma_is_raised_or_one_that_is_needed_is_removed() {
    let good = certificate(&solver(3, 6, true).1, PLENTY);
    let (mut removed, mut missed) = (0, 0);
    for (index, number) in (0..good.lemmas.len()).zip(2..) {
        let mut raised = good.clone();
        raised.lemmas[index].bound *= 2;
        assert_eq!(flawed_lemma(&raised), Some(number as usize));
        if good.lemmas.iter().all(|lemma| lemma.parent != number) {
            let mut without = good.clone();
            without.lemmas.remove(index);
            for lemma in without.lemmas.iter_mut().filter(|lemma| lemma.parent > number) {
                lemma.parent -= 1;
            }
            removed += 1;
            missed += usize::from(flawed_lemma(&without).is_some());
        }
    }
    // A later demand can make an earlier lemma unnecessary.
    assert!(2 * missed > removed, "{missed} of {removed}");
}

#[test]
fn no_certificate_comes_of_a_stop_or_of_another_goal() {
    let (size, solver) = solver(4, 6, true);
    let optimizer = Optimizer::new(&solver, Goal::default(), PLENTY).unwrap();
    let stopped =
        optimizer.certify(5625, |so_far| if so_far.lemmas > 50 { Break(()) } else { Continue(()) });
    assert_eq!(stopped, Err(NoCertificate::Stopped));
    for goal in [
        Goal { max_turns: Some(5), ..Goal::default() },
        Goal { first: size.codes().next(), ..Goal::default() },
        Goal { guesses: Guesses::Possible, ..Goal::default() },
        Goal { measure: Measure::WorstCase, ..Goal::default() },
    ] {
        let made = Optimizer::new(&solver, goal, PLENTY).unwrap().certify(5, go_on);
        assert!(matches!(made, Err(NoCertificate::Refused(_))));
    }
}

#[test]
fn the_shortest_longest_game_is_the_least_limit_that_keeps_the_total() {
    let mut shortened = 0;
    for (pegs, symbols) in [(1, 1), (2, 5), (3, 5), (4, 4), (4, 5), (4, 6)] {
        let (size, solver) = solver(pegs, symbols, true);
        for guesses in [Guesses::Any, Guesses::Possible] {
            let optimizer = |max_turns| {
                let goal = Goal { guesses, max_turns, ..Goal::default() };
                Optimizer::new(&solver, goal, PLENTY).unwrap()
            };
            let free = optimizer(None);
            let mut verdict = free.run();
            let before = verdict.best.clone().unwrap().lengths;
            assert!(free.shorten(&mut verdict, go_on) && verdict.is_proven());
            let after = verify_among(guesses, size, &verdict.best.unwrap().tree).unwrap();
            let keeps_it =
                |&turns: &u8| optimizer(Some(turns)).run().upper_bound() == Some(before.total());
            let least = (1..).find(keeps_it).unwrap();
            assert_eq!((after.total(), after.longest()), (before.total(), least.into()), "{size}");
            shortened += usize::from(after.longest() < before.longest());
            if (symbols, guesses) == (6, Guesses::Any) {
                // Koyama and Lai, 1993: within 5 turns the total is 5626.
                assert_eq!((after.total(), after.longest()), (5625, 6));
            }
        }
    }
    assert!(shortened > 0);
}

#[test]
fn a_shortening_that_is_stopped_keeps_the_total_and_claims_nothing() {
    let (_, solver) = solver(4, 6, true);
    let optimizer = Optimizer::new(&solver, Goal::default(), PLENTY).unwrap();
    let mut verdict = optimizer.run();
    assert!(!optimizer.shorten(&mut verdict, |_| Break(())));
    assert_eq!((verdict.upper_bound(), verdict.is_proven()), (Some(5625), true));
}

#[test]
fn the_standing_has_true_bounds_and_outlasts_a_checkpoint() {
    let (_, solver) = solver(4, 6, true);
    let fresh = || Optimizer::new(&solver, Goal::default(), PLENTY).unwrap();
    let first = fresh();
    assert_eq!((first.standing().stage, first.standing().settled()), (Stage::FirstStrategy, 0));
    first.run_with(|_| {
        let standing = first.standing();
        if standing.stage == Stage::Proof && standing.settled() > 1 {
            Break(())
        } else {
            Continue(())
        }
    });
    let mut second = fresh();
    second.restore(&first.checkpoint()).unwrap();
    let resumed = second.standing();
    assert_eq!(resumed.openings, first.standing().openings);
    assert!((2..5).contains(&resumed.settled()) && resumed.in_hand().is_some());

    second.run();
    let done = second.standing();
    assert_eq!((done.settled(), done.in_hand(), done.target), (5, None, Some(5625)));
    let mut bounds: Vec<_> = done.openings.iter().flat_map(|opening| opening.lower_bound).collect();
    bounds.sort_unstable();
    let published = [5625, 5673, 5702, 5791, 6318];
    assert!(bounds.iter().zip(published).all(|(bound, total)| (5625..=total).contains(bound)));
}

#[test]
fn the_standing_follows_the_guesses_of_the_largest_position_in_hand() {
    let (_, solver) = solver(4, 7, true);
    let optimizer = Optimizer::new(&solver, Goal::default(), PLENTY).unwrap();
    let mut seen = Vec::new();
    optimizer.run_with(|_| {
        seen.extend(optimizer.standing().trying);
        Continue(())
    });
    assert!(seen.iter().all(|trying| (1..=trying.guesses).contains(&trying.guess)));
    assert!(
        seen.windows(2).any(|pair| pair[0].codes == pair[1].codes && pair[0].guess < pair[1].guess)
    );
    assert_eq!(optimizer.standing().trying, None);
}
