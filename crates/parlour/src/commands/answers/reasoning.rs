//! The counting arguments in words, for a first-year student.

use super::heading;
use crate::art::{Line, ink, paint, paragraph};
use crate::printer::PROSE_WIDTH;
use crate::text::counted;
use parlour_games::mastermind::answers::{AnswerKey, Leftover, SumCase};
use parlour_games::mastermind::{Codes, Column};

/// The reasoning for all three columns. Sum comes second because the wrong spots build on it.
pub fn explain(codes: &Codes, key: &AnswerKey) -> Vec<Line> {
    let noun = if codes.alphabet().iter().all(char::is_ascii_digit) { "digit" } else { "symbol" };
    let teacher = Teacher { codes, key, noun };
    [teacher.right(), teacher.sum(), teacher.wrong_spot()].concat()
}

struct Teacher<'a> {
    codes: &'a Codes,
    key: &'a AnswerKey,
    noun: &'static str,
}

fn section(column: Column, idea: &str) -> Vec<Line> {
    let title = paint(ink::ACCENT, format!("Why: {}", heading(column)));
    [vec!["".into(), title], paragraph(idea, PROSE_WIDTH)].concat()
}

/// `2 + 3 = 5`; a single term stands alone.
fn added_up(terms: &[String], total: u64) -> String {
    match terms {
        [] => "0, it cannot happen".into(),
        [only] if *only == total.to_string() => only.clone(),
        _ => format!("{} = {total}", terms.join(" + ")),
    }
}

impl Teacher<'_> {
    fn spell(&self, symbols: &[u8]) -> String {
        symbols.iter().map(|&symbol| self.codes.letter(symbol)).collect()
    }

    fn right(&self) -> Vec<Line> {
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
        let mut lines = section(Column::Right, &idea);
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
            lines.push(format!("  {right} right: {working} = {}", case.guesses()).into());
        }
        lines
    }

    fn sum(&self) -> Vec<Line> {
        let noun = self.noun;
        let idea = format!(
            "Sum is the number of {noun}s that code and guess share, wherever they stand; a \
             {noun} counts no more often than the code holds it. So sort the guesses by what they \
             hold. Below, _ is a {noun} that is not in the code. Each line multiplies the choices \
             of {noun}s that would do as well as those shown, the orders that they can stand in, \
             and the ways to fill the _ places."
        );
        let mut lines = section(Column::Sum, &idea);
        for shared in (0..=self.codes.size().pegs()).rev() {
            let cases: Vec<&SumCase> =
                self.key.sum.iter().filter(|case| case.shared == shared).collect();
            let terms: Vec<String> = cases.iter().map(|case| case.guesses().to_string()).collect();
            let total = cases.iter().map(|case| case.guesses()).sum();
            lines.push(format!("  Sum {shared}: {}", added_up(&terms, total)).into());
            lines.extend(cases.iter().map(|case| {
                let like = self.spell(&case.held) + &"_".repeat(case.others);
                let factors =
                    [(case.choices, "choice"), (case.orders, "order"), (case.fillings, "filling")];
                let product = factors.map(|(count, noun)| counted(count, noun)).join(" x ");
                Line::from(format!("    like {like}: {product} = {}", case.guesses()))
            }));
        }
        lines
    }

    fn wrong_spot(&self) -> Vec<Line> {
        let noun = self.noun;
        let idea = format!(
            "Set the right spots aside. What is left is a shorter code with nothing right, so \
             every {noun} that it shares with the rest of the guess is in the wrong spot. Count \
             the fillings that share so many {noun}s just as for Sum. Then take away those that \
             have a right spot after all: each of them is a filling of a shorter leftover above, \
             and each spot that is right adds one shared {noun}."
        );
        let mut lines = section(Column::WrongSpot, &idea);
        lines.extend(self.key.wrong_spot.iter().flat_map(|leftover| self.leftover(leftover)));
        lines.push("Now add up the leftovers, each times the ways to leave it.".into());
        for shared in (0..=self.codes.size().pegs()).rev() {
            let parts = self.key.wrong_spot.iter().map(|left| (left.ways, left.none_right(shared)));
            let parts: Vec<(u64, u64)> = parts.filter(|&(_, fillings)| fillings > 0).collect();
            let terms: Vec<String> =
                parts.iter().map(|(ways, each)| format!("{ways} x {each}")).collect();
            let total = parts.iter().map(|(ways, each)| ways * each).sum();
            lines.push(format!("  {shared} in the wrong spot: {}", added_up(&terms, total)).into());
        }
        lines
    }

    fn leftover(&self, leftover: &Leftover) -> Vec<Line> {
        let right = self.codes.size().pegs() - leftover.symbols.len();
        let left = match leftover.symbols.as_slice() {
            [] => "nothing".into(),
            symbols => format!("something like {}", self.spell(symbols)),
        };
        let title = format!("  {right} right leaves {left} ({})", counted(leftover.ways, "way"));
        let working = (0..=leftover.symbols.len()).rev().map(|shared| {
            let (all, taken) = (leftover.sharing[shared], leftover.with_a_right[shared]);
            let (all, rest) = (counted(all, "filling"), leftover.none_right(shared));
            format!("    sharing {shared}: {all} - {taken} with a right spot = {rest}")
        });
        std::iter::once(title).chain(working).map(Line::from).collect()
    }
}
