//! The parts that reports are made of.
//!
//! A report is a list of [`Block`]s, built once by the library that knows its subject. A block says
//! what its content is, and each front end has one renderer that decides how it looks. All the text
//! in a block is plain text, which may come from a user, so a renderer must never obey it.

use crate::words::{self, Phrase, Tone};
use parlour_games::mastermind::{Code, Codes};
use serde::{Deserialize, Serialize};

/// A part of a report.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub enum Block {
    /// The title of a report, or of a card.
    Heading(String),
    /// The title of the blocks that follow it in a card.
    Subheading(String),
    /// A judgement that serves as a title.
    Verdict {
        /// The judgement, on one line.
        verdict: Phrase,
        /// What was judged.
        subject: Option<String>,
    },
    /// The main result of a report.
    Headline {
        /// What the report is about. A front end that already shows this may leave it out.
        topic: String,
        /// The result, in a sentence.
        result: String,
    },
    /// Prose.
    Paragraph(Phrase),
    /// Small print, which may be shown in its place or at the end of the report.
    Note(String),
    /// Something to type at a terminal.
    Command(String),
    /// Sentences, each with a bullet.
    List(Vec<String>),
    /// The steps of a calculation, some of which belong to the step above them.
    Outline(Vec<OutlineItem>),
    /// Values, each with a label.
    Facts {
        /// What sort of values they are.
        kind: FactsKind,
        /// The labels and the values.
        facts: Vec<Fact>,
    },
    /// Rows of cells under headings.
    Table {
        /// The columns, from left to right.
        columns: Vec<TableColumn>,
        /// The rows, each with a cell for every column.
        rows: Vec<Vec<Phrase>>,
    },
    /// How often each of several things happened.
    Histogram(BarChart),
    /// How an average has changed over time.
    Trend(BarChart),
    /// Figures out of 100.
    Ratings(Vec<Rating>),
    /// Some moves of a game, each with a label and remarks.
    Moves(Vec<AnnotatedMove>),
    /// The moves of a game, with nothing but their answers.
    Board(Vec<PlayedMove>),
    /// How the pegs of a guess pair with those of a code.
    Pairing(PairingDiagram),
    /// Something that is wrong with a program.
    Problem {
        /// Its short name.
        name: String,
        /// What the program does.
        description: String,
        /// Where to look.
        hint: String,
    },
    /// The points that someone has earned, which serve as a title.
    Score {
        /// Whose points they are.
        name: String,
        /// The points, in words.
        points: String,
    },
    /// The result of one check of a program.
    Check(CheckResult),
    /// Ways to other screens. A front end that cannot follow them may leave them out.
    Links(Vec<Hyperlink>),
    /// Blocks that belong together, set apart from what is around them.
    Card(Vec<Block>),
    /// Cards or charts of one kind, to be compared at a glance: side by side, or else compactly.
    Grid(Vec<Block>),
    /// Remarks on what comes just before them, which they stand a little apart from.
    Aside(Vec<Block>),
    /// Details to look things up in, which may be moved to the end of their card.
    Reference(Vec<Block>),
    /// Details that few readers want. A front end that can hides them until they are asked for.
    Folded {
        /// What they are.
        title: String,
        /// The details.
        blocks: Vec<Block>,
    },
}

impl Block {
    /// A paragraph of plain text or of a [`Phrase`].
    pub fn paragraph(text: impl Into<Phrase>) -> Self {
        Self::Paragraph(text.into())
    }
}

/// One step of a [`Block::Outline`].
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct OutlineItem {
    /// How far it is indented, counted in levels from 0.
    pub depth: usize,
    /// The step, on one line.
    pub text: String,
}

/// What sort of values a [`Block::Facts`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum FactsKind {
    /// Numbers and short answers, each of which stays on one line.
    Figures,
    /// Values with details, which may run over several lines.
    Details,
    /// Versions of one thing, to be compared with each other.
    Comparison,
}

/// A value with a label.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Fact {
    /// What the value is.
    pub label: String,
    /// The value, in words.
    pub value: Phrase,
}

impl Fact {
    /// The `value` that is called `label`.
    pub fn new(label: &str, value: impl Into<Phrase>) -> Self {
        Self { label: label.into(), value: value.into() }
    }
}

/// A column of a [`Block::Table`].
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct TableColumn {
    /// What stands over it.
    pub heading: String,
    /// The characters to allow for it in fixed-width text. A longer cell is not cut.
    pub width: usize,
    /// Whether its cells are numbers, which line up on the right.
    pub is_numeric: bool,
}

impl TableColumn {
    /// A column of words that is as wide as its `heading`.
    pub fn text(heading: &str) -> Self {
        Self { heading: heading.into(), width: heading.len(), is_numeric: false }
    }

    /// A column of numbers that is as wide as its `heading`.
    pub fn numeric(heading: &str) -> Self {
        Self { is_numeric: true, ..Self::text(heading) }
    }

    /// The same column, with room for `width` characters.
    pub fn with_width(self, width: usize) -> Self {
        Self { width, ..self }
    }
}

/// The content of a [`Block::Histogram`] or a [`Block::Trend`].
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct BarChart {
    /// What the bars show.
    pub title: String,
    /// The same data, summed up on one line.
    pub summary: Option<String>,
    /// The bars, from the top down.
    pub bars: Vec<Bar>,
}

/// One bar of a [`BarChart`].
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Bar {
    /// What it stands for.
    pub label: String,
    /// Its length, in the same unit as the other bars'.
    pub value: f64,
    /// The value, in words.
    pub figure: String,
}

impl Bar {
    /// A bar for something that happened `count` times.
    pub fn counting(label: String, count: u64) -> Self {
        Self { label, value: count as f64, figure: count.to_string() }
    }
}

/// One of [`Block::Ratings`].
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Rating {
    /// What is rated.
    pub name: String,
    /// The figure, from 0 to 100.
    pub value: u8,
    /// How to read the figure.
    pub meaning: String,
}

/// A move and its answer.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct PlayedMove {
    /// The turn that it belongs to, counted from 1.
    pub turn: u32,
    /// The move as pegs. There are none unless it is a code.
    pub pegs: Vec<Peg>,
    /// The answer as a mark for each peg.
    pub marks: Vec<Tone>,
    /// The answer in words, which name the move too if it has no pegs.
    pub answer: Phrase,
}

/// One of [`Block::Moves`].
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct AnnotatedMove {
    /// The move and its answer.
    pub played: PlayedMove,
    /// How good it was, in a word.
    pub label: Phrase,
    /// How good it was, in sentences.
    pub remarks: Vec<Phrase>,
    /// How it split the codes that were left, and then how a better guess does. There may be none.
    pub splits: Vec<Split>,
    /// How to read the splits, if they are the first of their report.
    pub legend: Option<String>,
    /// If it is worth trying again, the number of moves that came before it.
    pub retry_after: Option<usize>,
}

/// How a guess splits some codes into groups, one for each answer that it can get.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Split {
    /// Whose guess it is.
    pub owner: String,
    /// The guess.
    pub pegs: Vec<Peg>,
    /// The number of codes in each group, from the largest down.
    pub groups: Vec<u64>,
    /// The index of the group that the code turned out to be in, if the guess was played.
    pub reached: Option<usize>,
    /// The same in a few words.
    pub summary: String,
}

/// The content of a [`Block::Pairing`].
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct PairingDiagram {
    /// The pegs of the code.
    pub code: Vec<Peg>,
    /// The pegs of the guess.
    pub guess: Vec<Peg>,
    /// Every letter that a peg of this game can bear, so that a peg can have room for the widest.
    pub alphabet: Vec<char>,
    /// The pegs that count towards the score.
    pub pairs: Vec<Pair>,
    /// What became of each peg of the guess.
    pub sentences: Vec<Phrase>,
}

/// A peg of the code and the peg of the guess that it is paired with. Spots are counted from 0.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Pair {
    /// Where the code's peg stands.
    pub code_spot: usize,
    /// Where the guess's peg stands.
    pub guess_spot: usize,
    /// The letter that the sentences call the pair by, if the two spots differ.
    pub letter: Option<char>,
}

/// How a symbol looks and sounds.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Peg {
    /// The character that it is typed as.
    pub letter: char,
    /// One of [`words::PEG_COLOURS`].
    pub colour: String,
    /// What a screen reader says for it.
    pub name: String,
}

impl Peg {
    /// The peg for `symbol`.
    pub fn new(codes: &Codes, symbol: u8) -> Self {
        let letter = codes.letter(symbol);
        let colour = words::colour(codes, symbol).to_string();
        let name = if codes.colours().is_some() { colour.clone() } else { letter.into() };
        Self { letter, colour, name }
    }

    /// The pegs of `code`.
    pub fn row(codes: &Codes, code: Code) -> Vec<Self> {
        code.symbols().map(|symbol| Self::new(codes, symbol)).collect()
    }
}

/// The content of a [`Block::Check`].
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct CheckResult {
    /// What the check is called.
    pub name: String,
    /// Whether it passed, in one word.
    pub outcome: Phrase,
    /// What was asked for, if that is to be cited.
    pub asked: Option<String>,
    /// Why that is the outcome.
    pub reason: String,
    /// The part of a dialog with the program that shows it. It may be empty.
    pub dialog: Vec<Exchange>,
    /// The lines of the program's source that show it. There may be none.
    pub source: Vec<CitedLine>,
    /// Where to look, if the check failed.
    pub hint: Option<String>,
}

/// One line of a program's source.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct CitedLine {
    /// Its file and number, as in `main.cpp:12`.
    pub place: String,
    /// Its text.
    pub text: String,
}

/// One line of a dialog with a program.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Exchange {
    /// What the program printed.
    pub printed: String,
    /// What was typed after that. A renderer shows it in square brackets.
    pub typed: Option<String>,
}

/// One of [`Block::Links`].
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Hyperlink {
    /// The words that are shown.
    pub text: String,
    /// The address of a screen of the page.
    pub address: String,
}
