//! Random numbers and shuffles that are determined by a seed, which is any text.
//!
//! A seed must give the same deal in every release, so libraries are used only for algorithms that
//! cannot change (SHA-256 and PCG64). The bounded draw and the shuffle are written here, and tests
//! pin their results.

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg64;
use sha2::{Digest, Sha256};

/// The random number generator that every secret is drawn from.
///
/// ```
/// use parlour_games::Rng;
///
/// assert_eq!(Rng::from_seed("tea").below(1000), Rng::from_seed("tea").below(1000));
/// ```
#[derive(Clone, Debug)]
pub struct Rng(Pcg64);

impl Rng {
    /// The stream of draws that `seed`, which is any text, stands for.
    pub fn from_seed(seed: &str) -> Self {
        Self(Pcg64::from_seed(Sha256::digest(seed).into()))
    }

    /// One of `0..bound`, each as likely as the next.
    ///
    /// # Panics
    /// If `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        fair_remainder(bound as u64, || self.0.next_u64()) as usize
    }

    /// Puts `items` in an order that is as likely as any other (the Fisher-Yates shuffle).
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A number below `bound`, each equally likely, from a source of uniform 64-bit numbers.
///
/// A draw past the last whole multiple of `bound` is rejected, as it would favour low remainders.
fn fair_remainder(bound: u64, mut draw: impl FnMut() -> u64) -> u64 {
    let last_multiple = u64::MAX - u64::MAX % bound;
    loop {
        let number = draw();
        if number < last_multiple {
            return number % bound;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashMap;

    #[test]
    fn draws_past_the_last_whole_multiple_are_rejected() {
        let last_multiple = 18_446_744_073_709_551_610;
        let mut draws = [u64::MAX, last_multiple, last_multiple - 1].into_iter();
        assert_eq!(fair_remainder(10, || draws.next().unwrap()), 9);
    }

    #[test]
    fn every_order_is_equally_likely() {
        let mut seen = HashMap::new();
        for seed in 0..24_000 {
            let mut items = [1, 2, 3, 4];
            Rng::from_seed(&seed.to_string()).shuffle(&mut items);
            *seen.entry(items).or_insert(0.0) += 1.0;
        }
        let chi_squared: f64 = seen.values().map(|n| (n - 1000.0) * (n - 1000.0) / 1000.0).sum();
        assert_eq!(seen.len(), 24);
        assert!(chi_squared < 49.7, "{chi_squared} is past the 0.1% point for 23 degrees");
    }
}
