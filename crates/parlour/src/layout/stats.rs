//! The player's record.

use crate::art::{Line, Look, chart, ink, paint};
use parlour_play::record::Stats;

/// The figures and a chart for each game and set of rules.
pub fn lines(stats: &Stats, look: Look) -> Vec<Line> {
    let mut lines = Vec::new();
    for standing in &stats.standings {
        lines.push(paint(ink::ACCENT, standing.title()));
        lines.push(format!("  {}", standing.summary()).into());
        lines.extend(chart::bars(&standing.bars(), 30, look));
        lines.push(Line::default());
    }
    lines.extend(stats.notes().map(|note| paint(ink::FAINT, note)));
    lines
}
