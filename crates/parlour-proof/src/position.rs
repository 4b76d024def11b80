//! Goes through the guesses on one set, and finds those that need a lemma to rule them out.
//!
//! A guess splits a set into *parts*, one for each score. It costs one for each code of the set,
//! plus the costs of the parts that it does not win. Its *merit* is its number of parts, the
//! winning one counted twice. A *floor* is a lower bound on a cost.

use crate::game::{Entry, Game, Packed, SCORE_NUMBERS, first_score_number, symbols, unpack};
use rayon::prelude::*;
use std::cmp::Reverse;

/// How many codes of a set have each sum with one bag.
type SumCounts = [u32; 9];

/// A byte for each of 16 codes. The compiler works on all of them at once.
type Block = [u8; 16];

/// A guess that the floors of its parts do not rule out.
pub struct OpenGuess<'a> {
    /// The guess.
    pub guess: Packed,
    /// Its cost, if each part costs only its floor.
    pub floor: u64,
    /// Its parts of three codes or more, largest first. The floors of the others are exact.
    pub parts: Vec<Part<'a>>,
}

/// The codes of a set that give a guess one score.
pub struct Part<'a> {
    /// The codes, lowest first.
    pub codes: &'a [Packed],
    /// What they must cost, as far as that is known without a lemma.
    pub floor: u64,
}

/// A set of codes, with what is needed to bound the cost of each guess on it.
pub struct Position<'a> {
    game: &'a Game,
    set: Vec<Entry>,
    /// For each spot, the symbol that each code has there.
    spots: Vec<Vec<Block>>,
    /// Bit s is set if swapping the symbols s - 1 and s maps the set onto itself.
    swaps: u16,
    /// The counts for each bag of the game.
    sum_counts: Vec<SumCounts>,
    /// For each size, a floor for every subset of that size.
    floors: Vec<u64>,
}

impl<'a> Position<'a> {
    /// The position in which `codes` are possible. There is at least one, and they are in order.
    pub fn new(game: &'a Game, codes: &[Packed]) -> Self {
        let set: Vec<Entry> = codes.iter().map(|&code| game.entry(code)).collect();
        let mut bags: Vec<u16> = set.iter().map(|entry| entry.bag).collect();
        bags.sort_unstable();
        let mut sum_counts = vec![SumCounts::default(); game.bags.len()];
        for alike in bags.chunk_by(|a, b| a == b) {
            for (counts, &sum) in sum_counts.iter_mut().zip(&game.sums[usize::from(alike[0])]) {
                counts[usize::from(sum)] += alike.len() as u32;
            }
        }
        let swaps = (1..game.size.symbols())
            .filter(|&symbol| can_swap(codes, game.size.pegs(), symbol))
            .fold(0, |swaps, symbol| swaps | 1 << symbol);
        let in_spot = |spot| in_blocks(&set, |code| unpack(code.code, game.size).symbol(spot));
        let spots = (0..game.size.pegs()).map(in_spot).collect();
        let mut position = Self { game, set, spots, swaps, sum_counts, floors: Vec::new() };
        let merit = position.best_merit();
        let losing_scores: usize = position.sums().map(|sum| game.most_losing_parts(sum)).sum();
        let branches = merit.min(losing_scores as u64);
        position.floors =
            (0..=codes.len() as u64).map(|size| floor(size, merit, branches)).collect();
        position
    }

    /// Shows `visit` the guesses that might cost less than `bound`, on many threads, and gives the
    /// first thing that it finds. If it finds nothing, it has seen them all.
    pub fn find_in_open_guesses<T: Send>(
        &self,
        bound: u64,
        visit: impl Fn(OpenGuess) -> Option<T> + Sync,
    ) -> Option<T> {
        self.open_bags(bound).into_par_iter().find_map_first(|bag| {
            self.find_in_bag(bag, |guess, scores| self.visit_if_open(guess, scores, bound, &visit))
        })
    }

    fn visit_if_open<T>(
        &self,
        guess: Entry,
        scores: &[u8],
        bound: u64,
        visit: impl Fn(OpenGuess) -> Option<T>,
    ) -> Option<T> {
        let mut sizes = [0; SCORE_NUMBERS];
        for &score in scores {
            sizes[usize::from(score)] += 1;
        }
        let sizes = &sizes[..self.game.win()];
        let mut total = self.set.len() as u64;
        total += sizes.iter().map(|&size| self.floors[size as usize]).sum::<u64>();
        // A guess that leaves the whole set in one losing part is in no best strategy.
        if total >= bound || sizes.contains(&(self.set.len() as u32)) {
            return None;
        }
        let in_order = self.sorted_by_score(guess, scores, sizes);
        let codes: Vec<Packed> = in_order.iter().map(|entry| entry.code).collect();
        let (mut parts, mut start) = (Vec::with_capacity(16), 0);
        for size in sizes.iter().map(|&size| size as usize) {
            let range = start..start + size;
            start += size;
            if size >= 3 {
                let mut floor = self.floors[size];
                if floor == 2 * size as u64 - 1 && !self.has_perfect_guess(&in_order[range.clone()])
                {
                    floor += 1;
                    total += 1;
                    if total >= bound {
                        return None;
                    }
                }
                parts.push(Part { codes: &codes[range], floor });
            }
        }
        parts.sort_by_key(|part| Reverse(part.codes.len()));
        visit(OpenGuess { guess: guess.code, floor: total, parts })
    }

    fn sums(&self) -> std::ops::Range<usize> {
        0..self.game.size.pegs() + 1
    }

    /// Shows `visit` each guess of `bag` with its score number for each code, until that finds
    /// something. A guess is left out if a swap turns it into a lower one of the same cost.
    fn find_in_bag<T>(
        &self,
        bag: usize,
        mut visit: impl FnMut(Entry, &[u8]) -> Option<T>,
    ) -> Option<T> {
        let guesses =
            self.game.bags[bag].iter().filter(|guess| guess.lowering_swaps & self.swaps == 0);
        let mut guesses = guesses.peekable();
        guesses.peek()?;
        let sums = &self.game.sums[bag];
        let none_right =
            in_blocks(&self.set, |code| first_score_number(sums[usize::from(code.bag)]));
        let mut scores = none_right.clone();
        guesses.find_map(|&guess| {
            for (index, block) in scores.iter_mut().enumerate() {
                let mut numbers = none_right[index];
                for (held, symbol) in self.spots.iter().zip(symbols(guess.code, self.spots.len())) {
                    for (number, held) in numbers.iter_mut().zip(held[index]) {
                        *number = number.wrapping_add(u8::from(held == symbol as u8));
                    }
                }
                *block = numbers;
            }
            visit(guess, &scores.as_flattened()[..self.set.len()])
        })
    }

    /// The codes of the losing parts, which have these `sizes`, one part after another.
    fn sorted_by_score(&self, guess: Entry, scores: &[u8], sizes: &[u32]) -> Vec<Entry> {
        let (mut next_place, mut count) = ([0; SCORE_NUMBERS], 0);
        for (place, &size) in next_place.iter_mut().zip(sizes) {
            *place = count;
            count += size as usize;
        }
        let mut sorted = vec![guess; count];
        for (&code, &score) in
            self.set.iter().zip(scores).filter(|(code, _)| code.code != guess.code)
        {
            let place = &mut next_place[usize::from(score)];
            sorted[*place] = code;
            *place += 1;
        }
        sorted
    }

    /// Whether some code of `part` gets another score from each. Only then can x codes cost 2x - 1.
    fn has_perfect_guess(&self, part: &[Entry]) -> bool {
        part.iter().any(|&guess| {
            let mut seen = [false; SCORE_NUMBERS];
            part.iter().all(|&code| {
                !std::mem::replace(&mut seen[self.game.score_number(code, guess)], true)
            })
        })
    }

    /// The greatest merit of any guess on the set.
    fn best_merit(&self) -> u64 {
        let limits: Vec<usize> =
            self.sum_counts.iter().map(|counts| self.merit_limit(counts)).collect();
        // The bags with the highest limits come first, so that few others need to be tried.
        let (mut best, mut limit) = (0, limits.iter().copied().max().unwrap_or(0));
        while best < limit {
            for bag in (0..limits.len()).filter(|&bag| limits[bag] == limit) {
                let reaching_the_limit = self.find_in_bag(bag, |_, scores| {
                    best = best.max(self.merit(scores));
                    (best == limit).then_some(best)
                });
                if let Some(merit) = reaching_the_limit {
                    return merit as u64;
                }
            }
            limit -= 1;
        }
        best as u64
    }

    /// The merit of the guess that gets these `scores`.
    fn merit(&self, scores: &[u8]) -> usize {
        let seen = scores.iter().fold(0_u64, |seen, score| seen | 1 << score);
        (seen.count_ones() + u32::from(seen >> self.game.win() == 1)) as usize
    }

    /// No guess has more merit than this, if its bag has these `counts`.
    fn merit_limit(&self, counts: &SumCounts) -> usize {
        let most_parts = |sum| self.game.most_losing_parts(sum).min(counts[sum] as usize);
        let may_win = counts[self.game.size.pegs()] > 0;
        self.sums().map(most_parts).sum::<usize>() + 2 * usize::from(may_win)
    }

    /// The bags that may have a guess which costs less than `bound`.
    fn open_bags(&self, bound: u64) -> Vec<usize> {
        let for_each_count =
            |sum| (0..=self.set.len()).map(|count| self.floor_of_sum(sum, count)).collect();
        let floors: Vec<Vec<u64>> = self.sums().map(for_each_count).collect();
        let is_open = |&bag: &usize| {
            let by_sum = floors.iter().zip(&self.sum_counts[bag]);
            let parts: u64 = by_sum.map(|(floors, &count)| floors[count as usize]).sum();
            self.set.len() as u64 + parts < bound
        };
        (0..self.game.bags.len()).filter(is_open).collect()
    }

    /// A floor for the parts that `count` codes with one `sum` fall into. As `floors` is convex,
    /// they cost least if they fall evenly into as many parts as they can.
    fn floor_of_sum(&self, sum: usize, count: usize) -> u64 {
        // One code with the greatest sum may be the guess itself.
        let codes = count.saturating_sub(usize::from(sum == self.game.size.pegs()));
        let parts = self.game.most_losing_parts(sum).max(1);
        let larger_parts = codes % parts;
        larger_parts as u64 * self.floors[codes.div_ceil(parts)]
            + (parts - larger_parts) as u64 * self.floors[codes / parts]
    }
}

/// The `byte` of each code of `set`, with zeros to fill the last block.
fn in_blocks(set: &[Entry], byte: impl Fn(Entry) -> u8) -> Vec<Block> {
    let mut blocks = vec![Block::default(); set.len().div_ceil(size_of::<Block>())];
    for (place, &code) in blocks.as_flattened_mut().iter_mut().zip(set) {
        *place = byte(code);
    }
    blocks
}

/// What `size` codes must cost, if no guess has more than this `merit` or more losing parts than
/// `branches`. It is the greater of two convex functions of `size`, and so is convex.
fn floor(size: u64, merit: u64, branches: u64) -> u64 {
    // At most 1, b, b^2 ... codes are found on each turn, and all the others pay for the next.
    let (mut by_branching, mut left, mut found) = (0, size, 1);
    while left > 0 {
        by_branching += left;
        left = left.saturating_sub(found);
        found *= branches.max(1);
    }
    // After one guess, each losing part of x codes costs at least 2x - 1.
    by_branching.max((3 * size).saturating_sub(merit))
}

/// Whether swapping `symbol` with the one before it maps `set`, which is in order, onto itself.
fn can_swap(set: &[Packed], pegs: usize, symbol: usize) -> bool {
    let mut names: [Packed; 16] = std::array::from_fn(|symbol| symbol as Packed);
    names.swap(symbol - 1, symbol);
    set.iter().all(|&code| {
        let swapped = symbols(code, pegs).fold(0, |swapped, symbol| swapped << 4 | names[symbol]);
        set.binary_search(&swapped).is_ok()
    })
}
