//! A number of turns that knows whether it is exact or an estimate.

use std::fmt;

/// An average number of turns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    /// The number of turns.
    pub value: f64,
    /// Whether that is proven rather than estimated.
    pub is_exact: bool,
}

impl Figure {
    /// A figure that is proven.
    pub const fn exact(value: f64) -> Self {
        Self { value, is_exact: true }
    }

    /// A figure that is only estimated.
    pub const fn estimate(value: f64) -> Self {
        Self { value, is_exact: false }
    }

    /// The figure with some `turns` added, which are known exactly.
    pub fn plus(self, turns: f64) -> Self {
        Self { value: self.value + turns, ..self }
    }

    /// The figure multiplied by a `factor`, which is known exactly.
    pub fn times(self, factor: f64) -> Self {
        Self { value: self.value * factor, ..self }
    }
}

/// A sum is exact if all its terms are.
impl std::iter::Sum for Figure {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::exact(0.0), |sum, term| Self {
            value: sum.value + term.value,
            is_exact: sum.is_exact && term.is_exact,
        })
    }
}

/// It is written as `5.56`, or as `an estimated 5.49`.
impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{:.2}", if self.is_exact { "" } else { "an estimated " }, self.value)
    }
}
