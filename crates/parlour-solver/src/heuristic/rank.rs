//! Defines the heuristics, and the number by which each ranks a guess. Lower is better.

/// Sizes up to this have their logarithm in a table.
const TABLED: usize = 1 << 13;
/// The binary places of a logarithm.
const PLACES: u32 = 32;

/// A rule for choosing a guess by the parts that it makes. On a tie, a code that is still
/// possible is preferred, then the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heuristic {
    /// The lowest code that is still possible.
    Simple,
    /// The guess whose largest part is smallest.
    Knuth,
    /// The guess with the most parts.
    MostParts,
    /// The guess with the least sum of squared part sizes.
    ExpectedSize,
    /// The guess with the least sum of n log n over its parts.
    Entropy,
}

/// A [`Heuristic`], ready to rank.
pub(crate) struct Ranking {
    pub heuristic: Heuristic,
    /// The logarithms of the smaller sizes, in fixed point. Only entropy needs any.
    logs: Vec<u64>,
}

impl Ranking {
    /// A ranking for sets of up to `codes` codes.
    pub fn new(heuristic: Heuristic, codes: usize) -> Self {
        let tabled =
            if heuristic == Heuristic::Entropy { codes.min(TABLED.max(codes / 4)) + 1 } else { 0 };
        let mut logs = vec![0; tabled];
        // As in the sieve of Eratosthenes, each prime's logarithm is added to all its multiples.
        for prime in 2..tabled {
            if logs[prime] == 0 {
                let log = log2(prime as u64);
                let powers = std::iter::successors(Some(prime), |power| power.checked_mul(prime));
                for power in powers.take_while(|&power| power < tabled) {
                    for sum in logs.iter_mut().step_by(power).skip(1) {
                        *sum += log;
                    }
                }
            }
        }
        Self { heuristic, logs }
    }

    /// The sum of the logarithms of `n`'s prime factors. Sums that are equal in theory, such as
    /// 4 log 4 and four times 2 log 2, then come out exactly equal, and on every machine.
    #[inline]
    fn log(&self, n: usize) -> u64 {
        self.logs.get(n).copied().unwrap_or_else(|| self.untabled_log(n))
    }

    #[cold]
    fn untabled_log(&self, n: usize) -> u64 {
        match (2..=n.isqrt()).find(|&factor| n.is_multiple_of(factor)) {
            Some(factor) => self.log(factor) + self.log(n / factor),
            None => log2(n as u64),
        }
    }

    /// What one part adds to the rank, for the heuristics that add.
    #[inline]
    pub fn cost(&self, size: usize) -> u64 {
        match self.heuristic {
            Heuristic::Entropy => size as u64 * self.log(size),
            Heuristic::MostParts => size.saturating_sub(1) as u64,
            _ => size as u64 * size as u64,
        }
    }

    /// The rank of a guess that makes parts of these sizes.
    #[inline(always)]
    pub fn rank(&self, sizes: &[u32]) -> u64 {
        match self.heuristic {
            Heuristic::Knuth => sizes.iter().copied().max().unwrap_or(0).into(),
            _ => sizes.iter().map(|&size| self.cost(size as usize)).sum(),
        }
    }

    /// The best rank that `codes` codes can have in `parts` parts: that of an even split.
    pub fn floor(&self, codes: usize, parts: usize) -> u64 {
        let (size, larger) = (codes / parts, (codes % parts) as u64);
        match self.heuristic {
            Heuristic::Knuth => codes.div_ceil(parts) as u64,
            _ => self.cost(size) * (parts as u64 - larger) + self.cost(size + 1) * larger,
        }
    }
}

/// The binary logarithm in fixed point, by repeated squaring: each square doubles the logarithm,
/// which moves its next binary digit in front of the point.
fn log2(n: u64) -> u64 {
    let mut log = u64::from(n.ilog2());
    let mut rest = n << (62 - log);
    for _ in 0..PLACES {
        rest = (u128::from(rest).pow(2) >> 62) as u64;
        let digit = rest >> 63;
        (log, rest) = (2 * log + digit, rest >> digit);
    }
    log
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entropy_is_accurate_and_its_ties_are_exact() {
        let ranking = Ranking::new(Heuristic::Entropy, 100);
        for n in [1, 2, 3, 97, 100, 101, 10_007, 1 << 24] {
            assert!(
                (ranking.log(n) as f64 / 2_f64.powi(32) - (n as f64).log2()).abs() < 1e-8,
                "{n}"
            );
        }
        assert_eq!(ranking.rank(&[6, 1, 1, 1, 1, 1, 1]), ranking.rank(&[3, 3, 2, 2, 2]));
    }
}
