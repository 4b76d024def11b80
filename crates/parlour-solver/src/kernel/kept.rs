//! Lists the guesses of a panel that are still worth trying once symmetry is allowed for.

use super::bits::Bits;
use super::block::Block;
use super::dispatch::Kernel;
use super::panel::Panel;
use super::task::Task;
use crate::features::Id;
use crate::symmetry::{Mirror, Symmetry};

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
