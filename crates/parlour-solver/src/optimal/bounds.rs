//! Works out from its size alone what a set of codes must cost, and what it will probably cost.

use crate::features::Id;

/// A total of guesses.
pub(super) type Cost = u32;
/// The cost of a set that cannot be solved in the turns left.
pub(super) const NEVER: Cost = (1 << 21) - 1;

/// A guess and its cost. Choices are ordered by cost, and then by guess.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Choice {
    pub cost: Cost,
    pub guess: Id,
}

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

    /// The turns left after one more guess.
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

/// The least that so many `codes` can cost, if no guess has more than `merit` on them; at least
/// [`NEVER`] if they cannot be solved. It is convex in `codes`.
///
/// A guess's *merit* is its number of parts, the winning one counted twice. No guess has more
/// merit on a subset than on the set.
#[inline]
pub(super) fn floor(codes: usize, merit: usize, scores: usize, turns: Turns) -> u64 {
    let branches = merit.min(scores - 1) as u64;
    // At most 1, b, b^2 ... codes are found on each turn, and all the others pay for the next.
    let (mut total, mut left, mut found) = (0, codes as u64, 1_u64);
    for _ in 0..turns.0 {
        if left == 0 {
            break;
        }
        total += left;
        left = left.saturating_sub(found);
        found = found.saturating_mul(branches);
    }
    // After one guess, each part of x codes costs 2x - 1 at the least.
    total.max((3 * codes).saturating_sub(merit) as u64) + left * u64::from(NEVER)
}

/// The [`floor`] of each size of part that a guess can make of one set.
pub(super) struct Floors {
    /// The most merit that any guess has on the set.
    pub merit: usize,
    /// The turns left for a part.
    pub turns: Turns,
    by_size: Vec<u64>,
}

impl Floors {
    /// The floors for a set of so many `codes` that has `turns` left.
    pub fn new(codes: usize, merit: usize, scores: usize, turns: Turns) -> Self {
        let turns = turns.next();
        Self {
            merit,
            turns,
            by_size: (0..=codes).map(|size| floor(size, merit, scores, turns)).collect(),
        }
    }

    #[inline]
    pub fn of(&self, size: usize) -> u64 {
        self.by_size[size]
    }

    /// As [`Floors::of`], but never above [`NEVER`].
    #[inline]
    pub fn capped(&self, size: usize) -> Cost {
        self.of(size).min(NEVER.into()) as Cost
    }

    /// The least size of part that the turns do not allow, if the set has so many codes.
    pub fn too_large(&self) -> Option<usize> {
        Some(self.by_size.partition_point(|&floor| floor < NEVER.into()))
            .filter(|&size| size < self.by_size.len())
    }
}

/// A part's weight when the rise that a guess's floor needs is shared out among its parts. It goes as
/// the number of its `codes` to the power of three quarters.
pub(super) fn share_weight(codes: usize) -> u64 {
    ((codes as u64).pow(3) << 8).isqrt().isqrt()
}

/// An estimate of the cost of each size of set, in small fractions of a guess. It only orders the
/// search, so it need not be a bound.
pub(super) struct Estimates(Vec<u64>);

impl Estimates {
    /// The estimate that stands for one guess.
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
