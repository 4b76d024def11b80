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
                || (self.has_any([FirstPositionOnly, LastPositionOnly, CopiesRunOut])
                    && earlier_copies >= count(partners))
                || (self.has(CountGoesNegative)
                    && partners & here == 0
                    && earlier_copies == count(partners));
            let keeps_last = self.has_any([LastPositionOnly, LastPositionReused, LastPositionOnce]);
            let found = match () {
                () if is_spent => 0,
                () if self.has_any([CopiesRunOut, CountGoesNegative]) && partners & here != 0 => {
                    here
                }
                () if keeps_last => last(partners),
                () => first(partners),
            };
            if self.has(FirstFreeCopy) {
                taken |= found;
            }
            if found != 0 {
                counts[usize::from(found != here || self.has(ContainsTestedFirst))] += 1;
            }
        }
        counts
    }
}
