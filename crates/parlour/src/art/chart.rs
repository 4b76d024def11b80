//! Bar charts.

use super::{Line, Look, ink, paint, spans};

/// A label, a count and a bar for each of `rows`; the longest bar is `width` columns.
pub fn bars(rows: &[(String, u64)], width: u64, look: Look) -> Vec<Line> {
    let most = rows.iter().map(|row| row.1).max().unwrap_or(0).max(1);
    let label_width = 2 + rows.iter().map(|row| row.0.len()).max().unwrap_or(0);
    let count_width = most.to_string().len();
    let line = |(label, count): &(String, u64)| {
        let bar = if look.art { look.pick("▇", "#") } else { "" }
            .repeat((count * width).div_ceil(most) as usize);
        spans![format!("{label:>label_width$}  {count:count_width$} "), paint(ink::ACCENT, bar)]
    };
    rows.iter().map(line).collect()
}
