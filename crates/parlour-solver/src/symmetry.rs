//! Finds the guesses that need not be tried, because a lower one splits the codes the same way.

use parlour_games::mastermind::{Code, Size};

/// A set of symbols, one bit each.
pub(crate) type Symbols = u16;

/// Which symbols can stand in for each other. Of guesses that differ only so, the lowest is kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Symmetry {
    /// Symbols that no kept guess holds.
    pub banned: Symbols,
    /// Two groups of interchangeable symbols. A kept guess brings in those of a group lowest first.
    pub groups: [Symbols; 2],
}

impl Symmetry {
    /// The symmetry of a set of codes that holds only the `live` symbols; the others are *dead*.
    /// The `alike` symbols are those that can be swapped without changing the set, such as the
    /// ones that have not been played yet.
    pub fn new(size: Size, live: Symbols, alike: Symbols) -> Self {
        let all = ((1_u32 << size.symbols()) - 1) as Symbols;
        let (live, dead) = (live & all, !live & all);
        let group = |symbols: Symbols| if symbols.count_ones() > 1 { symbols } else { 0 };
        if size.repeats() {
            // Any dead symbol scores as any other does, so only the lowest is needed.
            Self { banned: dead & dead.wrapping_sub(1), groups: [group(alike & live), 0] }
        } else {
            Self { banned: 0, groups: [group(alike & live), group(dead)] }
        }
    }

    /// Whether every guess is kept.
    pub fn is_none(self) -> bool {
        self == Self::default()
    }
}

/// The members of a set, lowest first.
#[inline(always)]
pub(crate) fn members(mut set: Symbols) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// A swap of spots, and of symbols along with it, that leaves every guess so far as it is.
/// A guess and its image then split the codes alike.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mirror {
    /// For each spot, the one that it is swapped with.
    pub spots: [u8; Size::MOST_PEGS as usize],
    /// For each symbol, the one that it is swapped with.
    pub symbols: [u8; Size::MOST_SYMBOLS as usize],
}

impl Mirror {
    /// This mirror, made to fit `guess` as well by swapping symbols that are not yet `played`.
    fn fitted(mut self, guess: Code, mut played: Symbols) -> Option<Self> {
        for (spot, symbol) in guess.symbols().enumerate() {
            let image = guess.symbol(self.spots[spot].into());
            let both = 1 << symbol | 1 << image;
            if played & both == 0 {
                self.symbols.swap(symbol.into(), image.into());
                played |= both;
            }
            if self.symbols[usize::from(symbol)] != image {
                return None;
            }
        }
        Some(self)
    }
}

/// What the guesses so far have left symmetric.
#[derive(Clone, Debug)]
pub(crate) struct History {
    /// The symbols that any guess has held.
    pub played: Symbols,
    pub mirrors: Vec<Mirror>,
}

impl History {
    /// The history before any guess. It has the mirrors that swap one or two pairs of spots; those
    /// that swap more would rule out few further guesses.
    pub fn new(size: Size) -> Self {
        let pairs = || (0..size.pegs()).flat_map(|high| (0..high).map(move |low| (low, high)));
        let swapped = |mut mirror: Mirror, (low, high): (usize, usize)| {
            mirror.spots.swap(low, high);
            mirror
        };
        let identity = Mirror {
            spots: std::array::from_fn(|spot| spot as u8),
            symbols: std::array::from_fn(|symbol| symbol as u8),
        };
        let mut mirrors = Vec::new();
        for (low, high) in pairs() {
            let first_swap = swapped(identity, (low, high));
            let later_pairs = pairs().filter(|&(other_low, other_high)| {
                low < other_low && high != other_low && high != other_high
            });
            mirrors.push(first_swap);
            mirrors.extend(later_pairs.map(|pair| swapped(first_swap, pair)));
        }
        Self { played: 0, mirrors }
    }

    /// The history after one more guess.
    pub fn after(&self, guess: Code) -> Self {
        Self {
            played: guess.symbols().fold(self.played, |played, symbol| played | 1 << symbol),
            mirrors: self
                .mirrors
                .iter()
                .filter_map(|mirror| mirror.fitted(guess, self.played))
                .collect(),
        }
    }
}
