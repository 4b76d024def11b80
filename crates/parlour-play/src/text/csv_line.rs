//! Lines of CSV that are safe to open in a spreadsheet.

use super::printable;
use serde::Serialize;

/// The `cells` as a line, without its ending.
pub fn csv_line(cells: impl Serialize) -> csv::Result<String> {
    let mut line = Vec::new();
    csv::Writer::from_writer(&mut line).serialize(cells)?;
    Ok(String::from_utf8_lossy(line.trim_ascii_end()).into())
}

/// `text` as a cell that no spreadsheet takes for a formula.
pub fn inert(text: &str) -> String {
    let text = printable(text);
    let is_formula = text != "-" && text.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{text}", if is_formula { "'" } else { "" })
}
