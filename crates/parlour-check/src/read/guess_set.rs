//! A set of guesses that takes one bit for each possible guess.

use parlour_games::mastermind::{Code, Size};

/// A set of guesses of one size.
#[derive(Debug)]
pub(super) struct GuessSet {
    size: Size,
    bits: Vec<u64>,
    len: u64,
}

impl GuessSet {
    pub fn new(size: Size) -> Self {
        let indexes = (size.symbols() as u64).pow(size.pegs() as u32);
        Self { size, bits: vec![0; indexes.div_ceil(64) as usize], len: 0 }
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    /// The index of the word of `bits` that holds `guess`, and the mask of its bit.
    #[inline]
    fn locate(&self, guess: Code) -> (usize, u64) {
        let base = self.size.symbols();
        let index = guess.symbols().fold(0, |index, symbol| index * base + usize::from(symbol));
        (index / 64, 1 << (index % 64))
    }

    #[inline]
    pub fn contains(&self, guess: Code) -> bool {
        let (word, mask) = self.locate(guess);
        self.bits[word] & mask != 0
    }

    #[inline]
    pub fn insert(&mut self, guess: Code) {
        let (word, mask) = self.locate(guess);
        self.len += u64::from(self.bits[word] & mask == 0);
        self.bits[word] |= mask;
    }
}
