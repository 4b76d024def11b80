//! What is to be checked, in groups that may each be one student's.

use super::files::{self, Input, Source};
use crate::args::CheckArgs;
use crate::art::Line;
use crate::commands::{download, instructors_files};
use anyhow::{Context, Result, ensure};
use parlour_check::files::is_metadata;
use parlour_grade::class::download::{Download, Submission};
use parlour_grade::disk::entries_of_a_folder;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The room that is left for a file's name after a student's, which is known before the file's is.
const USUAL_FILE_NAME: &str = "/output.txt";

/// Files whose tables are diagnosed together.
pub enum Student {
    Files(Vec<Input>),
    /// A student in a download, whose files are unpacked only when their turn comes.
    InDownload(Submission),
}

impl Student {
    /// The width that its names need.
    pub fn name_width(&self) -> usize {
        let width = |name: &str| Line::from(name).width();
        match self {
            Self::Files(inputs) => inputs.iter().map(|input| width(&input.name)).max().unwrap_or(0),
            Self::InDownload(submission) => width(&submission.student) + USUAL_FILE_NAME.len(),
        }
    }

    /// Its files. A student who has none still gets a line, which says why.
    pub fn into_inputs(self) -> Vec<Input> {
        let submission = match self {
            Self::Files(inputs) => return inputs,
            Self::InDownload(submission) => submission,
        };
        let input = |file: Option<&str>, source| {
            let student = submission.student.replace(['/', '\\'], "_");
            let own_name = file.and_then(|file| Path::new(file).file_name());
            Input {
                name: [&submission.student[..]]
                    .into_iter()
                    .chain(file)
                    .collect::<Vec<_>>()
                    .join("/"),
                short_path: Path::new(&student).join(own_name.unwrap_or("nothing".as_ref())),
                source,
            }
        };
        let work = match submission.work() {
            Ok(work) => work,
            Err(error) => {
                return vec![input(
                    None,
                    Source::Nothing(format!("it cannot be unpacked: {error}")),
                )];
            }
        };
        let files = work.files.into_iter();
        let mut inputs: Vec<Input> =
            files.map(|file| input(Some(&file.path), Source::Bytes(file.bytes))).collect();
        for path in &work.unreadable {
            inputs.push(input(Some(path), Source::Nothing("it cannot be read".into())));
        }
        if inputs.is_empty() {
            inputs.push(input(None, Source::Nothing("the submission holds no files".into())));
        }
        inputs
    }
}

/// All that the command line names, apart from each file that `is_a_sheet`.
pub fn list(args: &CheckArgs, is_a_sheet: impl Fn(&Path) -> bool) -> Result<Vec<Student>> {
    let reports = args.reports.as_deref();
    let mut students = Vec::new();
    let mut file_count = 0;
    for path in &args.paths {
        // A pattern such as `class/*` names an earlier sheet too.
        if args.paths.len() > 1 && path.is_file() && instructors_files::leave_out(path) {
            continue;
        }
        ensure!(
            !files::is_same_folder(path, reports),
            "--reports {} is also an input",
            path.display()
        );
        let instructors = instructors_entries(path, reports);
        let class = read_download(args, path, &instructors);
        if let Some(class) = class.with_context(|| format!("cannot read {}", path.display()))? {
            download::announce(path, &class);
            students.extend(class.submissions.into_iter().map(Student::InDownload));
            continue;
        }
        let mut inputs = files::list(path, reports, &instructors, file_count)?;
        inputs.retain(|input| !matches!(&input.source, Source::File(path) if is_a_sheet(path)));
        file_count += inputs.len();
        students.extend(files::by_student(inputs).into_iter().map(Student::Files));
    }
    Ok(students)
}

/// The instructor's files and folders directly in `folder`, of each of which the user is told.
fn instructors_entries(folder: &Path, reports: Option<&Path>) -> HashSet<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !is_metadata(&entry.file_name().to_string_lossy()));
    let paths = visible.map(|entry| entry.path());
    paths
        .filter(|path| !files::is_same_folder(path, reports) && instructors_files::leave_out(path))
        .collect()
}

/// The download in `path`, if that is an archive or a service's folder. The files of any other folder
/// are checked where they lie, under their paths.
fn read_download(
    args: &CheckArgs,
    path: &Path,
    instructors: &HashSet<PathBuf>,
) -> std::io::Result<Option<Download>> {
    let form = args.download.from;
    if download::is_an_archive_file(path) {
        return download::read(path, form, |_| false).map(Some);
    }
    let is_left_out = |entry: &Path| {
        files::is_same_folder(entry, args.reports.as_deref()) || instructors.contains(entry)
    };
    // If it is no folder that can be listed, its line will say so.
    let Ok(entries) = entries_of_a_folder(path, is_left_out) else { return Ok(None) };
    Download::from_a_service(entries, form)
}
