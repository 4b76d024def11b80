//! Compares each kernel that this CPU has with the plain scorer.

use super::{Kernel, Next, Scan, Sieve};
use crate::features::Id;
use crate::space::Solver;
use crate::symmetry::Symmetry;
use parlour_games::Rng;
use parlour_games::mastermind::{Size, score};
use std::collections::BTreeMap;

/// The pegs, the symbols and whether there are repeats, for each game that is tried.
const SIZES: [(usize, usize, bool); 10] = [
    (1, 16, true),
    (2, 5, true),
    (3, 16, true),
    (4, 6, true),
    (4, 10, false),
    (5, 4, true),
    (6, 4, true),
    (7, 3, true),
    (8, 3, true),
    (8, 8, false),
];

/// Calls `test` with scans of random guesses and sets, and each guess's sizes by the plain scorer.
fn for_random_scans(test: impl Fn(&Solver, Scan, &BTreeMap<Id, Vec<u32>>)) {
    for (kernel, (pegs, symbols, repeats)) in
        Kernel::available().flat_map(|kernel| SIZES.map(|size| (kernel, size)))
    {
        let solver = &Solver::new(Size::new(pegs, symbols, repeats).unwrap(), kernel).unwrap();
        let mut rng = Rng::from_seed("scans");
        let mut draw = |count: usize| {
            let mut ids: Vec<Id> =
                (0..count).map(|_| rng.below(solver.packed.len()) as Id).collect();
            ids.sort_unstable();
            ids.dedup();
            ids
        };
        for (guesses, codes) in
            [(1, 1), (40, 3), (700, 5), (1100, 12), (600, 70), (130, 2500), (2500, 150)]
        {
            let (panel, set) = (&solver.panel(draw(guesses)), &draw(codes));
            let plain_sizes = |&guess: &Id| {
                let scores: Vec<_> =
                    set.iter().map(|&code| score(solver.code(code), solver.code(guess))).collect();
                (
                    guess,
                    solver
                        .scores
                        .iter()
                        .map(|wanted| scores.iter().filter(|&given| given == wanted).count() as u32)
                        .collect(),
                )
            };
            test(
                solver,
                solver.scan(panel, Symmetry::default(), set),
                &panel.guesses().iter().map(plain_sizes).collect(),
            );
        }
    }
}

fn median(values: impl Iterator<Item = u64>) -> u64 {
    let mut values: Vec<u64> = values.collect();
    values.sort_unstable();
    values[values.len() / 2]
}

#[test]
fn parts_are_counted_exactly() {
    for_random_scans(|_, scan, plain| {
        for favour_wins in [false, true] {
            let parts = |sizes: &[u32]| {
                sizes.iter().filter(|&&size| size > 0).count()
                    + usize::from(favour_wins && sizes[sizes.len() - 1] > 0)
            };
            let least = median(plain.values().map(|sizes| parts(sizes) as u64)) as usize;
            let mut seen = Vec::new();
            scan.by_parts(least, favour_wins, &mut |guess, parts| {
                seen.push((guess, parts));
                Some(least)
            });
            let expected = plain
                .iter()
                .map(|(&guess, sizes)| (guess, parts(sizes)))
                .filter(|&(_, parts)| parts >= least);
            assert_eq!(seen, expected.collect::<Vec<_>>());
        }
    });
}

#[test]
fn sizes_are_exact_and_no_sieve_drops_a_guess_that_satisfies_it() {
    type Figure<'a> = &'a dyn Fn(&[u32]) -> u64;
    let square = |size: usize| (size * size) as u64;
    let largest: Figure = &|sizes| sizes.iter().max().copied().unwrap().into();
    let squares: Figure = &|sizes| sizes.iter().map(|&size| square(size as usize)).sum();
    for_random_scans(|solver, scan, plain| {
        let limit = |measure: Figure| median(plain.values().map(|sizes| measure(sizes))) + 1;
        for (measure, sieve) in [
            (largest, Sieve::LargestBelow(limit(largest))),
            (squares, Sieve::CostBelow(limit(squares), &square)),
        ] {
            let (limit, mut seen) = (limit(measure), Vec::new());
            scan.by_sizes(sieve, &mut |guess, sizes| {
                assert_eq!(sizes, plain[&guess]);
                assert_eq!(sizes, &solver.sizes(guess, scan.set)[..sizes.len()]);
                if measure(sizes) < limit {
                    seen.push(guess);
                }
                Next::Same
            });
            let expected =
                plain.iter().filter(|(_, sizes)| measure(sizes) < limit).map(|(&guess, _)| guess);
            assert_eq!(seen, expected.collect::<Vec<_>>());
        }
    });
}

#[test]
fn a_tight_limit_on_the_largest_part_drops_only_what_it_should() {
    for_random_scans(|_, scan, plain| {
        let largest = |sizes: &[u32]| u64::from(sizes.iter().copied().max().unwrap());
        let least = plain.values().map(|sizes| largest(sizes)).min().unwrap();
        for limit in least..least + 3 {
            let mut seen = Vec::new();
            scan.by_sizes(Sieve::LargestBelow(limit), &mut |guess, _| {
                seen.push(guess);
                Next::Same
            });
            let expected =
                plain.iter().filter(|(_, sizes)| largest(sizes) < limit).map(|(&guess, _)| guess);
            assert_eq!(seen, expected.collect::<Vec<_>>());
        }
    });
}

/// Calls `test` with scans of every guess on random sets, some of which have dead symbols, and with
/// each guess that a plain scan shows and its sizes.
fn for_scans_of_every_guess(test: impl Fn(&Solver, Scan, &[(Id, Vec<u32>)])) {
    for (kernel, (pegs, symbols, repeats)) in
        Kernel::available().flat_map(|kernel| SIZES.map(|size| (kernel, size)))
    {
        let solver = &Solver::new(Size::new(pegs, symbols, repeats).unwrap(), kernel).unwrap();
        if solver.packed.len() > 10_000 {
            continue;
        }
        let mut rng = Rng::from_seed("bags");
        let all = solver.packed.len();
        // Codes from a short stretch differ in few spots, as those that are left late in a game do.
        for (codes, stretch) in
            [(3, all), (4, 12), (7, 40), (9, all), (12, 200), (20, all), (70, all), (600, all)]
        {
            let first = rng.below(all.saturating_sub(stretch) + 1);
            let mut set: Vec<Id> =
                (0..codes).map(|_| (first + rng.below(stretch.min(all))) as Id).collect();
            set.sort_unstable();
            set.dedup();
            let symmetry = Symmetry::new(solver.size, solver.symbols_in(set.iter().copied()), 0);
            let (scan, mut plain) = (solver.scan(&solver.everything, symmetry, &set), Vec::new());
            scan.by_sizes(Sieve::LargestBelow(u64::MAX), &mut |guess, sizes| {
                plain.push((guess, sizes.to_vec()));
                Next::Same
            });
            test(solver, scan, &plain);
        }
    }
}

#[test]
fn sifting_by_bags_loses_no_guess() {
    let square = |size: usize| (size * size) as u64;
    let merit = |sizes: &[u32]| {
        sizes.iter().filter(|&&size| size > 0).count() + sizes[sizes.len() - 1] as usize
    };
    let largest = |sizes: &[u32]| u64::from(sizes.iter().copied().max().unwrap());
    let squares = |sizes: &[u32]| sizes.iter().map(|&size| square(size as usize)).sum::<u64>();
    for_scans_of_every_guess(|solver, scan, plain| {
        let sifted = solver.sifted(scan);
        let those = |is_wanted: &dyn Fn(&[u32]) -> bool| -> Vec<Id> {
            plain.iter().filter(|(_, sizes)| is_wanted(sizes)).map(|&(guess, _)| guess).collect()
        };
        let most = plain.iter().map(|(_, sizes)| merit(sizes)).max().unwrap();
        assert!(scan.most_merit(solver.bags()) >= most);
        let (guess, found) = sifted.best_merit(usize::MAX).unwrap();
        assert!(found == most && those(&|sizes| merit(sizes) == most).contains(&guess));
        for least in [most, most - 1] {
            let mut seen = Vec::new();
            sifted.by_parts(least, true, &mut |guess, _| {
                seen.push(guess);
                Some(least)
            });
            seen.sort_unstable();
            assert_eq!(seen, those(&|sizes| merit(sizes) >= least));
        }
        type Figure<'a> = &'a dyn Fn(&[u32]) -> u64;
        for (figure, sieve) in
            [(&largest as Figure, Sieve::LargestBelow(0)), (&squares, Sieve::CostBelow(0, &square))]
        {
            let least = plain.iter().map(|(_, sizes)| figure(sizes)).min().unwrap();
            for limit in [least + 1, least + least / 4 + 2] {
                let mut seen = Vec::new();
                sifted.by_sizes(sieve.with_limit(limit), &mut |guess, sizes| {
                    seen.extend((figure(sizes) < limit).then_some(guess));
                    Next::Same
                });
                seen.sort_unstable();
                assert_eq!(seen, those(&|sizes| figure(sizes) < limit));
            }
        }
    });
}

#[test]
fn bag_by_bag_the_lowest_guess_with_the_least_largest_part_is_found() {
    for_scans_of_every_guess(|solver, scan, plain| {
        let largest = |sizes: &[u32]| u64::from(sizes.iter().copied().max().unwrap());
        let (size, guess) =
            plain.iter().map(|(guess, sizes)| (largest(sizes), *guess)).min().unwrap();
        let (codes, of_guess) =
            (solver.panel(scan.set.into()), |guess| largest(&solver.sizes(guess, scan.set)));
        for limit in [size, size + 1, size + 3, u64::MAX] {
            let best = scan.least_largest(solver.bags(), &|| &codes, limit, &of_guess);
            assert_eq!(
                best.map(|best| (best.size, best.guess)),
                (size < limit).then_some((size, guess))
            );
        }
    });
}

#[test]
fn a_partition_has_the_parts_that_the_plain_scorer_gives() {
    for_random_scans(|solver, scan, plain| {
        let panel = solver.panel(scan.set.into());
        let mut partition = solver.partition(&panel);
        for (&guess, sizes) in plain.iter().take(5) {
            assert_eq!(partition.split(guess), sizes);
            for (number, &wanted) in solver.scores.iter().enumerate() {
                let gives = |&&code: &&Id| score(solver.code(code), solver.code(guess)) == wanted;
                assert!(partition.part(number).iter().eq(scan.set.iter().filter(gives)));
            }
        }
    });
}

#[test]
fn a_sieve_that_passes_everything_works_for_every_size_of_set() {
    let solver = &Solver::new(Size::new(3, 9, true).unwrap(), Kernel::best()).unwrap();
    for codes in 1..600 {
        let (set, mut seen) = (&solver.everything.guesses()[..codes], 0);
        let scan = solver.scan(&solver.everything, Symmetry::default(), set);
        scan.by_sizes(Sieve::CostBelow(1 << 40, &|size| (size * size) as u64), &mut |_, sizes| {
            seen += usize::from(sizes.iter().sum::<u32>() as usize == codes);
            Next::Same
        });
        assert_eq!(seen, 729);
    }
}

#[test]
fn symmetry_keeps_the_lowest_of_each_kind() {
    for kernel in Kernel::available() {
        let kept = |pegs, symbols, repeats, live, alike| {
            let solver = Solver::new(Size::new(pegs, symbols, repeats).unwrap(), kernel).unwrap();
            let ids =
                solver.everything.kept(kernel, Symmetry::new(solver.size, live, alike), &[], 52)?;
            Some(format!("{:?}", ids.into_iter().map(|id| solver.code(id)).collect::<Vec<_>>()))
        };
        assert_eq!(kept(3, 16, true, !0, !0).unwrap(), "[000, 001, 010, 011, 012]");
        assert_eq!(kept(2, 4, true, 0b0110, 0b0110).unwrap(), "[00, 01, 10, 11, 12]");
        assert_eq!(kept(2, 4, false, 0b0001, 0).unwrap(), "[01, 10, 12]");
        assert!(kept(5, 8, true, !0, !0).is_some() && kept(6, 8, true, !0, !0).is_none());
    }
}

/// Without the flag in `.cargo/config.toml`, the portable kernel would quietly be plain loops.
#[cfg(target_arch = "wasm32")]
const _: () = assert!(cfg!(target_feature = "simd128"));
