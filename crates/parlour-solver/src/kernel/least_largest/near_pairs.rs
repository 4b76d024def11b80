//! Rules out the bags that cannot tell every code of a set from every other.
//!
//! A guess scores two codes alike if it holds none of the symbols in the spots where they differ.

use crate::kernel::bits::Bits;
use crate::kernel::block::Block;
use crate::kernel::scan::Scan;
use crate::symmetry::{Symbols, members};

/// Nearly every bag holds one of any more symbols than this.
const MOST_SYMBOLS: u32 = 4;

/// For each pair of a set's codes that differ by only a few symbols, those symbols.
pub(super) struct NearPairs(Vec<Symbols>);

impl NearPairs {
    #[inline(always)]
    pub fn new<const PEGS: usize>(scan: Scan) -> Self {
        let mut codes: Vec<[Symbols; 8]> = Vec::with_capacity(scan.set.len());
        let mut pairs = Vec::with_capacity(scan.set.len() * scan.set.len() / 2);
        for &code in scan.set {
            // With a bit for each symbol, an exclusive or leaves those in which two spots differ.
            let code: [Symbols; 8] =
                scan.features.symbols_of(code).map(|symbol| 1 << (symbol % 16));
            for other in &codes {
                let differing: Symbols =
                    (0..PEGS).fold(0, |all, spot| all | code[spot] ^ other[spot]);
                if differing.count_ones() <= MOST_SYMBOLS {
                    pairs.push(differing);
                }
            }
            codes.push(code);
        }
        Self(pairs)
    }

    /// The lanes of `block` whose symbols could tell each of the pairs apart.
    #[inline(always)]
    pub fn told_apart<B: Bits>(&self, block: &Block<B>) -> B {
        let mut lanes = !B::zero();
        for &symbols in &self.0 {
            let mut holds_one = B::zero();
            for symbol in members(symbols) {
                holds_one = holds_one | block.holding(symbol);
            }
            lanes = lanes & holds_one;
        }
        lanes
    }
}
