//! Chooses an instruction set at run time, and runs work with it.

use super::bits::Bits;
use super::portable;
use super::task::Task;
#[cfg(target_arch = "x86_64")]
use super::{avx2, avx512};
use parlour_games::Invalid;
use std::str::FromStr;

/// An instruction set that this CPU has. All of them give the same results.
///
/// ```
/// use parlour_solver::Kernel;
///
/// assert_eq!(Kernel::available().last(), "portable".parse().ok());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(InstructionSet);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum InstructionSet {
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Detected),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Detected),
    Portable,
}

impl Kernel {
    /// The kernels that this CPU can run, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let sets = [
            #[cfg(target_arch = "x86_64")]
            avx512::detect().map(InstructionSet::Avx512),
            #[cfg(target_arch = "x86_64")]
            avx2::detect().map(InstructionSet::Avx2),
            Some(InstructionSet::Portable),
        ];
        sets.into_iter().flatten().map(Self)
    }

    /// The fastest of them.
    pub fn best() -> Self {
        Self::available().next().unwrap_or(Self(InstructionSet::Portable))
    }

    /// The kernel called `avx512`, `avx2` or `portable`, if this CPU can run it.
    ///
    /// # Errors
    /// If there is none; the refusal lists those that there are.
    pub fn named(name: &str) -> Result<Self, Invalid> {
        Self::available().find(|kernel| kernel.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            let names: Vec<&str> = Self::available().map(Self::name).collect();
            Invalid::new(format!(
                "there is no kernel {name:?} for this CPU; it has {}",
                names.join(", ")
            ))
        })
    }

    /// Its name.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(_) => "avx2",
            InstructionSet::Portable => "portable",
        }
    }

    /// Does `task` with this kernel's vectors.
    pub(super) fn run(self, task: impl Task) {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(detected) => detected.run(task),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(detected) => detected.run(task),
            InstructionSet::Portable => portable::run(task),
        }
    }

    /// Does plain `work` with this kernel's instructions, so that the compiler may vectorise it.
    /// Only code that is inlined into `work` gains from this.
    #[inline]
    pub(crate) fn accelerate(self, work: impl FnOnce()) {
        struct Plain<F>(F);
        impl<F: FnOnce()> Task for Plain<F> {
            #[inline(always)]
            fn run<B: Bits>(self) {
                self.0();
            }
        }
        self.run(Plain(work));
    }
}

/// As [`Kernel::named`].
impl FromStr for Kernel {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::named(text)
    }
}
