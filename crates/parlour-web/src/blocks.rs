//! Something to read, as the worker lays it out and the page draws it. All its text stays text.

use parlour_games::mastermind::{Code, Codes};
use parlour_play::link::Link;
use parlour_play::words::{self, Phrase, Tone};
use serde::{Deserialize, Serialize};

/// A part of a report.
#[derive(Clone, Deserialize, Serialize)]
pub enum Block {
    Heading(Phrase),
    Subheading(String),
    Prose(Phrase),
    /// Prose in small print.
    Note(String),
    /// Something to type at a terminal.
    Command(String),
    /// A list, with how deep each item lies.
    List(Vec<(usize, String)>),
    /// Figures, each under its label.
    Facts(Vec<(String, Phrase)>),
    /// Headings, and rows of cells.
    Table(Vec<String>, Vec<Vec<Phrase>>),
    /// For each bar: its label, its length, and that length in words.
    Bars(Vec<(String, f64, String)>),
    /// A title, and a column for each turn.
    Chart(String, Vec<ChartColumn>),
    /// A turn's number, its pegs and its answer.
    Guess(u32, Vec<Peg>, Phrase),
    /// A code, a guess, and their pairs: the two spots, and the letter of one in the wrong spot.
    Pairing([Vec<Peg>; 2], Vec<([usize; 2], Option<char>)>),
    Links(Vec<(String, Link)>),
    /// Blocks that belong together.
    Card(Vec<Block>),
    /// Blocks that stand side by side where there is room.
    Grid(Vec<Block>),
}

impl Block {
    /// Bars for some counts.
    pub fn counts(counts: Vec<(String, u64)>) -> Self {
        let bar = |(label, count): (String, u64)| (label, count as f64, count.to_string());
        Self::Bars(counts.into_iter().map(bar).collect())
    }

    /// Figures under their labels.
    pub fn facts(facts: impl IntoIterator<Item = (&'static str, impl Into<Phrase>)>) -> Self {
        Self::Facts(facts.into_iter().map(|(label, fact)| (label.into(), fact.into())).collect())
    }
}

/// One turn of a chart.
#[derive(Clone, Deserialize, Serialize)]
pub struct ChartColumn {
    /// From -1, which reaches the bottom, to 1, which reaches the top.
    pub height: f64,
    pub figure: String,
    pub tone: Tone,
}

/// How a symbol looks and sounds.
#[derive(Clone, PartialEq, Deserialize, Serialize)]
pub struct Peg {
    pub letter: char,
    pub colour: String,
    /// What a screen reader says for it.
    pub name: String,
}

impl Peg {
    /// The peg for `symbol`.
    pub fn new(codes: &Codes, symbol: u8) -> Self {
        let (letter, colour) = (codes.letter(symbol), words::colour(codes, symbol).to_string());
        let name = if codes.colours().is_some() { colour.clone() } else { letter.into() };
        Self { letter, colour, name }
    }

    /// The pegs of `code`.
    pub fn row(codes: &Codes, code: Code) -> Vec<Self> {
        code.symbols().map(|symbol| Self::new(codes, symbol)).collect()
    }
}
