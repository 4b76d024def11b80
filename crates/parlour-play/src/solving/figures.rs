//! A strategy's figures, for a person and for a program.

use crate::words::{Phrase, Tone, counted};
use parlour_games::mastermind::{Code, Codes};
use parlour_solver::{Guesses, Lengths, Measure};
use serde_json::{Value, json};

/// What a search was held to, as words to follow "a strategy"; nothing if it was free.
pub fn conditions(
    codes: &Codes,
    guesses: Guesses,
    first: Option<Code>,
    max_turns: Option<u8>,
) -> String {
    let guesses = guesses.is_possible_only().then(|| " using only possible codes".into());
    let turns = max_turns.map(|turns| format!(" within {}", counted(turns, "turn")));
    let first = first.map(|first| format!(" with the opening {}", codes.spell(first)));
    guesses.into_iter().chain(turns).chain(first).collect()
}

/// What a measure is called in a sentence.
pub fn noun(measure: Measure) -> String {
    measure.name().replace('-', " ")
}

/// The heading for a strategy that opens with `first`, perhaps with its `name`.
pub fn title(codes: &Codes, name: Option<&str>, guesses: Guesses, first: Code) -> String {
    let (size, opening) =
        (codes.size().to_string(), format!("opening with {}", codes.spell(first)));
    let rule = guesses.is_possible_only().then_some("possible codes only");
    Vec::from_iter([Some(size.as_str()), name, rule, Some(&opening)].into_iter().flatten())
        .join(", ")
}

/// Adds the `goal` to `figures`, unless it is the usual one.
pub fn add_goal(figures: &mut Value, measure: Measure) {
    if measure != Measure::Total {
        figures["goal"] = measure.name().into();
    }
}

/// The figures for a program. With no opening and lengths, those of the strategy are null.
pub fn json(
    codes: &Codes,
    strategy: &str,
    guesses: Guesses,
    best: Option<(Code, &Lengths)>,
) -> Value {
    let size = codes.size();
    let (first, lengths) = best.unzip();
    let mut figures = json!({
        "pegs": size.pegs(),
        "symbols": size.symbols(),
        "strategy": strategy,
        "first": first.map(|first| codes.spell(first)),
        "codes": size.count(),
        "total": lengths.map(Lengths::total),
        "mean": lengths.map(mean),
        "longest": lengths.map(Lengths::longest),
        "histogram": lengths.map(Lengths::histogram),
    });
    if guesses.is_possible_only() {
        figures["possible_only"] = true.into();
    }
    figures
}

/// The figures for a person.
#[derive(Default)]
pub struct Summary {
    /// Which strategy it is, or that there is none.
    pub title: String,
    /// Each figure, after its label.
    pub facts: Vec<(&'static str, Phrase)>,
    /// How many codes take each number of guesses.
    pub bars: Vec<(String, u64)>,
}

impl Summary {
    /// What its bars show.
    pub const BARS: &str = "Codes found in so many guesses";

    /// That of a strategy whose games have these `lengths`.
    pub fn new(title: String, lengths: &Lengths) -> Self {
        let facts = [
            ("Codes", lengths.codes().to_string()),
            ("Total", lengths.total().to_string()),
            ("Mean", format!("{:.4}", mean(lengths))),
            ("Longest", lengths.longest().to_string()),
        ];
        let facts = facts.map(|(label, figure)| (label, Phrase::new(Tone::Plain, figure))).into();
        let bars = lengths.histogram().iter().zip(1..).map(|(&codes, it)| (it.to_string(), codes));
        Self { title, facts, bars: bars.collect() }
    }
}

fn mean(lengths: &Lengths) -> f64 {
    lengths.total() as f64 / lengths.codes() as f64
}
