//! Bar charts, gauges and strips made of characters.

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

/// A gauge of `width` columns, filled to `percent`.
pub fn gauge(percent: u8, width: usize, look: Look) -> Line {
    if !look.art {
        return Line::default();
    }
    let filled = usize::from(percent.min(100)) * width / 100;
    spans![
        paint(ink::ACCENT, look.pick("█", "#").repeat(filled)),
        paint(ink::FAINT, look.pick("░", ".").repeat(width - filled)),
    ]
}

/// A strip of `width` columns that is cut into `groups` by their sizes, with the `marked` one filled in.
/// A group bears its size if there is room, and one that is too thin for a column is left out.
pub fn strip(groups: &[u64], marked: Option<usize>, width: usize, look: Look) -> Line {
    let wall = || paint(ink::FAINT, look.pick("│", "|"));
    // The first wall takes one column. The marked group gets two of its own, so that it always shows.
    let reserved = if marked.is_some() { 2 } else { 0 };
    let (total, shared) = (groups.iter().sum::<u64>().max(1), (width - 1 - reserved) as u64);
    let (mut pieces, mut before) = (vec![wall()], 0);
    for (index, &size) in groups.iter().enumerate() {
        let mut columns = ((before + size) * shared / total - before * shared / total) as usize;
        before += size;
        let (style, fill) = if marked == Some(index) {
            columns += reserved;
            (ink::GOLD, look.pick("█", "#"))
        } else {
            (ink::ACCENT, look.pick("░", "."))
        };
        let Some(inside) = columns.checked_sub(1) else { continue };
        let figure =
            Some(size.to_string()).filter(|figure| figure.len() < inside).unwrap_or_default();
        let rest = inside - figure.len();
        let filling = |columns: usize| paint(style, fill.repeat(columns));
        pieces.extend([filling(rest / 2), figure.into(), filling(rest - rest / 2), wall()]);
    }
    pieces.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_strip_keeps_its_width_and_always_shows_the_marked_group() {
        let strip = |groups: &[u64], marked| strip(groups, marked, 21, Look::PLAIN).to_string();
        assert_eq!(strip(&[10, 5, 5], None), "|...10....|.5..|.5..|");
        assert_eq!(strip(&[900, 1, 1, 1], Some(2)), "|......900.......|#||");
    }
}
