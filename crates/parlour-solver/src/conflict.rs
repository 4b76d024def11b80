//! Why no code fits some clues, and how one slip could explain it.

use parlour_games::mastermind::{Score, Size, Turn, score};
use std::collections::{BTreeMap, HashSet};

/// A set of clues, one bit each.
type ClueSet = u64;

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
    /// The most clues that are looked at.
    pub const MOST_CLUES: usize = ClueSet::BITS as usize;

    /// The conflict among `clues`, unless some code of `size` fits them all.
    pub fn find(size: Size, clues: &[Turn]) -> Option<Self> {
        let clues = &clues[..clues.len().min(Self::MOST_CLUES)];
        let mut objections = HashSet::new();
        let mut corrections = BTreeMap::new();
        for code in size.codes() {
            let against = clues.iter().enumerate().filter(|(_, turn)| !turn.allows(code));
            let against: ClueSet = against.map(|(place, _)| 1 << place).sum();
            if against == 0 {
                return None;
            }
            if against.is_power_of_two() {
                let clue = against.ilog2() as usize;
                *corrections.entry((clue, score(code, clues[clue].guess))).or_insert(0) += 1;
            }
            objections.insert(against);
        }
        let mut objections: Vec<ClueSet> = objections.into_iter().collect();
        objections.sort_unstable_by_key(|&against| (against.count_ones(), against));
        let smallest = (1..=clues.len()).find_map(|most| rule_out_all(&objections, most, 0))?;
        Some(Self {
            clues: (0..clues.len()).filter(|place| smallest >> place & 1 == 1).collect(),
            corrections: corrections
                .into_iter()
                .map(|((clue, score), codes)| Correction { clue, score, codes })
                .collect(),
        })
    }
}

/// At most `most` clues, none of them `barred`, that include one from each set of `objections`.
fn rule_out_all(objections: &[ClueSet], most: usize, mut barred: ClueSet) -> Option<ClueSet> {
    let Some(&first) = objections.first() else { return Some(0) };
    if most == 1 {
        let common = objections
            .iter()
            .try_fold(!barred, |common, against| Some(common & against).filter(|&it| it != 0));
        return common.map(|common| common & common.wrapping_neg());
    }
    for clue in (0..ClueSet::BITS).map(|place| 1 << place).filter(|clue| first & clue != 0) {
        if barred & clue == 0 {
            let rest: Vec<ClueSet> =
                objections.iter().copied().filter(|against| against & clue == 0).collect();
            if let Some(others) = rule_out_all(&rest, most - 1, barred) {
                return Some(others | clue);
            }
        }
        // Every set with this clue has now been tried.
        barred |= clue;
    }
    None
}
