//! Implements the vector operations with AVX-512 and its byte permutes: Ice Lake, Zen 4 and later.

use super::bits::{Bits, Row, operators};
use super::task::Task;
use std::arch::x86_64::*;

/// Proof that this CPU has the instructions: only [`detect`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Detected(());

pub(super) fn detect() -> Option<Detected> {
    (is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vbmi")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt"))
    .then_some(Detected(()))
}

impl Detected {
    pub fn run(self, task: impl Task) {
        #[target_feature(enable = "avx512f,avx512bw,avx512vbmi,bmi1,bmi2,popcnt")]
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
struct Vector(__m512i);

operators!(Vector: BitAnd bitand _mm512_and_si512, BitOr bitor _mm512_or_si512, BitXor bitxor _mm512_xor_si512);

impl Bits for Vector {
    const WORDS: usize = 16;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        // SAFETY: the CPU has the features.
        unsafe { Self(_mm512_set1_epi32(word as i32)) }
    }

    #[inline(always)]
    fn load(row: &Row, start: usize) -> Self {
        // SAFETY: the CPU has the features, and the slice is as long as a vector.
        unsafe { Self(_mm512_loadu_si512(row.0[start..][..Self::WORDS].as_ptr().cast())) }
    }

    #[inline(always)]
    fn store(self, row: &mut Row, start: usize) {
        // SAFETY: the CPU has the features, and the slice is as long as a vector.
        unsafe { _mm512_storeu_si512(row.0[start..][..Self::WORDS].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn word(&self, index: usize) -> u32 {
        // SAFETY: a vector is that many words, and any bits make a word.
        unsafe { (*std::ptr::from_ref(self).cast::<[u32; Self::WORDS]>())[index] }
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        // SAFETY: the CPU has the features.
        unsafe { Self(_mm512_sllv_epi32(self.0, Self::splat(bits).0)) }
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        // SAFETY: the CPU has the features.
        unsafe { Self(_mm512_srlv_epi32(self.0, Self::splat(bits).0)) }
    }

    #[inline(always)]
    fn any(self) -> bool {
        // SAFETY: the CPU has the features.
        unsafe { _mm512_test_epi32_mask(self.0, self.0) != 0 }
    }

    #[inline(always)]
    fn add_looked_up(totals: &mut [Self; 8], table: &[u8; 64], indexes: &[Self; 8]) {
        for (total, indexes) in totals.iter_mut().zip(indexes) {
            // SAFETY: the CPU has the features, and the table is as long as a vector.
            unsafe {
                let table = _mm512_loadu_si512(table.as_ptr().cast());
                total.0 = _mm512_adds_epu8(total.0, _mm512_permutexvar_epi8(indexes.0, table));
            }
        }
    }

    #[inline(always)]
    fn full_bytes(self) -> Self {
        // SAFETY: the CPU has the features.
        unsafe { Self(_mm512_movm_epi8(_mm512_cmpeq_epi8_mask(self.0, Self::splat(u32::MAX).0))) }
    }

    #[inline(always)]
    fn add_three(self, b: Self, c: Self) -> (Self, Self) {
        // SAFETY: the CPU has the features.
        unsafe {
            const ODD: i32 = 0x96;
            const MAJORITY: i32 = 0xe8;
            (
                Self(_mm512_ternarylogic_epi32::<ODD>(self.0, b.0, c.0)),
                Self(_mm512_ternarylogic_epi32::<MAJORITY>(self.0, b.0, c.0)),
            )
        }
    }

    #[inline(always)]
    fn select(self, set: Self, clear: Self) -> Self {
        // SAFETY: the CPU has the features.
        unsafe {
            const IF_THEN_ELSE: i32 = 0xca;
            Self(_mm512_ternarylogic_epi32::<IF_THEN_ELSE>(self.0, set.0, clear.0))
        }
    }
}
