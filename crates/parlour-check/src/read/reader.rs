//! Takes a program's output line by line, and gives back the tables in it.

use super::batch::{Batch, Line};
use super::layout::{Cells, Shape};
use super::learn::{self, LearntLayout};
use super::line_kind::{LineClassifier, LineKind};
use super::printed::{PrintedTable, Remainder};
use super::table_builder::TableBuilder;
use super::tokens::{Tokenizer, Tokens};
use super::vocabulary::Heading;
use super::{labels, source_code};
use crate::Controls;
use parlour_games::mastermind::{Code, Codes};
use parlour_games::{Invalid, require};

/// The most guesses that a table may cover, since a whole table is held in memory.
const MOST_GUESSES: u64 = 20_000_000;
/// A program that prints this many lines with no row among them is stuck.
const MOST_LINES_WITHOUT_A_ROW: usize = 100_000;
/// How many lines are collected before they are parsed together.
const BATCH_LINES: usize = 2048;
/// Up to this many unread lines at the end of a batch are kept for the next batch. They may be the
/// start of a table whose layout is not known yet.
const MOST_LINES_HELD_OVER: usize = 128;
/// In text that looks like source code, fewer rows than this are taken for its examples or tests.
const FEWEST_ROWS_IN_SOURCE_CODE: usize = 100;
/// The most layouts that are remembered, and so tried on each line.
const MOST_LAYOUTS: usize = 6;
/// Only this much of a line's text is kept, and no longer line is searched for labels.
const LONGEST_TEXT: usize = 400;

/// A line that has been parsed as a row.
#[derive(Clone, Copy)]
struct ParsedRow {
    cells: Cells,
    /// Which of the reader's layouts parsed it.
    layout_index: usize,
}

/// Reads a program's output line by line, holding one table and one batch of lines in memory.
#[derive(Debug)]
pub struct Reader {
    codes: Codes,
    given_code: Option<Code>,
    controls: Controls,
    tokenizer: Tokenizer,
    /// The tokens of the latest line. The buffers are reused, so that a row needs no allocation.
    tokens: Tokens,
    /// The latest line that named the columns.
    heading: Option<Heading>,
    lines_read: usize,
    /// The number of the latest line that was a row.
    last_row_line: usize,
    classifier: LineClassifier,
    /// How many lines had their text kept, which is all but those within long runs of rows.
    text_lines: usize,
    /// How many of those lines look like source code.
    source_code_lines: usize,
    batch: Batch,
    /// The layouts that have been learnt, the newest first.
    layouts: Vec<LearntLayout>,
    /// Why some lines that resemble a table were not read as one, in case no table is found.
    near_miss: Option<String>,
    tables: TableBuilder,
}

impl Reader {
    /// A reader for tables of `codes`. If `code` is given, the rows need not show it.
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
            controls: Controls::Absent,
            tokenizer: Tokenizer::new(codes),
            tokens: Tokens::default(),
            heading: None,
            lines_read: 0,
            last_row_line: 0,
            classifier: LineClassifier::default(),
            text_lines: 0,
            source_code_lines: 0,
            batch: Batch::default(),
            layouts: Vec::new(),
            near_miss: None,
            tables: TableBuilder::new(codes, code),
        })
    }

    /// The same reader, whose errors may point to these `controls`.
    #[must_use]
    pub fn for_user_with(mut self, controls: Controls) -> Self {
        self.controls = controls;
        self.tables.controls = controls;
        self
    }

    /// Reads the next line, and says whether it seems to be a row rather than text for a person.
    ///
    /// # Errors
    /// If the output passes a limit, or a table's code is unknown or not the one given.
    pub fn read_line(&mut self, text: &str) -> Result<bool, Invalid> {
        self.lines_read += 1;
        if self.lines_read - self.last_row_line > MOST_LINES_WITHOUT_A_ROW {
            // The batch may hold rows that have not been counted yet.
            self.parse_batch(MOST_LINES_HELD_OVER)?;
            require!(
                self.lines_read - self.last_row_line <= MOST_LINES_WITHOUT_A_ROW,
                "stopped at the limit of {MOST_LINES_WITHOUT_A_ROW} lines without a row: is the program in an endless loop?"
            );
        }
        self.tokenize(text);
        let kind = self.classifier.classify(text, &self.tokens, self.codes.size().pegs());
        if kind == LineKind::AnswerKey || self.tokens.is_empty() {
            return Ok(false);
        }
        let mut kept_text = None;
        if self.classifier.is_worth_keeping(self.lines_read, &self.tokens) {
            let text: String = text.chars().take(LONGEST_TEXT).collect();
            self.heading = Heading::parse(&text).or(self.heading);
            self.text_lines += 1;
            self.source_code_lines += usize::from(source_code::is_a_statement(&text));
            kept_text = Some(text);
        }
        self.batch.push(self.lines_read, &self.tokens, self.heading, kept_text);
        if self.batch.lines.len() == BATCH_LINES {
            self.parse_batch(MOST_LINES_HELD_OVER)?;
        }
        Ok(kind == LineKind::Row)
    }

    /// Whether the latest line seems to be a row of a table that is under way.
    pub fn is_in_a_table(&self) -> bool {
        self.classifier.is_in_a_table()
    }

    /// Takes the tables that have ended since the last call.
    pub fn take_tables(&mut self) -> Vec<PrintedTable> {
        self.tables.take_finished()
    }

    /// Ends the output, and gives all that has not been taken yet.
    ///
    /// # Errors
    /// If no table was found, and as [`Reader::read_line`].
    pub fn finish(mut self) -> Result<Remainder, Invalid> {
        self.parse_batch(0)?;
        let is_source_code = 3 * self.source_code_lines > self.text_lines;
        if let Some(remainder) = self.tables.finish(!is_source_code)? {
            let is_long = |table: &PrintedTable| table.rows.len() >= FEWEST_ROWS_IN_SOURCE_CODE;
            if !is_source_code
                || self.lines_read > BATCH_LINES
                || remainder.tables.iter().any(is_long)
            {
                return Ok(remainder);
            }
        }
        let reason = if is_source_code {
            "this looks like source code; run the program, and check what it prints".into()
        } else if let Some(reason) = self.near_miss {
            reason
        } else {
            format!(
                "a row is a code and a guess of {} symbols from {}, then the counts, on one line",
                self.codes.size().pegs(),
                self.codes.describe()
            )
        };
        Err(Invalid::new(format!("no table found: {reason}")))
    }

    /// Fills `self.tokens` from `text`, leaving out any numbers that are part of a label.
    #[inline]
    fn tokenize(&mut self, text: &str) {
        self.tokenizer.split(text, &mut self.tokens);
        if text.len() <= LONGEST_TEXT
            && (self.tokens.words > 0 || text.contains('/'))
            && let Some(cleaned) = labels::without_label_numbers(text, self.codes.size().pegs())
        {
            self.tokenizer.split(&cleaned, &mut self.tokens);
        }
    }

    /// Parses the batch and hands its lines to the table builder. Up to `most_held_over` unread
    /// lines at its end stay in the batch.
    fn parse_batch(&mut self, most_held_over: usize) -> Result<(), Invalid> {
        let mut rows = self.learn_and_parse()?;
        if self.layouts.is_empty() && self.near_miss.is_none() {
            self.near_miss = learn::explain_near_miss(&self.batch, &self.codes);
        }
        self.reject_damaged_rows(&mut rows);
        let held_over = rows.iter().rev().take(most_held_over).take_while(|row| row.is_none());
        rows.truncate(rows.len() - held_over.count());
        for (line, row) in self.batch.lines.iter().zip(&rows) {
            match row {
                Some(row) if self.tables.accepts(&row.cells) => {
                    self.last_row_line = line.number;
                    self.tables.add_row(row.cells, line, &self.layouts[row.layout_index])?;
                }
                _ => self.tables.add_other_line(line, self.batch.tokens(line, true)),
            }
        }
        self.batch.remove_first(rows.len());
        Ok(())
    }

    /// Learns layouts until no more of the batch can be read. Gives the row on each line, if any.
    fn learn_and_parse(&mut self) -> Result<Vec<Option<ParsedRow>>, Invalid> {
        let mut rows = self.parse_lines();
        for round in 0..MOST_LAYOUTS {
            let unread = self.batch.lines.iter().zip(&rows).filter(|(_, row)| row.is_none());
            let unread: Vec<&Line> = unread.map(|(line, _)| line).collect();
            let has_a_table = round > 0 || self.tables.has_a_table();
            let learnt = learn::learn(
                &self.batch,
                &unread,
                &self.codes,
                self.given_code,
                self.controls,
                has_a_table,
            )?;
            let Some(learnt) = learnt else { break };
            self.layouts.insert(0, learnt);
            self.layouts.truncate(MOST_LAYOUTS);
            rows = self.parse_lines();
        }
        Ok(rows)
    }

    fn parse_lines(&self) -> Vec<Option<ParsedRow>> {
        self.batch.lines.iter().map(|line| self.parse_line(line)).collect()
    }

    /// Parses `line` with the first layout that can. Layouts that were learnt from lines of just
    /// this shape are tried before the others.
    #[inline]
    fn parse_line(&self, line: &Line) -> Option<ParsedRow> {
        for (layout_index, LearntLayout { layout, .. }) in self.layouts.iter().enumerate() {
            let tokens = self.batch.tokens(line, layout.has_marks);
            if layout.shape == Shape::new(tokens, line.words)
                && let Some(cells) = layout.read(tokens)
            {
                return Some(ParsedRow { cells, layout_index });
            }
        }
        for (layout_index, LearntLayout { layout, .. }) in self.layouts.iter().enumerate() {
            let tokens = self.batch.tokens(line, layout.has_marks);
            if layout.shape != Shape::new(tokens, line.words)
                && let Some(cells) = layout.read_other_shape(tokens, line.words)
            {
                return Some(ParsedRow { cells, layout_index });
            }
        }
        None
    }

    /// Turns rows that are probably damaged back into unread lines.
    ///
    /// A row that has lost a cell may happen to fit another layout. So a row in a tentative layout
    /// is rejected if, within two lines, a row in an established layout has the same code.
    fn reject_damaged_rows(&self, rows: &mut [Option<ParsedRow>]) {
        let is_tentative = |row: &ParsedRow| self.layouts[row.layout_index].is_tentative;
        for index in 0..rows.len() {
            let Some(row) = rows[index].filter(is_tentative) else { continue };
            let mut nearby = rows.iter().take(index + 3).skip(index.saturating_sub(2)).flatten();
            if nearby.any(|other| !is_tentative(other) && other.cells.code == row.cells.code) {
                rows[index] = None;
            }
        }
    }
}
