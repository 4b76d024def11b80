//! The play that hints, par and the review go by.

use crate::strategy;
use parlour_games::mastermind::{Clues, Code, Feedback, Preset, Rules};
use parlour_solver::{Deduction, Heuristic, Kernel, Solver, StrategyFile};
use std::collections::HashMap;
use std::sync::LazyLock;

/// Past this many codes, the guess is the best of a sample, so that it comes at once.
const LARGEST_SOLVED: u64 = 300_000;
/// Par is found by playing every code, so it is given only for games up to this size.
const LARGEST_WITH_PAR: u64 = 100_000;

/// The guesses that good play takes on average, unless the game is too large.
pub(super) fn par(rules: &Rules, kernel: Kernel) -> Option<f64> {
    let size = rules.codes.size();
    if rules.feedback == Feedback::Positions {
        // Each spot tries the symbols in turn; the game lasts until the slowest is found.
        let all_found_by =
            |turn: usize| (turn as f64 / size.symbols() as f64).powi(size.pegs() as i32);
        return Some((0..size.symbols()).map(|turn| 1.0 - all_found_by(turn)).sum());
    }
    let solver = (size.count() <= LARGEST_WITH_PAR).then(|| Solver::new(size, kernel))?.ok()?;
    let total = solver.solve(Heuristic::Entropy, None, &|_| ()).ok()?.lengths.total();
    Some(total as f64 / size.count() as f64)
}

/// A guess that tells much. On the last turn it is one that can win.
pub(super) fn good_guess(clues: &Clues, deduction: &Deduction, kernel: Kernel) -> Option<Code> {
    let rules = &clues.rules;
    let size = rules.codes.size();
    let is_last_turn = clues.turns.len() + 1 >= rules.turns as usize;
    let is_solvable =
        rules.feedback == Feedback::Counts && size.count() <= LARGEST_SOLVED && !is_last_turn;
    let by_entropy = || Solver::new(size, kernel).ok()?.suggest(Heuristic::Entropy, &clues.turns);
    let solved = is_solvable.then(|| optimal_guess(clues).or_else(by_entropy));
    let sample = &deduction.sample;
    let rank = |&guess: &Code| (pairs_left_together(rules.feedback, sample, guess), guess);
    solved.flatten().or_else(|| sample.iter().copied().min_by_key(rank))
}

/// The next guess of the proven strategy for 0000 to 9999, while the player stays on its path.
fn optimal_guess(clues: &Clues) -> Option<Code> {
    static PROVEN: LazyLock<Option<StrategyFile>> = LazyLock::new(|| {
        strategy::read(&include_bytes!("../../../strategies/4x10.json.gz")[..]).ok()
    });
    let is_usual = clues.rules.codes.size() == Preset::Digits.rules().codes.size();
    is_usual.then(|| PROVEN.as_ref()?.tree.follow(&clues.turns))?
}

/// The ordered pairs of `possible` codes that `guess` answers alike, short of winning. Divided by
/// the number of codes, it is how many the guess leaves on average.
pub(super) fn pairs_left_together(feedback: Feedback, possible: &[Code], guess: Code) -> u64 {
    let mut parts = HashMap::new();
    for &code in possible.iter().filter(|&&code| code != guess) {
        *parts.entry(feedback.clue(code, guess)).or_insert(0_u64) += 1;
    }
    parts.values().map(|size| size * size).sum()
}
