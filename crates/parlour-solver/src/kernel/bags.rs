//! Groups the guesses by their *bag*, which is their symbols without their order.
//!
//! Every guess of one bag gives a code the same sum `t` of right and wrong-spot. The codes with that
//! sum are a *sum group*, which no guess of the bag splits into more than `t + 1` parts. So one look
//! at a bag bounds all its guesses, and most bags need no second look.

use super::block::Renaming;
use super::dispatch::Kernel;
use super::panel::Panel;
use crate::features::Id;
use crate::pair::{BitCode, Copies};
use parlour_games::mastermind::Size;
use std::collections::HashMap;

/// Every bag of one size of game, in the order of their lowest codes.
#[derive(Debug)]
pub(crate) struct Bags {
    /// The lowest code of each bag.
    pub(super) panel: Panel,
    bags: Vec<Bag>,
    /// The codes of one bag of each *pattern*, which is its numbers of copies in the order of its
    /// symbols. Any other bag of that pattern has the same codes in the same order, once renamed.
    patterns: Vec<Panel>,
}

/// The guesses that have the same symbols in different orders.
#[derive(Debug)]
pub(super) struct Bag {
    /// Its codes, lowest first.
    pub members: Vec<Id>,
    pub copies: Copies,
    /// The place of its pattern.
    pattern: usize,
    pub renamed: Renaming,
}

/// The most parts that a guess of so many `pegs` can make of the group with this `sum`. No score has
/// all but one right and that one in the wrong spot.
#[inline(always)]
pub(super) fn group_parts(pegs: usize, sum: usize) -> usize {
    (sum + 1).min(pegs)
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
            let renamed = Renaming::new(&symbols, its_symbols);
            let copies = BitCode::new(packed[members[0] as usize], size.pegs()).copies;
            bags.push(Bag { members, copies, pattern: *pattern, renamed });
        }
        let lowest = bags.iter().map(|bag| bag.members[0]).collect();
        Self { panel: panel(lowest), bags, patterns }
    }

    /// The bag at `place`.
    #[inline]
    pub(super) fn get(&self, place: usize) -> &Bag {
        &self.bags[place]
    }

    /// The codes of `bag`, with their symbols renamed.
    #[inline]
    pub(super) fn pattern(&self, bag: &Bag) -> &Panel {
        &self.patterns[bag.pattern]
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
