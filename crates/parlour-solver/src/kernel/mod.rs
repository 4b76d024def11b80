//! Scoring hundreds of guesses at once, one *bit* for each.
//!
//! A [`Panel`] holds a row of bits for each trait, with a 1 for each guess that has it. To score
//! a code against them all, load the rows of the code's traits and add them up with logic gates,
//! as a circuit would. Counters built the same way give every guess's part sizes.
//!
//! The algorithms are written once, over [`bits::Bits`]. Each instruction set has a thin file.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod bits;
mod block;
mod counters;
mod crowded;
mod group;
mod panel;
mod partition;
mod parts;
mod portable;
mod sieve;
mod sizes;
#[cfg(test)]
mod tests;

pub(crate) use panel::Panel;
pub(crate) use partition::Partition;
pub(crate) use sieve::Sieve;

use crate::symmetry::{Mirror, Symmetry};
use crate::traits::{Id, TraitTable};
use crate::watch::Watch;
use bits::Bits;
use parlour_games::Invalid;
use parlour_games::mastermind::Size;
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

/// Work that can be done with any kind of vector.
trait Task {
    /// Does it. Implementations are inlined, so that they are compiled for the caller's features.
    fn run<B: Bits>(self);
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

    fn run(self, task: impl Task) {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(detected) => detected.run(task),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(detected) => detected.run(task),
            InstructionSet::Portable => portable::run(task),
        }
    }

    /// Does plain `work` with this kernel's instructions, so that the compiler may vectorise it.
    /// That reaches only what is inlined into it.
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

    /// The guesses `ids` as a panel; `packed` holds every code of `size`.
    pub(crate) fn panel(self, size: Size, packed: &[u32], ids: Vec<Id>) -> Panel {
        let mut panel = Panel::unfilled(size, ids);
        for_pegs!(size, P => self.run(panel::Fill::<P> { panel: &mut panel, packed }));
        panel
    }

    /// The guesses of `panel` that `symmetry` and `mirrors` keep, unless there are more than `most`.
    pub(crate) fn kept(
        self,
        panel: &Panel,
        symmetry: Symmetry,
        mirrors: &[Mirror],
        most: usize,
    ) -> Option<Vec<Id>> {
        let mut kept = None;
        self.run(panel::Keep { panel, symmetry, mirrors, most, kept: &mut kept });
        kept
    }
}

/// As [`Kernel::named`].
impl FromStr for Kernel {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::named(text)
    }
}

/// The guesses of a panel, each tried on a set of codes, in order.
#[derive(Clone, Copy)]
pub(crate) struct Scan<'a> {
    pub kernel: Kernel,
    pub traits: &'a TraitTable,
    pub panel: &'a Panel,
    /// Guesses that this does not keep are passed over.
    pub symmetry: Symmetry,
    /// So are those that are higher than their image in one of these.
    pub mirrors: &'a [Mirror],
    pub set: &'a [Id],
    /// If this says to stop, the scan ends early, and what it has shown proves nothing.
    pub watch: Option<&'a Watch<'a>>,
}

impl Scan<'_> {
    /// The blocks of the panel, for as long as the watch allows.
    #[inline(always)]
    fn blocks<B: Bits>(self) -> impl Iterator<Item = usize> {
        // About a millisecond's work.
        const BETWEEN_REPORTS: usize = 1 << 15;
        let mut work = 0;
        (0..block::Block::<B>::count(self.panel)).take_while(move |_| {
            work += self.set.len();
            work < BETWEEN_REPORTS || {
                work = 0;
                !self.watch.is_some_and(Watch::report)
            }
        })
    }

    /// Shows `visit` each guess that makes at least `least` parts, with their number; the winning
    /// part counts twice if `favour_wins`. It answers with a new `least`, or `None` to stop.
    pub fn by_parts(
        self,
        least: usize,
        favour_wins: bool,
        visit: &mut dyn FnMut(Id, usize) -> Option<usize>,
    ) {
        for_pegs!(self.panel.size, P => self.kernel.run(parts::Parts::<P> { scan: self, least, favour_wins, visit }));
    }

    /// Shows `visit` each guess that passes `sieve`, with the size of its part for each score.
    pub fn by_sizes(self, sieve: Sieve, visit: &mut dyn FnMut(Id, &[u32]) -> Next) {
        for_pegs!(self.panel.size, P => self.kernel.run(sizes::Sizes::<P> { scan: self, sieve, visit }));
    }
}

/// How a scan by sizes goes on.
pub(crate) enum Next {
    /// As before.
    Same,
    /// With a lower limit in its sieve.
    Below(u64),
    /// Not at all.
    Stop,
}
