//! Works out what the clues say of the secret code, at any size, in bounded time.
//!
//! A code's *bag* is its symbols without their order. The sum of a score, right plus wrong spot,
//! depends only on the bag, and there are few bags even when there are billions of codes. So the
//! bags that fit are found first, and then the orders of each.

use crate::fact::Fact;
use parlour_games::Rng;
use parlour_games::mastermind::{Clue, Code, Size, Turn};
use std::collections::HashSet;

/// The steps of search after which the count is estimated from the bags that were reached.
const STEPS: u64 = 12_000_000;
/// The most possible codes that are kept.
const SAMPLE: usize = 400;

const PEGS: usize = Size::MOST_PEGS as usize;
/// The copies of each symbol.
type Bag = [u8; Size::MOST_SYMBOLS as usize];

/// What follows from some clues, of either kind.
///
/// ```
/// use parlour_games::mastermind::{Feedback, Size, Turn, Code};
/// use parlour_solver::{Deduction, Fact};
///
/// let (code, guess) = (Code::from_symbols([1, 2]).unwrap(), Code::from_symbols([0, 0]).unwrap());
/// let clues = [Turn { guess, clue: Feedback::Counts.clue(code, guess) }];
/// let deduction = Deduction::new(Size::new(2, 4, true)?, &clues);
/// assert_eq!((deduction.remaining, deduction.facts), (9, vec![Fact::Out(0)]));
/// # Ok::<(), parlour_games::Invalid>(())
/// ```
#[derive(Clone, Debug)]
pub struct Deduction {
    /// The number of codes that fit.
    pub remaining: u64,
    /// Whether that number was counted rather than estimated.
    pub is_exact: bool,
    /// What is certain, the most useful first.
    pub facts: Vec<Fact>,
    /// Some codes that fit: all of them if they are few, and none only if none does.
    pub sample: Vec<Code>,
}

impl Deduction {
    /// Works out what `clues` say of a code of `size`.
    pub fn new(size: Size, clues: &[Turn]) -> Self {
        Self::within(size, clues, STEPS)
    }

    /// As [`Deduction::new`], estimating the count once so many `steps` have been taken.
    fn within(size: Size, clues: &[Turn], steps: u64) -> Self {
        let mut enumerator = Enumerator::new(size, clues);
        let mut bags = Vec::new();
        enumerator.find_bags(&mut Bag::default(), 0, size.pegs() as u8, &mut bags);
        let all_orders: u64 = bags.iter().map(orders).sum();
        let mut searched_orders = 0;
        for next in 0..bags.len() {
            if enumerator.steps > steps && enumerator.found > 0 {
                break;
            }
            // The bags are taken in random order, so that those which are reached are a fair sample.
            let drawn = next + enumerator.rng.below(bags.len() - next);
            bags.swap(next, drawn);
            enumerator.arrange(&mut bags[next].clone(), &mut [0; PEGS], 0);
            searched_orders += orders(&bags[next]);
        }
        let is_complete = searched_orders == all_orders;
        Self {
            remaining: (u128::from(enumerator.found) * u128::from(all_orders)
                / u128::from(searched_orders.max(1))) as u64,
            is_exact: is_complete || clues.is_empty(),
            facts: facts(
                size,
                &bags,
                if is_complete { enumerator.seen } else { enumerator.allowed },
                is_complete.then_some(enumerator.always),
            ),
            sample: enumerator.sample,
        }
    }
}

/// The number of distinct orders that a bag's symbols can stand in.
fn orders(bag: &Bag) -> u64 {
    const FACTORIALS: [u64; PEGS + 1] = [1, 1, 2, 6, 24, 120, 720, 5040, 40320];
    let repeats: u64 = bag.iter().map(|&copies| FACTORIALS[usize::from(copies)]).product();
    FACTORIALS[usize::from(bag.iter().sum::<u8>())] / repeats
}

/// The facts, given the symbols that each spot may hold, and those in every code if that is known.
fn facts(size: Size, bags: &[Bag], mut options: [u16; PEGS], always: Option<u16>) -> Vec<Fact> {
    let (ever, in_all) =
        bags.iter().map(held).fold((0, u16::MAX), |(ever, all), held| (ever | held, all & held));
    for symbols in &mut options {
        *symbols &= ever;
    }
    let options = &options[..size.pegs()];
    let (live, always) =
        (options.iter().fold(0, |live, symbols| live | symbols), always.unwrap_or(in_all));
    let symbols = |set: u16| (0..size.symbols() as u8).filter(move |symbol| set >> symbol & 1 == 1);
    let is_placed = |spot: &usize| options[*spot].is_power_of_two();
    let placed = (0..size.pegs())
        .filter(is_placed)
        .map(|spot| Fact::Placed(spot, options[spot].ilog2() as u8));
    let unplaced =
        (0..size.pegs()).filter(is_placed).fold(always, |rest, spot| rest & !options[spot]);
    let open_spots = (0..size.pegs()).filter(|spot| !is_placed(spot));
    let not_at = open_spots.flat_map(|spot| {
        symbols(live & !options[spot]).map(move |symbol| Fact::NotAt(spot, symbol))
    });
    placed
        .chain(symbols(!live).map(Fact::Out))
        .chain(symbols(unplaced).map(Fact::In))
        .chain(not_at)
        .collect()
}

/// The symbols in `bag`, one bit each.
fn held(bag: &Bag) -> u16 {
    bag.iter().enumerate().map(|(symbol, &copies)| u16::from(copies > 0) << symbol).sum()
}

/// What one clue with counts asks of the code that is being built.
struct Constraint {
    guess: [u8; PEGS],
    bag: Bag,
    /// The pegs that must still be right, in the spots that are not yet filled.
    right: u8,
    sum: u8,
}

/// Lists the codes that fit some clues, by backtracking.
struct Enumerator {
    size: Size,
    constraints: Vec<Constraint>,
    /// The symbols that each spot may hold, going by one clue at a time.
    allowed: [u16; PEGS],
    rng: Rng,
    /// The work done so far.
    steps: u64,
    /// The number of codes found so far.
    found: u64,
    /// The symbols found in each spot, and those found in every code.
    seen: [u16; PEGS],
    always: u16,
    sample: Vec<Code>,
}

impl Enumerator {
    fn new(size: Size, clues: &[Turn]) -> Self {
        let (mut allowed, mut constraints) = ([u16::MAX; PEGS], Vec::new());
        let mut distinct = HashSet::new();
        for turn in clues.iter().filter(|turn| distinct.insert((turn.guess, turn.clue))) {
            let mut guess = [0; PEGS];
            for (spot, symbol) in turn.guess.symbols().enumerate() {
                guess[spot] = symbol;
                match turn.clue {
                    Clue::Positions(right) if right >> spot & 1 == 1 => {
                        allowed[spot] &= 1 << symbol
                    }
                    Clue::Counts(score) if score.right > 0 => {}
                    _ => allowed[spot] &= !(1 << symbol),
                }
            }
            if let Clue::Counts(score) = turn.clue {
                constraints.push(Constraint {
                    guess,
                    bag: turn.guess.counts(),
                    right: score.right,
                    sum: score.sum(),
                });
            }
        }
        // The clues with the most pegs right rule out the most orders, so they are checked first.
        constraints.sort_by_key(|constraint| std::cmp::Reverse(constraint.right));
        let rng = Rng::from_seed("deduction");
        Self {
            size,
            constraints,
            allowed,
            rng,
            steps: 0,
            found: 0,
            seen: [0; PEGS],
            always: u16::MAX,
            sample: Vec::new(),
        }
    }

    /// Completes `bag` in every way with `room` more pegs, from `symbol` up.
    fn find_bags(&self, bag: &mut Bag, symbol: usize, room: u8, bags: &mut Vec<Bag>) {
        let within_reach = |constraint: &Constraint| {
            let shared: u8 =
                bag.iter().zip(&constraint.bag).map(|(ours, theirs)| *ours.min(theirs)).sum();
            (shared..=shared + room).contains(&constraint.sum)
        };
        if !self.constraints.iter().all(within_reach) {
            return;
        }
        if room == 0 {
            bags.push(*bag);
            return;
        }
        for next in symbol..self.size.symbols() {
            let spots =
                self.allowed[..self.size.pegs()].iter().filter(|allowed| *allowed >> next & 1 == 1);
            if usize::from(bag[next]) < spots.count() {
                bag[next] += 1;
                self.find_bags(bag, next + usize::from(!self.size.repeats()), room - 1, bags);
                bag[next] -= 1;
            }
        }
    }

    /// Fills `code` from `spot` on with what is left in `bag`, in every way that fits.
    fn arrange(&mut self, bag: &mut Bag, code: &mut [u8; PEGS], spot: usize) {
        let pegs = self.size.pegs();
        if spot == pegs {
            return self.note(&code[..pegs]);
        }
        let spots_after = (pegs - spot - 1) as u8;
        for symbol in crate::symmetry::members(held(bag) & self.allowed[spot]) {
            self.steps += 2 + self.constraints.len() as u64;
            let supplies =
                |constraint: &Constraint| u8::from(usize::from(constraint.guess[spot]) == symbol);
            let can_be_met = |constraint: &Constraint| {
                constraint
                    .right
                    .checked_sub(supplies(constraint))
                    .is_some_and(|rest| rest <= spots_after)
            };
            if self.constraints.iter().all(can_be_met) {
                for constraint in &mut self.constraints {
                    constraint.right -= supplies(constraint);
                }
                (code[spot], bag[symbol]) = (symbol as u8, bag[symbol] - 1);
                self.arrange(bag, code, spot + 1);
                bag[symbol] += 1;
                for constraint in &mut self.constraints {
                    constraint.right += supplies(constraint);
                }
            }
        }
    }

    /// Counts a code that fits, and gives it a fair chance to be in the sample.
    fn note(&mut self, symbols: &[u8]) {
        self.found += 1;
        for (seen, symbol) in self.seen.iter_mut().zip(symbols) {
            *seen |= 1 << symbol;
        }
        self.always &= symbols.iter().fold(0, |held, symbol| held | 1 << symbol);
        let code = || Code::from_symbols(symbols.iter().copied());
        if self.sample.len() < SAMPLE {
            self.sample.extend(code());
        } else if let Some(slot) = self.sample.get_mut(self.rng.below(self.found as usize)) {
            *slot = code().unwrap_or(*slot);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use parlour_games::mastermind::Feedback;

    fn random_clues(
        size: Size,
        feedback: Feedback,
        count: usize,
        rng: &mut Rng,
    ) -> (Code, Vec<Turn>) {
        let code = size.draw(rng);
        let turn = |guess| Turn { guess, clue: feedback.clue(code, guess) };
        (code, (0..count).map(|_| turn(size.draw(rng))).collect())
    }

    #[test]
    fn it_agrees_with_trying_every_code_and_is_sound_when_cut_short() {
        let rng = &mut Rng::from_seed("positions");
        for round in 0..240 {
            let size = Size::new(4, 7, round % 3 > 0).unwrap();
            let feedback = if round % 4 == 0 { Feedback::Positions } else { Feedback::Counts };
            let (_, clues) = random_clues(size, feedback, round % 7, rng);
            let fitting: Vec<Code> =
                size.codes().filter(|&code| clues.iter().all(|turn| turn.allows(code))).collect();
            let (whole, short) =
                (Deduction::new(size, &clues), Deduction::within(size, &clues, 50));
            assert_eq!((whole.remaining, whole.is_exact), (fitting.len() as u64, true));
            assert!(!short.is_exact || short.remaining == whole.remaining);
            for fact in (0..7).flat_map(|symbol| [Fact::Out(symbol), Fact::Placed(2, symbol)]) {
                assert_eq!(
                    whole.facts.contains(&fact),
                    fitting.iter().all(|&code| fact.holds(code))
                );
            }
            for deduction in [whole, short] {
                assert!(
                    !deduction.sample.is_empty()
                        && deduction.sample.iter().all(|code| fitting.contains(code))
                );
                assert!(
                    deduction
                        .facts
                        .iter()
                        .all(|&fact| fitting.iter().all(|&code| fact.holds(code)))
                );
            }
        }
    }

    #[test]
    fn the_largest_game_gets_an_estimate_and_a_possible_code() {
        let (size, rng) = (Size::new(8, 16, true).unwrap(), &mut Rng::from_seed("large"));
        let zeros = Code::from_symbols([0; 8]).unwrap();
        let one_zero = Turn {
            guess: zeros,
            clue: Feedback::Counts.clue(Code::from_symbols(0..8).unwrap(), zeros),
        };
        let guess = Code::from_symbols(0..8).unwrap();
        let none_placed = Turn { guess, clue: Clue::Positions(0) };
        let estimate = Deduction::new(size, &[one_zero, none_placed]);
        let truth = 7.0 * 15.0 * 14_f64.powi(6);
        assert!(
            !estimate.is_exact && (estimate.remaining as f64 / truth - 1.0).abs() < 0.1,
            "{}",
            estimate.remaining
        );
        let (code, clues) = random_clues(size, Feedback::Counts, 40, rng);
        assert_eq!(Deduction::new(size, &clues).sample, [code]);
    }
}
