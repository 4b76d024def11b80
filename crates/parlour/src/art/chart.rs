//! Bar charts made of characters.

use super::{Line, Look, ink, paint, spans};
use parlour_play::blocks::Bar;

/// A line for each of `bars`, with its label and its figure. The longest bar is `width` columns.
pub fn bars(bars: &[Bar], width: usize, look: Look) -> Vec<Line> {
    let longest = bars.iter().map(|bar| bar.value).fold(1.0, f64::max);
    let label_width = bars.iter().map(|bar| bar.label.len()).max().unwrap_or(0);
    let figure_width = bars.iter().map(|bar| bar.figure.len()).max().unwrap_or(0);
    let brick = if look.art { look.pick("▇", "#") } else { "" };
    let line = |Bar { label, value, figure }: &Bar| {
        let length = (value * width as f64 / longest).ceil() as usize;
        let text = format!("  {label:>label_width$}  {figure:>figure_width$} ");
        spans![text, paint(ink::ACCENT, brick.repeat(length))]
    };
    bars.iter().map(line).collect()
}
