//! Faulty scorers in beginners' styles, which a model wrote while the search was being built.
//!
//! In each, `c` is the code and `g` is the guess.

use crate::{Faulty, Row};
use std::collections::{HashMap, HashSet};

fn exact(code: Row, guess: Row) -> i32 {
    code.iter().zip(guess).filter(|&(a, b)| *a == b).count() as i32
}

fn copies(row: &[i32], digit: i32) -> i32 {
    row.iter().filter(|&&other| other == digit).count() as i32
}

fn index(row: &[i32], digit: i32) -> Option<usize> {
    row.iter().position(|&other| other == digit)
}

/// Code and guess without their right spots.
fn leftovers(code: Row, guess: Row) -> (Vec<i32>, Vec<i32>) {
    code.into_iter().zip(guess).filter(|(a, b)| a != b).unzip()
}

/// The guess without its right spots.
fn missed_digits(code: Row, guess: Row) -> Vec<i32> {
    let (_, digits) = leftovers(code, guess);
    digits
}

fn set(row: &[i32]) -> HashSet<i32> {
    row.iter().copied().collect()
}

pub const SCORERS: &[Faulty] = &[
    ("the size of the sets' intersection", |c, g| {
        [exact(c, g), (&set(&c) & &set(&g)).len() as i32]
    }),
    ("the intersection, less the right ones", |c, g| {
        [exact(c, g), (&set(&c) & &set(&g)).len() as i32 - exact(c, g)]
    }),
    ("the intersection of the leftovers", |c, g| {
        let (code, guess) = leftovers(c, g);
        [exact(c, g), (&set(&code) & &set(&guess)).len() as i32]
    }),
    ("a sum of count()", |c, g| [exact(c, g), g.iter().map(|&d| copies(&c, d)).sum()]),
    ("a sum of count(), less the right ones", |c, g| {
        [exact(c, g), g.iter().map(|&d| copies(&c, d)).sum::<i32>() - exact(c, g)]
    }),
    ("min of the counts for each guess digit, not each symbol", |c, g| {
        [
            exact(c, g),
            g.iter().map(|&d| copies(&c, d).min(copies(&g, d))).sum::<i32>() - exact(c, g),
        ]
    }),
    ("max for min", |c, g| {
        let shared = &set(&c) & &set(&g);
        [
            exact(c, g),
            shared.iter().map(|&d| copies(&c, d).max(copies(&g, d))).sum::<i32>() - exact(c, g),
        ]
    }),
    ("in, with no else", |c, g| [exact(c, g), g.iter().filter(|d| c.contains(d)).count() as i32]),
    ("in is tested before equality", |c, g| [0, g.iter().filter(|d| c.contains(d)).count() as i32]),
    ("index decides both counts", |c, g| {
        let found = |is_right| {
            (0..4).filter(|&i| index(&c, g[i]).is_some_and(|j| (j == i) == is_right)).count()
        };
        [found(true) as i32, found(false) as i32]
    }),
    ("index decides the wrong spots", |c, g| {
        [exact(c, g), (0..4).filter(|&i| index(&c, g[i]).is_some_and(|j| j != i)).count() as i32]
    }),
    ("a map from digit to position", |c, g| {
        let place: HashMap<i32, usize> = c.into_iter().zip(0..).collect();
        let mut counts = [0, 0];
        for (i, digit) in g.iter().enumerate() {
            if let Some(&j) = place.get(digit) {
                counts[usize::from(j != i)] += 1;
            }
        }
        counts
    }),
    ("one pass over a histogram", |c, g| {
        let mut left: Vec<i32> = (0..10).map(|d| copies(&c, d)).collect();
        let mut counts = [0, 0];
        for (a, b) in c.into_iter().zip(g) {
            if a == b || left[b as usize] > 0 {
                counts[usize::from(a != b)] += 1;
                left[b as usize] -= 1;
            }
        }
        counts
    }),
    ("removing from the list that is walked", |c, g| {
        let (mut code, mut guess) = leftovers(c, g);
        let (mut i, mut wrong) = (0, 0);
        while i < guess.len() {
            if let Some(j) = index(&code, guess[i]) {
                code.remove(j);
                guess.remove(i);
                wrong += 1;
            }
            i += 1;
        }
        [exact(c, g), wrong]
    }),
    ("0 marks a used code digit", |c, g| {
        let mut code: Row = std::array::from_fn(|i| if c[i] == g[i] { 0 } else { c[i] });
        let mut wrong = 0;
        for digit in missed_digits(c, g) {
            if let Some(j) = index(&code, digit) {
                (code[j], wrong) = (0, wrong + 1);
            }
        }
        [exact(c, g), wrong]
    }),
    ("sorted and compared", |c, g| {
        let (mut code, mut guess) = (c, g);
        code.sort();
        guess.sort();
        [exact(c, g), exact(code, guess) - exact(c, g)]
    }),
    ("four less the set difference", |c, g| {
        [exact(c, g), 4 - (&set(&c) - &set(&g)).len() as i32 - exact(c, g)]
    }),
    ("a digit counts only if the code has as many", |c, g| {
        [
            exact(c, g),
            missed_digits(c, g).iter().filter(|&&d| copies(&g, d) <= copies(&c, d)).count() as i32,
        ]
    }),
    ("unlike pairs, halved", |c, g| {
        [exact(c, g), (g.iter().map(|&d| copies(&c, d)).sum::<i32>() - exact(c, g)) / 2]
    }),
    ("in, unless the digit was right somewhere", |c, g| {
        let hits: Vec<i32> = (0..4).filter(|&i| c[i] == g[i]).map(|i| c[i]).collect();
        [exact(c, g), g.iter().filter(|d| c.contains(d) && !hits.contains(d)).count() as i32]
    }),
    ("one pass that removes from a copy only for wrong spots", |c, g| {
        let (mut pool, mut wrong) = (c.to_vec(), 0);
        for digit in missed_digits(c, g) {
            if let Some(j) = index(&pool, digit) {
                pool.remove(j);
                wrong += 1;
            }
        }
        [exact(c, g), wrong]
    }),
    ("a list of digits seen, filled by right spots too", |c, g| {
        let (mut seen, mut wrong) = (HashSet::new(), 0);
        for i in 0..4 {
            wrong += i32::from(seen.insert(g[i]) && c[i] != g[i] && c.contains(&g[i]));
        }
        [exact(c, g), wrong]
    }),
    ("a digit counts if the code has enough for its copies so far", |c, g| {
        let counts = |&i: &usize| c[i] != g[i] && copies(&g[..=i], g[i]) <= copies(&c, g[i]);
        [exact(c, g), (0..4).filter(counts).count() as i32]
    }),
    ("the inner loop stops at its first equal digit, right or not", |c, g| {
        let mut counts = [0, 0];
        for (i, digit) in c.into_iter().enumerate() {
            if let Some(j) = index(&g, digit) {
                counts[usize::from(j != i)] += 1;
            }
        }
        counts
    }),
    ("both loops decide both counts, and cross out the code", |mut c, g| {
        let mut counts = [0, 0];
        for (i, digit) in g.into_iter().enumerate() {
            if let Some(j) = index(&c, digit) {
                counts[usize::from(j != i)] += 1;
                c[j] = -1;
            }
        }
        counts
    }),
    ("the right count stands in the inner loop", |c, g| {
        let (code, guess) = leftovers(c, g);
        [4 * exact(c, g), (0..10).map(|d| copies(&code, d).min(copies(&guess, d))).sum()]
    }),
];
