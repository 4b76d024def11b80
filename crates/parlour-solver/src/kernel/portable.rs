//! The kernel for any CPU, over the 128-bit vectors of [`wide`]: NEON, WebAssembly's simd128 or SSE2.

use super::Task;
use super::bits::{Bits, Row};
use bytemuck::{cast, cast_ref};
use wide::{u8x16, u32x4};

#[inline(never)]
pub(super) fn run(task: impl Task) {
    task.run::<u32x4>();
}

impl Bits for u32x4 {
    const WORDS: usize = 4;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self::new([word; 4])
    }

    #[inline(always)]
    fn load(row: &Row, start: usize) -> Self {
        Self::new(row.0.as_chunks().0[start / 4 % 4])
    }

    #[inline(always)]
    fn store(self, row: &mut Row, start: usize) {
        row.0.as_chunks_mut().0[start / 4 % 4] = self.to_array();
    }

    #[inline(always)]
    fn word(&self, index: usize) -> u32 {
        cast_ref::<_, [u32; 4]>(self)[index]
    }

    #[inline(always)]
    fn any(self) -> bool {
        !self.simd_eq(Self::ZERO).all()
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        self << bits
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        self >> bits
    }

    #[inline(always)]
    fn add_looked_up(self, table: &[u8; 64], indexes: Self) -> Self {
        cast(cast::<_, u8x16>(self).saturating_add(look_up(table, cast(indexes))))
    }

    #[inline(always)]
    fn full_bytes(self) -> Self {
        cast(cast::<_, u8x16>(self).simd_eq(u8x16::MAX))
    }

    #[cfg(any(target_feature = "neon", target_feature = "simd128"))]
    #[inline(always)]
    fn add_three(self, b: Self, c: Self) -> (Self, Self) {
        // These choose between two bits in one instruction.
        let odd = self ^ b;
        (odd ^ c, odd.bitselect(c, b))
    }
}

/// The entries of `table` that `indexes` name.
#[cfg(any(target_feature = "neon", target_feature = "simd128", target_feature = "ssse3"))]
#[inline(always)]
fn look_up(table: &[u8; 64], indexes: u8x16) -> u8x16 {
    wide::ShuffleExt::shuffle(cast::<_, [u8x16; 4]>(*table), indexes)
}

/// The same for a CPU that cannot shuffle bytes, where `wide` would make four passes.
#[cfg(not(any(target_feature = "neon", target_feature = "simd128", target_feature = "ssse3")))]
#[inline(always)]
fn look_up(table: &[u8; 64], indexes: u8x16) -> u8x16 {
    u8x16::new(indexes.to_array().map(|index| table[usize::from(index % 64)]))
}
