//! A list of guesses, turned on its side: a row of bits for each trait.

use super::Task;
use super::bits::{Bits, ROW_WORDS, Row, equals, transpose};
use super::block::Block;
use crate::symmetry::{Mirror, Symmetry};
use crate::traits::{Id, copies_trait, spot_trait};
use parlour_games::mastermind::Size;

/// The guesses that one row covers.
pub(super) const ROW_LANES: usize = 32 * ROW_WORDS;

/// Guesses, in groups of 512 that each have a row for every trait.
#[derive(Debug)]
pub(crate) struct Panel {
    pub(super) size: Size,
    pub(super) guesses: Vec<Id>,
    pub(super) rows: Vec<Row>,
}

impl Panel {
    pub(super) fn unfilled(size: Size, guesses: Vec<Id>) -> Self {
        let mut panel = Self { size, guesses, rows: Vec::new() };
        panel.rows = vec![Row::default(); panel.guesses.len().div_ceil(ROW_LANES) * panel.traits()];
        panel
    }

    /// The rows in each group.
    #[inline(always)]
    pub(super) fn traits(&self) -> usize {
        2 * self.size.pegs() * self.size.symbols()
    }

    /// The memory that a panel of so many `guesses` takes.
    pub fn bytes(size: Size, guesses: usize) -> usize {
        guesses.next_multiple_of(ROW_LANES) * (size.pegs() * size.symbols() + 4 * size_of::<Id>())
            / 4
    }

    /// The guesses, in the order that they are tried.
    pub fn guesses(&self) -> &[Id] {
        &self.guesses
    }
}

/// Fills in the rows of a panel.
pub(super) struct Fill<'a, const PEGS: usize> {
    pub panel: &'a mut Panel,
    pub packed: &'a [u32],
}

impl<const PEGS: usize> Task for Fill<'_, PEGS> {
    #[inline(always)]
    fn run<B: Bits>(self) {
        let (size, traits) = (self.panel.size, self.panel.traits());
        for (guesses, rows) in
            self.panel.guesses.chunks(ROW_LANES).zip(self.panel.rows.chunks_mut(traits))
        {
            let mut codes = [Row::default(); 32];
            for (word, guesses) in (0..ROW_WORDS).zip(guesses.chunks(32)) {
                for (codes, &guess) in codes.iter_mut().zip(guesses) {
                    codes.0[word] = self.packed[guess as usize];
                }
            }
            for start in (0..guesses.len().div_ceil(32)).step_by(B::WORDS) {
                let mut bits = [B::zero(); 32];
                for (bits, codes) in bits.iter_mut().zip(&codes) {
                    *bits = B::load(codes, start);
                }
                // Now each vector holds one bit of every code.
                transpose(&mut bits);
                for symbol in 0..size.symbols() {
                    fill_symbol::<B, PEGS>(size, symbol, &bits, rows, start);
                }
            }
        }
    }
}

/// Works out the traits that concern one symbol.
#[inline(always)]
fn fill_symbol<B: Bits, const PEGS: usize>(
    size: Size,
    symbol: usize,
    bits: &[B; 32],
    rows: &mut [Row],
    start: usize,
) {
    let mut more_than = [B::zero(); PEGS];
    for spot in 0..PEGS {
        let here = equals(&bits[4 * (PEGS - 1 - spot)..][..4], symbol);
        here.store(&mut rows[spot_trait(size, spot, symbol)], start);
        let mut carry = here;
        for copies in &mut more_than {
            (*copies, carry) = (*copies | carry, *copies & here);
        }
    }
    for (copies, bits) in more_than.iter().enumerate() {
        bits.store(&mut rows[copies_trait(size, copies, symbol)], start);
    }
}

/// Lists the guesses of a panel that a symmetry keeps, unless there are too many.
pub(super) struct Keep<'a> {
    pub panel: &'a Panel,
    pub symmetry: Symmetry,
    pub mirrors: &'a [Mirror],
    pub most: usize,
    pub kept: &'a mut Option<Vec<Id>>,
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
