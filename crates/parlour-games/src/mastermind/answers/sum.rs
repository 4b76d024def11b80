//! The column Sum: only which symbols a guess holds matters, not where.

use super::{copies, factorial};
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
    let copies = copies(code);
    // Without repeats, a leftover cannot use the symbols that were set aside.
    let strangers = size.symbols() - if size.repeats() { copies.len() } else { size.pegs() };
    let most_each = if size.repeats() { code.len() } else { 1 };
    let mut kinds: BTreeMap<Vec<(usize, usize)>, SumCase> = BTreeMap::new();
    for holding in holdings(copies.len(), code.len(), most_each) {
        let pairs = || copies.iter().zip(&holding);
        let mut kind: Vec<_> = pairs().map(|(&(_, in_code), &held)| (in_code, held)).collect();
        kind.sort_unstable();
        let others = code.len() - holding.iter().sum::<usize>();
        let case = kinds.entry(kind).or_insert_with(|| SumCase {
            held: pairs().flat_map(|(&(symbol, _), &held)| vec![symbol; held]).collect(),
            others,
            shared: pairs().map(|(&(_, in_code), &held)| in_code.min(held)).sum(),
            choices: 0,
            orders: holding
                .iter()
                .fold(factorial(code.len()), |orders, &held| orders / factorial(held))
                / factorial(others),
            fillings: size.fillings(others, strangers),
        });
        case.choices += 1;
    }
    let mut cases: Vec<SumCase> = kinds.into_values().filter(|case| case.guesses() > 0).collect();
    cases.sort_by(|a, b| (a.others, &a.held).cmp(&(b.others, &b.held)));
    cases
}

/// Every way to say how many of each of `symbols` symbols go into at most `spots` spots.
fn holdings(symbols: usize, spots: usize, most_each: usize) -> Vec<Vec<usize>> {
    if symbols == 0 {
        return vec![Vec::new()];
    }
    let with_first = |first: usize| {
        let rests = holdings(symbols - 1, spots - first, most_each);
        rests.into_iter().map(move |rest| [vec![first], rest].concat())
    };
    (0..=spots.min(most_each)).rev().flat_map(with_first).collect()
}
