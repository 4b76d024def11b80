//! A strategy's figures.

use crate::art::{Line, Look, chart, ink, paint, spans};
use parlour_play::solving::figures::Summary;

/// The title, the figures, and a chart of the games' lengths.
pub fn lines(Summary { title, facts, bars }: Summary, look: Look) -> Vec<Line> {
    if facts.is_empty() {
        return vec![title.into()];
    }
    let mut lines = vec![paint(ink::ACCENT, title)];
    lines.extend(facts.into_iter().map(|(label, figure)| spans![format!("{label:9}"), figure]));
    lines.push(spans![Summary::BARS, ":"]);
    lines.extend(chart::bars(&bars, 40, look));
    lines
}
