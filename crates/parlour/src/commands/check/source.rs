//! From the bytes of a program's output to its checked tables.

use super::files::Input;
use super::named::{CsvRows, JsonRows};
use super::pipe::{CHUNK, Pipe};
use super::relay::Relay;
use super::{Examiner, Findings};
use crate::text::Lines;
use anyhow::Result;
use parlour_games::mastermind::check::{PrintedTable, Reader};
use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufReader, Read};

/// Room for the usual table as one line of JSON.
const LONGEST_LINE: usize = 4_000_000;

/// Reads `input` to its end, adding each table's report to `findings`.
pub fn read(examiner: &Examiner, input: &Input, findings: &mut Findings) -> Result<()> {
    match &input.path {
        Some(path) => read_from(File::open(path)?, None, examiner, findings),
        None => read_from(Pipe::stdin(), Some(Relay::default()), examiner, findings),
    }
}

/// As [`read`], from any source. Text for a person goes to the `relay`, if there is one.
pub fn read_from(
    source: impl Read,
    mut relay: Option<Relay>,
    examiner: &Examiner,
    findings: &mut Findings,
) -> Result<()> {
    let mut lines = Lines::new(BufReader::with_capacity(CHUNK, source), LONGEST_LINE)
        .endless_after(LONGEST_LINE as u64);
    let mut reader = Reader::new(examiner.codes, examiner.code)?;
    let (mut json, mut csv) = (JsonRows::default(), CsvRows::default());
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
            None => reader.read_line(csv.row(&text).as_deref().unwrap_or(&text))?,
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
