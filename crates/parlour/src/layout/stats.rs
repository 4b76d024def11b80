//! The player's record.

use crate::art::{Line, Look, chart, ink, paint, spans};
use parlour_play::record::{Standing, Stats};

/// The figures and the charts for each game and set of rules, wrapped to `width`.
pub fn lines(stats: &Stats, width: usize, look: Look) -> Vec<Line> {
    let standings = stats.standings.iter().flat_map(|it| standing(it, look));
    let notes = stats.notes().map(|note| paint(ink::FAINT, note));
    standings.chain(notes).flat_map(|line| line.wrapped(width)).collect()
}

fn standing(standing: &Standing, look: Look) -> Vec<Line> {
    let facts = standing.facts().into_iter().map(|(label, fact)| format!(" {label}: {fact}."));
    let mut lines =
        vec![paint(ink::ACCENT, standing.title()), spans![" ", String::from_iter(facts)]];
    for (heading, figures) in standing.groups() {
        lines.push(spans!["  ", paint(ink::STRONG, heading), ": ", figures.summary()]);
        lines.extend(
            chart::bars(&figures.bars(), 30, look).into_iter().map(|bar| spans!["  ", bar]),
        );
    }
    let progress = standing.progress();
    if progress.len() > 1 {
        lines.push(spans!["  ", paint(ink::STRONG, Standing::PROGRESS), ":"]);
        lines.extend(progress.iter().map(|(days, lost)| format!("    {days:24}  {lost}").into()));
    }
    lines.push(Line::default());
    lines
}
