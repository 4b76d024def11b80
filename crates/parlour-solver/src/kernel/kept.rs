//! Lists the guesses of a panel that are still worth trying once symmetry is allowed for.

use super::bits::Bits;
use super::block::Block;
use super::dispatch::Kernel;
use super::panel::{Panel, ROW_LANES};
use super::scan::Scan;
use super::task::Task;
use crate::features::Id;
use crate::symmetry::{Mirror, Symmetry};

/// Listing a guess costs about as much as scoring this many codes against it.
const LISTING_COST: usize = 80;
/// With fewer codes than this, it is not worth finding out how many guesses symmetry leaves.
const RELISTED_FROM: usize = 32;

impl Scan<'_> {
    /// Gives `work` this scan. If symmetry leaves few of its guesses, a new panel of only those is
    /// quicker to scan. `packed` holds every code, with four bits a peg.
    pub fn without_twins(self, packed: &[u32], work: impl FnOnce(Scan)) {
        let (guesses, codes) = (self.panel.guesses.len(), self.set.len());
        let is_symmetric = !self.symmetry.is_none() || !self.mirrors.is_empty();
        if !is_symmetric || guesses <= ROW_LANES || codes < RELISTED_FROM {
            return work(self);
        }
        // The product can pass 32 bits, which is all that a usize has in WebAssembly.
        let worth_listing =
            (guesses as u64 * codes as u64 / (codes + LISTING_COST) as u64) as usize;
        let most = worth_listing.min(guesses - ROW_LANES / 2);
        match self.panel.kept(self.kernel, self.symmetry, self.mirrors, most) {
            Some(kept) => {
                let panel = &Panel::new(self.kernel, self.panel.size, packed, kept);
                work(Scan { panel, symmetry: Symmetry::default(), mirrors: &[], ..self });
            }
            None => work(self),
        }
    }
}

impl Panel {
    /// The guesses that `symmetry` and `mirrors` keep, unless there are more than `most`.
    pub fn kept(
        &self,
        kernel: Kernel,
        symmetry: Symmetry,
        mirrors: &[Mirror],
        most: usize,
    ) -> Option<Vec<Id>> {
        let mut kept = None;
        kernel.run(Keep { panel: self, symmetry, mirrors, most, kept: &mut kept });
        kept
    }
}

/// The work of [`Panel::kept`].
struct Keep<'a> {
    panel: &'a Panel,
    symmetry: Symmetry,
    mirrors: &'a [Mirror],
    most: usize,
    kept: &'a mut Option<Vec<Id>>,
}

impl Task for Keep<'_> {
    #[inline(always)]
    fn run<B: Bits>(self) {
        let mut masks = Vec::with_capacity(Block::<B>::count(self.panel));
        let mut count = 0;
        for index in 0..Block::<B>::count(self.panel) {
            let block = Block::<B>::new(self.panel, index);
            let mask = block.kept(self.symmetry, self.mirrors);
            for word in &mask.words().0[..B::WORDS] {
                count += word.count_ones() as usize;
            }
            if count > self.most {
                return;
            }
            masks.push(mask);
        }
        let (kept, mut listed) = (self.kept.insert(vec![0; count]).as_mut_slice(), 0);
        for (mask, guesses) in masks.into_iter().zip(self.panel.guesses.chunks(32 * B::WORDS)) {
            for (mut word, guesses) in mask.words().0.into_iter().zip(guesses.chunks(32)) {
                while word != 0 {
                    kept[listed] = guesses[word.trailing_zeros() as usize];
                    (word, listed) = (word & (word - 1), listed + 1);
                }
            }
        }
    }
}
