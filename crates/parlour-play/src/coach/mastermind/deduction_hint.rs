//! Choosing the second hint of a turn: a new fact about the code, and the clues that prove it.

use crate::words::listed;
use parlour_games::mastermind::{Clues, Codes, Size, Turn};
use parlour_solver::{Deduction, Fact};

/// Up to this many codes, the fewest clues are found by looking at every code.
const LARGEST_SEARCHED: u64 = 100_000;
/// Among more clues than this, none is singled out.
const MOST_CLUES: usize = 20;

/// A fact that is certain, with its reasons.
pub struct DeductionHint {
    fact: Fact,
    /// The indices of the clues that it follows from, if they were looked for.
    reasons: Option<Vec<usize>>,
}

impl DeductionHint {
    /// The deduction to give after `clues`, if there is a new one. `earlier` has the number of
    /// guesses made before each earlier deduction, from which those are worked out again.
    pub fn new(clues: &Clues, earlier: &[usize]) -> Option<Self> {
        let (size, turns) = (clues.rules.codes.size(), &clues.turns[..]);
        let mut told = Vec::new();
        for &made in earlier {
            told.extend(next_fact(size, &turns[..made], &told));
        }
        let fact = next_fact(size, turns, &told)?;
        let reasons = match size.count() {
            _ if turns.len() > MOST_CLUES => None,
            ..=LARGEST_SEARCHED => fact.follows_from(size, turns),
            _ => Some(needed_clues(size, turns, fact)),
        };
        Some(Self { fact, reasons })
    }

    /// The hint in words: `Guesses 1 and 3 rule out the 0.`
    pub fn sentence(&self, codes: &Codes) -> String {
        let (subject, verb_ending) = match self.reasons.as_deref() {
            None | Some([]) => ("The clues".into(), ""),
            Some([only]) => (format!("Guess {}", only + 1), "s"),
            Some(indices) => {
                (format!("Guesses {}", listed(indices.iter().map(|index| index + 1))), "")
            }
        };
        let letter = |symbol| codes.letter(symbol);
        match self.fact {
            Fact::Out(symbol) => format!("{subject} rule{verb_ending} out the {}.", letter(symbol)),
            Fact::In(symbol) => {
                format!("{subject} show{verb_ending} that {} is in the code.", letter(symbol))
            }
            Fact::Placed(spot, symbol) => {
                format!(
                    "{subject} show{verb_ending} that spot {} holds {}.",
                    spot + 1,
                    letter(symbol)
                )
            }
            Fact::NotAt(spot, symbol) => {
                format!(
                    "{subject} rule{verb_ending} out the {} in spot {}.",
                    letter(symbol),
                    spot + 1
                )
            }
        }
    }
}

/// The most useful fact that has not been `told`, and if possible one that the last clue brought.
fn next_fact(size: Size, turns: &[Turn], told: &[Fact]) -> Option<Fact> {
    let (_, earlier_turns) = turns.split_last()?;
    let older = Deduction::new(size, earlier_turns).facts;
    let untold = Deduction::new(size, turns).facts.into_iter().filter(|fact| !told.contains(fact));
    untold.min_by_key(|fact| older.contains(fact))
}

/// The indices of some clues that `fact` follows from, found by leaving out one after another.
fn needed_clues(size: Size, turns: &[Turn], fact: Fact) -> Vec<usize> {
    let mut needed: Vec<usize> = (0..turns.len()).collect();
    for left_out in 0..turns.len() {
        let fewer: Vec<usize> = needed.iter().copied().filter(|&index| index != left_out).collect();
        let clues: Vec<Turn> = fewer.iter().map(|&index| turns[index]).collect();
        if Deduction::new(size, &clues).facts.contains(&fact) {
            needed = fewer;
        }
    }
    needed
}
