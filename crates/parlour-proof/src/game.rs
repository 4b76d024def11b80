//! Lists the codes of a game by their bags, and scores them quickly.
//!
//! A code's *bag* is its symbols without their order. A score's *sum* is its number right plus its
//! number in the wrong spot, and depends only on the two bags.

use crate::certificate::Certificate;
use parlour_games::Invalid;
use parlour_games::mastermind::{Code, Size, score};
use std::collections::BTreeMap;

/// A code with four bits for each peg, the last peg lowest. These sort as the codes do.
pub type Packed = u32;

/// Every [`Game::score_number`] is below this.
pub(crate) const SCORE_NUMBERS: usize = 45;

/// The number of the score with this `sum` and no peg right.
#[inline]
pub(crate) fn first_score_number(sum: u8) -> u8 {
    sum * (sum + 1) / 2
}

fn pack(code: Code) -> Packed {
    code.symbols().fold(0, |packed, symbol| packed << 4 | Packed::from(symbol))
}

/// The symbols of `code`, from left to right.
#[inline]
pub(crate) fn symbols(code: Packed, pegs: usize) -> impl Iterator<Item = usize> {
    (0..pegs).rev().map(move |from_right| (code >> (4 * from_right) & 15) as usize)
}

/// `code` as the rules know it.
#[inline]
pub fn unpack(code: Packed, size: Size) -> Code {
    symbols(code, size.pegs()).fold(Code::EMPTY, |code, symbol| code.then(symbol as u8))
}

/// A code, with what is needed to score it or to guess it.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub code: Packed,
    /// The index of its bag.
    pub bag: u16,
    /// Bit s is set if the symbol s occurs with no s - 1 to its left. Swapping those two symbols
    /// then gives a lower code.
    pub lowering_swaps: u16,
}

/// The codes of one size of game.
pub struct Game {
    pub(crate) size: Size,
    /// Every code, lowest first.
    entries: Vec<Entry>,
    /// The codes that have each bag.
    pub(crate) bags: Vec<Vec<Entry>>,
    /// The sum for each pair of bags, by the plain scorer.
    pub(crate) sums: Vec<Vec<u8>>,
}

impl Game {
    /// The game of `size`.
    ///
    /// # Errors
    /// If it is past the limit for a certificate.
    pub fn new(size: Size) -> Result<Self, Invalid> {
        Certificate::check_size(size)?;
        let mut by_counts: BTreeMap<_, Vec<Code>> = BTreeMap::new();
        for code in size.codes() {
            by_counts.entry(code.counts()).or_default().push(code);
        }
        let (mut bags, mut sums) = (Vec::new(), Vec::new());
        for (bag, codes) in (0..).zip(by_counts.values()) {
            let entry =
                |&code| Entry { code: pack(code), bag, lowering_swaps: lowering_swaps(code) };
            bags.push(codes.iter().map(entry).collect());
            sums.push(by_counts.values().map(|others| score(codes[0], others[0]).sum()).collect());
        }
        let mut entries: Vec<Entry> = bags.concat();
        entries.sort_unstable_by_key(|entry| entry.code);
        Ok(Self { size, entries, bags, sums })
    }

    /// Every code, lowest first.
    pub fn codes(&self) -> Box<[Packed]> {
        self.entries.iter().map(|entry| entry.code).collect()
    }

    /// The place of `code` among [`Game::codes`].
    pub fn index_of(&self, code: Packed) -> usize {
        self.entries.binary_search_by_key(&code, |entry| entry.code).expect("it is of this game")
    }

    pub(crate) fn entry(&self, code: Packed) -> Entry {
        self.entries[self.index_of(code)]
    }

    /// The place of the score of `guess` in this order: by sum, and then by the number right.
    #[inline]
    pub(crate) fn score_number(&self, code: Entry, guess: Entry) -> usize {
        let bits = code.code ^ guess.code;
        let one_for_each_miss = (bits | bits >> 1 | bits >> 2 | bits >> 3) & 0x1111_1111;
        // The product adds up all eight groups of four bits in the highest group.
        let misses = one_for_each_miss.wrapping_mul(0x1111_1111) >> 28;
        let sum = self.sums[usize::from(guess.bag)][usize::from(code.bag)];
        usize::from(first_score_number(sum)) + self.size.pegs() - misses as usize
    }

    /// The number of the winning score, which is the highest.
    #[inline]
    pub(crate) fn win(&self) -> usize {
        self.size.pegs() * (self.size.pegs() + 3) / 2
    }

    /// The most parts that the codes with this `sum` can fall into, apart from the guess itself.
    /// From 0 to `sum` pegs are right; but if every symbol is shared, two at least are misplaced.
    pub(crate) fn most_losing_parts(&self, sum: usize) -> usize {
        if sum == self.size.pegs() { sum - 1 } else { sum + 1 }
    }
}

fn lowering_swaps(code: Code) -> u16 {
    let (mut seen, mut swaps) = (0_u16, 0);
    for symbol in code.symbols() {
        if symbol > 0 && seen & 1 << (symbol - 1) == 0 {
            swaps |= 1 << symbol;
        }
        seen |= 1 << symbol;
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn score_numbers_agree_with_the_plain_scorer() {
        for (pegs, symbols, repeats) in [(4, 5, true), (8, 2, true), (2, 16, true), (4, 6, false)] {
            let size = Size::new(pegs, symbols, repeats).unwrap();
            let game = Game::new(size).unwrap();
            for (guess, &guess_entry) in size.codes().zip(&game.entries) {
                assert_eq!(unpack(guess_entry.code, size), guess);
                for (code, &entry) in size.codes().zip(&game.entries) {
                    let plain = score(code, guess);
                    let with_lower_sums: u8 = (1..=plain.sum()).sum();
                    let expected = usize::from(with_lower_sums + plain.right);
                    assert_eq!(expected == game.win(), code == guess);
                    assert_eq!(game.score_number(entry, guess_entry), expected);
                }
            }
        }
    }
}
