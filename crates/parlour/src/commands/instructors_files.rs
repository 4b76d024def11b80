//! Recognising an instructor's files by what they hold, when they lie among students' work.

use crate::printer::warn;
use crate::store::file_kind::{self, CHECK_SHEET, GRADE_SHEET, has_columns, is_marks};
use crate::store::text;
use parlour_check::files::is_metadata;
use parlour_grade::exercises;
use std::path::Path;

/// Columns that mark the gradebooks of Canvas, and Moodle's grading worksheet and export.
const GRADEBOOK_COLUMNS: [&[&str]; 3] = [
    &["id", "section", "sis login id"],
    &["identifier", "grade", "maximum grade"],
    &["first name", "id number", "email address"],
];

/// Whether `path`, which lies directly in a class's folder, is the instructor's. If so the user is
/// told, so that a student who has handed in only such a file is not lost in silence.
pub fn leave_out(path: &Path) -> bool {
    let Some(what) = describe(path) else { return false };
    warn(&format!("parlour: left out {}, which is {what}", path.display()));
    true
}

/// What the file or folder in `path` is, if it is an instructor's.
pub fn describe(path: &Path) -> Option<&'static str> {
    if !path.is_dir() {
        return describe_file(path);
    }
    let entries = path.read_dir().ok()?.flatten();
    let mut visible =
        entries.filter(|entry| !is_metadata(&entry.file_name().to_string_lossy())).peekable();
    let has_grades = visible.peek().is_some() || path.join(".grades").is_dir();
    (has_grades && visible.all(|entry| describe_file(&entry.path()).is_some()))
        .then_some("a folder of reports or sheets")
}

fn describe_file(path: &Path) -> Option<&'static str> {
    let start = file_kind::start_of(path)?;
    if start.starts_with("Report from parlour ") {
        Some("a report")
    } else if start.starts_with("Test run from parlour ") {
        Some("a saved test run")
    } else if is_marks(&start) {
        Some("a file of marks")
    } else if [GRADE_SHEET, CHECK_SHEET].iter().any(|kind| (kind.begins_so)(&start)) {
        Some("a sheet")
    } else if GRADEBOOK_COLUMNS.iter().any(|columns| has_columns(&start, columns)) {
        Some("a gradebook")
    } else if start.starts_with("# A profile for: parlour grade ") || reads_as_a_profile(path) {
        Some("a profile")
    } else {
        None
    }
}

/// Whether `path` is a TOML file that sets something, and that some exercise takes as its profile.
fn reads_as_a_profile(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
        && text::read(path, 1).is_ok_and(|text| {
            text.lines().any(|line| line.contains('=') && !line.trim_start().starts_with('#'))
                && exercises::ALL.iter().any(|exercise| exercise.read_profile(&text).is_ok())
        })
}
