//! Finding the tables in a program's whole output.
//!
//! Each line becomes [`tokens`]. A [`batch`] of lines is judged together, to [`learn`] the
//! [`layout`] that turns them into rows. [`tables`] decides which rows belong together.

mod batch;
mod evidence;
mod impression;
mod labels;
mod layout;
mod learn;
mod printed;
mod run;
mod source_code;
mod spots;
mod tables;
mod tallies;
mod tokens;
mod vocabulary;

pub use printed::{PrintedRow, PrintedTable};
pub(super) use tallies::Series;

use batch::{Batch, Line};
use impression::Impression;
use layout::Cells;
use learn::Learnt;
use parlour_games::mastermind::{Code, Codes};
use parlour_games::{Invalid, require};
use tables::Tables;
use tokens::{Tokenizer, Tokens};
use vocabulary::Heading;

/// The largest table, which is held in memory.
const MOST_GUESSES: u64 = 20_000_000;
/// A program that prints this many lines with no row among them is stuck.
const MOST_LINES_WITHOUT_A_ROW: usize = 100_000;
/// The lines that are judged together.
const BATCH: usize = 2048;
/// The last lines of a batch, if they are no rows, may be the first of a table in the next.
const HELD_OVER: usize = 128;
/// Among source code, fewer rows than this are its examples or its tests.
const FEWEST_ROWS_IN_A_PROGRAM: usize = 100;
/// The most layouts that are tried on a line.
const MOST_LAYOUTS: usize = 6;
/// The most of a line's text that is kept.
const LONGEST_TEXT: usize = 400;

/// What is left when the output ends.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Remainder {
    /// The tables that have not been taken yet.
    pub tables: Vec<PrintedTable>,
    /// Lines that hold a row but stand apart from every table, as those of a played game do.
    pub strays: Vec<usize>,
    /// Those of them that are wrong for the code that they show, in order.
    pub wrong_strays: Vec<usize>,
}

/// Reads a program's output line by line, holding one table and one batch of lines in memory.
#[derive(Debug)]
pub struct Reader {
    codes: Codes,
    given_code: Option<Code>,
    tokenizer: Tokenizer,
    /// Those of the latest line.
    tokens: Tokens,
    heading: Option<Heading>,
    lines_read: usize,
    last_row_line: usize,
    impression: Impression,
    /// The lines of text, and those of them that read like a program.
    texts: usize,
    statements: usize,
    batch: Batch,
    /// The latest to be learnt comes first.
    layouts: Vec<Learnt>,
    /// Why some lines that seemed to be rows are not.
    near_miss: Option<String>,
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
            tokens: Tokens::default(),
            heading: None,
            lines_read: 0,
            last_row_line: 0,
            impression: Impression::default(),
            texts: 0,
            statements: 0,
            batch: Batch::default(),
            layouts: Vec::new(),
            near_miss: None,
            tables: Tables::new(codes, code),
        })
    }

    /// Reads the next line, and says whether it seems to be a row rather than text for a person.
    ///
    /// # Errors
    /// If the output passes a limit, or a table's code is unknown or not the one given.
    pub fn read_line(&mut self, text: &str) -> Result<bool, Invalid> {
        self.lines_read += 1;
        if self.lines_read - self.last_row_line > MOST_LINES_WITHOUT_A_ROW {
            self.judge_batch(HELD_OVER)?;
            require!(
                self.lines_read - self.last_row_line <= MOST_LINES_WITHOUT_A_ROW,
                "stopped at the limit of {MOST_LINES_WITHOUT_A_ROW} lines without a row: is the program in an endless loop?"
            );
        }
        self.tokenizer.split(text, &mut self.tokens);
        if text.len() <= LONGEST_TEXT
            && (self.tokens.words > 0 || text.contains('/'))
            && let Some(cells) = labels::without_their_numbers(text, self.codes.size().pegs())
        {
            self.tokenizer.split(&cells, &mut self.tokens);
        }
        let is_row = self.impression.take_in(text, &self.tokens, self.codes.size().pegs());
        if self.impression.is_in_the_key || self.tokens.is_empty() {
            return Ok(false);
        }
        let may_be_text = self.impression.may_be_text(self.lines_read, &self.tokens);
        let text = may_be_text.then(|| String::from_iter(text.chars().take(LONGEST_TEXT)));
        if let Some(text) = &text {
            self.heading = Heading::of(text).or(self.heading);
            self.texts += 1;
            self.statements += usize::from(source_code::is_a_statement(text));
        }
        self.batch.push(self.lines_read, &self.tokens, self.heading, text);
        if self.batch.lines.len() == BATCH {
            self.judge_batch(HELD_OVER)?;
        }
        Ok(is_row)
    }

    /// Whether the latest line seems to be a row of a table that is under way.
    pub fn is_in_a_table(&self) -> bool {
        self.impression.is_in_a_run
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
        self.judge_batch(0)?;
        let is_a_program = 3 * self.statements > self.texts;
        let is_output = |rest: &Remainder| {
            !is_a_program
                || self.lines_read > BATCH
                || rest.tables.iter().any(|table| table.rows.len() >= FEWEST_ROWS_IN_A_PROGRAM)
        };
        let remainder = self.tables.finish(!is_a_program)?.filter(is_output);
        let size = self.codes.size();
        let reason = match self.near_miss {
            _ if is_a_program => {
                "this looks like source code; run the program, and check what it prints".into()
            }
            Some(reason) => reason,
            None => format!(
                "a row is a code and a guess of {} symbols from {}, then the counts, on one line",
                size.pegs(),
                self.codes.describe()
            ),
        };
        remainder.ok_or_else(|| Invalid::new(format!("no table found: {reason}")))
    }

    /// The cells of `line`, and the layout that reads them. A row of the typical shape comes first.
    #[inline]
    fn read_row(&self, line: &Line) -> Option<(Cells, usize)> {
        let read = |is_typical: bool| {
            self.layouts.iter().enumerate().find_map(|(index, Learnt { layout, .. })| {
                let tokens = self.batch.tokens(line, layout.has_marks);
                let cells = match (is_typical, layout.shape == (tokens.len(), line.words)) {
                    (true, true) => layout.read(tokens),
                    (false, false) => layout.read_unusual(tokens, line.words),
                    _ => None,
                };
                Some((cells?, index))
            })
        };
        read(true).or_else(|| read(false))
    }

    /// A row that has lost a cell may fit some other layout. Next to its table, it is no row.
    fn drop_damaged(&self, rows: &mut [Option<(Cells, usize)>]) {
        for index in 0..rows.len() {
            let Some((cells, _)) = rows[index].filter(|&(_, it)| self.layouts[it].is_thin) else {
                continue;
            };
            let mut near = rows.iter().take(index + 3).skip(index.saturating_sub(2)).flatten();
            if near
                .any(|(other, layout)| !self.layouts[*layout].is_thin && other.code == cells.code)
            {
                rows[index] = None;
            }
        }
    }

    /// Learns layouts until no more of the batch can be read, and passes its lines on. Of those
    /// after its last row, up to `held_over` stay.
    fn judge_batch(&mut self, held_over: usize) -> Result<(), Invalid> {
        let read_all =
            |reader: &Self| Vec::from_iter(reader.batch.lines.iter().map(|it| reader.read_row(it)));
        let mut rows = read_all(self);
        for round in 0..MOST_LAYOUTS {
            let unread = self.batch.lines.iter().zip(&rows).filter(|(_, row)| row.is_none());
            let unread: Vec<&Line> = unread.map(|(line, _)| line).collect();
            let has_a_table = round > 0 || self.tables.has_a_table();
            let learnt =
                learn::learn(&self.batch, &unread, &self.codes, self.given_code, has_a_table)?;
            let Some(learnt) = learnt else { break };
            self.layouts.insert(0, learnt);
            self.layouts.truncate(MOST_LAYOUTS);
            rows = read_all(self);
        }
        if self.layouts.is_empty() && self.near_miss.is_none() {
            self.near_miss = learn::near_miss(&self.batch, &self.codes);
        }
        self.drop_damaged(&mut rows);
        rows.truncate(
            rows.len() - rows.iter().rev().take(held_over).take_while(|row| row.is_none()).count(),
        );
        for (line, row) in self.batch.lines.iter().zip(&rows) {
            match row.filter(|(cells, _)| self.tables.admits(cells)) {
                Some((cells, layout)) => {
                    self.last_row_line = line.number;
                    self.tables.add_row(cells, line, &self.layouts[layout])?;
                }
                None => self.tables.add_other(line, self.batch.tokens(line, true)),
            }
        }
        self.batch.drop_first(rows.len());
        Ok(())
    }
}
