//! Finding the tables in a program's whole output.
//!
//! Each line becomes [`tokens`]. A few lines together settle a [`layout`], which turns lines
//! into rows. [`tables`] decides which rows belong together.

mod layout;
mod spots;
mod tables;
mod tokens;

use crate::invalid::{Invalid, require};
use crate::mastermind::{Code, Codes, Column, score};
use layout::Layout;
use tables::Tables;
use tokens::{Tokenizer, Tokens};

/// The largest table, which is held in memory.
const MOST_GUESSES: u64 = 20_000_000;
/// A program that prints this many lines with no row among them is stuck.
const MOST_LINES_WITHOUT_A_ROW: usize = 100_000;
/// The lines that a layout is learnt from.
const WINDOW: usize = 24;

/// A row as it was printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PrintedRow {
    /// Its line in the output, from 1.
    pub line: usize,
    /// Its guess.
    pub guess: Code,
    /// Its number right and its number in the wrong spot.
    pub counts: [i32; 2],
    /// Its Sum, if it has one.
    pub sum: Option<i32>,
}

impl PrintedRow {
    /// What it shows in a column.
    #[inline]
    pub fn printed(&self, column: Column) -> Option<i32> {
        match column {
            Column::Sum => self.sum,
            _ => Some(self.counts[column as usize]),
        }
    }

    /// Whether either of its two counts is wrong for `code`.
    pub(super) fn miscounts(&self, code: Code) -> bool {
        let truth = score(code, self.guess);
        self.counts != [truth.right, truth.wrong_spot].map(i32::from)
    }
}

/// A table as it was printed.
#[derive(Clone, Debug)]
pub struct PrintedTable {
    pub(super) code: Code,
    pub(super) rows: Vec<PrintedRow>,
    /// The lines that look like its rows and cannot be read.
    pub(super) unreadable: Vec<usize>,
}

/// What is left when the output ends.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Remainder {
    /// The tables that have not been taken yet.
    pub tables: Vec<PrintedTable>,
    /// Lines that hold a row but stand apart from every table, as those of a played game do.
    pub strays: Vec<usize>,
}

/// A line that has numbers on it, and its place.
#[derive(Clone, Debug, Default)]
struct Candidate {
    tokens: Tokens,
    line: usize,
    /// The lines of plain text that came before it.
    texts_before: usize,
}

/// Reads a program's output one line at a time, holding one table in memory.
#[derive(Debug)]
pub struct Reader {
    codes: Codes,
    given_code: Option<Code>,
    tokenizer: Tokenizer,
    current: Candidate,
    last_row_line: usize,
    layout: Option<Layout>,
    /// Lines that the layout does not fit: text, damaged rows, or the start of another table.
    undecided: Vec<Candidate>,
    tables: Tables,
}

impl Reader {
    /// A reader for tables of `codes`. With `code`, their rows need not show it.
    ///
    /// # Errors
    /// If a table would have more than 20 million rows.
    pub fn new(codes: Codes, code: Option<Code>) -> Result<Self, Invalid> {
        let size = codes.size();
        let rows = size.count();
        require!(
            rows <= MOST_GUESSES,
            "{size} has {rows} rows; the limit for a check is 20 million"
        );
        Ok(Self {
            codes,
            given_code: code,
            tokenizer: Tokenizer::new(codes),
            current: Candidate::default(),
            last_row_line: 0,
            layout: None,
            undecided: Vec::new(),
            tables: Tables::new(codes, code),
        })
    }

    /// Reads the next line, and says whether it seems to be a row rather than text for a person.
    ///
    /// # Errors
    /// If the output passes a limit, or a table's code is unknown or not the one given.
    pub fn read_line(&mut self, text: &str) -> Result<bool, Invalid> {
        self.current.line += 1;
        let line = self.current.line;
        require!(
            line - self.last_row_line <= MOST_LINES_WITHOUT_A_ROW,
            "stopped at the limit of {MOST_LINES_WITHOUT_A_ROW} lines without a row: is the program in an endless loop?"
        );
        self.tokenizer.split(text, &mut self.current.tokens);
        if self.current.tokens.list.len() < 2 {
            self.current.texts_before += usize::from(self.current.tokens.words > 0);
            return Ok(false);
        }
        if let Some((layout, cells)) =
            self.layout.and_then(|it| Some((it, it.read(&self.current.tokens)?)))
        {
            self.settle()?;
            self.last_row_line = line;
            self.tables.add(cells, &self.current, layout)?;
            return Ok(true);
        }
        self.undecided.push(self.current.clone());
        self.current.texts_before +=
            usize::from(self.layout.is_some_and(|it| self.current.tokens.words > it.words()));
        if self.undecided.len() == 2 * WINDOW {
            self.decide(WINDOW)?;
        }
        Ok(self.current.tokens.resembles_a_row(self.codes.size().pegs()))
    }

    /// Whether the latest line was a row of a table that is under way.
    pub fn is_in_a_table(&self) -> bool {
        self.layout.is_some() && self.last_row_line == self.current.line
    }

    /// The tables that have ended since the last call.
    pub fn take_tables(&mut self) -> Vec<PrintedTable> {
        std::mem::take(&mut self.tables.finished)
    }

    /// Ends the output.
    ///
    /// # Errors
    /// If no table was found, and as [`Reader::read_line`].
    pub fn finish(mut self) -> Result<Remainder, Invalid> {
        self.settle()?;
        self.tables.finish(self.layout)
    }

    #[inline]
    fn settle(&mut self) -> Result<(), Invalid> {
        if self.undecided.is_empty() { Ok(()) } else { self.decide(self.undecided.len()) }
    }

    /// Decides about all the undecided lines if they have a layout, else about the `oldest`.
    /// The others stay, as they may be the first rows of a table.
    fn decide(&mut self, oldest: usize) -> Result<(), Invalid> {
        let lines: Vec<&Tokens> = self.undecided.iter().map(|line| &line.tokens).collect();
        let learnt = Layout::learn(&lines, self.codes.size(), self.given_code, self.layout);
        let decided = if learnt.is_some() { self.undecided.len() } else { oldest };
        self.layout = learnt.or(self.layout);
        for line in self.undecided.drain(..decided) {
            match learnt.and_then(|layout| Some((layout, layout.read(&line.tokens)?))) {
                Some((layout, cells)) => {
                    self.last_row_line = line.line;
                    self.tables.add(cells, &line, layout)?;
                }
                None => self.tables.add_misfit(line),
            }
        }
        Ok(())
    }
}
