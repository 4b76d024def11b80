//! Defines a vector of bits, and arithmetic on numbers whose binary digits are such vectors.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// The 32-bit words in a [`Row`].
pub(super) const ROW_WORDS: usize = 16;

/// One bit for each of 512 guesses.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(64))]
pub(super) struct Row(pub [u32; ROW_WORDS]);

impl Row {
    /// Two neighbouring words as one number.
    #[inline(always)]
    pub fn pair(&self, index: usize) -> u64 {
        u64::from(self.0[2 * index]) | u64::from(self.0[2 * index + 1]) << 32
    }
}

/// A register's worth of a [`Row`].
pub(super) trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// Its 32-bit words.
    const WORDS: usize;

    /// `word` in every word.
    fn splat(word: u32) -> Self;
    /// The words of `row` from `start`, which is a multiple of [`Bits::WORDS`].
    fn load(row: &Row, start: usize) -> Self;
    /// Undoes [`Bits::load`].
    fn store(self, row: &mut Row, start: usize);
    /// One of its words.
    fn word(&self, index: usize) -> u32;
    /// Whether any bit is set.
    fn any(self) -> bool;
    /// Shifts each word left.
    fn shift_left(self, bits: u32) -> Self;
    /// Shifts each word right.
    fn shift_right(self, bits: u32) -> Self;
    /// Adds to each byte of `totals` the entry of `table` that the same byte of `indexes` names,
    /// stopping at 255.
    fn add_looked_up(totals: &mut [Self; 8], table: &[u8; 64], indexes: &[Self; 8]);
    /// 255 in each byte that is 255, and 0 in the others.
    fn full_bytes(self) -> Self;

    /// No bits set.
    #[inline(always)]
    fn zero() -> Self {
        Self::splat(0)
    }

    /// Adds three bits: the sum, and the carry.
    #[inline(always)]
    fn add_three(self, b: Self, c: Self) -> (Self, Self) {
        let odd = self ^ b;
        (odd ^ c, (self & b) | (odd & c))
    }

    /// Each bit from `set` where this has a 1, and from `clear` elsewhere.
    #[inline(always)]
    fn select(self, set: Self, clear: Self) -> Self {
        clear ^ (self & (set ^ clear))
    }

    /// Its words, at the start of a row.
    #[inline(always)]
    fn words(self) -> Row {
        let mut row = Row::default();
        self.store(&mut row, 0);
        row
    }
}

/// Adds `carry` to a number whose digits come lowest first, and gives the lanes that overflow.
#[inline(always)]
pub(super) fn add_carry<B: Bits>(digits: &mut [B], mut carry: B) -> B {
    for digit in digits {
        (*digit, carry) = (*digit ^ carry, *digit & carry);
    }
    carry
}

/// Adds four `bits` to a number that has at least two digits, and gives the lanes that overflow.
#[inline(always)]
pub(super) fn add_four<B: Bits>(digits: &mut [B], bits: [B; 4]) -> B {
    let (odd, first) = digits[0].add_three(bits[0], bits[1]);
    let (odd, second) = odd.add_three(bits[2], bits[3]);
    let fours;
    (digits[0], (digits[1], fours)) = (odd, digits[1].add_three(first, second));
    add_carry(&mut digits[2..], fours)
}

/// How many of `bits` are set, in binary.
#[inline(always)]
pub(super) fn count<B: Bits, const DIGITS: usize>(bits: &[B]) -> [B; DIGITS] {
    let mut digits = [B::zero(); DIGITS];
    digits[0] = bits[0];
    for pair in 0..(bits.len() - 1) / 2 {
        let carry;
        (digits[0], carry) = digits[0].add_three(bits[2 * pair + 1], bits[2 * pair + 2]);
        add_carry(&mut digits[1..], carry);
    }
    if bits.len().is_multiple_of(2) {
        add_carry(&mut digits, bits[bits.len() - 1]);
    }
    digits
}

/// The lanes in which the number in `digits` is `value`.
#[inline(always)]
pub(super) fn equals<B: Bits>(digits: &[B], value: usize) -> B {
    let mut equal = !B::zero();
    for (place, &digit) in digits.iter().enumerate() {
        equal = equal & if value >> place & 1 == 1 { digit } else { !digit };
    }
    equal
}

/// The lanes in which the number in `digits` is `value` or more.
#[inline(always)]
pub(super) fn at_least<B: Bits>(digits: &[B], value: u64) -> B {
    if value >> digits.len() != 0 {
        return B::zero();
    }
    let mut enough = !B::zero();
    for (place, &digit) in digits.iter().enumerate() {
        // Where the value has a 1, this digit must be set and the lower ones enough. Where it has
        // a 0, either will do. That is the majority of three bits, which is the carry of their sum.
        let has_zero = B::splat((value >> place & 1).wrapping_sub(1) as u32);
        (_, enough) = enough.add_three(digit, has_zero);
    }
    enough
}

/// Transposes each square of `N` by `N` bits that runs down the `N` vectors.
#[inline(always)]
pub(super) fn transpose<B: Bits, const N: usize>(rows: &mut [B; N]) {
    swap_corners::<B, N, 16>(rows, 0x0000_ffff);
    swap_corners::<B, N, 8>(rows, 0x00ff_00ff);
    swap_corners::<B, N, 4>(rows, 0x0f0f_0f0f);
    swap_corners::<B, N, 2>(rows, 0x3333_3333);
    swap_corners::<B, N, 1>(rows, 0x5555_5555);
}

/// In each square of twice `SIDE` bits, swaps the two corners that are off its diagonal.
#[inline(always)]
fn swap_corners<B: Bits, const N: usize, const SIDE: usize>(rows: &mut [B; N], low: u32) {
    let low = B::splat(low);
    for upper in 0..N {
        if SIDE < N && upper & SIDE == 0 {
            let (a, b) = (rows[upper], rows[upper + SIDE]);
            rows[upper] = low.select(a, b.shift_left(SIDE as u32));
            rows[upper + SIDE] = low.select(a.shift_right(SIDE as u32), b);
        }
    }
}

/// A number for each lane, each in half a word, so that one lane's is quick to read.
pub(super) struct HalfWords<B>([B; 16]);

impl<B: Bits> HalfWords<B> {
    /// The most digits that a number may have.
    pub const DIGITS: usize = 16;

    /// The numbers that `digits` hold.
    #[inline(always)]
    pub fn of(digits: &[B]) -> Self {
        let mut vectors = [B::zero(); 16];
        for (place, vector) in vectors.iter_mut().enumerate() {
            *vector = *digits.get(place).unwrap_or(&B::zero());
        }
        transpose(&mut vectors);
        Self(vectors)
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> u32 {
        self.0[lane % 16].word(lane / 32 % B::WORDS) >> (lane & 16) & 0xffff
    }
}

/// The lanes of one vector that are still to be visited, lowest first.
pub(super) struct Lanes {
    words: Row,
    next_word: usize,
}

impl Lanes {
    #[inline(always)]
    pub fn of<B: Bits>(bits: B) -> Self {
        Self { words: bits.words(), next_word: if bits.any() { 0 } else { ROW_WORDS } }
    }

    /// How many are left.
    #[inline(always)]
    pub fn len(&self) -> usize {
        (0..ROW_WORDS / 2).map(|index| self.words.pair(index).count_ones() as usize).sum()
    }

    /// Drops the lanes that are not in `bits`.
    #[inline(always)]
    pub fn keep<B: Bits>(&mut self, bits: B) {
        self.words = (B::load(&self.words, 0) & bits).words();
    }
}

impl Iterator for Lanes {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        loop {
            let word = self.words.0.get_mut(self.next_word)?;
            if *word != 0 {
                let lane = 32 * self.next_word + word.trailing_zeros() as usize;
                *word &= *word - 1;
                return Some(lane);
            }
            self.next_word += 1;
        }
    }
}

/// The number that one lane of `digits` holds.
#[inline(always)]
pub(super) fn number_in<B: Bits>(digits: &[B], lane: usize) -> u32 {
    let mut number = 0;
    for digit in digits.iter().rev() {
        number = 2 * number + (digit.word(lane / 32) >> (lane % 32) & 1);
    }
    number
}

/// Implements the logical operators for a wrapper around a register.
#[cfg(target_arch = "x86_64")]
macro_rules! operators {
    ($vector:ident: $($operator:ident $method:ident $intrinsic:ident),+) => {
        $(impl std::ops::$operator for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: the wrapper is used only where its features have been detected.
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        })+

        impl std::ops::Not for $vector {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::splat(u32::MAX)
            }
        }
    };
}
#[cfg(target_arch = "x86_64")]
pub(super) use operators;
