//! Drops the guesses that cannot be good enough, without reading their counters one by one.

use super::bits::{Bits, at_least, transpose};
use super::counters::Counters;

/// The entries in a table that a vector can look up.
const ENTRIES: usize = 64;
const INDEX_DIGITS: usize = ENTRIES.ilog2() as usize;

/// What a guess's part sizes must satisfy. A guess that does always passes; a few others may too.
#[derive(Clone, Copy)]
pub(crate) enum Sieve<'a> {
    /// Every part is smaller than this.
    LargestBelow(u64),
    /// The costs of the parts add up to less than this. The cost is convex in a part's size.
    CostBelow(u64, &'a dyn Fn(usize) -> u64),
}

impl Sieve<'_> {
    /// What a guess's figure must be below.
    pub(super) fn limit(self) -> u64 {
        let (Self::LargestBelow(limit) | Self::CostBelow(limit, _)) = self;
        limit
    }

    /// The same sieve with another `limit`.
    pub(super) fn with_limit(self, limit: u64) -> Self {
        match self {
            Self::LargestBelow(_) => Self::LargestBelow(limit),
            Self::CostBelow(_, cost) => Self::CostBelow(limit, cost),
        }
    }
}

/// A line that touches the cost at the size of an even split, and nowhere lies above it.
#[derive(Clone, Copy, Default)]
pub(super) struct Tangent {
    /// The size at which it touches.
    pub even: usize,
    /// The cost at that size.
    pub height: i64,
    pub slope: i64,
}

impl Tangent {
    /// The tangent for so many `codes` in a part for each of the `scores`.
    #[inline]
    pub fn at_even_split(cost: &dyn Fn(usize) -> u64, codes: usize, scores: usize) -> Self {
        let even = (codes / scores).min(codes - 1);
        Self { even, height: cost(even) as i64, slope: cost(even + 1) as i64 - cost(even) as i64 }
    }
}

/// A [`Sieve`], made ready for one set of codes.
///
/// Costs are added in single bytes, rounded down. To spend those few bits well, a tangent is
/// first taken off the cost: as the sizes add up to the same number for every guess, so do their
/// heights on a line, and what is left measures only how uneven the parts are.
pub(super) struct PreparedSieve<'a> {
    sieve: Sieve<'a>,
    codes: usize,
    tangent: Tangent,
    /// The sum of the parts' heights on the tangent.
    floor: i64,
    /// The cost that 1 in a byte stands for.
    unit: i64,
    /// At each place `shift`, a table of the least cost for each value of `size >> shift`.
    tables: Vec<[u8; ENTRIES]>,
}

impl<'a> PreparedSieve<'a> {
    pub fn new(sieve: Sieve<'a>, codes: usize, scores: usize) -> Self {
        let mut prepared = Self {
            sieve,
            codes,
            tangent: Tangent::default(),
            floor: 0,
            unit: 0,
            tables: Vec::new(),
        };
        if let Sieve::CostBelow(limit, cost) = sieve {
            prepared.tangent = Tangent::at_even_split(cost, codes, scores);
            let Tangent { even, height, slope } = prepared.tangent;
            prepared.floor = scores as i64 * height + slope * (codes - scores * even) as i64;
            prepared.tighten(limit);
        }
        prepared
    }

    /// Lowers the limit, and makes finer tables if the present ones have become too coarse.
    pub fn tighten(&mut self, limit: u64) {
        self.sieve = self.sieve.with_limit(limit);
        let Sieve::CostBelow(_, cost) = self.sieve else { return };
        let allowance = self.allowance(limit).max(0);
        let unit = allowance / 254 + 1;
        if self.unit != 0 && 4 * unit > 3 * self.unit {
            return;
        }
        self.unit = unit;
        let Tangent { even, height, slope } = self.tangent;
        let excess = |size: usize| cost(size) as i64 - height - slope * (size as i64 - even as i64);
        // Multiplying by this divides by the unit, and errs on the low side.
        let scale = (1.0 - 1e-9) / unit as f64;
        self.tables.clear();
        for shift in 0.. {
            self.tables.push(std::array::from_fn(|index| {
                // The last entry also serves every larger size.
                let last =
                    if index + 1 == ENTRIES { usize::MAX } else { ((index + 1) << shift) - 1 };
                let cheapest = even.clamp(index << shift, last);
                if cheapest > self.codes {
                    u8::MAX
                } else if unit == 1 {
                    excess(cheapest).clamp(0, 255) as u8
                } else {
                    (excess(cheapest) as f64 * scale) as u8
                }
            }));
            let reach = (ENTRIES - 1) << shift;
            if ENTRIES << shift > self.codes || (reach > even && 2 * excess(reach) > allowance) {
                break;
            }
        }
    }

    /// How far above the floor a guess's cost may be.
    fn allowance(&self, limit: u64) -> i64 {
        limit.min(1 << 62) as i64 - 1 - self.floor
    }

    /// The lanes that may satisfy the sieve.
    #[inline(always)]
    pub fn passes<B: Bits, const PEGS: usize>(&self, counters: &Counters<B, PEGS>) -> B {
        let mut failed = B::zero();
        match self.sieve {
            Sieve::LargestBelow(limit) => {
                for counter in counters.each() {
                    failed = failed | at_least(counter, limit);
                }
            }
            Sieve::CostBelow(limit, _) if self.allowance(limit) < 0 => return B::zero(),
            Sieve::CostBelow(limit, _) => {
                // Each total starts so high that it fills its byte once it is past the allowance.
                let head_start = 254 - (self.allowance(limit) / self.unit) as u32;
                let mut totals = [B::splat(head_start * 0x0101_0101); 8];
                for counter in counters.each() {
                    self.add_cost(counter, &mut totals);
                }
                for (bit, total) in totals.into_iter().enumerate() {
                    failed = failed | (total.full_bytes() & B::splat(0x0101_0101 << bit));
                }
            }
        }
        !failed
    }

    /// Turns a counter into one byte a lane, and adds the cost of that size to `totals`.
    #[inline(always)]
    fn add_cost<B: Bits>(&self, counter: &[B], totals: &mut [B; 8]) {
        // Drop as few low digits as will make the sizes fit a table.
        let mut shift = self.tables.len() - 1;
        let mut too_large = B::zero();
        for &digit in counter.iter().skip(shift + INDEX_DIGITS) {
            too_large = too_large | digit;
        }
        while shift > 0 && !(too_large | counter[shift + INDEX_DIGITS - 1]).any() {
            shift -= 1;
        }
        let mut bytes = [B::zero(); 8];
        for (place, byte) in bytes.iter_mut().enumerate().take(INDEX_DIGITS) {
            *byte = too_large | *counter.get(shift + place).unwrap_or(&B::zero());
        }
        transpose(&mut bytes);
        B::add_looked_up(totals, &self.tables[shift], &bytes);
    }
}
