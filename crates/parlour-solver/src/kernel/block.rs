//! Scores one code against a block, which is one vector's worth of a panel's guesses.

use super::bits::{Bits, ROW_WORDS, Row, count, equals};
use super::panel::{Panel, ROW_LANES};
use crate::features::{FeatureTable, Id, copies_feature, spot_feature};
use crate::symmetry::{Mirror, Symmetry, members};
use std::array::from_fn;
use std::marker::PhantomData;

/// For each count from 0 to 8, the lanes that have it.
pub(super) type ByCount<B> = [B; 9];

/// The codes of a scan, each as the byte offsets of its features' rows. Every offset is that of a
/// row within a group of the scan's panel.
pub(super) struct Offsets<const PEGS: usize>(Vec<CodeOffsets<PEGS>>);

/// One code of [`Offsets`].
#[derive(Clone, Copy)]
pub(super) struct CodeOffsets<const PEGS: usize> {
    /// The features that say which symbol is in each spot.
    pub spots: [u16; PEGS],
    /// The features of its bag of symbols, whatever their order.
    pub bag: [u16; PEGS],
    /// Whether the code before it is known to have that bag too.
    pub repeats_bag: bool,
}

impl<const PEGS: usize> CodeOffsets<PEGS> {
    /// The offsets of `code`'s rows in `panel`.
    #[inline(always)]
    pub fn new(features: &FeatureTable, panel: &Panel, code: Id) -> Self {
        assert!(features.size() == panel.size && panel.size.pegs() == PEGS);
        let features = features.of(code);
        let offset = |index: usize| u16::from(features[index]) * size_of::<Row>() as u16;
        let (spots, bag) = (from_fn(|spot| offset(2 * spot)), from_fn(|spot| offset(2 * spot + 1)));
        Self { spots, bag, repeats_bag: false }
    }
}

impl<const PEGS: usize> Offsets<PEGS> {
    #[inline(always)]
    pub fn new(features: &FeatureTable, panel: &Panel, set: &[Id]) -> Self {
        Self(set.iter().map(|&code| CodeOffsets::new(features, panel, code)).collect())
    }

    /// Puts codes with the same bag together: they have the same sum against any guess.
    pub fn sort_by_bag(&mut self) {
        for code in &mut self.0 {
            code.bag.sort_unstable();
        }
        self.0.sort_unstable_by_key(|code| {
            code.bag.iter().fold(0_u128, |key, &offset| key << 16 | u128::from(offset))
        });
        for index in 1..self.0.len() {
            self.0[index].repeats_bag = self.0[index].bag == self.0[index - 1].bag;
        }
    }

    #[inline(always)]
    pub fn codes(&self) -> &[CodeOffsets<PEGS>] {
        &self.0
    }
}

/// A new name for each symbol, as the byte offset of that name's row among the rows of one spot.
#[derive(Debug)]
pub(super) struct Renaming([u16; 16]);

impl Renaming {
    /// Gives each of the `symbols` the name that is in the same place in `names`.
    pub fn new(symbols: &[u8], names: &[u8]) -> Self {
        let mut offsets = [0; 16];
        for (&symbol, &name) in symbols.iter().zip(names) {
            offsets[usize::from(symbol)] = u16::from(name) * size_of::<Row>() as u16;
        }
        Self(offsets)
    }
}

/// The first `count` lanes, or all if there are fewer.
#[inline(always)]
pub(super) fn lanes_below<B: Bits>(count: usize) -> B {
    let count = count.min(ROW_LANES) as u32;
    let later = |word: usize| u32::MAX.unbounded_shl(count.saturating_sub(32 * word as u32));
    !B::load(&Row(from_fn(later)), 0)
}

/// As many neighbouring guesses as a vector has bits.
pub(super) struct Block<'a, B> {
    panel: &'a Panel,
    /// The guesses in its lanes; the last block may have lanes to spare.
    pub guesses: &'a [Id],
    rows: &'a [Row],
    /// Its first word in each row.
    start: usize,
    vector: PhantomData<B>,
}

impl<'a, B: Bits> Block<'a, B> {
    const LANES: usize = 32 * B::WORDS;

    /// The number of blocks in `panel`.
    #[inline(always)]
    pub fn count(panel: &Panel) -> usize {
        panel.guesses.len().div_ceil(Self::LANES)
    }

    #[inline(always)]
    pub fn new(panel: &'a Panel, index: usize) -> Self {
        let first = index * Self::LANES;
        let guesses = &panel.guesses[first..panel.guesses.len().min(first + Self::LANES)];
        let rows = &panel.rows[first / ROW_LANES * panel.features()..][..panel.features()];
        Self { panel, guesses, rows, start: index * B::WORDS % ROW_WORDS, vector: PhantomData }
    }

    /// The lanes that hold a guess.
    #[inline(always)]
    pub fn filled(&self) -> B {
        if self.guesses.len() == Self::LANES { !B::zero() } else { lanes_below(self.guesses.len()) }
    }

    /// The lanes whose guess holds `symbol`.
    #[inline(always)]
    pub fn holding(&self, symbol: usize) -> B {
        B::load(&self.rows[copies_feature(self.panel.size, 0, symbol)], self.start)
    }

    /// The lanes that hold a guess which `symmetry` and `mirrors` keep.
    #[inline(always)]
    pub fn kept(&self, symmetry: Symmetry, mirrors: &[Mirror]) -> B {
        let size = self.panel.size;
        let mut dropped = !self.filled();
        for symbol in members(symmetry.banned) {
            dropped = dropped | self.holding(symbol);
        }
        for group in symmetry.groups {
            let mut lower = group.trailing_zeros() as usize;
            for higher in members(group & group.wrapping_sub(1)) {
                let mut has_lower = B::zero();
                for spot in 0..size.pegs() {
                    dropped = dropped
                        | (B::load(&self.rows[spot_feature(size, spot, higher)], self.start)
                            & !has_lower);
                    has_lower = has_lower
                        | B::load(&self.rows[spot_feature(size, spot, lower)], self.start);
                }
                lower = higher;
            }
        }
        for mirror in mirrors {
            if (!dropped).any() {
                dropped = dropped | self.above_image(mirror);
            }
        }
        !dropped
    }

    /// The lanes whose guess is higher than its image in `mirror`.
    #[inline(always)]
    fn above_image(&self, mirror: &Mirror) -> B {
        let size = self.panel.size;
        let (mut above, mut same_so_far) = (B::zero(), !B::zero());
        for spot in 0..size.pegs() {
            let (mut image_is_lower, mut same) = (B::zero(), B::zero());
            for symbol in 0..size.symbols() {
                let source =
                    spot_feature(size, mirror.spots[spot].into(), mirror.symbols[symbol].into());
                let ours = B::load(&self.rows[spot_feature(size, spot, symbol)], self.start);
                let image = B::load(&self.rows[source], self.start);
                above = above | (same_so_far & ours & image_is_lower);
                (image_is_lower, same) = (image_is_lower | image, same | (ours & image));
            }
            same_so_far = same_so_far & same;
        }
        above
    }

    /// Sorts the lanes by their number right against `code`, and by right plus wrong spot.
    ///
    /// # Safety
    /// `code` must have been made for this block's panel.
    #[inline(always)]
    pub unsafe fn score<const PEGS: usize>(&self, code: &CodeOffsets<PEGS>) -> [ByCount<B>; 2] {
        // SAFETY: the caller vouches for the code.
        unsafe { [self.shared(&code.spots), self.shared(&code.bag)] }
    }

    /// Each lane's number right, in binary, against a code whose `symbols` are `renamed`.
    ///
    /// # Safety
    /// The panel must have `PEGS` pegs, and the code's symbols and all their names must be among its own.
    #[inline(always)]
    pub unsafe fn right<const PEGS: usize>(&self, symbols: &[u8; 8], renamed: &Renaming) -> [B; 4] {
        let mut right = [B::zero(); PEGS];
        for (spot, right) in right.iter_mut().enumerate() {
            // SAFETY: the caller vouches for the spot, the symbol and its name, so that feature has a
            // row here.
            let row = unsafe {
                let offset = *renamed.0.get_unchecked(usize::from(symbols[spot]));
                &*self
                    .rows
                    .as_ptr()
                    .add(spot_feature(self.panel.size, spot, 0))
                    .byte_add(offset.into())
            };
            *right = B::load(row, self.start);
        }
        count(&right)
    }

    /// Sorts the lanes by how many of some `features` they have.
    ///
    /// # Safety
    /// They must be one half of a code that was made for this block's panel.
    #[inline(always)]
    pub unsafe fn shared<const PEGS: usize>(&self, features: &[u16; PEGS]) -> ByCount<B> {
        let mut shared = [B::zero(); PEGS];
        for (shared, &offset) in shared.iter_mut().zip(features) {
            // SAFETY: `CodeOffsets::new` checked that the code is of the panel's size, so each of
            // its features has a row here. Checking each load would cost a fifth of the speed.
            let row = unsafe { &*self.rows.as_ptr().byte_add(offset.into()) };
            *shared = B::load(row, self.start);
        }
        let digits: [B; 4] = count(&shared);
        let mut sorted = [B::zero(); 9];
        for (value, lanes) in sorted.iter_mut().enumerate().take(PEGS + 1) {
            *lanes = equals(&digits[..=PEGS.ilog2() as usize], value);
        }
        sorted
    }
}
