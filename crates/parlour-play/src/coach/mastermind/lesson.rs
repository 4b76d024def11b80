//! The hint that teaches: something new that is certain, and the clues that it follows from.

use crate::words::listed;
use parlour_games::mastermind::{Clues, Codes, Size, Turn};
use parlour_solver::{Deduction, Fact};

/// Up to this many codes, the fewest clues are found by looking at every code.
const LARGEST_SEARCHED: u64 = 100_000;
/// Among more clues than this, none is singled out.
const MOST_CLUES: usize = 20;

/// A deduction.
pub struct Lesson {
    fact: Fact,
    /// The places of the clues that it follows from, if they were looked for.
    reasons: Option<Vec<usize>>,
}

impl Lesson {
    /// The next lesson after `clues`. Others were given after so many guesses as `earlier` lists.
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

    /// `Guesses 1 and 3 rule out the 0.`
    pub fn sentence(&self, codes: &Codes) -> String {
        let (subject, s) = match self.reasons.as_deref() {
            None | Some([]) => ("The clues".into(), ""),
            Some([only]) => (format!("Guess {}", only + 1), "s"),
            Some(places) => (format!("Guesses {}", listed(places.iter().map(|it| it + 1))), ""),
        };
        let letter = |symbol| codes.letter(symbol);
        match self.fact {
            Fact::Out(symbol) => format!("{subject} rule{s} out the {}.", letter(symbol)),
            Fact::In(symbol) => {
                format!("{subject} show{s} that {} is in the code.", letter(symbol))
            }
            Fact::Placed(spot, symbol) => {
                format!("{subject} show{s} that spot {} holds {}.", spot + 1, letter(symbol))
            }
            Fact::NotAt(spot, symbol) => {
                format!("{subject} rule{s} out the {} in spot {}.", letter(symbol), spot + 1)
            }
        }
    }
}

/// The most useful fact that has not been `told`, and if possible one that the last clue brought.
fn next_fact(size: Size, turns: &[Turn], told: &[Fact]) -> Option<Fact> {
    let older = Deduction::new(size, turns.split_last()?.1).facts;
    let untold = Deduction::new(size, turns).facts.into_iter().filter(|it| !told.contains(it));
    untold.min_by_key(|fact| older.contains(fact))
}

/// The places of some clues that `fact` follows from, found by leaving out one after another.
fn needed_clues(size: Size, turns: &[Turn], fact: Fact) -> Vec<usize> {
    (0..turns.len()).fold((0..turns.len()).collect(), |needed: Vec<usize>, spare| {
        let fewer: Vec<usize> = needed.iter().copied().filter(|&place| place != spare).collect();
        let clues: Vec<Turn> = fewer.iter().map(|&place| turns[place]).collect();
        if Deduction::new(size, &clues).facts.contains(&fact) { fewer } else { needed }
    })
}
