//! What a set of codes must cost at the least, and what it will probably cost, from its size.

/// A total of guesses.
pub(super) type Cost = u32;
/// The cost of a set that cannot be solved in the turns left.
pub(super) const NEVER: Cost = (1 << 21) - 1;

/// The turns left, counting the next guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turns(u8);

impl Turns {
    const UNLIMITED: Self = Self(u8::MAX);

    pub fn new(limit: Option<u8>) -> Self {
        limit.map_or(Self::UNLIMITED, Self)
    }

    pub fn get(self) -> u8 {
        self.0
    }

    /// Those left after one more guess.
    #[inline]
    pub fn next(self) -> Self {
        if self == Self::UNLIMITED { self } else { Self(self.0.saturating_sub(1)) }
    }

    /// Every useful guess rules out a code, so as many turns as `codes` are as good as any number.
    #[inline]
    pub fn for_set(self, codes: usize) -> Self {
        if usize::from(self.0) >= codes { Self::UNLIMITED } else { self }
    }
}

/// Lower bounds for the subsets of one set.
///
/// A guess's *merit* is its number of parts, the winning one counted twice. No guess has more
/// merit on a subset than on the set.
#[derive(Clone, Copy)]
pub(super) struct Floors {
    /// The most merit that any guess has.
    merit: u64,
    /// The most parts that any guess makes apart from the winning one.
    branches: u64,
    turns: Turns,
}

impl Floors {
    #[inline]
    pub fn new(merit: usize, scores: usize, turns: Turns) -> Self {
        Self { merit: merit as u64, branches: merit.min(scores - 1) as u64, turns }
    }

    /// The least that `codes` codes can cost; at least [`NEVER`] if they cannot be solved.
    /// It is convex in `codes`.
    #[inline]
    pub fn of(self, codes: usize) -> u64 {
        // At most 1, b, b^2 ... codes are found on each turn, and all the others pay for the next.
        let (mut total, mut left, mut found) = (0, codes as u64, 1_u64);
        for _ in 0..self.turns.0 {
            if left == 0 {
                break;
            }
            total += left;
            left = left.saturating_sub(found);
            found = found.saturating_mul(self.branches);
        }
        // After one guess, each part of x codes costs 2x - 1 at the least.
        total.max((3 * codes as u64).saturating_sub(self.merit)) + left * u64::from(NEVER)
    }
}

/// A guess at what sets will cost, in small fractions of a guess. It only orders the search.
pub(super) struct Estimates(Vec<u64>);

impl Estimates {
    /// One guess.
    pub const UNIT: u64 = 1 << 16;

    /// Small sets cost two guesses a code; larger ones a further guess for each division by
    /// somewhat less than the number of `scores`.
    pub fn new(codes: usize, scores: usize) -> Self {
        let (knee, rate) = (scores as f64 / std::f64::consts::E, 1.25 / (scores as f64).ln());
        let estimate = |size: usize| {
            let size = size as f64;
            let guesses =
                (2.0 * size - 1.0).max(0.0) + rate * size * (size / knee).powi(2).ln_1p() / 2.0;
            (guesses * Self::UNIT as f64) as u64
        };
        Self((0..=codes + 1).map(estimate).collect())
    }

    #[inline]
    pub fn of(&self, codes: usize) -> u64 {
        self.0[codes]
    }
}
