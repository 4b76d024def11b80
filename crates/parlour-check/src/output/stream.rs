//! Reading a program's output line by line, from its bytes to its tables.

use super::findings::{Findings, ParsedOutput};
use super::named_cells::{CsvRows, JsonRows};
use crate::{Checker, Controls, PrintedTable, Reader, Remainder};
use parlour_games::mastermind::{Code, Codes};
use parlour_play::text::Lines;
use std::borrow::Cow;
use std::error::Error;
use std::io::{self, BufReader, Read};

/// The most bytes in a line, which is enough for a table of 10,000 rows as one line of JSON.
const LONGEST_LINE: usize = 4_000_000;

/// Tables are held back to be diagnosed together, but to bound the memory, no more than this many.
const MOST_TABLES_HELD: usize = 50;
/// The tables that are held back are also diagnosed as soon as they have this many rows.
const MOST_ROWS_HELD: usize = 500_000;

/// Is told of a program's output while it is read, so that a person can answer its prompts.
pub trait OutputListener {
    /// A whole line has come, which seems to be a row or else text for a person.
    fn line(&mut self, _text: &str, _is_row: bool) {}

    /// The output has paused, perhaps in the middle of a line. A source reports a pause by failing
    /// with [`io::ErrorKind::TimedOut`].
    fn pause(&mut self, _line_so_far: &str, _in_a_table: bool) {}
}

/// The listener for when nobody is watching.
impl OutputListener for () {}

/// Reads `source` to its end. The `checker` is used only when too many tables are held back.
pub(super) fn read(
    checker: &Checker,
    codes: Codes,
    code: Option<Code>,
    controls: Controls,
    source: impl Read,
    listener: &mut impl OutputListener,
) -> Result<ParsedOutput, Box<dyn Error>> {
    let mut lines =
        Lines::new(BufReader::new(source), LONGEST_LINE).endless_after(LONGEST_LINE as u64);
    let mut reader = Reader::new(codes, code)?.for_user_with(controls);
    let (mut json, mut csv) = (JsonRows::default(), CsvRows::default());
    let (mut held, mut reports) = (Vec::<PrintedTable>::new(), Vec::new());
    loop {
        let text = match lines.next_line() {
            Ok(Some(line)) => without_escapes(line.text),
            Ok(None) => break,
            Err(error) if error.kind() == io::ErrorKind::TimedOut => {
                listener.pause(&without_escapes(lines.line_so_far()), reader.is_in_a_table());
                continue;
            }
            Err(error) => return Err(error.into()),
        };
        let is_row = match json.rows(&text) {
            Some(rows) => {
                for row in rows {
                    reader.read_line(&row)?;
                }
                true
            }
            None => reader.read_line(csv.row(&text).as_deref().unwrap_or(&text))?,
        };
        listener.line(&text, is_row);
        for table in reader.take_tables() {
            held.push(table);
            let rows_held: usize = held.iter().map(|table| table.rows().len()).sum();
            if held.len() == MOST_TABLES_HELD || rows_held >= MOST_ROWS_HELD {
                reports.extend(checker.check_together(&std::mem::take(&mut held)));
            }
        }
    }
    let Remainder { tables, strays, wrong_strays, .. } = reader.finish()?;
    held.extend(tables);
    let findings = Findings { reports, strays, wrong_strays, ..Findings::default() };
    Ok(ParsedOutput { findings, tables: held })
}

/// `text` without the escape sequences that colour it on a terminal.
pub(super) fn without_escapes(text: &str) -> Cow<'_, str> {
    if text.contains('\x1b') {
        anstream::adapter::strip_str(text).to_string().into()
    } else {
        text.into()
    }
}
