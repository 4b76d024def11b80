//! The text of a class's sheet of grades.

use crate::art::{Line, spans};
use parlour_grade::grade::Grade;
use parlour_play::words::counted;
use std::path::Path;

/// A longer name than this pushes its own line along, rather than widening the whole column.
const WIDEST_NAME: usize = 40;

/// One line for each student.
pub fn sheet(grades: &[Grade]) -> Vec<Line> {
    let name = |grade: &Grade| Line::from(grade.student.as_str());
    let name_width = grades.iter().map(|grade| name(grade).width()).max().unwrap_or(0);
    let score_width = grades.iter().map(|grade| grade.score().len()).max().unwrap_or(0);
    let line = |grade: &Grade| {
        let score = format!("  {:>score_width$}  ", grade.score());
        spans![name(grade).padded(name_width.min(WIDEST_NAME)), score, grade.summary()]
    };
    grades.iter().map(line).collect()
}

/// Asks for a person to look at the `grades` that need one, if any do, and says where the `reports`
/// are.
pub fn reminder(grades: &[Grade], reports: Option<&Path>) -> Option<String> {
    let undecided = grades.iter().filter(|grade| grade.needs_a_person()).count();
    if undecided == 0 {
        return None;
    }
    let reports_say = match reports {
        Some(folder) => format!("The reports in {} say", folder.display()),
        None => "--reports DIR would say".into(),
    };
    Some(format!(
        "Look at {}: unknown checks have earned no points yet. {reports_say} what Parlour saw.",
        counted(undecided, "submission")
    ))
}
