//! Counts the guesses that have each Sum, which depends only on the symbols in a guess and not on
//! their order.

use super::counting::{Frequency, factorial, frequencies};
use crate::mastermind::Size;
use std::collections::BTreeMap;

/// The guesses that hold the code's symbols in one way, such as "one 0, one 1 and two others".
#[derive(Clone, Debug)]
pub struct SumCase {
    /// The symbols of the code in one guess of this kind.
    pub held: Vec<u8>,
    /// The remaining spots, which hold other symbols.
    pub others: usize,
    /// The Sum that such a guess gets.
    pub shared: usize,
    /// The ways to choose the held symbols: those equally frequent in the code can trade places.
    pub choices: u64,
    /// The orders that the held symbols and the others can stand in.
    pub orders: u64,
    /// The ways to fill the remaining spots.
    pub fillings: u64,
}

impl SumCase {
    /// How many such guesses there are.
    pub fn guesses(&self) -> u64 {
        self.choices * self.orders * self.fillings
    }
}

/// Every kind of guess against `code`, which is a whole code of `size` or a leftover of one.
pub(super) fn cases(size: Size, code: &[u8]) -> Vec<SumCase> {
    let in_code = frequencies(code);
    // Without repeats, the symbols in the right spots that were set aside cannot be used either.
    let other_symbols = size.symbols() - if size.repeats() { in_code.len() } else { size.pegs() };
    let most_each = if size.repeats() { code.len() } else { 1 };
    // Guesses are of one kind if they differ only in exchanging symbols that are equally frequent in
    // the code. So the key has, for each symbol, its copies in the code and in the guess, sorted.
    let mut kinds: BTreeMap<Vec<(usize, usize)>, SumCase> = BTreeMap::new();
    for in_guess in distributions(in_code.len(), code.len(), most_each) {
        let copies_in_code = in_code.iter().map(|frequency| frequency.copies);
        let mut kind: Vec<_> = copies_in_code.zip(in_guess.iter().copied()).collect();
        kind.sort_unstable();
        let new_case = || new_case(size, code.len(), &in_code, &in_guess, other_symbols);
        kinds.entry(kind).or_insert_with(new_case).choices += 1;
    }
    let mut cases: Vec<SumCase> = kinds.into_values().filter(|case| case.guesses() > 0).collect();
    cases.sort_by(|a, b| (a.others, &a.held).cmp(&(b.others, &b.held)));
    cases
}

/// The case for guesses of so many `spots` that have `in_guess` copies of each symbol `in_code`,
/// and fill the rest from `other_symbols`. Its `choices` are left at 0 for the caller to count.
fn new_case(
    size: Size,
    spots: usize,
    in_code: &[Frequency],
    in_guess: &[usize],
    other_symbols: usize,
) -> SumCase {
    let (mut held, mut shared, mut orders) = (Vec::new(), 0, factorial(spots));
    for (frequency, &copies) in in_code.iter().zip(in_guess) {
        held.extend(std::iter::repeat_n(frequency.symbol, copies));
        shared += frequency.copies.min(copies);
        orders /= factorial(copies);
    }
    let others = spots - held.len();
    orders /= factorial(others);
    let fillings = size.fillings(others, other_symbols);
    SumCase { held, others, shared, choices: 0, orders, fillings }
}

/// Every way to give each of so many `symbols` up to `most_each` copies, with at most `spots` in all.
fn distributions(symbols: usize, spots: usize, most_each: usize) -> Vec<Vec<usize>> {
    if symbols == 0 {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for first in (0..=spots.min(most_each)).rev() {
        for rest in distributions(symbols - 1, spots - first, most_each) {
            all.push([vec![first], rest].concat());
        }
    }
    all
}
