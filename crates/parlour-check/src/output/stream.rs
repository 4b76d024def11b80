//! From the bytes of a program's output to its checked tables.

use super::named::{CsvRows, JsonRows};
use super::{Findings, OutputChecker};
use crate::{PrintedTable, Reader, Remainder};
use parlour_games::mastermind::Code;
use parlour_play::text::Lines;
use std::borrow::Cow;
use std::error::Error;
use std::io::{self, BufReader, Read};

/// Room for the usual table as one line of JSON.
const LONGEST_LINE: usize = 4_000_000;

/// An output's tables are diagnosed together until there are this many, or this many rows.
const MOST_TABLES_HELD: usize = 50;
const MOST_ROWS_HELD: usize = 500_000;

/// Someone who watches a program's output while it is read, to answer its prompts.
pub trait Audience {
    /// A whole line has come, which seems to be a row or else text for a person.
    fn line(&mut self, _text: &str, _is_row: bool) {}

    /// The output has paused in the middle of a line, which a source says by timing out.
    fn pause(&mut self, _line_so_far: &str, _in_a_table: bool) {}
}

/// Nobody is watching.
impl Audience for () {}

/// Reads `source` to its end. Gives the tables that are still to be checked beside the findings.
pub(super) fn read(
    rules: &OutputChecker,
    code: Option<Code>,
    source: impl Read,
    audience: &mut impl Audience,
) -> Result<(Findings, Vec<PrintedTable>), Box<dyn Error>> {
    let mut lines =
        Lines::new(BufReader::new(source), LONGEST_LINE).endless_after(LONGEST_LINE as u64);
    let mut reader = Reader::new(rules.codes, code)?;
    let (mut json, mut csv) = (JsonRows::default(), CsvRows::default());
    let (mut held, mut reports) = (Vec::<PrintedTable>::new(), Vec::new());
    loop {
        let text = match lines.next_line() {
            Ok(Some(line)) => without_escapes(line.text),
            Ok(None) => break,
            Err(error) if error.kind() == io::ErrorKind::TimedOut => {
                audience.pause(&without_escapes(lines.line_so_far()), reader.is_in_a_table());
                continue;
            }
            Err(error) => return Err(error.into()),
        };
        let is_row = match json.rows(&text) {
            Some(rows) => {
                rows.iter().try_for_each(|row| reader.read_line(row).map(drop)).map(|()| true)?
            }
            None => reader.read_line(csv.row(&text).as_deref().unwrap_or(&text))?,
        };
        audience.line(&text, is_row);
        for table in reader.take_tables() {
            held.push(table);
            if held.len() == MOST_TABLES_HELD
                || held.iter().map(|it| it.rows().len()).sum::<usize>() >= MOST_ROWS_HELD
            {
                reports.extend(rules.checker.check_together(&std::mem::take(&mut held)));
            }
        }
    }
    let Remainder { tables, strays, wrong_strays, .. } = reader.finish()?;
    held.extend(tables);
    Ok((Findings { reports, strays, wrong_strays, ..Findings::default() }, held))
}

fn without_escapes(text: &str) -> Cow<'_, str> {
    if text.contains('\x1b') {
        anstream::adapter::strip_str(text).to_string().into()
    } else {
        text.into()
    }
}
