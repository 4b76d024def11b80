//! Compares the heuristics with published totals and with a plain search.

use parlour_games::Rng;
use parlour_games::mastermind::{Clue, Code, Codes, Feedback, Score, Size, Turn, score};
use parlour_solver::Heuristic::{self, *};
use parlour_solver::{
    Conflict, Guesses, Kernel, Solution, Solver, StrategyFile, verify, verify_among,
};
use std::collections::HashMap;

const RANKING: [Heuristic; 4] = [Knuth, MostParts, ExpectedSize, Entropy];

fn solve(size: Size, kernel: Kernel, heuristic: Heuristic, first: Option<&str>) -> Solution {
    let first = first.map(|first| Codes::numbered(size).parse(first).unwrap());
    Solver::new(size, kernel).unwrap().solve(heuristic, first, &|_| ()).unwrap()
}

/// Each row has the pegs, the symbols, the heuristic, the opening, the total and the longest game.
fn assert_published(rows: &[(usize, usize, Heuristic, &str, u64, usize)]) {
    for &(pegs, symbols, heuristic, first, total, longest) in rows {
        let size = Size::new(pegs, symbols, true).unwrap();
        let solution = solve(size, Kernel::best(), heuristic, Some(first));
        assert_eq!(
            (solution.lengths.total(), solution.lengths.longest()),
            (total, longest),
            "{size} {heuristic:?}"
        );
        assert_eq!(verify(size, &solution.tree), Ok(solution.lengths));
    }
}

/// From Serkan Gur's table (4x6) and from mikemag/Mastermind.
#[test]
fn published_totals() {
    assert_published(&[
        (4, 6, Simple, "0000", 7471, 9),
        (4, 6, Knuth, "0011", 5801, 5),
        (4, 6, MostParts, "0012", 5668, 6),
        (4, 6, ExpectedSize, "0012", 5696, 6),
        (4, 6, Entropy, "0123", 5722, 6),
        (3, 6, Knuth, "012", 874, 5),
        (4, 7, Knuth, "0123", 11613, 6),
        (4, 10, Knuth, "0123", 58103, 7),
        (4, 10, MostParts, "0123", 57320, 8),
        (5, 8, Knuth, "00112", 183775, 7),
        (5, 8, MostParts, "00112", 181834, 8),
    ]);
}

/// From mikemag/Mastermind.
#[test]
#[ignore = "long; run it with --release"]
fn larger_published_totals() {
    assert_published(&[
        (5, 10, Knuth, "01234", 626555, 8),
        (5, 10, MostParts, "00123", 625020, 9),
        (6, 8, Knuth, "001123", 1595582, 8),
        (6, 10, Knuth, "001234", 6737187, 9),
    ]);
}

#[test]
fn the_tree_is_the_same_for_every_kernel_and_thread_count() {
    for (pegs, symbols, repeats) in
        [(4, 10, true), (4, 10, false), (5, 5, true), (8, 2, true), (1, 16, true), (3, 1, true)]
    {
        let size = Size::new(pegs, symbols, repeats).unwrap();
        for heuristic in RANKING {
            let expected = solve(size, Kernel::best(), heuristic, None);
            assert_eq!(verify(size, &expected.tree).as_ref(), Ok(&expected.lengths));
            for (kernel, threads) in
                Kernel::available().flat_map(|kernel| [(kernel, 1), (kernel, 3)])
            {
                let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
                assert!(
                    pool.install(|| solve(size, kernel, heuristic, None)) == expected,
                    "{size} {heuristic:?}"
                );
            }
        }
    }
}

/// The definition: every guess, scored one pair at a time.
fn plain_choice(guesses: impl Iterator<Item = Code>, heuristic: Heuristic, set: &[Code]) -> Code {
    let rank = |guess: Code| {
        let mut parts: HashMap<Score, f64> = HashMap::new();
        for &code in set {
            *parts.entry(score(code, guess)).or_default() += 1.0;
        }
        let rank = match heuristic {
            Knuth => parts.into_values().fold(0.0, f64::max),
            MostParts => -(parts.len() as f64),
            ExpectedSize => parts.values().map(|n| n * n).sum(),
            _ => parts.values().map(|n| n * n.ln()).sum(),
        };
        (rank * 1e6).round() as i64
    };
    guesses.min_by_key(|&guess| (rank(guess), !set.contains(&guess), guess)).unwrap()
}

fn random_clues(size: Size, count: usize, rng: &mut Rng) -> Vec<Turn> {
    let code = size.draw(rng);
    let turn = |guess| Turn { guess, clue: Feedback::Counts.clue(code, guess) };
    (0..count).map(|_| turn(size.draw(rng))).collect()
}

#[test]
fn each_suggestion_is_the_one_that_the_definition_gives() {
    let rng = &mut Rng::from_seed("positions");
    for (pegs, symbols, repeats) in
        [(4, 6, true), (3, 11, true), (4, 7, false), (6, 3, true), (5, 4, true), (6, 6, false)]
    {
        let size = Size::new(pegs, symbols, repeats).unwrap();
        let solver = Solver::new(size, Kernel::best()).unwrap();
        for (round, heuristic) in (0..60).zip(RANKING.into_iter().cycle()) {
            let clues = random_clues(size, 1 + round % 3, rng);
            let set: Vec<Code> =
                size.codes().filter(|&code| clues.iter().all(|turn| turn.allows(code))).collect();
            assert!(solver.remaining(&clues).eq(set.iter().copied()));
            assert_eq!(
                solver.suggest(heuristic, &clues),
                Some(plain_choice(size.codes(), heuristic, &set)),
                "{size} {clues:?}"
            );
            assert_eq!(
                solver.suggest_among(Guesses::Possible, heuristic, &clues),
                Some(plain_choice(set.iter().copied(), heuristic, &set)),
                "{size} {clues:?}"
            );
        }
    }
}

#[test]
fn a_suggestion_after_clues_by_position_is_also_the_one_that_the_definition_gives() {
    let rng = &mut Rng::from_seed("by position");
    let size = Size::new(5, 4, true).unwrap();
    let solver = Solver::new(size, Kernel::best()).unwrap();
    for heuristic in RANKING.into_iter().cycle().take(40) {
        let (code, guess) = (size.draw(rng), size.draw(rng));
        let clues = [Turn { guess, clue: Feedback::Positions.clue(code, guess) }];
        let set: Vec<Code> = solver.remaining(&clues).collect();
        assert_eq!(
            solver.suggest(heuristic, &clues),
            Some(plain_choice(size.codes(), heuristic, &set)),
            "{clues:?}"
        );
    }
}

#[test]
fn a_strategy_of_possible_codes_is_told_from_any_other() {
    let size = Size::new(4, 6, true).unwrap();
    let solver = Solver::new(size, Kernel::best()).unwrap();
    for heuristic in RANKING {
        let strict = solver.solve_among(Guesses::Possible, heuristic, None, &|_| ()).unwrap();
        assert_eq!(verify_among(Guesses::Possible, size, &strict.tree), Ok(strict.lengths));
        let free = solver.solve(heuristic, None, &|_| ()).unwrap();
        let failure = verify_among(Guesses::Possible, size, &free.tree).unwrap_err();
        let guess = failure.forbidden.unwrap();
        assert!(failure.game.iter().any(|&(earlier, answer)| score(guess, earlier) != answer));
    }
}

/// Guesses times codes pass 32 bits here. `.ci/run` also runs this in WebAssembly.
#[test]
fn the_opening_of_a_large_game() {
    let solver = Solver::new(Size::new(5, 10, true).unwrap(), Kernel::best()).unwrap();
    let largest_part = |&guess: &Code| {
        solver.answers_to(guess).into_iter().map(|turn| solver.remaining(&[turn]).len()).max()
    };
    assert_eq!(solver.suggest(Knuth, &[]), solver.openings().into_iter().min_by_key(largest_part));
}

#[test]
fn a_conflict_is_found_among_any_number_of_clues() {
    let size = Size::new(3, 5, true).unwrap();
    let guess = size.codes().next().unwrap();
    let turn = |right| Turn { guess, clue: Clue::Counts(Score { right, wrong_spot: 0 }) };
    let conflict = Conflict::find(size, &[vec![turn(1); 130], vec![turn(2)]].concat()).unwrap();
    assert_eq!(conflict.clues, [0, 130]);
    let mends = conflict.corrections.iter().map(|mend| (mend.clue, mend.score.right, mend.codes));
    assert_eq!(mends.collect::<Vec<_>>(), [(130, 1, 48)]);
}

#[test]
fn a_conflict_is_as_small_as_can_be_and_each_correction_mends_it() {
    let (size, rng) = (Size::new(3, 5, true).unwrap(), &mut Rng::from_seed("conflicts"));
    let fitting = |clues: &[Turn]| {
        size.codes().filter(|&code| clues.iter().all(|turn| turn.allows(code))).count()
    };
    for _ in 0..150 {
        let clues =
            [random_clues(size, 4, rng), random_clues(size, 1 + rng.below(2), rng)].concat();
        let Some(conflict) = Conflict::find(size, &clues) else {
            assert!(fitting(&clues) > 0);
            continue;
        };
        let subset = |bits: u32| {
            (0..clues.len())
                .filter(|at| bits >> at & 1 == 1)
                .map(|at| clues[at])
                .collect::<Vec<_>>()
        };
        let smallest = (0..1 << clues.len())
            .map(subset)
            .filter(|some| fitting(some) == 0)
            .map(|some| some.len())
            .min();
        let named: Vec<Turn> = conflict.clues.iter().map(|&at| clues[at]).collect();
        assert_eq!((fitting(&named), Some(named.len())), (0, smallest));
        for at in 0..clues.len() {
            let others = subset(!(1 << at));
            let mended = conflict
                .corrections
                .iter()
                .filter(|mend| mend.clue == at)
                .map(|mend| mend.codes as usize);
            assert_eq!(mended.sum::<usize>(), fitting(&others));
        }
    }
}

#[test]
fn a_strategy_file_reads_back_and_a_bad_one_is_placed() {
    let codes = Codes::with_alphabet(3, "RGBY", true).unwrap();
    let file =
        StrategyFile::new(codes, "knuth", solve(codes.size(), Kernel::best(), Knuth, None).tree);
    let text = serde_json::to_string_pretty(&file).unwrap();
    assert_eq!(text.parse(), Ok(file));
    for (from, to, reason) in [
        ("\"version\": 2", "\"version\": 3", "its version is 3"),
        ("parlour-strategy", "other", "no strategy file"),
        ("\"guess\": \"", "\"guess\": \"X", "\"X\" is not one of the colours R G B Y at line 9"),
        ("\"0,0\"", "\"2,1\"", "impossible"),
        ("\"0,0\"", "\"0,1\"", "comes twice"),
        ("\"guess\"", "\"gues\"", "missing field `guess`"),
        ("\"pegs\": 3", "\"pegs\": 9", "1 to 8 pegs"),
    ] {
        let refusal = StrategyFile::parse(&text.replacen(from, to, 1)).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
}
