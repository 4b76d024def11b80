//! The kernel for any CPU: plain loops over 128 bits, which the compiler turns into SSE2 or NEON.

use super::Task;
use super::bits::{Bits, Row};
use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, Not};

#[inline(never)]
pub(super) fn run(task: impl Task) {
    task.run::<Vector>();
}

#[derive(Clone, Copy)]
#[repr(align(16))]
struct Vector([u32; 4]);

impl Vector {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        Self(from_fn(|word| combine(self.0[word], other.0[word])))
    }

    #[inline(always)]
    fn zip_bytes(self, other: Self, combine: impl Fn(u8, u8) -> u8) -> Self {
        self.zip(other, |a, b| {
            u32::from_le_bytes(from_fn(|byte| {
                combine(a.to_le_bytes()[byte], b.to_le_bytes()[byte])
            }))
        })
    }
}

macro_rules! operator {
    ($operator:ident, $method:ident) => {
        impl $operator for Vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $operator::$method)
            }
        }
    };
}

operator!(BitAnd, bitand);
operator!(BitOr, bitor);
operator!(BitXor, bitxor);

impl Not for Vector {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(u32::MAX)
    }
}

impl Bits for Vector {
    const WORDS: usize = 4;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self([word; 4])
    }

    #[inline(always)]
    fn load(row: &Row, start: usize) -> Self {
        let words = &row.0[start..][..Self::WORDS];
        Self(from_fn(|word| words[word]))
    }

    #[inline(always)]
    fn store(self, row: &mut Row, start: usize) {
        row.0[start..][..Self::WORDS].copy_from_slice(&self.0);
    }

    #[inline(always)]
    fn word(&self, index: usize) -> u32 {
        self.0[index]
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0 != [0; 4]
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        self.zip(self, |word, _| word << bits)
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        self.zip(self, |word, _| word >> bits)
    }

    #[inline(always)]
    fn add_looked_up(self, table: &[u8; 64], indexes: Self) -> Self {
        self.zip_bytes(indexes, |total, index| total.saturating_add(table[usize::from(index % 64)]))
    }

    #[inline(always)]
    fn full_bytes(self) -> Self {
        self.zip_bytes(self, |byte, _| if byte == u8::MAX { u8::MAX } else { 0 })
    }
}
