//! Why no code fits some clues, and how one slip could explain it.

use parlour_games::mastermind::{Score, Size, Turn, score};
use std::collections::{BTreeMap, HashSet};

/// A set of clues, one bit each.
type ClueSet = [u64];

fn holds(set: &ClueSet, place: usize) -> bool {
    set[place / 64] >> (place % 64) & 1 == 1
}

fn members(set: &ClueSet) -> impl Iterator<Item = usize> {
    (0..64 * set.len()).filter(|&place| holds(set, place))
}

fn count(set: &ClueSet) -> u32 {
    set.iter().map(|word| word.count_ones()).sum()
}

/// A change to one clue's score that lets some codes fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Correction {
    /// The clue's place in the list.
    pub clue: usize,
    /// The score that it might have been.
    pub score: Score,
    /// The codes that would then fit.
    pub codes: u64,
}

/// Clues that contradict each other.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The places of as few clues as are enough to leave no code.
    pub clues: Vec<usize>,
    /// Every single correction that mends the whole list.
    pub corrections: Vec<Correction>,
}

impl Conflict {
    /// The most clues to take from a user. [`Conflict::find`] takes more, and may then be slow.
    pub const MOST_CLUES: usize = 64;

    /// The conflict among `clues`, unless some code of `size` fits them all.
    pub fn find(size: Size, clues: &[Turn]) -> Option<Self> {
        let mut objections: HashSet<Box<ClueSet>> = HashSet::new();
        let mut corrections = BTreeMap::new();
        let mut against = vec![0; clues.len().div_ceil(64)];
        for code in size.codes() {
            for (word, turns) in against.iter_mut().zip(clues.chunks(64)) {
                *word = turns
                    .iter()
                    .zip(0..)
                    .map(|(turn, bit)| u64::from(!turn.allows(code)) << bit)
                    .sum();
            }
            if count(&against) <= 1 {
                let clue = members(&against).next()?;
                *corrections.entry((clue, score(code, clues[clue].guess))).or_insert(0) += 1;
            }
            if !objections.contains(&against[..]) {
                objections.insert(against[..].into());
            }
        }
        let mut objections: Vec<&ClueSet> = objections.iter().map(AsRef::as_ref).collect();
        objections.sort_unstable_by_key(|&against| (count(against), against));
        let open = vec![u64::MAX; against.len()];
        let mut smallest =
            (1..=clues.len()).find_map(|most| rule_out_all(&objections, most, open.clone()))?;
        smallest.sort_unstable();
        Some(Self {
            clues: smallest,
            corrections: corrections
                .into_iter()
                .map(|((clue, score), codes)| Correction { clue, score, codes })
                .collect(),
        })
    }
}

/// At most `most` of the `open` clues that include one from each set of `objections`.
fn rule_out_all(objections: &[&ClueSet], most: usize, mut open: Vec<u64>) -> Option<Vec<usize>> {
    let Some(first) = objections.first() else { return Some(Vec::new()) };
    if most == 1 {
        for against in objections {
            open.iter_mut().zip(*against).for_each(|(common, word)| *common &= word);
            if count(&open) == 0 {
                return None;
            }
        }
        return Some(members(&open).take(1).collect());
    }
    for clue in members(first) {
        if holds(&open, clue) {
            let rest: Vec<&ClueSet> =
                objections.iter().copied().filter(|against| !holds(against, clue)).collect();
            if let Some(others) = rule_out_all(&rest, most - 1, open.clone()) {
                return Some([others, vec![clue]].concat());
            }
        }
        // Every set with this clue has now been tried.
        open[clue / 64] &= !(1 << (clue % 64));
    }
    None
}
