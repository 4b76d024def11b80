//! Scores one pair of codes by counting bits. That needs nothing set up for a guess, so it is the
//! quickest way to score a few codes against each other.
//!
//! It is meant for use under [`Kernel::accelerate`](crate::Kernel), where bits are counted in one instruction.

/// A byte for each symbol, with a bit for each of its copies in a code.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Copies(u128);

impl Copies {
    /// The copies in a code that has these `symbols`.
    #[inline(always)]
    pub fn of(symbols: impl Iterator<Item = u8>) -> Self {
        Self(symbols.fold(0, |copies, symbol| {
            let first_copy = 1_u128 << (8 * symbol);
            // Adding carries past the bits of the earlier copies, to the next that is free.
            copies | (copies + first_copy)
        }))
    }

    /// The sum of right and wrong-spot between a code with these copies and one with the `other`.
    #[inline(always)]
    pub fn shared_with(self, other: Self) -> usize {
        (self.0 & other.0).count_ones() as usize
    }
}

/// A code, in the form in which it is scored here.
#[derive(Clone, Copy, Default)]
pub(crate) struct BitCode {
    packed: u32,
    pub copies: Copies,
}

impl BitCode {
    /// A code of so many `pegs`, which is `packed` with four bits a peg.
    #[inline(always)]
    pub fn new(packed: u32, pegs: usize) -> Self {
        let symbols = (0..pegs).map(|from_right| (packed >> (4 * from_right) & 15) as u8);
        Self { packed, copies: Copies::of(symbols) }
    }

    /// Its number right against `other`, and its sum of right and wrong-spot.
    #[inline(always)]
    pub fn score(self, other: Self, pegs: usize) -> (usize, usize) {
        let differ = self.packed ^ other.packed;
        let differ = differ | differ >> 2;
        let not_right = ((differ | differ >> 1) & 0x1111_1111).count_ones() as usize;
        (pegs - not_right, self.copies.shared_with(other.copies))
    }
}
