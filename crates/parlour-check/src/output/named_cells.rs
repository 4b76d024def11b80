//! Putting named cells back into the usual order, for rows in Parlour's own JSON and CSV.

use csv::StringRecord;
use serde_json::Value;
use std::io::{Cursor, SeekFrom};

/// The names of the cells, in the usual order.
const KEYS: [&str; 5] = ["code", "guess", "right", "wrong_spot", "sum"];
/// The longest JSON row that is gathered from several lines.
const LONGEST_OBJECT: usize = 1000;

/// Splits lines of CSV into cells, each line on its own. One reader serves every line, because a
/// new one is slow to build.
struct LineReader {
    reader: csv::Reader<Cursor<Vec<u8>>>,
}

impl LineReader {
    fn new(delimiter: u8) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
        Self { reader: builder.from_reader(Cursor::default()) }
    }

    fn cells(&mut self, line: &str) -> Option<StringRecord> {
        *self.reader.get_mut().get_mut() = line.into();
        self.reader.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok()?;
        self.reader.records().next()?.ok()
    }
}

/// What the heading of a CSV file says about its rows.
struct CsvHeading {
    reader: LineReader,
    /// The position in a row of each of the [`KEYS`] that the file has.
    positions: Vec<usize>,
}

/// Undoes a spreadsheet's reordering of the CSV columns.
#[derive(Default)]
pub struct CsvRows {
    /// The latest heading, if its columns are not in the usual order.
    reordered: Option<CsvHeading>,
}

impl CsvRows {
    /// The row on this line in the usual order, if that is not the order that it has.
    pub fn row(&mut self, line: &str) -> Option<String> {
        if let Some(heading) = read_heading(line) {
            self.reordered = Some(heading).filter(|heading| !heading.positions.is_sorted());
            return None;
        }
        let CsvHeading { reader, positions } = self.reordered.as_mut()?;
        let cells = reader.cells(line)?;
        let ordered: Option<Vec<&str>> =
            positions.iter().map(|&position| cells.get(position)).collect();
        Some(ordered?.join(" "))
    }
}

/// Reads `line` as the heading of Parlour's CSV, if it is one.
fn read_heading(line: &str) -> Option<CsvHeading> {
    // The search for one character spares nearly every line the copy in lower case.
    if !line.contains('_') || !line.to_ascii_lowercase().contains("wrong_spot") {
        return None;
    }
    let mut reader = LineReader::new(line.bytes().find(|byte| b",;\t".contains(byte))?);
    let cells = reader.cells(line)?;
    let position = |key: &str| cells.iter().position(|cell| cell.eq_ignore_ascii_case(key));
    position("wrong_spot")?;
    Some(CsvHeading { reader, positions: KEYS.into_iter().filter_map(position).collect() })
}

/// Turns JSON rows into plain ones, however they are spread over lines and whatever their order
/// of keys.
#[derive(Default)]
pub struct JsonRows {
    /// An object that has been opened and not yet closed.
    open: Option<String>,
}

impl JsonRows {
    /// The rows that end on this `line`, or `None` if it is not JSON. If no row ends on it, there
    /// is one empty row, so that the line is still counted.
    pub fn rows(&mut self, line: &str) -> Option<Vec<String>> {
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
        if rows.is_empty() {
            rows.push(String::new());
        }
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
    if value.get("wrong_spot").is_none() {
        return Some(object.into());
    }
    let cells: Vec<String> =
        KEYS.iter().filter_map(|key| value.get(key)).map(Value::to_string).collect();
    Some(cells.join(" "))
}
