//! Recognises sets of codes that are the same up to relabelling. Such sets are called *twins*.
//!
//! Reordering the spots or renaming the symbols does not change what a set costs. So each set is
//! put into a standard labelling, and remembered by a hash of the result. Any labelling is sound,
//! as the key stands for the relabelled set itself; a better one only finds more twins.

use crate::features::Id;
use crate::space::Solver;
use crate::symmetry::{History, Mirror, Symbols, members};
use parlour_games::mastermind::Size;
use std::hint::black_box;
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

/// The mark of a symbol that no code holds.
const DEAD: u32 = u32::MAX;

/// For each old spot and each old symbol, the new one.
struct Labelling<const P: usize> {
    spots: [u32; P],
    symbols: [u32; SYMBOLS],
    /// The hash of each old symbol's counts, by which the symbols were sorted.
    marks: [u32; SYMBOLS],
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
    /// A fixed odd number for each spot.
    weights: [u32; PEGS],
    /// The swaps of spots that a position is checked for.
    swaps: Vec<Mirror>,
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
        if !solver.size.repeats() {
            for id in 0..count as Id {
                ids[solver.symbols(id).fold(0, |value, symbol| value * symbols + symbol)] = id;
            }
        }
        let weights = std::array::from_fn(|spot| scramble(spot as u64) as u32 | 1);
        Self {
            solver,
            keys: (0..count as u64).map(random_key).collect(),
            ids,
            places,
            weights,
            swaps: History::new(solver.size).mirrors,
        }
    }

    /// The code whose value is the sum of `worth[spot][symbol]` over the pegs of `code`.
    #[inline(always)]
    fn mapped<const P: usize>(&self, code: Id, worth: &[[u32; SYMBOLS]; P]) -> Id {
        let packed = self.solver.packed[code as usize];
        let value =
            (0..P).map(|spot| worth[spot][(packed >> (4 * (P - 1 - spot)) & 15) as usize]).sum();
        if self.ids.is_empty() { value } else { self.ids[value as usize] }
    }

    /// `set` in its standard labelling.
    pub fn position(&self, set: &[Id]) -> Position {
        let mut position = None;
        for_pegs!(self.solver.size, P => self.solver.kernel.accelerate(
            #[inline(always)]
            || position = Some(self.position_of::<P>(set))
        ));
        position.expect("the work was done")
    }

    /// The key that [`Labeller::position`] would give, at less cost.
    #[inline]
    pub fn key_of(&self, set: &[Id]) -> u128 {
        let mut key = 0;
        for_pegs!(self.solver.size, P => self.solver.kernel.accelerate(
            #[inline(always)]
            || key = self.mapped_key(set, &self.worth(&self.labelling::<P>(set)))
        ));
        key
    }

    /// How often each symbol stands in each spot.
    #[inline(always)]
    fn counts<const P: usize>(&self, set: &[Id]) -> [[u32; SYMBOLS]; P] {
        let mut counts = [[0_u32; SYMBOLS]; P];
        for &code in set {
            let packed = self.solver.packed[code as usize];
            for (spot, counts) in counts.iter_mut().enumerate() {
                counts[(packed >> (4 * (P - 1 - spot)) & 15) as usize] += 1;
            }
        }
        counts
    }

    /// Sorts the spots and symbols of `set` by how often each symbol stands in each spot.
    #[inline(always)]
    fn labelling<const P: usize>(&self, set: &[Id]) -> Labelling<P> {
        let counts = self.counts::<P>(set);
        // A mark is a hash of counts that depends on no label, so twins get the same marks.
        let stir = |value: u32| (value ^ value >> 15).wrapping_mul(0x2c1b_3c6d);
        let mut symbol_marks = [0_u32; SYMBOLS];
        for counts in &counts {
            for (mark, &count) in symbol_marks.iter_mut().zip(counts) {
                *mark = mark.wrapping_add(stir(count.wrapping_mul(0x9e37_79b1)));
            }
        }
        let mut spot_marks = [0_u32; P];
        for (mark, counts) in spot_marks.iter_mut().zip(&counts) {
            // Left to itself, the compiler vectorises over the few spots, not the many symbols.
            for (&symbol, count) in symbol_marks.iter().zip(black_box(counts)) {
                *mark =
                    mark.wrapping_add(stir(symbol.wrapping_add(count.wrapping_mul(0x85eb_ca6b))));
            }
        }
        let spots = ranks(&spot_marks);
        // Now tell the symbols apart by their counts in the sorted spots. The dead ones go last.
        let (mut marks, mut seen) = ([0_u32; SYMBOLS], [0_u32; SYMBOLS]);
        for (counts, rank) in counts.iter().zip(spots) {
            let weight = self.weights[rank as usize % PEGS];
            for symbol in 0..SYMBOLS {
                marks[symbol] = marks[symbol].wrapping_add(counts[symbol].wrapping_mul(weight));
                seen[symbol] |= counts[symbol];
            }
        }
        for (mark, seen) in marks.iter_mut().zip(seen) {
            *mark = if seen == 0 { DEAD } else { *mark >> 1 };
        }
        Labelling { spots, symbols: ranks(&marks), marks }
    }

    /// What each symbol in each spot adds to the value of a code that is relabelled.
    #[inline(always)]
    fn worth<const P: usize>(&self, labelling: &Labelling<P>) -> [[u32; SYMBOLS]; P] {
        let mut worth = [labelling.symbols; P];
        for (worth, spot) in worth.iter_mut().zip(labelling.spots) {
            for worth in worth {
                *worth *= self.places[spot as usize % PEGS];
            }
        }
        worth
    }

    #[inline(always)]
    fn position_of<const P: usize>(&self, set: &[Id]) -> Position {
        let labelling = self.labelling::<P>(set);
        let worth = self.worth(&labelling);
        let set: Vec<Id> = set.iter().map(|&code| self.mapped(code, &worth)).collect();
        let (mut spots, mut symbols) = ([0; PEGS], [0; SYMBOLS]);
        for (old, &new) in labelling.spots.iter().enumerate() {
            spots[new as usize] = old as u8;
        }
        for (old, &new) in labelling.symbols.iter().enumerate() {
            symbols[new as usize] = old as u8;
        }
        let live = labelling.marks.iter().filter(|&&mark| mark != DEAD).count();
        let mark = |new: usize| labelling.marks[usize::from(symbols[new])];
        let ties = (1..live).map(|new| u16::from(mark(new) == mark(new - 1)) << new).sum();
        let key = set.iter().fold(0_u128, |key, &code| key.wrapping_add(self.keys[code as usize]));
        Position { key, set, live, spots, symbols, ties }
    }

    /// The key of `set` once its codes are [mapped](Labeller::mapped).
    #[inline(always)]
    fn mapped_key<const P: usize>(&self, set: &[Id], worth: &[[u32; SYMBOLS]; P]) -> u128 {
        let mut key = 0_u128;
        for &code in set {
            key = key.wrapping_add(self.keys[self.mapped(code, worth) as usize]);
        }
        key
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
        let mut renamed: [u32; SYMBOLS] = std::array::from_fn(|symbol| symbol as u32);
        renamed.swap(symbol - 1, symbol);
        let worth: [_; P] =
            std::array::from_fn(|spot| renamed.map(|symbol| symbol * self.places[spot]));
        self.mapped_key(&position.set, &worth) == position.key
    }

    /// Swaps of spots, and of symbols along with them, that leave `position` as it is.
    pub fn mirrors(&self, position: &Position) -> Vec<Mirror> {
        for_pegs!(self.solver.size, P => {
            let counts = self.counts::<P>(&position.set);
            self.swaps.iter().filter_map(|&swap| self.fitted(swap, position, &counts)).collect()
        })
    }

    /// `mirror` with the symbols that the `counts` call for, if it then leaves `position` as it is.
    fn fitted<const P: usize>(
        &self,
        mut mirror: Mirror,
        position: &Position,
        counts: &[[u32; SYMBOLS]; P],
    ) -> Option<Mirror> {
        let mut unused = ((1_u32 << position.live) - 1) as Symbols;
        let mut worth = [[0; SYMBOLS]; P];
        for symbol in 0..position.live {
            let source = members(unused).find(|&source| {
                (0..P).all(|spot| {
                    counts[spot][symbol] == counts[usize::from(mirror.spots[spot])][source]
                })
            })?;
            unused &= !(1 << source);
            mirror.symbols[symbol] = source as u8;
            for spot in 0..P {
                worth[usize::from(mirror.spots[spot])][source] = symbol as u32 * self.places[spot];
            }
        }
        (self.mapped_key(&position.set, &worth) == position.key).then_some(mirror)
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
    let mut distinct = *values;
    for (index, value) in distinct.iter_mut().enumerate() {
        *value = *value & !15 | index as u32;
    }
    let mut ranks = [0; N];
    for other in distinct {
        for index in 0..N {
            ranks[index] += u32::from(other < distinct[index]);
        }
    }
    ranks
}
