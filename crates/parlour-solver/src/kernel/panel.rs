//! Stores a list of guesses transposed, as a row of bits for each feature.

use super::bits::{Bits, ROW_WORDS, Row, equals, transpose};
use super::dispatch::Kernel;
use super::task::Task;
use crate::features::{Id, copies_feature, spot_feature};
use parlour_games::mastermind::Size;

/// The guesses that one row covers.
pub(super) const ROW_LANES: usize = 32 * ROW_WORDS;

/// Guesses, in groups of 512 that each have a row for every feature.
#[derive(Debug)]
pub(crate) struct Panel {
    pub(super) size: Size,
    pub(super) guesses: Vec<Id>,
    pub(super) rows: Vec<Row>,
}

impl Panel {
    /// A panel of `guesses`. `packed` holds every code of `size`, with four bits a peg.
    pub fn new(kernel: Kernel, size: Size, packed: &[u32], guesses: Vec<Id>) -> Self {
        let mut panel = Self { size, guesses, rows: Vec::new() };
        panel.rows =
            vec![Row::default(); panel.guesses.len().div_ceil(ROW_LANES) * panel.features()];
        for_pegs!(size, P => kernel.run(Fill::<P> { panel: &mut panel, packed }));
        panel
    }

    /// The number of features, which is the number of rows in each group.
    #[inline(always)]
    pub(super) fn features(&self) -> usize {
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
struct Fill<'a, const PEGS: usize> {
    panel: &'a mut Panel,
    packed: &'a [u32],
}

impl<const PEGS: usize> Task for Fill<'_, PEGS> {
    #[inline(always)]
    fn run<B: Bits>(self) {
        let (size, features) = (self.panel.size, self.panel.features());
        for (guesses, rows) in
            self.panel.guesses.chunks(ROW_LANES).zip(self.panel.rows.chunks_mut(features))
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

/// Works out the features that concern one symbol.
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
        here.store(&mut rows[spot_feature(size, spot, symbol)], start);
        let mut carry = here;
        for copies in &mut more_than {
            (*copies, carry) = (*copies | carry, *copies & here);
        }
    }
    for (copies, bits) in more_than.iter().enumerate() {
        bits.store(&mut rows[copies_feature(size, copies, symbol)], start);
    }
}
