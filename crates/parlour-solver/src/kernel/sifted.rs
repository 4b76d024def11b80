//! Scans only the guesses that have a chance: those that symmetry keeps, in bags that their bounds allow.

use super::bag_bounds::{self, BagBound};
use super::bags::Bags;
use super::panel::{Panel, ROW_LANES};
use super::scan::Scan;
use super::sieve::Sieve;
use super::sizes::Next;
use crate::features::{Id, MOST_SCORES};
use crate::watch::Watch;
use std::ops::Range;

/// Every number of parts that a guess can have is below this, even with the winning one counted twice.
const PAST_ALL_PARTS: usize = MOST_SCORES + 2;
/// A first look for the most merit takes the best bags until it has this many guesses.
const FIRST_LOOK: usize = 160;
/// A first batch has a further row of guesses for each so many codes. A large set has much symmetry,
/// which would leave little of a small batch.
const CODES_FOR_A_ROW: usize = 256;

/// A [`Scan`] that shows its caller the same guesses for less work, but in another order.
#[derive(Clone, Copy)]
pub(crate) struct SiftedScan<'a> {
    pub scan: Scan<'a>,
    /// The game's bags, if the scan is of every guess.
    pub bags: Option<&'a Bags>,
    /// Every code, with four bits a peg.
    pub packed: &'a [u32],
}

impl SiftedScan<'_> {
    /// As [`Scan::by_parts`].
    pub fn by_parts(
        self,
        least: usize,
        favour_wins: bool,
        visit: &mut dyn FnMut(Id, usize) -> Option<usize>,
    ) {
        let Some(bags) = self.bags else {
            return self
                .scan
                .without_twins(self.packed, |scan| scan.by_parts(least, favour_wins, visit));
        };
        let found = self.scan.bags_by_parts(bags, least..PAST_ALL_PARTS, favour_wins, usize::MAX);
        let mut least = Some(least);
        self.in_batches(bags, &found, |scan| {
            scan.by_parts(least?, favour_wins, &mut |guess, parts| {
                least = visit(guess, parts);
                least
            });
            Some(least? as u64..u64::MAX)
        });
    }

    /// As [`Scan::by_sizes`].
    pub fn by_sizes(self, mut sieve: Sieve, visit: &mut dyn FnMut(Id, &[u32]) -> Next) {
        let Some(bags) = self.bags.filter(|_| self.scan.set.len() <= bag_bounds::MOST_CODES) else {
            return self.scan.without_twins(self.packed, |scan| scan.by_sizes(sieve, visit));
        };
        self.in_batches(bags, &self.scan.bags_by_sizes(bags, sieve), |scan| {
            let mut goes_on = true;
            scan.by_sizes(sieve, &mut |guess, sizes| {
                let next = visit(guess, sizes);
                match next {
                    Next::Same => {}
                    Next::Below(limit) => sieve = sieve.with_limit(limit),
                    Next::Stop => goes_on = false,
                }
                next
            });
            goes_on.then(|| 0..sieve.limit())
        });
    }

    /// A guess with the most merit, and that merit, which is known to be at most `ceiling`. There is
    /// none if no guess splits the set.
    pub fn best_merit(self, ceiling: usize) -> Option<(Id, usize)> {
        let mut best = None;
        let mut look = |scan: Scan, least: usize| {
            scan.by_parts(least, true, &mut |guess, merit| {
                best = Some((guess, merit));
                (merit < ceiling).then_some(merit + 1)
            });
            best.map_or(least, |(_, merit)| merit + 1)
        };
        let Some(bags) = self.bags else {
            look(self.scan, 2);
            return best;
        };
        // The first look usually finds so good a guess that no other bag can match it.
        let mut open = 2..PAST_ALL_PARTS;
        for enough in [FIRST_LOOK, usize::MAX] {
            let found = self.scan.bags_by_parts(bags, open.clone(), true, enough);
            let Some(last) = found.last() else { break };
            let mut guesses = Vec::with_capacity(ROW_LANES);
            found.iter().for_each(|bag| guesses.extend_from_slice(&bags.get(bag.place).members));
            open = look(Scan { panel: &self.panel(guesses), ..self.scan }, open.start)
                ..last.bound as usize;
            if open.is_empty() || open.start > ceiling {
                break;
            }
        }
        best
    }

    /// Gives `work` the guesses of the bags that were `found`, which come the best first, in batches
    /// that grow. After each it says which bounds still leave a bag a chance, or nothing to stop.
    fn in_batches(
        self,
        bags: &Bags,
        mut found: &[BagBound],
        mut work: impl FnMut(Scan) -> Option<Range<u64>>,
    ) {
        let mut room = ROW_LANES * (1 + self.scan.set.len() / CODES_FOR_A_ROW);
        while !found.is_empty() {
            let mut batch = Vec::with_capacity(room);
            while let [bag, later @ ..] = found
                && let members = &bags.get(bag.place).members
                && (batch.is_empty() || batch.len() + members.len() <= room)
            {
                batch.extend_from_slice(members);
                found = later;
            }
            let mut hopeful = None;
            let scan = Scan { panel: &self.panel(batch), ..self.scan };
            scan.without_twins(self.packed, |scan| hopeful = work(scan));
            let Some(hopeful) = hopeful.filter(|_| !self.scan.watch.is_some_and(Watch::is_stopped))
            else {
                return;
            };
            found = &found[..found.partition_point(|bag| hopeful.contains(&bag.bound))];
            room = room.saturating_mul(2);
        }
    }

    fn panel(self, guesses: Vec<Id>) -> Panel {
        Panel::new(self.scan.kernel, self.scan.panel.size, self.packed, guesses)
    }
}
