//! Small counting functions that the arguments for the three columns share.

use crate::mastermind::Size;
use std::cmp::Reverse;

pub(super) fn factorial(n: usize) -> u64 {
    (1..=n as u64).product()
}

/// The number of ways to choose `k` things from `n`.
pub(super) fn choose(n: usize, k: usize) -> u64 {
    factorial(n) / factorial(k) / factorial(n - k)
}

/// A symbol, and how often it occurs in a code.
pub(super) struct Frequency {
    pub symbol: u8,
    pub copies: usize,
}

/// The frequency of each distinct symbol of `code`, the most frequent first.
pub(super) fn frequencies(code: &[u8]) -> Vec<Frequency> {
    let frequency = |symbol: u8| {
        let copies = code.iter().filter(|&&other| other == symbol).count();
        Frequency { symbol, copies }
    };
    let mut all: Vec<Frequency> = (0..Size::MOST_SYMBOLS).map(frequency).collect();
    all.retain(|frequency| frequency.copies > 0);
    all.sort_by_key(|frequency| Reverse(frequency.copies));
    all
}
