//! The full report of a check.

use super::answers;
use crate::art::{Line, Look, hanging, ink, paint, pairing, paragraph, spans};
use crate::printer::PROSE_WIDTH;
use parlour_check::output::wording::{Body, FullReport, Section};

/// Each table's verdict, facts and sections.
pub fn lines(report: FullReport, look: Look) -> Vec<Line> {
    let mut lines = Vec::from_iter(report.error.map(Line::from));
    for table in report.tables {
        lines.extend((!lines.is_empty()).then(Line::default));
        lines.extend([table.verdict.into(), paint(ink::FAINT, table.place), Line::default()]);
        lines.extend(
            table.facts.iter().flat_map(|(label, fact)| hanging(label, 12, fact, PROSE_WIDTH)),
        );
        lines.extend(table.sections.into_iter().flat_map(|it| section(it, look)));
    }
    lines.extend(report.closing.into_iter().flat_map(|it| section(it, look)));
    lines
}

fn section(Section { title, prose, body }: Section, look: Look) -> Vec<Line> {
    let mut lines = vec![Line::default(), paint(ink::ACCENT, title)];
    if !prose.is_empty() {
        lines.extend(paragraph(&prose, PROSE_WIDTH));
    }
    match body {
        Body::Points(points) => {
            lines.extend(points.iter().flat_map(|point| hanging("  -", 4, point, PROSE_WIDTH)))
        }
        Body::Tallies(rows) => lines.extend(answers::tallies(&rows)),
        Body::WrongRow(rows, working) => {
            lines.extend(rows.map(|(label, cells)| spans![format!("  {label:14}"), cells]));
            lines.push(Line::default());
            lines.extend(pairing::explain(&working, look));
        }
        Body::Mistakes(mistakes) => {
            for mistake in mistakes {
                lines.push(spans!["  ", paint(ink::STRONG, mistake.name)]);
                lines.extend(hanging("", 4, &mistake.account, PROSE_WIDTH));
                lines.extend(hanging("    Hint:", 10, &mistake.hint, PROSE_WIDTH));
            }
        }
    }
    lines
}
