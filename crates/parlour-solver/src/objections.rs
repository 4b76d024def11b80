//! Finds the fewest clues that between them rule out each of some codes.

use parlour_games::mastermind::{Code, Turn};
use std::collections::HashSet;

/// A set of clues, one bit each.
type ClueSet = [u64];

fn holds(set: &ClueSet, place: usize) -> bool {
    set[place / 64] >> (place % 64) & 1 == 1
}

fn members(set: &ClueSet) -> impl Iterator<Item = usize> {
    set.iter().zip((0..).step_by(64)).flat_map(|(&word, first)| {
        let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(move |rest| first + rest.trailing_zeros() as usize)
    })
}

fn count(set: &ClueSet) -> u32 {
    set.iter().map(|word| word.count_ones()).sum()
}

/// For each of some codes, the clues that rule it out.
pub(crate) struct Objections<'a> {
    clues: &'a [Turn],
    /// The distinct sets of clues that rule out a code.
    sets: HashSet<Box<ClueSet>>,
    /// The clues that rule out the code that was added last.
    against: Vec<u64>,
}

impl<'a> Objections<'a> {
    pub fn new(clues: &'a [Turn]) -> Self {
        Self { clues, sets: HashSet::new(), against: vec![0; clues.len().div_ceil(64)] }
    }

    /// Takes in a code, and gives the places of the clues against it.
    pub fn add(&mut self, code: Code) -> impl Iterator<Item = usize> {
        for (word, turns) in self.against.iter_mut().zip(self.clues.chunks(64)) {
            let bits =
                turns.iter().zip(0..).map(|(turn, bit)| u64::from(!turn.allows(code)) << bit);
            *word = bits.sum();
        }
        if !self.sets.contains(&self.against[..]) {
            self.sets.insert(self.against[..].into());
        }
        members(&self.against)
    }

    /// The places of as few clues as rule out every code that was added, if any do.
    pub fn fewest_clues(&self) -> Option<Vec<usize>> {
        let mut sets: Vec<&ClueSet> = self.sets.iter().map(AsRef::as_ref).collect();
        sets.sort_unstable_by_key(|&against| (count(against), against));
        let open = vec![u64::MAX; self.against.len()];
        let mut fewest =
            (1..=self.clues.len()).find_map(|most| rule_out_all(&sets, most, open.clone()))?;
        fewest.sort_unstable();
        Some(fewest)
    }
}

/// At most `most` of the `open` clues that include one from each set of `objections`.
fn rule_out_all(objections: &[&ClueSet], most: usize, mut open: Vec<u64>) -> Option<Vec<usize>> {
    let Some(first) = objections.first() else { return Some(Vec::new()) };
    if most == 1 {
        for against in objections {
            for (common, word) in open.iter_mut().zip(*against) {
                *common &= word;
            }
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
        // Every choice that includes this clue has now been tried, so later ones may leave it out.
        open[clue / 64] &= !(1 << (clue % 64));
    }
    None
}
