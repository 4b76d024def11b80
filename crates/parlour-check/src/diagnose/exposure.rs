//! The measure of how much a correct table proves about the scorer that printed it.
//!
//! A code *exposes* a fault if the fault makes some row of its table wrong. Otherwise it *hides*
//! the fault: a code with no repeated symbol, for example, hides many mistakes about repeats.

/// How many of the known faults would go unnoticed in the table for one code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exposure {
    /// How many faults can leave its whole table right.
    pub hidden: usize,
    /// How many faults are exposed by at least one code of its size.
    pub known: usize,
}

impl Exposure {
    /// Whether the code hides more than a tenth of the known faults, as any without a repeat does.
    pub fn is_weak(self) -> bool {
        10 * self.hidden > self.known
    }
}
