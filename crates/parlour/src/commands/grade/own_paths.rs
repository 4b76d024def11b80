//! The files that the command line names: which may be written, and which are no student's.

use crate::args::{GradeArgs, GradeFormat};
use crate::commands::instructors_files;
use crate::commands::reports::{REPORT_ENDING, TEST_RUN_ENDING};
use crate::store::draft::folder_of;
use crate::store::{file_kind, keep_beside, own_files};
use anyhow::{Result, ensure};
use parlour_check::files::is_metadata;
use same_file::is_same_file;
use std::path::{Path, PathBuf};

/// Refuses now what could not be written later, or would be written over someone's work.
pub fn check(args: &GradeArgs) -> Result<()> {
    ensure!(
        args.class.is_none() || args.format != Some(GradeFormat::Gradescope),
        "--format gradescope is for one submission, not a --class"
    );
    let Some(path) = &args.out else { return Ok(()) };
    for (flag, input) in [("--marks", &args.marks), ("--gradebook", &args.gradebook)] {
        ensure!(
            input.as_ref().is_none_or(|input| !is_the_same_place(input, path)),
            "--out {} is the same file as {flag}; name another",
            path.display()
        );
    }
    // What an earlier import looks like is known only once the export has been read.
    if args.gradebook.is_some() {
        return Ok(());
    }
    own_files::check_output("--out", path, file_kind::GRADE_SHEET)
}

/// Whether two paths lead to one file, which need not exist yet.
fn is_the_same_place(one: &Path, other: &Path) -> bool {
    is_same_file(one, other).unwrap_or_else(|_| {
        one.file_name() == other.file_name()
            && is_same_file(folder_of(one), folder_of(other)).unwrap_or(false)
    })
}

/// The instructor's files and folders that the command line names, whether they exist yet or not. No
/// student is graded on one, and no program may read one.
pub struct OwnPaths {
    /// The files, and the copies that were kept of them.
    files: Vec<PathBuf>,
    /// The folders that Parlour writes into, each with the ending of its files.
    folders: Vec<(PathBuf, &'static str)>,
}

impl OwnPaths {
    pub fn new(args: &GradeArgs) -> Self {
        let named = [&args.out, &args.profile, &args.marks, &args.gradebook].into_iter().flatten();
        let files =
            named.flat_map(|file| keep_beside::copies_of(file).into_iter().chain([file.clone()]));
        let folders = [(&args.reports, REPORT_ENDING), (&args.dialogs, TEST_RUN_ENDING)]
            .into_iter()
            .filter_map(|(folder, ending)| Some((folder.clone()?, ending)));
        Self { files: files.collect(), folders: folders.collect() }
    }

    /// Whether `path`, in a class's folder, is the instructor's and no student's. The user is told of
    /// one that the command line does not name.
    pub fn is_the_instructors(&self, path: &Path) -> bool {
        self.is_named(path) || instructors_files::leave_out(path)
    }

    /// Whether `path` must be kept from the program of `--run`.
    pub fn is_private(&self, path: &Path) -> bool {
        self.is_named(path) || instructors_files::describe(path).is_some()
    }

    /// Whether the command line names `path` as a file or folder of the instructor's.
    pub fn is_named(&self, path: &Path) -> bool {
        let is_this_path = |other: &Path| is_same_file(other, path).unwrap_or(false);
        // A student's folder that is named by mistake is still graded.
        let holds_only = |ending: &str| {
            path.read_dir().into_iter().flatten().flatten().all(|file| {
                let name = file.file_name().to_string_lossy().into_owned();
                name.ends_with(ending) || is_metadata(&name)
            })
        };
        self.files.iter().any(|file| is_this_path(file))
            || self
                .folders
                .iter()
                .any(|(folder, ending)| is_this_path(folder) && holds_only(ending))
    }
}
