//! Rows whose cells have names, as in Parlour's own JSON and CSV, put back into the usual order.

use csv::StringRecord;
use serde_json::Value;
use std::io::{Cursor, SeekFrom};

const KEYS: [&str; 5] = ["code", "guess", "right", "wrong_spot", "sum"];
/// The longest JSON row that is gathered from several lines.
const LONGEST_OBJECT: usize = 1000;

/// Reads lines of CSV, each on its own.
struct LineReader(csv::Reader<Cursor<Vec<u8>>>);

impl LineReader {
    fn new(delimiter: u8) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
        Self(builder.from_reader(Cursor::default()))
    }

    fn cells(&mut self, line: &str) -> Option<StringRecord> {
        *self.0.get_mut().get_mut() = line.into();
        self.0.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok()?;
        self.0.records().next()?.ok()
    }
}

/// Undoes a spreadsheet's reordering of the CSV columns.
#[derive(Default)]
pub struct CsvRows {
    /// If the usual columns have been moved: how the rows are read, and where each column stands.
    moved: Option<(LineReader, Vec<usize>)>,
}

impl CsvRows {
    /// The row on this line in the usual order, if that is not the order that it has.
    pub fn row(&mut self, line: &str) -> Option<String> {
        if let Some(heading) = read_heading(line) {
            self.moved = Some(heading).filter(|(_, places)| !places.is_sorted());
            return None;
        }
        let (reader, places) = self.moved.as_mut()?;
        let cells = reader.cells(line)?;
        let ordered: Option<Vec<&str>> = places.iter().map(|&place| cells.get(place)).collect();
        Some(ordered?.join(" "))
    }
}

/// If `line` is the heading of Parlour's CSV: a reader for its rows, and the places of the columns.
fn read_heading(line: &str) -> Option<(LineReader, Vec<usize>)> {
    if !line.contains('_') || !line.to_ascii_lowercase().contains("wrong_spot") {
        return None;
    }
    let mut reader = LineReader::new(line.bytes().find(|byte| b",;\t".contains(byte))?);
    let cells = reader.cells(line)?;
    let place = |key: &str| cells.iter().position(|cell| cell.eq_ignore_ascii_case(key));
    place("wrong_spot").map(|_| (reader, KEYS.into_iter().filter_map(place).collect()))
}

/// Turns JSON rows into plain ones, however they are spread over lines and whatever their order of keys.
#[derive(Default)]
pub struct JsonRows {
    /// An object that has been opened and not yet closed.
    open: Option<String>,
}

impl JsonRows {
    /// The rows that end on this line, or one empty line if none does. `None` if it is not JSON.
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
    let cells = KEYS.iter().filter_map(|key| value.get(key));
    let plain = || cells.map(Value::to_string).collect::<Vec<_>>().join(" ");
    Some(if value.get("wrong_spot").is_some() { plain() } else { object.into() })
}
