//! Rows whose cells have names, as in Parlour's own JSON and CSV, put back into the usual order.

use serde_json::Value;

const KEYS: [&str; 5] = ["code", "guess", "right", "wrong_spot", "sum"];
/// The longest JSON row that is gathered from several lines.
const LONGEST_OBJECT: usize = 1000;
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// Undoes a spreadsheet's reordering of the CSV columns.
#[derive(Default)]
pub struct CsvRows {
    /// Where each of the usual columns stands, if they have been moved.
    places: Option<Vec<usize>>,
}

impl CsvRows {
    /// The row on this line in the usual order, if that is not the order that it has.
    pub fn row(&mut self, line: &str) -> Option<String> {
        let cells = || line.split(SEPARATORS).map(|cell| cell.trim().trim_matches('"'));
        if line.contains('_') && cells().any(|cell| cell.eq_ignore_ascii_case("wrong_spot")) {
            let places: Vec<usize> = KEYS
                .iter()
                .filter_map(|key| cells().position(|cell| cell.eq_ignore_ascii_case(key)))
                .collect();
            self.places = (!places.is_sorted()).then_some(places);
            return None;
        }
        let cells: Option<Vec<&str>> =
            self.places.as_ref()?.iter().map(|&place| cells().nth(place)).collect();
        Some(cells?.join(" "))
    }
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
