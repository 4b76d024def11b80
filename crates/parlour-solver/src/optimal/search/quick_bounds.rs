//! Bounds the cost of a guess by the means that need no table. Most guesses are ruled out here.

use super::state::SharedState;
use crate::features::MOST_SCORES;
use crate::kernel::Partition;
use crate::measure::Measure;
use crate::optimal::bounds::{Cost, Floors, NEVER, floor};
use crate::optimal::obvious::FEW_CODES;
use crate::optimal::table::KnownCost;
use std::cmp::Reverse;

/// A part of fewer codes than this is not bounded by its bags, which would seldom show anything.
const BY_BAGS_FROM: usize = 8;

/// A part whose cost is still open.
pub(super) struct Part {
    pub score: usize,
    pub size: usize,
    /// No guess has more merit on it.
    pub merit: usize,
    /// The key of its position, once it has been looked up.
    pub key: u128,
    /// This is `None` until the table or a look ahead has shown something.
    pub known: Option<KnownCost>,
    pub floor: Cost,
}

impl Part {
    /// Raises its floor to `cost` if that is higher, and says by how much.
    #[inline]
    pub fn raise_to(&mut self, cost: Cost) -> Cost {
        let rise = cost.saturating_sub(self.floor);
        self.floor += rise;
        rise
    }
}

/// A floor for the latest guess of `partition`, by the most rewarding means first. If it stays below
/// `bound`, the parts that are not settled are added to `open`, the largest first.
#[inline]
pub(super) fn floor_of_guess(
    shared: &SharedState,
    partition: &mut Partition,
    floors: &Floors,
    bound: Cost,
    open: &mut Vec<Part>,
) -> Cost {
    let SharedState { finder, few_codes, solver, measure, .. } = shared;
    let codes = partition.set().len();
    let losing = partition.sizes().len() - 1;
    let mut part_floors = [0; MOST_SCORES];
    let mut merits = [floors.merit as u8; MOST_SCORES];
    for (floor, &size) in part_floors.iter_mut().zip(&partition.sizes()[..losing]) {
        *floor = floors.capped(size as usize);
    }
    let mut total = codes as Cost + part_floors[..losing].iter().sum::<Cost>();
    let mut raise = |score: usize, cost: Cost| {
        let rise = cost.saturating_sub(part_floors[score]);
        part_floors[score] += rise;
        rise
    };

    // A part's bags bound its merit, which gains most where it has about that many codes.
    if bound < NEVER && *measure == Measure::Total {
        let near = (3 * floors.merit / 4).max(BY_BAGS_FROM);
        for sizes in [near..3 * floors.merit, BY_BAGS_FROM..near] {
            for score in partition.scores_with(sizes) {
                if total >= bound {
                    return total;
                }
                let codes = partition.part(score);
                let merit = finder.most_merit(codes).min(floors.merit);
                let floor = floor(codes.len(), merit, solver.scores.len(), floors.turns);
                total += raise(score, floor.min(NEVER.into()) as Cost);
                merits[score] = merit as u8;
            }
        }
    }
    // One of three or four codes nearly always tells the others apart, so those parts come last.
    let mut settled = 0_u64;
    for sizes in [5..FEW_CODES + 1, 3..5] {
        for score in partition.scores_with(sizes) {
            if total >= bound {
                return total;
            }
            let codes = partition.part(score);
            let best = few_codes.obvious_best(codes, floors.turns);
            total += raise(score, best.map_or(2 * codes.len() as Cost, |best| best.cost));
            settled |= u64::from(best.is_some()) << score;
        }
    }
    if total < bound {
        for score in partition.scores_with(3..codes + 1).filter(|score| settled >> score & 1 == 0) {
            let (size, merit) = (partition.sizes()[score] as usize, merits[score].into());
            open.push(Part { score, size, merit, key: 0, known: None, floor: part_floors[score] });
        }
        open.sort_by_key(|part| Reverse(part.size));
    }
    total
}
