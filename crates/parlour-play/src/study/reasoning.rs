//! The counting arguments behind the answer key, in words for a first-year student.

use super::tallies::heading;
use crate::blocks::{Block, OutlineItem};
use crate::words::counted;
use parlour_games::mastermind::answers::{AnswerKey, Leftover, SumCase};
use parlour_games::mastermind::{Codes, Column};

/// A card for each column that says why its counts are what they are. Sum comes second, because
/// the argument for the wrong spots builds on it.
pub(super) fn explain(codes: &Codes, key: &AnswerKey) -> [Block; 3] {
    let noun = if codes.alphabet().iter().all(char::is_ascii_digit) { "digit" } else { "symbol" };
    let explainer = Explainer { codes, key, noun };
    [explainer.right(), explainer.sum(), explainer.wrong_spot()]
}

struct Explainer<'a> {
    codes: &'a Codes,
    key: &'a AnswerKey,
    /// What a symbol is called.
    noun: &'static str,
}

fn card(column: Column, idea: String, steps: Vec<OutlineItem>) -> Block {
    let title = format!("Why: {}", heading(column));
    Block::Card(vec![Block::Heading(title), Block::paragraph(idea), Block::Outline(steps)])
}

fn step(depth: usize, text: String) -> OutlineItem {
    OutlineItem { depth, text }
}

/// A sum written out, as in `2 + 3 = 5`. A single term that is the total stands alone.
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

    fn right(&self) -> Block {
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
            let calculation = match misses {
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
            steps.push(step(1, format!("{right} right: {calculation} = {}", case.guesses())));
        }
        card(Column::Right, idea, steps)
    }

    fn sum(&self) -> Block {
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
            steps.push(step(1, format!("Sum {shared}: {}", added_up(&terms, total))));
            for case in cases {
                let like = self.spell(&case.held) + &"_".repeat(case.others);
                let factors =
                    [(case.choices, "choice"), (case.orders, "order"), (case.fillings, "filling")];
                let product = factors.map(|(count, noun)| counted(count, noun)).join(" x ");
                steps.push(step(2, format!("like {like}: {product} = {}", case.guesses())));
            }
        }
        card(Column::Sum, idea, steps)
    }

    fn wrong_spot(&self) -> Block {
        let noun = self.noun;
        let idea = format!(
            "Set the right spots aside. What is left is a shorter code with nothing right, so \
             every {noun} that it shares with the rest of the guess is in the wrong spot. Count \
             the fillings that share so many {noun}s just as for Sum. Then take away those that \
             have a right spot after all: each of them is a filling of a shorter leftover above, \
             and each spot that is right adds one shared {noun}."
        );
        let mut steps: Vec<_> =
            self.key.wrong_spot.iter().flat_map(|leftover| self.leftover(leftover)).collect();
        steps.push(step(0, "Now add up the leftovers, each times the ways to leave it.".into()));
        for shared in (0..=self.codes.size().pegs()).rev() {
            let (mut terms, mut total) = (Vec::new(), 0);
            for leftover in &self.key.wrong_spot {
                let fillings = leftover.none_right(shared);
                if fillings > 0 {
                    terms.push(format!("{} x {fillings}", leftover.ways));
                    total += leftover.ways * fillings;
                }
            }
            steps.push(step(1, format!("{shared} in the wrong spot: {}", added_up(&terms, total))));
        }
        card(Column::WrongSpot, idea, steps)
    }

    fn leftover(&self, leftover: &Leftover) -> Vec<OutlineItem> {
        let right = self.codes.size().pegs() - leftover.symbols.len();
        let left = match leftover.symbols.as_slice() {
            [] => "nothing".into(),
            symbols => format!("something like {}", self.spell(symbols)),
        };
        let title = format!("{right} right leaves {left} ({})", counted(leftover.ways, "way"));
        let mut steps = vec![step(1, title)];
        for shared in (0..=leftover.symbols.len()).rev() {
            let all = counted(leftover.sharing[shared], "filling");
            let (taken, rest) = (leftover.with_a_right[shared], leftover.none_right(shared));
            let text = format!("sharing {shared}: {all} - {taken} with a right spot = {rest}");
            steps.push(step(2, text));
        }
        steps
    }
}
