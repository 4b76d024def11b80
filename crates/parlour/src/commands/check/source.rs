//! From the bytes of a program's output to its checked tables.

use super::files::Input;
use super::pipe::{CHUNK, Pipe};
use super::{Examiner, Findings};
use crate::text::{Lines, printable};
use anyhow::Result;
use parlour_games::mastermind::check::{PrintedTable, Reader};
use serde_json::Value;
use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufReader, Read, Write};

/// Room for the usual table as one line of JSON.
const LONGEST_LINE: usize = 4_000_000;
/// The longest JSON row that is gathered from several lines.
const LONGEST_OBJECT: usize = 1000;

/// Reads `input` to its end, adding each table's report to `findings`.
pub fn read(examiner: &Examiner, input: &Input, findings: &mut Findings) -> Result<()> {
    let (source, mut relay): (Box<dyn Read>, _) = match &input.path {
        Some(path) => (Box::new(File::open(path)?), None),
        None => (Box::new(Pipe::stdin()), Some(Relay::default())),
    };
    let mut lines = Lines::new(BufReader::with_capacity(CHUNK, source), LONGEST_LINE)
        .endless_after(LONGEST_LINE as u64);
    let mut reader = Reader::new(examiner.codes, examiner.code)?;
    let mut json = JsonRows::default();
    let mut check = |tables: Vec<PrintedTable>| {
        findings.reports.extend(tables.iter().map(|it| examiner.checker.check(it)))
    };
    loop {
        let line = match (lines.next_line(), &mut relay) {
            (Err(error), Some(relay)) if error.kind() == io::ErrorKind::TimedOut => {
                relay.show_prompt(&without_escapes(&lines.line_so_far()), reader.is_in_a_table());
                continue;
            }
            (line, _) => line?,
        };
        let Some(line) = line else { break };
        let text = without_escapes(&line.text);
        let is_row = match json.rows(&text) {
            Some(rows) => {
                rows.iter().try_for_each(|row| reader.read_line(row).map(drop)).map(|()| true)?
            }
            None => reader.read_line(&text)?,
        };
        if let Some(relay) = &mut relay {
            relay.show_line(&text, is_row);
        }
        check(reader.take_tables());
    }
    let remainder = reader.finish()?;
    check(remainder.tables);
    findings.strays = remainder.strays;
    Ok(())
}

fn without_escapes(text: &str) -> Cow<'_, str> {
    if text.contains('\x1b') {
        anstream::adapter::strip_str(text).to_string().into()
    } else {
        text.into()
    }
}

/// Passes a program's menus and prompts on to standard error, so that they can be answered.
#[derive(Default)]
struct Relay {
    /// The part of the current line that has been shown.
    shown: String,
    last_line: String,
    after_a_row: bool,
}

impl Relay {
    /// Shows an unfinished line, unless it seems to be half of a row.
    fn show_prompt(&mut self, text: &str, in_a_table: bool) {
        let is_half_a_row =
            in_a_table && text.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '{');
        if !is_half_a_row {
            self.show(text, "");
            self.shown = text.into();
        }
    }

    /// Shows a line of text. Blank lines between rows, and a line said twice running, are dropped.
    fn show_line(&mut self, text: &str, is_row: bool) {
        let is_noise =
            is_row || text == self.last_line || (self.after_a_row && text.trim().is_empty());
        if !is_noise {
            self.show(text, "\n");
        } else if !self.shown.is_empty() {
            self.show("", "\n");
        }
        self.after_a_row = is_row;
        self.shown.clear();
        text.clone_into(&mut self.last_line);
    }

    fn show(&self, text: &str, ending: &str) {
        let new = text.strip_prefix(&self.shown).unwrap_or(text);
        let _ = io::stderr().write_all(format!("{}{ending}", printable(new)).as_bytes());
    }
}

/// Turns JSON rows into plain ones, however they are spread over lines and whatever their order of keys.
#[derive(Default)]
struct JsonRows {
    /// An object that has been opened and not yet closed.
    open: Option<String>,
}

impl JsonRows {
    /// The rows that end on this line, or one empty line if none does. `None` if it is not JSON.
    fn rows(&mut self, line: &str) -> Option<Vec<String>> {
        let start = line.trim_start().trim_start_matches('[');
        let opens = start
            .strip_prefix('{')
            .is_some_and(|rest| rest.is_empty() || rest.trim_start().starts_with('"'));
        let goes_on = self.open.as_ref().is_some_and(|open| open.len() < LONGEST_OBJECT)
            && start.starts_with(['"', '}']);
        if !opens && !goes_on {
            self.open = None;
            return None;
        }
        let mut rows = Vec::new();
        for piece in line.split_inclusive(['{', '}']) {
            if piece.ends_with('{') {
                self.open = Some("{".into());
            } else if let Some(open) = &mut self.open {
                open.push_str(piece);
            }
            if piece.ends_with('}') {
                rows.extend(self.open.take().and_then(|object| plain_row(&object)));
            }
        }
        rows.resize(rows.len().max(1), String::new());
        Some(rows)
    }
}

/// One of Parlour's JSON rows as plain cells. Any other object is passed on as it is, to be
/// read in the order of its keys, unless it holds lists, as the answer key does.
fn plain_row(object: &str) -> Option<String> {
    let value: Value = serde_json::from_str(object).unwrap_or_default();
    if value["wrong_spot"].is_array() {
        return None;
    }
    let cells =
        ["code", "guess", "right", "wrong_spot", "sum"].iter().filter_map(|key| value.get(key));
    let plain = || cells.map(Value::to_string).collect::<Vec<_>>().join(" ");
    Some(if value.get("wrong_spot").is_some() { plain() } else { object.into() })
}
