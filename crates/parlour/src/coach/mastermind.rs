//! Mastermind's hints.

use crate::store::strategy;
use crate::text::counted;
use parlour_games::mastermind::{Clues, Code, Codes, Feedback, Preset};
use parlour_solver::{Deduction, Fact, Heuristic, StrategyFile};
use std::collections::HashMap;
use std::sync::LazyLock;

/// The hints in one turn, after which the last is repeated.
pub const HINT_LEVELS: usize = 3;
/// Past this many codes, the guess is the best of a sample, so that it comes at once.
const LARGEST_SOLVED: u64 = 300_000;

/// The hint at `level`, from 0: how many codes remain, something certain, then a good guess.
pub fn hint(clues: &Clues, level: usize) -> String {
    let codes = &clues.rules.codes;
    let deduction = Deduction::new(codes.size(), &clues.turns);
    match level {
        0 => format!("{} still possible.", capitalised(&remaining(&deduction))),
        1 => deduction
            .facts
            .first()
            .map_or("No symbol is certainly in, out or placed yet.".into(), |&it| fact(codes, it)),
        _ => match good_guess(clues, &deduction) {
            Some(guess) => format!("A good guess is {}.", codes.spell(guess)),
            None => "No code fits the clues.".into(),
        },
    }
}

fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// `360 codes`, or `an estimated 1200000 codes`.
pub fn remaining(deduction: &Deduction) -> String {
    if deduction.is_exact {
        return counted(deduction.remaining, "code");
    }
    let unit = 10_u64.pow(deduction.remaining.max(10).ilog10() - 1);
    format!("an estimated {}", counted((deduction.remaining + unit / 2) / unit * unit, "code"))
}

fn fact(codes: &Codes, fact: Fact) -> String {
    match fact {
        Fact::Placed(spot, symbol) => format!("Spot {} holds {}.", spot + 1, codes.letter(symbol)),
        Fact::Out(symbol) => format!("The code has no {}.", codes.letter(symbol)),
        Fact::In(symbol) => format!("The code holds {} somewhere.", codes.letter(symbol)),
        Fact::NotAt(spot, symbol) => {
            format!("Spot {} does not hold {}.", spot + 1, codes.letter(symbol))
        }
    }
}

/// A guess that tells much. On the last turn it is one that can win.
pub fn good_guess(clues: &Clues, deduction: &Deduction) -> Option<Code> {
    let (rules, size) = (&clues.rules, clues.rules.codes.size());
    let is_last_turn = clues.turns.len() + 1 >= rules.turns as usize;
    let is_solvable =
        rules.feedback == Feedback::Counts && size.count() <= LARGEST_SOLVED && !is_last_turn;
    let solved = is_solvable.then(|| {
        optimal_guess(clues)
            .or_else(|| super::solver(size).ok()?.suggest(Heuristic::Entropy, &clues.turns))
    });
    let sample = &deduction.sample;
    let rank = |&guess: &Code| (pairs_left_together(rules.feedback, sample, guess), guess);
    solved.flatten().or_else(|| sample.iter().copied().min_by_key(rank))
}

/// The next guess of the proven strategy for 0000 to 9999, while the player stays on its path.
fn optimal_guess(clues: &Clues) -> Option<Code> {
    static PROVEN: LazyLock<Option<StrategyFile>> = LazyLock::new(|| {
        strategy::from_bytes(&include_bytes!("../../strategies/4x10.json.gz")[..]).ok()
    });
    let is_usual = clues.rules.codes.size() == Preset::Digits.rules().codes.size();
    is_usual.then(|| PROVEN.as_ref()?.tree.follow(&clues.turns))?
}

/// The ordered pairs of `possible` codes that `guess` answers alike, short of winning. Divided by
/// the number of codes, it is how many the guess leaves on average.
pub fn pairs_left_together(feedback: Feedback, possible: &[Code], guess: Code) -> u64 {
    let mut parts = HashMap::new();
    for &code in possible.iter().filter(|&&code| code != guess) {
        *parts.entry(feedback.clue(code, guess)).or_insert(0_u64) += 1;
    }
    parts.values().map(|size| size * size).sum()
}
