//! Defines work that is written once and compiled for each instruction set.

use super::bits::Bits;

/// Work that can be done with any kind of vector.
pub(super) trait Task {
    /// Does the work. An implementation must be inlined, so that it is compiled for its caller's
    /// instruction set.
    fn run<B: Bits>(self);
}
