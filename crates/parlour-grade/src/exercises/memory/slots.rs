//! Finding where a program shows a card's value, when its words are not the sample's.
//!
//! The value is the number that changes from card to card, and is neither an echo nor a count.

use super::reading::is_part_of_a_board;
use crate::exercises::cards::text::outline;
use lazy_regex::regex;
use std::collections::BTreeSet;

/// The place of one number in a reply.
#[derive(Clone, PartialEq, Eq)]
pub struct Slot {
    /// The outline of its line.
    line: Vec<String>,
    /// Which of the lines with that outline it is on, and which of that line's numbers it is.
    repeat: usize,
    place: usize,
}

/// A reply, and the cards of the turn that it belongs to.
pub struct Sample<'a> {
    pub text: &'a str,
    pub cards: [i32; 2],
}

impl Slot {
    /// The slots that may hold a value in all the `samples`, which are about different cards, in
    /// the order in which they are printed. A slot with the same numbers as an earlier one is left out.
    pub fn of_values(samples: &[Sample]) -> Vec<Self> {
        let mut found: Vec<(Self, Vec<i64>)> = Vec::new();
        for (slot, _) in numbers(samples[0].text) {
            let values: Option<Vec<i64>> =
                samples.iter().map(|sample| slot.read(sample.text)).collect();
            let Some(values) = values else { continue };
            let echoes = |row: usize| {
                samples
                    .iter()
                    .zip(&values)
                    .all(|(sample, &value)| i64::from(sample.cards[row]) == value)
            };
            let varies = 2 * values.iter().collect::<BTreeSet<_>>().len() > values.len();
            let counts = values.is_sorted() || values.iter().rev().is_sorted();
            let is_new = found.iter().all(|(_, other)| *other != values);
            if varies && is_new && !counts && !echoes(0) && !echoes(1) {
                found.push((slot, values));
            }
        }
        found.into_iter().map(|(slot, _)| slot).collect()
    }

    /// The number that `text` has in this slot.
    pub fn read(&self, text: &str) -> Option<i64> {
        numbers(text).into_iter().find(|(slot, _)| slot == self).map(|(_, number)| number)
    }
}

/// Each number of `text` that is not on the board, with its slot.
fn numbers(text: &str) -> Vec<(Slot, i64)> {
    let mut outlines = Vec::new();
    let mut all = Vec::new();
    for text in text.lines().filter(|line| !is_part_of_a_board(line)) {
        let line = outline(text);
        let repeat = outlines.iter().filter(|&earlier| *earlier == line).count();
        for (place, number) in regex!(r"\d+").find_iter(text).enumerate() {
            let slot = Slot { line: line.clone(), repeat, place };
            all.extend(number.as_str().parse().ok().map(|number| (slot, number)));
        }
        outlines.push(line);
    }
    all
}
