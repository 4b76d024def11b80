//! Defines a scan, which tries every guess of a panel on one set of codes.

use super::bits::Bits;
use super::block::Block;
use super::dispatch::Kernel;
use super::panel::Panel;
use crate::features::{FeatureTable, Id};
use crate::symmetry::{Mirror, Symmetry};
use crate::watch::Watch;

/// The guesses of a panel, each tried on a set of codes, in order.
#[derive(Clone, Copy)]
pub(crate) struct Scan<'a> {
    pub kernel: Kernel,
    pub features: &'a FeatureTable,
    pub panel: &'a Panel,
    /// Guesses that this does not keep are passed over.
    pub symmetry: Symmetry,
    /// Guesses that are higher than their image in one of these are passed over too.
    pub mirrors: &'a [Mirror],
    pub set: &'a [Id],
    /// If this says to stop, the scan ends early, and what it has shown proves nothing.
    pub watch: Option<&'a Watch<'a>>,
}

impl Scan<'_> {
    /// The index of each block of the panel, until the watch says to stop.
    #[inline(always)]
    pub(super) fn blocks<B: Bits>(self) -> impl Iterator<Item = usize> {
        // Scoring this many codes against a block takes about a millisecond.
        const BETWEEN_REPORTS: usize = 1 << 15;
        let mut work = 0;
        (0..Block::<B>::count(self.panel)).take_while(move |_| {
            work += self.set.len();
            work < BETWEEN_REPORTS || {
                work = 0;
                !self.watch.is_some_and(Watch::report)
            }
        })
    }
}
