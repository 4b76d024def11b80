//! The column #right in wrong spot: set the right spots aside, and count on what is left.
//!
//! What is left is a shorter code against which nothing is right, so every symbol shared with
//! it is in the wrong spot. Its fillings are counted as for Sum, less those that do have a
//! right spot, and these belong to still shorter leftovers.

use super::{copies, sum};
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

/// A length, and the number of copies of each symbol. Shorter patterns sort first.
type Pattern = (usize, Vec<usize>);

fn pattern(symbols: &[u8]) -> Pattern {
    (symbols.len(), copies(symbols).into_iter().map(|(_, count)| count).collect())
}

/// Every way to leave some of `symbols`, from none of them to all.
fn parts(symbols: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    (0..1 << symbols.len()).map(move |kept: u32| {
        (0..symbols.len()).filter(|spot| kept >> spot & 1 == 1).map(|spot| symbols[spot]).collect()
    })
}

/// Every pattern that can be left of `code`, shortest first.
pub(super) fn leftovers(size: Size, code: &[u8]) -> Vec<Leftover> {
    let mut examples: BTreeMap<Pattern, (Vec<u8>, u64)> = BTreeMap::new();
    for part in parts(code) {
        examples.entry(pattern(&part)).or_insert((part, 0)).1 += 1;
    }
    let mut done: BTreeMap<Pattern, Leftover> = BTreeMap::new();
    for (key, (symbols, ways)) in examples {
        let mut sharing = vec![0; symbols.len() + 1];
        sum::cases(size, &symbols).iter().for_each(|case| sharing[case.shared] += case.guesses());
        let mut with_a_right = vec![0; symbols.len() + 1];
        for shorter in parts(&symbols).filter_map(|part| done.get(&pattern(&part))) {
            let right = symbols.len() - shorter.symbols.len();
            for shared in 0..=shorter.symbols.len() {
                with_a_right[right + shared] += shorter.none_right(shared);
            }
        }
        done.insert(key, Leftover { symbols, ways, sharing, with_a_right });
    }
    done.into_values().collect()
}
