//! Implements the vector operations for any CPU, over the 128-bit vectors of [`wide`]: NEON,
//! WebAssembly's simd128 or SSE2.

use super::bits::{Bits, Row};
use super::task::Task;
use bytemuck::{cast, cast_mut, cast_ref};
use wide::{ShuffleExt, u8x16, u32x4};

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
        let (vectors, _) = row.0.as_chunks();
        Self::new(vectors[start / 4 % 4])
    }

    #[inline(always)]
    fn store(self, row: &mut Row, start: usize) {
        let (vectors, _) = row.0.as_chunks_mut();
        vectors[start / 4 % 4] = self.to_array();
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
    fn add_looked_up(totals: &mut [Self; 8], table: &[u8; 64], indexes: &[Self; 8]) {
        let (totals, table): (&mut [u8x16; 8], [u8x16; 4]) = (cast_mut(totals), cast(*table));
        let indexes: &[u8x16; 8] = cast_ref(indexes);
        // `wide` shuffles bytes on x86 only if the whole program is compiled for SSSE3.
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("ssse3") {
            // SAFETY: the CPU has the feature.
            return unsafe { add_looked_up_with_ssse3(totals, &table, indexes) };
        }
        for (total, &indexes) in totals.iter_mut().zip(indexes) {
            *total = total.saturating_add(table.shuffle(indexes));
        }
    }

    #[inline(always)]
    fn full_bytes(self) -> Self {
        cast(cast::<_, u8x16>(self).simd_eq(u8x16::MAX))
    }

    #[cfg(any(target_feature = "neon", target_feature = "simd128"))]
    #[inline(always)]
    fn add_three(self, b: Self, c: Self) -> (Self, Self) {
        // NEON and simd128 choose between two bits in one instruction, which gives the carry.
        let odd = self ^ b;
        (odd ^ c, odd.bitselect(c, b))
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "ssse3")]
fn add_looked_up_with_ssse3(totals: &mut [u8x16; 8], table: &[u8x16; 4], indexes: &[u8x16; 8]) {
    for (total, &indexes) in totals.iter_mut().zip(indexes) {
        for (&quarter, start) in table.iter().zip([0, 16, 32, 48]) {
            // A shuffle gives 0 where the top bit is set, as it now is outside this quarter.
            let within = (indexes - u8x16::splat(start)).saturating_add(u8x16::splat(0x70));
            let found = std::arch::x86_64::_mm_shuffle_epi8(cast(quarter), cast(within));
            *total = total.saturating_add(cast(found));
        }
    }
}
