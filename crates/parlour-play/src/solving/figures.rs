//! The figures that describe a strategy, as a report and as JSON.

use crate::blocks::{Bar, BarChart, Block, Fact, FactsKind};
use crate::words::counted;
use parlour_games::mastermind::{Code, Codes};
use parlour_solver::{Guesses, Lengths, Measure};
use serde_json::{Value, json};

/// The conditions that a search had to meet, as words to follow "a strategy". The text starts with
/// a space, or is empty if there were no conditions.
pub fn conditions(
    codes: &Codes,
    guesses: Guesses,
    first: Option<Code>,
    max_turns: Option<u8>,
) -> String {
    let mut words = String::new();
    if guesses.is_possible_only() {
        words += " using only possible codes";
    }
    if let Some(turns) = max_turns {
        words += &format!(" within {}", counted(turns, "turn"));
    }
    if let Some(first) = first {
        words += &format!(" with the opening {}", codes.spell(first));
    }
    words
}

/// What a measure is called in a sentence.
pub fn noun(measure: Measure) -> String {
    measure.name().replace('-', " ")
}

/// The heading for a strategy that opens with `first`, perhaps with its `name`.
pub fn title(codes: &Codes, name: Option<&str>, guesses: Guesses, first: Code) -> String {
    let name = name.map(|name| format!(", {name}")).unwrap_or_default();
    let rule = if guesses.is_possible_only() { ", possible codes only" } else { "" };
    format!("{}{name}{rule}, opening with {}", codes.size(), codes.spell(first))
}

/// Adds the key `goal` to `figures`, unless the `measure` is the default.
pub fn add_goal(figures: &mut Value, measure: Measure) {
    if measure != Measure::Total {
        figures["goal"] = measure.name().into();
    }
}

/// The figures as JSON. `best` is the strategy's first guess and the lengths of its games; if no
/// strategy was found, the keys that depend on it are null.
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

/// The report on a strategy whose games have these `lengths`, and perhaps on its `proof`.
pub fn report(title: String, lengths: &Lengths, proof: Option<Fact>) -> Vec<Block> {
    let mut facts = vec![
        Fact::new("Codes", lengths.codes().to_string()),
        Fact::new("Total", lengths.total().to_string()),
        Fact::new("Mean", format!("{:.4}", mean(lengths))),
        Fact::new("Longest", lengths.longest().to_string()),
    ];
    facts.extend(proof);
    let bar = |(guesses, &codes): (u32, &u64)| Bar::counting(guesses.to_string(), codes);
    let chart = BarChart {
        title: "Codes found in so many guesses".into(),
        summary: None,
        bars: (1..).zip(lengths.histogram()).map(bar).collect(),
    };
    vec![
        Block::Heading(title),
        Block::Facts { kind: FactsKind::Figures, facts },
        Block::Histogram(chart),
    ]
}

fn mean(lengths: &Lengths) -> f64 {
    lengths.total() as f64 / lengths.codes() as f64
}
