//! Sets of codes up to relabelling.
//!
//! Reordering the spots or renaming the symbols does not change what a set costs. So each set is
//! put into a standard labelling, and remembered by a hash of the result. Any labelling is sound,
//! as the key stands for the relabelled set itself; a better one only finds more twins.

use crate::space::Solver;
use crate::traits::Id;
use parlour_games::mastermind::Size;
use std::ops::Range;

const PEGS: usize = Size::MOST_PEGS as usize;
const SYMBOLS: usize = Size::MOST_SYMBOLS as usize;

/// A set in its standard labelling.
pub(super) struct Position {
    pub set: Vec<Id>,
    /// The sum of its codes' random numbers.
    pub key: u128,
    /// It holds only the symbols below this.
    pub live: usize,
    /// For each new spot the old one, and for each new symbol the old one.
    spots: [u8; PEGS],
    symbols: [u8; SYMBOLS],
    /// The symbols that stand in each spot as often as the symbol before them, one bit each.
    ties: u16,
}

/// Relabels the sets of one game.
pub(super) struct Labeller<'a> {
    solver: &'a Solver,
    /// A fixed random number for each code.
    keys: Vec<u128>,
    /// Without repeats, each code's id by its value as a numeral. With them, the two are the same.
    ids: Vec<Id>,
    /// What a 1 in each spot adds to that value.
    places: [u32; PEGS],
}

/// The finaliser of SplitMix64. Checkpoints depend on it, so it must not change.
#[inline]
pub(super) fn scramble(seed: u64) -> u64 {
    let mixed = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

/// 128 random bits for `seed`.
#[inline]
pub(super) fn random_key(seed: u64) -> u128 {
    u128::from(scramble(2 * seed)) << 64 | u128::from(scramble(2 * seed + 1))
}

impl<'a> Labeller<'a> {
    pub fn new(solver: &'a Solver) -> Self {
        let (pegs, symbols, count) =
            (solver.size.pegs(), solver.size.symbols(), solver.packed.len());
        let places =
            std::array::from_fn(|spot| (symbols as u32).pow(pegs.saturating_sub(spot + 1) as u32));
        let mut ids = vec![0; if solver.size.repeats() { 0 } else { symbols.pow(pegs as u32) }];
        for id in (0..count as Id).filter(|_| !solver.size.repeats()) {
            ids[solver.symbols(id).fold(0, |value, symbol| value * symbols + symbol)] = id;
        }
        Self { solver, keys: (0..count as u64).map(random_key).collect(), ids, places }
    }

    /// The code whose value is the sum of `worth[spot][symbol]` over the pegs of `code`.
    #[inline(always)]
    fn mapped<const P: usize>(&self, code: Id, worth: &[[u32; SYMBOLS]; P]) -> Id {
        let packed = self.solver.packed[code as usize];
        let value =
            (0..P).map(|spot| worth[spot][(packed >> (4 * (P - 1 - spot)) & 15) as usize]).sum();
        if self.ids.is_empty() { value } else { self.ids[value as usize] }
    }

    /// `set` with its spots and symbols sorted by how often each symbol stands in each spot.
    pub fn position(&self, set: &[Id]) -> Position {
        for_pegs!(self.solver.size, P => self.position_of::<P>(set))
    }

    fn position_of<const P: usize>(&self, set: &[Id]) -> Position {
        let mut counts = [[0_u32; SYMBOLS]; P];
        for &code in set {
            let packed = self.solver.packed[code as usize];
            (0..P)
                .for_each(|spot| counts[spot][(packed >> (4 * (P - 1 - spot)) & 15) as usize] += 1);
        }
        // Each mark depends on no label, so twins get the same ones.
        let stir = |value: u32| (value ^ value >> 15).wrapping_mul(0x2c1b_3c6d);
        let mut symbol_marks = [0_u32; SYMBOLS];
        for counts in &counts {
            symbol_marks.iter_mut().zip(counts).for_each(|(mark, &count)| {
                *mark = mark.wrapping_add(stir(count.wrapping_mul(0x9e37_79b1)))
            });
        }
        let spot_marks: [u32; P] = counts.map(|counts| {
            let pairs = symbol_marks.iter().zip(counts);
            pairs.fold(0_u32, |mark, (&symbol, count)| {
                mark.wrapping_add(stir(symbol.wrapping_add(count.wrapping_mul(0x85eb_ca6b))))
            })
        });
        let spot_ranks = ranks(&spot_marks);
        // Now tell the symbols apart by their counts in the sorted spots. The dead ones go last.
        let mut marks = [0_u32; SYMBOLS];
        for (counts, rank) in counts.iter().zip(spot_ranks) {
            let weight = scramble(rank.into()) as u32 | 1;
            marks
                .iter_mut()
                .zip(counts)
                .for_each(|(mark, &count)| *mark = mark.wrapping_add(count.wrapping_mul(weight)));
        }
        let is_live: [bool; SYMBOLS] = std::array::from_fn(|symbol| {
            counts.iter().fold(0, |any, counts| any | counts[symbol]) != 0
        });
        marks
            .iter_mut()
            .zip(is_live)
            .for_each(|(mark, is_live)| *mark = if is_live { *mark >> 1 } else { u32::MAX });
        let symbol_ranks = ranks(&marks);

        let worth: [[u32; SYMBOLS]; P] =
            spot_ranks.map(|rank| symbol_ranks.map(|symbol| symbol * self.places[rank as usize]));
        let set: Vec<Id> = set.iter().map(|&code| self.mapped(code, &worth)).collect();
        let (mut spots, mut symbols) = ([0; PEGS], [0; SYMBOLS]);
        (0..P).for_each(|old| spots[spot_ranks[old] as usize] = old as u8);
        (0..SYMBOLS).for_each(|old| symbols[symbol_ranks[old] as usize % SYMBOLS] = old as u8);
        let live = is_live.iter().filter(|&&it| it).count();
        let mark = |new: usize| marks[usize::from(symbols[new])];
        let ties = (1..live).map(|new| u16::from(mark(new) == mark(new - 1)) << new).sum();
        Position { key: self.key(set.iter().copied()), set, live, spots, symbols, ties }
    }

    #[inline]
    fn key(&self, codes: impl Iterator<Item = Id>) -> u128 {
        codes.fold(0, |key, code| key.wrapping_add(self.keys[code as usize]))
    }

    /// The longest run of symbols that can be swapped at will without changing `position`.
    pub fn alike(&self, position: &Position) -> Range<usize> {
        let (mut longest, mut start) = (0..0, 0);
        for symbol in 1..position.live {
            let swaps = position.ties >> symbol & 1 == 1
                && for_pegs!(self.solver.size, P => self.can_swap::<P>(position, symbol));
            if !swaps {
                start = symbol;
            } else if symbol + 1 - start > longest.len() {
                longest = start..symbol + 1;
            }
        }
        longest
    }

    /// Whether swapping `symbol` with the one before it leaves the set as it is.
    fn can_swap<const P: usize>(&self, position: &Position, symbol: usize) -> bool {
        let mut renamed: [u32; SYMBOLS] = std::array::from_fn(|it| it as u32);
        renamed.swap(symbol - 1, symbol);
        let worth: [_; P] = std::array::from_fn(|spot| renamed.map(|it| it * self.places[spot]));
        self.key(position.set.iter().map(|&code| self.mapped(code, &worth))) == position.key
    }

    /// A `guess` for `position`, in the labelling that its set came in.
    pub fn restore(&self, position: &Position, guess: Id) -> Id {
        let pegs = self.solver.symbols(guess).zip(position.spots);
        let value = pegs
            .map(|(symbol, spot)| {
                u32::from(position.symbols[symbol]) * self.places[usize::from(spot)]
            })
            .sum();
        if self.ids.is_empty() { value } else { self.ids[value as usize] }
    }
}

/// Each value's place in sorted order, equal ones keeping theirs. Counting needs no branches.
#[inline(always)]
fn ranks<const N: usize>(values: &[u32; N]) -> [u32; N] {
    let distinct: [u32; N] = std::array::from_fn(|index| values[index] & !15 | index as u32);
    let mut ranks = [0; N];
    for other in distinct {
        ranks.iter_mut().zip(distinct).for_each(|(rank, value)| *rank += u32::from(other < value));
    }
    ranks
}
