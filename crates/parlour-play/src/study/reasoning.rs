//! The counting arguments in words, for a first-year student.

use super::heading;
use crate::words::counted;
use parlour_games::mastermind::answers::{AnswerKey, Leftover, SumCase};
use parlour_games::mastermind::{Codes, Column};

/// Why one column's counts are what they are.
#[derive(Clone, Debug)]
pub struct Argument {
    /// Which column it is about.
    pub title: String,
    /// The idea, in a paragraph.
    pub idea: String,
    /// The working: each line, and how deep it lies within the lines before it.
    pub steps: Vec<(usize, String)>,
}

impl Argument {
    fn new(column: Column, idea: String, steps: Vec<(usize, String)>) -> Self {
        Self { title: format!("Why: {}", heading(column)), idea, steps }
    }
}

/// The reasoning for all three columns. Sum comes second because the wrong spots build on it.
pub(super) fn explain(codes: &Codes, key: &AnswerKey) -> [Argument; 3] {
    let noun = if codes.alphabet().iter().all(char::is_ascii_digit) { "digit" } else { "symbol" };
    let explainer = Explainer { codes, key, noun };
    [explainer.right(), explainer.sum(), explainer.wrong_spot()]
}

struct Explainer<'a> {
    codes: &'a Codes,
    key: &'a AnswerKey,
    noun: &'static str,
}

/// `2 + 3 = 5`; a single term stands alone.
fn added_up(terms: &[String], total: u64) -> String {
    match terms {
        [] => "0, it cannot happen".into(),
        [only] if *only == total.to_string() => only.clone(),
        _ => format!("{} = {total}", terms.join(" + ")),
    }
}

impl Explainer<'_> {
    fn spell(&self, symbols: &[u8]) -> String {
        symbols.iter().map(|&symbol| self.codes.letter(symbol)).collect()
    }

    fn right(&self) -> Argument {
        let (size, noun) = (self.codes.size(), self.noun);
        let others = counted(size.symbols() - 1, &format!("other {noun}"));
        let idea = if size.repeats() {
            format!("Choose the places that miss. Each of them holds one of the {others}.")
        } else {
            format!(
                "Choose the places that miss, and fill them with unused {noun}s. Take away the \
                 fillings in which one of those places is right after all; they are counted on \
                 the lines above."
            )
        };
        let mut steps = Vec::new();
        for (right, case) in self.key.right.iter().enumerate().rev() {
            let misses = size.pegs() - right;
            let places = match misses {
                1 => format!("{} for the miss", counted(case.places, "place")),
                _ => format!("{} to place the misses", counted(case.places, "way")),
            };
            let working = match misses {
                0 => "only the code itself".into(),
                _ if !size.repeats() => {
                    format!(
                        "{places} x ({} - {})",
                        case.any_fillings,
                        case.any_fillings - case.fillings
                    )
                }
                _ => format!(
                    "{places} x {}{others}",
                    format!("{} x ", size.symbols() - 1).repeat(misses - 1)
                ),
            };
            steps.push((1, format!("{right} right: {working} = {}", case.guesses())));
        }
        Argument::new(Column::Right, idea, steps)
    }

    fn sum(&self) -> Argument {
        let noun = self.noun;
        let idea = format!(
            "Sum is the number of {noun}s that code and guess share, wherever they stand; a \
             {noun} counts no more often than the code holds it. So sort the guesses by what they \
             hold. Below, _ is a {noun} that is not in the code. Each line multiplies the choices \
             of {noun}s that would do as well as those shown, the orders that they can stand in, \
             and the ways to fill the _ places."
        );
        let mut steps = Vec::new();
        for shared in (0..=self.codes.size().pegs()).rev() {
            let cases: Vec<&SumCase> =
                self.key.sum.iter().filter(|case| case.shared == shared).collect();
            let terms: Vec<String> = cases.iter().map(|case| case.guesses().to_string()).collect();
            let total = cases.iter().map(|case| case.guesses()).sum();
            steps.push((1, format!("Sum {shared}: {}", added_up(&terms, total))));
            steps.extend(cases.iter().map(|case| {
                let like = self.spell(&case.held) + &"_".repeat(case.others);
                let factors =
                    [(case.choices, "choice"), (case.orders, "order"), (case.fillings, "filling")];
                let product = factors.map(|(count, noun)| counted(count, noun)).join(" x ");
                (2, format!("like {like}: {product} = {}", case.guesses()))
            }));
        }
        Argument::new(Column::Sum, idea, steps)
    }

    fn wrong_spot(&self) -> Argument {
        let noun = self.noun;
        let idea = format!(
            "Set the right spots aside. What is left is a shorter code with nothing right, so \
             every {noun} that it shares with the rest of the guess is in the wrong spot. Count \
             the fillings that share so many {noun}s just as for Sum. Then take away those that \
             have a right spot after all: each of them is a filling of a shorter leftover above, \
             and each spot that is right adds one shared {noun}."
        );
        let mut steps: Vec<_> =
            self.key.wrong_spot.iter().flat_map(|it| self.leftover(it)).collect();
        steps.push((0, "Now add up the leftovers, each times the ways to leave it.".into()));
        for shared in (0..=self.codes.size().pegs()).rev() {
            let parts = self.key.wrong_spot.iter().map(|left| (left.ways, left.none_right(shared)));
            let parts: Vec<(u64, u64)> = parts.filter(|&(_, fillings)| fillings > 0).collect();
            let terms: Vec<String> =
                parts.iter().map(|(ways, each)| format!("{ways} x {each}")).collect();
            let total = parts.iter().map(|(ways, each)| ways * each).sum();
            steps.push((1, format!("{shared} in the wrong spot: {}", added_up(&terms, total))));
        }
        Argument::new(Column::WrongSpot, idea, steps)
    }

    fn leftover(&self, leftover: &Leftover) -> Vec<(usize, String)> {
        let right = self.codes.size().pegs() - leftover.symbols.len();
        let left = match leftover.symbols.as_slice() {
            [] => "nothing".into(),
            symbols => format!("something like {}", self.spell(symbols)),
        };
        let title = format!("{right} right leaves {left} ({})", counted(leftover.ways, "way"));
        let working = (0..=leftover.symbols.len()).rev().map(|shared| {
            let (all, taken) = (leftover.sharing[shared], leftover.with_a_right[shared]);
            let (all, rest) = (counted(all, "filling"), leftover.none_right(shared));
            (2, format!("sharing {shared}: {all} - {taken} with a right spot = {rest}"))
        });
        std::iter::once((1, title)).chain(working).collect()
    }
}
