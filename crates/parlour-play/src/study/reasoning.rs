//! The counting arguments behind the answer key, in words for a first-year student.

use super::tallies::heading;
use crate::blocks::{Block, OutlineItem};
use crate::words::counted;
use parlour_games::mastermind::answers::{AnswerKey, Leftover, SumCase};
use parlour_games::mastermind::{Code, Codes, Column};

/// The handout numbers its questions for codes of this length.
const PEGS_IN_THE_HANDOUT: usize = 4;
/// Its question about 4 right. Those about 3, 2, 1 and 0 right follow.
const FIRST_QUESTION: usize = 3;

/// Puts the answer key for one code into words.
pub(super) struct Explainer<'a> {
    codes: &'a Codes,
    code: Code,
    key: &'a AnswerKey,
    /// What a symbol is called.
    noun: &'static str,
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

impl<'a> Explainer<'a> {
    pub fn new(codes: &'a Codes, code: Code, key: &'a AnswerKey) -> Self {
        Self { codes, code, key, noun: codes.noun() }
    }

    /// Which of the counts hold for other codes too.
    pub fn scope(&self) -> String {
        let (noun, code) = (self.noun, self.codes.spell(self.code));
        if !self.codes.size().repeats() {
            return format!(
                "All the counts are the same for every code, since no code repeats a {noun}."
            );
        }
        let mut copies: Vec<u8> =
            self.code.counts().into_iter().filter(|&copies| copies > 1).collect();
        copies.sort_unstable_by(|one, other| other.cmp(one));
        let repeats: Vec<String> = copies
            .iter()
            .map(|&copies| {
                if copies == 2 {
                    format!("one {noun} twice")
                } else {
                    format!("one {noun} {copies} times")
                }
            })
            .collect();
        let pattern =
            if repeats.is_empty() { format!("no {noun} twice") } else { repeats.join(" and ") };
        format!(
            "The counts of #right are the same for every code. The other counts depend on the code's \
             repeats: they are the same for every code that, like {code}, has {pattern}."
        )
    }

    /// `text`, after the handout's `number` for its question, if this is the handout's table.
    pub fn numbered(&self, number: &str, text: &str) -> String {
        if self.codes.size().pegs() == PEGS_IN_THE_HANDOUT {
            format!("{number}. {text}")
        } else {
            text.into()
        }
    }

    /// A card for each column that says why its counts are what they are. Sum comes second, because
    /// the argument for the wrong spots builds on it.
    pub fn cards(&self) -> [Block; 3] {
        [self.right(), self.sum(), self.wrong_spot()]
    }

    fn card(&self, column: Column, paragraphs: Vec<String>, steps: Vec<OutlineItem>) -> Block {
        let number = if column == Column::Right { "Questions 3 to 7" } else { "Question 8" };
        let mut blocks =
            vec![Block::Heading(self.numbered(number, &format!("Why: {}", heading(column))))];
        blocks.extend(paragraphs.into_iter().map(Block::paragraph));
        blocks.push(Block::Outline(steps));
        Block::Card(blocks)
    }

    fn spell(&self, symbols: &[u8]) -> String {
        symbols.iter().map(|&symbol| self.codes.letter(symbol)).collect()
    }

    fn right(&self) -> Block {
        let (size, noun) = (self.codes.size(), self.noun);
        let others = counted(size.symbols() - 1, &format!("other {noun}"));
        let idea = if size.repeats() {
            format!(
                "Start from the code, and choose which spots to get wrong. Each of those can hold \
                 any of the {others}. Multiply the ways to choose the spots by the ways to fill them."
            )
        } else {
            format!(
                "Start from the code, choose which spots to get wrong, and fill them with unused \
                 {noun}s. Take away the ways in which one of those spots is right after all; they \
                 are counted on the lines above."
            )
        };
        let mut steps = Vec::new();
        for (right, case) in self.key.right.iter().enumerate().rev() {
            let misses = size.pegs() - right;
            let places =
                format!("{} to choose {}", counted(case.places, "way"), counted(misses, "spot"));
            let calculation = match misses {
                0 => "only the code itself".into(),
                _ if size.repeats() => {
                    places + &format!(" x {}", size.symbols() - 1).repeat(misses)
                }
                _ => format!(
                    "{places} x ({} - {})",
                    case.any_fillings,
                    case.any_fillings - case.fillings
                ),
            };
            let answer = format!("{right} right: {calculation} = {}", case.guesses());
            steps.push(step(
                1,
                self.numbered(&format!("Question {}", FIRST_QUESTION + misses), &answer),
            ));
        }
        self.card(Column::Right, vec![idea], steps)
    }

    fn like(&self, case: &SumCase) -> String {
        self.spell(&case.held) + &"_".repeat(case.others)
    }

    fn sum(&self) -> Block {
        let noun = self.noun;
        let mut paragraphs = vec![format!(
            "Sum is the number of {noun}s that the code and the guess share, wherever they stand. \
             So sort the guesses by which {noun}s they hold. Below, _ is any {noun} that is not in the code."
        )];
        let with_one_other = self.key.sum.iter().filter(|case| case.others == 1);
        paragraphs.extend(with_one_other.max_by_key(|case| (case.shared, case.choices)).map(|case| {
            format!(
                "For example, a guess like {} has Sum {}. There {} like that. Its {noun}s can stand in \
                 {}, and the _ can be any of {}. That makes {} x {} x {} = {} guesses.",
                self.like(case),
                case.shared,
                if case.choices == 1 { format!("is 1 set of {noun}s") } else { format!("are {} sets of {noun}s", case.choices) },
                counted(case.orders, "order"),
                counted(case.fillings, noun),
                case.choices,
                case.orders,
                case.fillings,
                case.guesses()
            )
        }));
        let mut steps = Vec::new();
        for shared in (0..=self.codes.size().pegs()).rev() {
            let cases: Vec<&SumCase> =
                self.key.sum.iter().filter(|case| case.shared == shared).collect();
            let terms: Vec<String> = cases.iter().map(|case| case.guesses().to_string()).collect();
            let total = cases.iter().map(|case| case.guesses()).sum();
            steps.push(step(1, format!("Sum {shared}: {}", added_up(&terms, total))));
            for case in cases {
                let mut factors = vec![counted(case.choices, "set"), counted(case.orders, "order")];
                factors.extend(
                    (case.others > 0)
                        .then(|| format!("{} to fill the _", counted(case.fillings, "way"))),
                );
                steps.push(step(
                    2,
                    format!(
                        "like {}: {} = {}",
                        self.like(case),
                        factors.join(" x "),
                        case.guesses()
                    ),
                ));
            }
        }
        self.card(Column::Sum, paragraphs, steps)
    }

    fn wrong_spot(&self) -> Block {
        let noun = self.noun;
        let mut paragraphs = vec![format!(
            "Cover up the spots that are right. What is left is a shorter code and a shorter guess \
             with nothing right, so each {noun} that they share is in the wrong spot. Count the \
             short guesses that share so many {noun}s, as for Sum. Then take away those that have a \
             spot right, because they belong to a case higher up."
        )];
        let mut pairs = self.key.wrong_spot.iter().filter(|leftover| leftover.symbols.len() == 2);
        paragraphs.extend(pairs.next().map(|leftover| {
            let left = self.spell(&leftover.symbols);
            format!(
                "For example, say that {left} is left. Of the short guesses, {} share just one {noun} \
                 with {left}. In {} of them that {noun} is in its right spot, so {} have 1 in the wrong spot.",
                leftover.sharing[1],
                leftover.with_a_right[1],
                leftover.none_right(1)
            )
        }));
        let mut steps: Vec<_> =
            self.key.wrong_spot.iter().flat_map(|leftover| self.leftover(leftover)).collect();
        steps
            .push(step(0, "Now multiply each case by its number of ways, and add them up.".into()));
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
        self.card(Column::WrongSpot, paragraphs, steps)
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
            let (all, taken) = (leftover.sharing[shared], leftover.with_a_right[shared]);
            let rest = leftover.none_right(shared);
            steps.push(step(2, format!("{shared} misplaced: {all} sharing {shared} - {taken} with a spot right = {rest}")));
        }
        steps
    }
}
