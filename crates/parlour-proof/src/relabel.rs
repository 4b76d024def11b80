//! Reorders the spots and renames the symbols of a set, so that one lemma serves many sets.
//!
//! No such change alters a set's cost. So the proof needs only that `spots` and `names` below are
//! permutations; how they are chosen decides only how many sets share a lemma.

use crate::game::{Packed, symbols};
use parlour_games::mastermind::Size;
use std::array::from_fn;
use std::cmp::Reverse;

const PEGS: usize = Size::MOST_PEGS as usize;
const SYMBOLS: usize = Size::MOST_SYMBOLS as usize;

/// The standard copy of `set`, with its codes in order.
pub fn relabel(set: &[Packed], size: Size) -> Box<[Packed]> {
    let pegs = size.pegs();
    let mut counts = [[0_u32; PEGS]; SYMBOLS];
    for &code in set {
        for (spot, symbol) in symbols(code, pegs).enumerate() {
            counts[symbol][spot] += 1;
        }
    }
    let counts = &counts[..size.symbols()];

    let mut spot_weights = [0_u128; PEGS];
    for counts in counts {
        let squares = counts[..pegs].iter().map(|&count| u64::from(count).pow(2));
        let symbol_weight: u64 = squares.clone().sum();
        for (weight, square) in spot_weights.iter_mut().zip(squares) {
            *weight += u128::from(square) * u128::from(symbol_weight);
        }
    }
    // Both sorts are stable. `spots` has the old spot for each new one.
    let spots = &mut from_fn::<_, PEGS, _>(|spot| spot)[..pegs];
    let column = |spot: usize| counts.iter().map(move |counts| counts[spot]);
    spots.sort_by(|&a, &b| {
        spot_weights[b].cmp(&spot_weights[a]).then_with(|| column(b).cmp(column(a)))
    });

    // A key is a symbol's counts in the new spots, as the digits of one number. Each is below 2^16.
    let mut keys = [0_u128; SYMBOLS];
    for (key, counts) in keys.iter_mut().zip(counts) {
        *key = spots.iter().fold(0, |key, &spot| key << 16 | u128::from(counts[spot]));
    }
    let order = &mut from_fn::<_, SYMBOLS, _>(|symbol| symbol)[..size.symbols()];
    order.sort_by_key(|&symbol| Reverse(keys[symbol]));
    let mut names = [0; SYMBOLS];
    for (new, &old) in (0..).zip(order.iter()) {
        names[old] = new;
    }

    let relabelled = |&code: &Packed| {
        let symbol_in = |spot: usize| (code >> (4 * (pegs - 1 - spot)) & 15) as usize;
        spots.iter().fold(0, |new, &spot| new << 4 | names[symbol_in(spot)])
    };
    let mut set: Box<[Packed]> = set.iter().map(relabelled).collect();
    set.sort_unstable();
    set
}
