//! The codes that fit some answers. They are searched for, not listed, as 8 pegs make too many.

use parlour_games::Rng;
use parlour_games::mastermind::{Clue, Code, Size, Turn};

/// The most codes that are kept.
const MOST_KEPT: usize = 500;

/// How often each symbol may be used.
type Bag = [u8; Size::MOST_SYMBOLS as usize];

/// Which parts of an answer are believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trust {
    Everything,
    /// Only the count of right spots, which even a faulty scorer usually gets right.
    RightOnly,
}

/// The codes that a secret could be, given some answers.
#[derive(Clone, Debug)]
pub struct Candidates {
    size: Size,
    trust: Trust,
    turns: Vec<Turn>,
    /// The codes that fit, or [`MOST_KEPT`] of them.
    codes: Vec<Code>,
}

impl Candidates {
    pub fn new(size: Size, trust: Trust, turns: Vec<Turn>, rng: &mut Rng) -> Self {
        let mut candidates = Self { size, trust, turns, codes: Vec::new() };
        candidates.codes = candidates.search(MOST_KEPT, rng.below(size.symbols()));
        candidates
    }

    /// Takes in one more answer.
    pub fn learn(&mut self, turn: Turn, rng: &mut Rng) {
        self.turns.push(turn);
        self.codes = match self.all() {
            Some(codes) => codes.iter().copied().filter(|&code| self.contains(code)).collect(),
            None => self.search(MOST_KEPT, rng.below(self.size.symbols())),
        };
    }

    /// Every code that fits, if they are few.
    pub fn all(&self) -> Option<&[Code]> {
        (self.codes.len() < MOST_KEPT).then_some(&self.codes)
    }

    /// The code that fits, if only one does.
    pub fn only(&self) -> Option<Code> {
        (self.codes.len() == 1).then(|| self.codes[0])
    }

    pub fn trust(&self) -> Trust {
        self.trust
    }

    pub fn is_empty(&self) -> bool {
        self.codes.is_empty()
    }

    pub fn pick(&self, rng: &mut Rng) -> Option<Code> {
        (!self.is_empty()).then(|| self.codes[rng.below(self.codes.len())])
    }

    /// Whether the secret could be `code`.
    pub fn contains(&self, code: Code) -> bool {
        self.turns.iter().all(|turn| match (self.trust, turn.clue) {
            (Trust::RightOnly, Clue::Counts(_)) => {
                may_begin(turn, &code.symbols().collect::<Vec<u8>>())
            }
            _ => turn.allows(code),
        })
    }

    /// Up to `most` codes that fit. The symbols are tried from the `first` on, so that those that are
    /// kept of too many codes do not always begin alike.
    fn search(&self, most: usize, first: usize) -> Vec<Code> {
        let symbols = self.size.symbols();
        let order = (0..symbols).map(|index| (first + index) % symbols).collect();
        let mut search = CodeSearch { candidates: self, order, most, found: Vec::new() };
        let copies = if self.size.repeats() { self.size.pegs() as u8 } else { 1 };
        let overlaps = self.turns.iter().filter_map(|turn| match (self.trust, turn.clue) {
            (Trust::Everything, Clue::Counts(score)) => {
                Some(Overlap { guess: turn.guess.counts(), shared: score.sum() })
            }
            _ => None,
        });
        let overlaps: Vec<Overlap> = overlaps.collect();
        if overlaps.is_empty() {
            search.arrange(&mut [copies; _], &mut Vec::new());
        } else {
            search.fill(&mut Bag::default(), 0, copies, &overlaps);
        }
        search.found
    }
}

/// The places of a few of the `turns` that no code fits, none of which could be left out.
/// `None` if some code fits them all.
pub fn contradiction(size: Size, trust: Trust, turns: &[Turn]) -> Option<Vec<usize>> {
    let is_impossible = |places: &[usize]| {
        let turns = places.iter().map(|&place| turns[place]).collect();
        Candidates { size, trust, turns, codes: Vec::new() }.search(1, 0).is_empty()
    };
    let all: Vec<usize> = (0..turns.len()).collect();
    if !is_impossible(&all) {
        return None;
    }
    // One answer or two are easiest to follow, so those are tried first.
    let singles = (0..turns.len()).map(|place| vec![place]);
    let pairs = (0..turns.len()).flat_map(|last| (0..last).map(move |first| vec![first, last]));
    let mut places = singles.chain(pairs.take(100)).find(|few| is_impossible(few)).unwrap_or(all);
    for dropped in places.clone().into_iter().rev() {
        let rest: Vec<usize> = places.iter().copied().filter(|&place| place != dropped).collect();
        if is_impossible(&rest) {
            places = rest;
        }
    }
    Some(places)
}

/// The symbols of a guess, and how many of them the code shares, in any spots.
struct Overlap {
    guess: Bag,
    shared: u8,
}

/// A search in two stages: which symbols the code holds, and then in what order.
struct CodeSearch<'a> {
    candidates: &'a Candidates,
    /// The order in which the symbols are tried.
    order: Vec<usize>,
    most: usize,
    found: Vec<Code>,
}

impl CodeSearch<'_> {
    /// Puts up to `copies` of each symbol from the `next` on into the bag, in every way that agrees
    /// with the `overlaps`, and arranges each full bag.
    fn fill(&mut self, bag: &mut Bag, next: usize, copies: u8, overlaps: &[Overlap]) {
        let room = self.candidates.size.pegs() as u8 - bag.iter().sum::<u8>();
        let is_in_reach = |overlap: &Overlap| {
            let so_far: u8 =
                bag.iter().zip(&overlap.guess).map(|(ours, theirs)| ours.min(theirs)).sum();
            (so_far..=so_far + room).contains(&overlap.shared)
        };
        if self.found.len() == self.most || !overlaps.iter().all(is_in_reach) {
            return;
        }
        if room == 0 {
            self.arrange(bag, &mut Vec::new());
        } else if let Some(&symbol) = self.order.get(next) {
            for count in (1..=room.min(copies)).chain([0]) {
                bag[symbol] = count;
                self.fill(bag, next + 1, copies, overlaps);
            }
        }
    }

    /// Continues `start` with symbols from the bag in every way that fits the right spots.
    fn arrange(&mut self, bag: &mut Bag, start: &mut Vec<u8>) {
        if self.found.len() == self.most
            || !self.candidates.turns.iter().all(|turn| may_begin(turn, start))
        {
            return;
        }
        if start.len() == self.candidates.size.pegs() {
            return self.found.extend(Code::from_symbols(start.iter().copied()));
        }
        for index in 0..self.order.len() {
            let symbol = self.order[(index + start.len()) % self.order.len()];
            if bag[symbol] > 0 {
                bag[symbol] -= 1;
                start.push(symbol as u8);
                self.arrange(bag, start);
                start.pop();
                bag[symbol] += 1;
            }
        }
    }
}

/// Whether a code that begins with `start` could have the right spots that `turn` was told of.
fn may_begin(turn: &Turn, start: &[u8]) -> bool {
    let mut are_right =
        start.iter().zip(turn.guess.symbols()).map(|(&ours, theirs)| ours == theirs);
    match turn.clue {
        Clue::Positions(bits) => {
            (0..start.len()).all(|spot| are_right.next() == Some(bits >> spot & 1 == 1))
        }
        Clue::Counts(score) => {
            let right = are_right.filter(|&is_right| is_right).count();
            (right..=right + turn.guess.pegs() - start.len()).contains(&score.right.into())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use parlour_games::mastermind::Feedback;

    #[test]
    fn the_search_finds_what_the_rules_allow_and_a_contradiction_has_nothing_to_spare() {
        let rng = &mut Rng::from_seed("candidates");
        let mut contradictions = 0;
        for case in 0..400 {
            let size = Size::new(4, 4 + case % 2, case % 2 == 0).unwrap();
            let feedback = if case % 5 == 0 { Feedback::Positions } else { Feedback::Counts };
            let secrets = [size.draw(rng), size.draw(rng)];
            let turn = |number: usize| {
                let guess = size.draw(rng);
                Turn { guess, clue: feedback.clue(secrets[number / 4], guess) }
            };
            let turns: Vec<Turn> = (0..case % 7).map(turn).collect();
            let allowed = |turns: &[Turn]| -> Vec<Code> {
                size.codes().filter(|&code| turns.iter().all(|turn| turn.allows(code))).collect()
            };
            let mut found = Candidates::new(size, Trust::Everything, turns.clone(), rng).codes;
            found.sort();
            assert_eq!(found, allowed(&turns));
            let places = contradiction(size, Trust::Everything, &turns);
            assert_eq!(places.is_some(), found.is_empty());
            let few: Vec<Turn> = places.iter().flatten().map(|&place| turns[place]).collect();
            contradictions += usize::from(allowed(&few).is_empty());
            assert_eq!(allowed(&few).is_empty(), places.is_some());
            assert!(
                (0..few.len())
                    .all(|spared| !allowed(&[&few[..spared], &few[spared + 1..]].concat())
                        .is_empty())
            );
        }
        assert!(contradictions > 50);
    }
}
