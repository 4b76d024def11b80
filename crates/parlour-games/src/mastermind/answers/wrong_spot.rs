//! Counts the guesses that have each number in the wrong spot, by setting the right spots aside.
//!
//! The rest of the code is a *leftover*: a shorter code against which nothing is right, so that
//! every symbol shared with it is in the wrong spot. The ways to fill its spots are counted as for
//! Sum. Those that do have a right spot are then taken away, and are known from shorter leftovers.

use super::counting::frequencies;
use super::sum;
use crate::mastermind::Size;
use std::collections::BTreeMap;

/// What can be left of the code, standing for all leftovers with the same pattern of repeats.
#[derive(Clone, Debug)]
pub struct Leftover {
    /// One leftover with this pattern.
    pub symbols: Vec<u8>,
    /// The ways to choose right spots that leave this pattern.
    pub ways: u64,
    /// The fillings of its spots that share 0, 1, 2 ... symbols with it.
    pub sharing: Vec<u64>,
    /// Those among them that have a right spot.
    pub with_a_right: Vec<u64>,
}

impl Leftover {
    /// The fillings with nothing right and `shared` in the wrong spot.
    pub fn none_right(&self, shared: usize) -> u64 {
        self.sharing.get(shared).map_or(0, |all| all - self.with_a_right[shared])
    }
}

/// The pattern of repeats in a leftover. Shorter patterns sort first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Pattern {
    length: usize,
    /// How many copies there are of each distinct symbol, the most first.
    copies: Vec<usize>,
}

impl Pattern {
    fn of(symbols: &[u8]) -> Self {
        let copies = frequencies(symbols).iter().map(|frequency| frequency.copies).collect();
        Self { length: symbols.len(), copies }
    }
}

/// Every way to keep some of `symbols`, from none of them to all.
fn subsequences(symbols: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    (0..1 << symbols.len()).map(move |kept: u32| {
        (0..symbols.len()).filter(|spot| kept >> spot & 1 == 1).map(|spot| symbols[spot]).collect()
    })
}

/// Every pattern that can be left of `code`, shortest first.
pub(super) fn leftovers(size: Size, code: &[u8]) -> Vec<Leftover> {
    let mut by_pattern: BTreeMap<Pattern, Vec<Vec<u8>>> = BTreeMap::new();
    for symbols in subsequences(code) {
        by_pattern.entry(Pattern::of(&symbols)).or_default().push(symbols);
    }
    let mut done: BTreeMap<Pattern, Leftover> = BTreeMap::new();
    for (pattern, mut examples) in by_pattern {
        let ways = examples.len() as u64;
        let symbols = examples.swap_remove(0);
        let mut sharing = vec![0; symbols.len() + 1];
        for case in sum::cases(size, &symbols) {
            sharing[case.shared] += case.guesses();
        }
        let mut with_a_right = vec![0; symbols.len() + 1];
        // This leftover is not in `done` yet, so only the shorter ones are found.
        for shorter in subsequences(&symbols).filter_map(|part| done.get(&Pattern::of(&part))) {
            let right = symbols.len() - shorter.symbols.len();
            for shared in 0..=shorter.symbols.len() {
                with_a_right[right + shared] += shorter.none_right(shared);
            }
        }
        done.insert(pattern, Leftover { symbols, ways, sharing, with_a_right });
    }
    done.into_values().collect()
}
