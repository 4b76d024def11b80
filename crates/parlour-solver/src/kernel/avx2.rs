//! Implements the vector operations with AVX2.

use super::bits::{Bits, Row, operators};
use super::task::Task;
use std::arch::x86_64::*;

/// Proof that this CPU has the instructions: only [`detect`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Detected(());

pub(super) fn detect() -> Option<Detected> {
    (is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt"))
    .then_some(Detected(()))
}

impl Detected {
    pub fn run(self, task: impl Task) {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_features(task: impl Task) {
            task.run::<Vector>();
        }
        // SAFETY: `self` exists only if the features were detected.
        unsafe { with_features(task) }
    }
}

/// One register. It is private, so that it is used only under [`Detected::run`].
#[derive(Clone, Copy)]
#[repr(transparent)]
struct Vector(__m256i);

operators!(Vector: BitAnd bitand _mm256_and_si256, BitOr bitor _mm256_or_si256, BitXor bitxor _mm256_xor_si256);

impl Bits for Vector {
    const WORDS: usize = 8;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        // SAFETY: the CPU has the features.
        unsafe { Self(_mm256_set1_epi32(word as i32)) }
    }

    #[inline(always)]
    fn load(row: &Row, start: usize) -> Self {
        // SAFETY: the CPU has the features, and the slice is as long as a vector.
        unsafe { Self(_mm256_loadu_si256(row.0[start..][..Self::WORDS].as_ptr().cast())) }
    }

    #[inline(always)]
    fn store(self, row: &mut Row, start: usize) {
        // SAFETY: the CPU has the features, and the slice is as long as a vector.
        unsafe { _mm256_storeu_si256(row.0[start..][..Self::WORDS].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn word(&self, index: usize) -> u32 {
        // SAFETY: a vector is that many words, and any bits make a word.
        unsafe { (*std::ptr::from_ref(self).cast::<[u32; Self::WORDS]>())[index] }
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        // SAFETY: the CPU has the features.
        unsafe { Self(_mm256_sllv_epi32(self.0, Self::splat(bits).0)) }
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        // SAFETY: the CPU has the features.
        unsafe { Self(_mm256_srlv_epi32(self.0, Self::splat(bits).0)) }
    }

    #[inline(always)]
    fn any(self) -> bool {
        // SAFETY: the CPU has the features.
        unsafe { _mm256_testz_si256(self.0, self.0) == 0 }
    }

    #[inline(always)]
    fn add_looked_up(totals: &mut [Self; 8], table: &[u8; 64], indexes: &[Self; 8]) {
        for (total, indexes) in totals.iter_mut().zip(indexes) {
            // SAFETY: the CPU has the features, and each quarter is the 16 bytes that are loaded.
            unsafe {
                // A shuffle looks up 16 entries; bits 4 and 5 of the index choose among four of them.
                let mut found = [indexes.0; 4];
                let (quarters, _) = table.as_chunks::<16>();
                for (found, quarter) in found.iter_mut().zip(quarters) {
                    *found = _mm256_shuffle_epi8(
                        _mm256_broadcastsi128_si256(_mm_loadu_si128(quarter.as_ptr().cast())),
                        indexes.0,
                    );
                }
                let (bit_4, bit_5) = (indexes.shift_left(3).0, indexes.shift_left(2).0);
                let low = _mm256_blendv_epi8(found[0], found[1], bit_4);
                let high = _mm256_blendv_epi8(found[2], found[3], bit_4);
                total.0 = _mm256_adds_epu8(total.0, _mm256_blendv_epi8(low, high, bit_5));
            }
        }
    }

    #[inline(always)]
    fn full_bytes(self) -> Self {
        // SAFETY: the CPU has the features.
        unsafe { Self(_mm256_cmpeq_epi8(self.0, Self::splat(u32::MAX).0)) }
    }
}
