//! Scorers that look each symbol up once, and decide both counts from where it was found.

use super::faults::Fault::*;
use super::scorer::Scorer;
use super::sides::{Sides, count, first, last};

impl Scorer {
    /// Both counts, for a scorer whose fault is a lookup.
    pub(super) fn look_up(self, sides: &Sides) -> [i32; 2] {
        let (mut counts, mut taken) = ([0, 0], 0);
        for spot in 0..sides.pegs {
            let (partners, here) = (sides.partners(spot) & !taken, 1 << spot);
            let earlier_copies = count(sides.copies(spot) & (here - 1));
            let is_spent = (self.has_any([FirstPositionOnce, LastPositionOnce])
                && earlier_copies > 0)
                || (self.has_any([FirstPositionOnly, LastPositionOnly])
                    && earlier_copies >= count(partners));
            let keeps_last = self.has_any([LastPositionOnly, LastPositionReused, LastPositionOnce]);
            let found = match () {
                () if is_spent => 0,
                () if self.has(EveryFreeCopy) => partners,
                () if keeps_last => last(partners),
                () => first(partners),
            };
            if self.has_any([FirstFreeCopy, EveryFreeCopy]) {
                taken |= found;
            }
            let right = if self.has(ContainsTestedFirst) { 0 } else { count(found & here) };
            counts = [counts[0] + right, counts[1] + count(found) - right];
        }
        counts
    }
}
