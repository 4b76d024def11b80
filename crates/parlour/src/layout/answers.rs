//! The answer key.

use crate::art::{Line, ink, paint, paragraph, spans};
use crate::printer::PROSE_WIDTH;
use parlour_play::study::{Answers, TallyRow, heading};

/// The tallies, then the reasoning.
pub fn lines(answers: &Answers) -> Vec<Line> {
    let mut lines = vec![paint(ink::ACCENT, answers.title()), Line::default()];
    lines.extend(tallies(&answers.tallies()));
    lines.extend([Line::default(), answers.verdict().into()]);
    for argument in answers.arguments() {
        lines.extend([Line::default(), paint(ink::ACCENT, argument.title)]);
        lines.extend(paragraph(&argument.idea, PROSE_WIDTH));
        lines
            .extend(argument.steps.iter().map(|(depth, step)| ("  ".repeat(*depth) + step).into()));
    }
    lines
}

/// Expected tallies beside observed ones.
pub fn tallies(rows: &[TallyRow]) -> Vec<Line> {
    let line = |row @ &TallyRow { column, count, expected, observed }: &TallyRow| {
        let cells = format!("{:20} {count:6} {expected:10} {observed:13}  ", heading(column));
        spans![cells, row.agreement()]
    };
    let [column, count, expected, observed, agree] = TallyRow::HEADINGS;
    let top = paint(
        ink::STRONG,
        format!("{column:20} {count:>6} {expected:>10} {observed:>13}  {agree}"),
    );
    std::iter::once(top).chain(rows.iter().map(line)).collect()
}
