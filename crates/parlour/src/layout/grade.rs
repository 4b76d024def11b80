//! Grades as lines: one student's report, and a class's sheet.

use super::PROSE_WIDTH;
use crate::art::{Line, hanging, ink, paint, paragraph, spans};
use parlour_grade::grade::wording::tone;
use parlour_grade::grade::{Grade, GradedCheck};
use parlour_grade::profile::Points;
use parlour_grade::referee::Outcome;
use parlour_play::words::counted;
use std::path::Path;

/// The columns of a check's result and name, and of the indent of what shows it.
const RESULT_WIDTH: usize = 9;
const NAME_WIDTH: usize = 14;
const WIDEST_STUDENT: usize = 40;

/// The whole report on one student.
pub fn report(grade: &Grade) -> Vec<Line> {
    let title = spans![paint(ink::STRONG, &grade.student), format!(": {} points", grade.score())];
    let mut lines = vec![title, Line::default()];
    lines.extend(grade.checks.iter().flat_map(check));
    let has_typing =
        grade.checks.iter().flat_map(|it| &it.finding.dialog).any(|it| it.typed.is_some());
    let notes = has_typing
        .then(|| "What Parlour typed is in [brackets].".into())
        .into_iter()
        .chain(grade.caveat());
    for note in notes {
        lines.extend((lines.last() != Some(&Line::default())).then(Line::default));
        lines.extend(paragraph(&note, PROSE_WIDTH));
    }
    lines.pop_if(|line| *line == Line::default());
    lines
}

fn check(graded: &GradedCheck) -> Vec<Line> {
    let finding = &graded.finding;
    let result =
        paint(ink::of_tone(tone(finding.outcome)), finding.outcome.name()).padded(RESULT_WIDTH);
    let no_points = if graded.worth == Points::NONE { " (No points.)" } else { "" };
    let why = hanging(
        graded.check.name,
        NAME_WIDTH,
        &format!("{}{no_points}", finding.why),
        PROSE_WIDTH - RESULT_WIDTH,
    );
    let margin = || Line::default().padded(RESULT_WIDTH);
    let mut lines = Vec::from_iter(
        [result]
            .into_iter()
            .chain(std::iter::repeat_with(margin))
            .zip(why)
            .map(|(left, line)| spans![left, line]),
    );
    for line in &finding.dialog {
        let typed = line.typed.iter().map(|typed| paint(ink::ACCENT, format!("[{typed}]")));
        lines.push(spans![
            margin(),
            paint(ink::FAINT, "| "),
            line.printed.replace('\t', "    "),
            Line::from_iter(typed)
        ]);
    }
    let hint =
        graded.hint.iter().flat_map(|hint| hanging("Hint:", 6, hint, PROSE_WIDTH - RESULT_WIDTH));
    lines.extend(hint.map(|line| spans![margin(), line]));
    lines.extend(
        (finding.outcome == Outcome::Fail || !finding.dialog.is_empty()).then(Line::default),
    );
    lines
}

/// One line for each student.
pub fn sheet(grades: &[Grade]) -> Vec<Line> {
    let widest = |text: fn(&Grade) -> String| {
        grades.iter().map(|it| Line::from(text(it)).width()).max().unwrap_or(0)
    };
    let (names, scores) =
        (widest(|it| it.student.clone()).min(WIDEST_STUDENT), widest(Grade::score));
    let line = |grade: &Grade| {
        let (student, score) = (Line::from(grade.student.as_str()), Line::from(grade.score()));
        spans![student.padded(names), "  ", score.right_aligned(scores), "  ", grade.summary()]
    };
    grades.iter().map(line).collect()
}

/// A call for a person, if any of the `grades` need one, with where the `reports` are.
pub fn reminder(grades: &[Grade], reports: Option<&Path>) -> Option<String> {
    let undecided = grades.iter().filter(|grade| grade.needs_a_person()).count();
    let place = reports.map_or("--reports DIR would say".into(), |it| {
        format!("The reports in {} say", it.display())
    });
    let submissions = counted(undecided, "submission");
    (undecided > 0).then(|| format!("Look at {submissions}: unknown checks have earned no points yet. {place} what Parlour saw."))
}
