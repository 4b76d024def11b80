//! Groups the guesses by their *bag*, which is their symbols without their order.
//!
//! Every guess of one bag gives a code the same sum `t` of right and wrong-spot. The codes with that
//! sum are a *sum group*, which no guess of the bag splits into more than `t + 1` parts. So one look
//! at a bag bounds all its guesses, and most bags need no second look.

use super::dispatch::Kernel;
use super::panel::Panel;
use crate::features::Id;
use parlour_games::mastermind::Size;
use std::collections::HashMap;
use std::ops::Range;

/// Every bag of one size of game, in the order of their lowest codes.
#[derive(Debug)]
pub(crate) struct Bags {
    /// The lowest code of each bag.
    pub(super) panel: Panel,
    bags: Vec<Bag>,
    /// The codes of one bag of each *pattern*, which is its numbers of copies in the order of its
    /// symbols. Any other bag of that pattern has the same codes in the same order, once renamed.
    patterns: Vec<Panel>,
    /// The number of codes in all the bags.
    codes: usize,
}

#[derive(Debug)]
struct Bag {
    /// Its codes, lowest first.
    members: Vec<Id>,
    /// The place of its pattern.
    pattern: usize,
    /// For each symbol, the one that stands for it in the pattern's codes.
    renamed: [u8; 16],
}

impl Bags {
    /// The bags of the codes in `packed`, which have four bits a peg.
    pub fn new(kernel: Kernel, size: Size, packed: &[u32]) -> Self {
        let panel = |codes: Vec<Id>| Panel::new(kernel, size, packed, codes);
        let (mut bags, mut patterns, mut places) = (Vec::new(), Vec::new(), HashMap::new());
        for (copies, members) in codes_by_bag(size, packed) {
            let copies_of = |symbol: &u8| copies >> (4 * symbol) & 15;
            // The symbols that it holds come first, in order.
            let mut symbols: Vec<u8> = (0..size.symbols() as u8).collect();
            symbols.sort_by_key(|symbol| copies_of(symbol) == 0);
            let key = symbols.iter().fold(0, |key, symbol| key << 4 | copies_of(symbol));
            let (pattern, its_symbols) = places.entry(key).or_insert_with(|| {
                patterns.push(panel(members.clone()));
                (patterns.len() - 1, symbols.clone())
            });
            let mut renamed = [0; 16];
            for (&symbol, &name) in symbols.iter().zip(&*its_symbols) {
                renamed[usize::from(symbol)] = name;
            }
            bags.push(Bag { members, pattern: *pattern, renamed });
        }
        let lowest = bags.iter().map(|bag| bag.members[0]).collect();
        Self { panel: panel(lowest), bags, patterns, codes: packed.len() }
    }

    /// The codes of the bag at `place`, lowest first.
    #[inline]
    pub(super) fn members(&self, place: usize) -> &[Id] {
        &self.bags[place].members
    }

    /// The codes of the bag at `place` with their symbols renamed, and each symbol's new name.
    #[inline]
    pub(super) fn pattern(&self, place: usize) -> (&Panel, &[u8; 16]) {
        let bag = &self.bags[place];
        (&self.patterns[bag.pattern], &bag.renamed)
    }

    /// The codes of some bags, each given by its place and a figure to know it by.
    pub(super) fn in_order(&self, bags: impl Iterator<Item = (usize, u64)>) -> InOrder<'_> {
        let bags = bags.map(|(place, figure)| (self.members(place), figure)).collect();
        InOrder { bags, codes: self.codes, next: 0, spare: Vec::new() }
    }
}

/// Each bag's copies of each symbol, in four bits a symbol, and its codes.
fn codes_by_bag(size: Size, packed: &[u32]) -> Vec<(u64, Vec<Id>)> {
    let one_copy = |code: u32, from_right: usize| 1_u64 << (4 * (code >> (4 * from_right) & 15));
    let (mut bags, mut places) = (Vec::<(u64, Vec<Id>)>::new(), HashMap::new());
    // Codes that differ only in their last peg come in runs, and one look-up serves a whole run.
    let mut places_by_last_peg: HashMap<u64, [Option<usize>; 16]> = HashMap::new();
    let mut id = 0;
    for run in packed.chunk_by(|one, other| one >> 4 == other >> 4) {
        let earlier: u64 = (1..size.pegs()).map(|from_right| one_copy(run[0], from_right)).sum();
        let known = places_by_last_peg.entry(earlier).or_default();
        for &code in run {
            let place = *known[code as usize % 16].get_or_insert_with(|| {
                *places.entry(earlier + one_copy(code, 0)).or_insert_with_key(|&copies| {
                    bags.push((copies, Vec::new()));
                    bags.len() - 1
                })
            });
            bags[place].1.push(id);
            id += 1;
        }
    }
    bags
}

/// Merges the codes of some bags, lowest first.
pub(super) struct InOrder<'a> {
    /// The codes of each bag that are still to be merged, and its figure.
    bags: Vec<(&'a [Id], u64)>,
    /// The number of codes in the game.
    codes: usize,
    /// The lowest code that has not been merged.
    next: usize,
    /// The codes that have been merged, but did not fit in the last batch.
    spare: Vec<Id>,
}

impl InOrder<'_> {
    /// The next codes, at most `room` of them, unless there are no more.
    pub fn next_batch(&mut self, room: usize) -> Option<Vec<Id>> {
        let mut batch = std::mem::take(&mut self.spare);
        while batch.len() < room && !self.bags.is_empty() {
            // A bit for each code of a stretch sorts them. The stretch should about fill the batch.
            let unmerged: usize = self.bags.iter().map(|(codes, _)| codes.len()).sum();
            let stretches = unmerged.div_ceil(room);
            let end = self.next + (self.codes - self.next).div_ceil(stretches);
            let mut marks = vec![0_u64; (end - self.next).div_ceil(64)];
            self.bags.retain_mut(|(codes, _)| {
                while let [code, later @ ..] = *codes
                    && (*code as usize) < end
                {
                    let place = *code as usize - self.next;
                    marks[place / 64] |= 1 << (place % 64);
                    *codes = later;
                }
                !codes.is_empty()
            });
            batch.reserve(unmerged.min(2 * room));
            for (mut marks, first) in marks.into_iter().zip((self.next..).step_by(64)) {
                while marks != 0 {
                    batch.push(first as Id + marks.trailing_zeros());
                    marks &= marks - 1;
                }
            }
            self.next = end;
        }
        self.spare = batch.split_off(room.min(batch.len()));
        (!batch.is_empty()).then_some(batch)
    }

    /// Merges no more from the bags whose figures are outside `hopeful`.
    pub fn keep_bags(&mut self, hopeful: Range<u64>) {
        self.bags.retain(|(_, figure)| hopeful.contains(figure));
    }
}
