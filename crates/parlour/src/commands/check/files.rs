//! The files to check, and the folder that their reports go into.

use crate::art::{Line, Look};
use crate::printer::Printer;
use anyhow::{Context, Result, ensure};
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Component, Path, PathBuf};
use walkdir::WalkDir;

const MOST_FILES: usize = 100_000;
/// The first line of a report. A file that starts with it may be replaced by a newer report.
const REPORT_MARK: &str = "Report from parlour check";

/// Something to check.
pub struct Input {
    /// Its path, or `None` for standard input.
    pub path: Option<PathBuf>,
    /// Its path within the folder that was named, for naming its report.
    short_path: PathBuf,
}

impl Input {
    /// What to call it.
    pub fn name(&self) -> String {
        self.path.as_ref().map_or("-".into(), |path| path.display().to_string())
    }
}

/// The files named, and those in the folders named, by name. Hidden files and the folder of
/// `reports` are left out.
pub fn list(paths: &[PathBuf], reports: Option<&Path>) -> Result<Vec<Input>> {
    let is_reports =
        |path: &Path| reports.is_some_and(|it| same_file::is_same_file(it, path).unwrap_or(false));
    let mut inputs = Vec::new();
    for path in paths {
        if path.as_os_str() == "-" {
            inputs.push(Input { path: None, short_path: "stdin".into() });
        } else if !path.is_dir() {
            inputs.push(Input { path: Some(path.clone()), short_path: path.clone() });
        } else {
            ensure!(!is_reports(path), "--reports {} is also an input", path.display());
            let before = inputs.len();
            let walk =
                WalkDir::new(path).min_depth(1).sort_by_file_name().into_iter().filter_entry(
                    |entry| {
                        let name = entry.file_name().to_string_lossy();
                        let is_litter = name.starts_with('.')
                            || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&&*name);
                        !(is_litter || entry.file_type().is_dir() && is_reports(entry.path()))
                    },
                );
            for entry in walk {
                // What cannot be listed is kept, to be reported like any unreadable file.
                let file = match entry {
                    Ok(entry) if entry.path().exists() && !entry.path().is_file() => continue,
                    Ok(entry) => entry.into_path(),
                    Err(error) => error.path().unwrap_or(path).into(),
                };
                let short_path = file.strip_prefix(path).unwrap_or(&file).into();
                inputs.push(Input { path: Some(file), short_path });
                ensure!(inputs.len() <= MOST_FILES, "the limit is {MOST_FILES} files");
            }
            ensure!(inputs.len() > before || paths.len() > 1, "{} holds no files", path.display());
        }
    }
    ensure!(!inputs.is_empty(), "the folders hold no files");
    Ok(inputs)
}

/// The folder given with `--reports`.
pub struct ReportFolder<'a> {
    path: &'a Path,
    /// The names given out in this run, in lower case, as some file systems ignore case.
    taken: HashSet<String>,
}

impl<'a> ReportFolder<'a> {
    /// Makes the folder if it is not there.
    pub fn create(path: &'a Path) -> Result<Self> {
        fs::create_dir_all(path).with_context(|| format!("--reports {}", path.display()))?;
        Ok(Self { path, taken: HashSet::new() })
    }

    /// Writes the report on `input`. It replaces nothing but an earlier run's report.
    pub fn write(&mut self, input: &Input, report: impl FnOnce(Look) -> Vec<Line>) -> Result<()> {
        let bare = input.short_path.with_extension("");
        let parts = bare.components().filter(|part| matches!(part, Component::Normal(_)));
        let mut parts: Vec<_> = parts.map(|part| part.as_os_str().to_string_lossy()).collect();
        let stem = parts.split_off(parts.len().saturating_sub(2)).join("-");
        let mut name = format!("{stem}.report.txt");
        for copy in 2.. {
            if self.taken.insert(name.to_lowercase()) && is_replaceable(&self.path.join(&name)) {
                break;
            }
            name = format!("{stem}-{copy}.report.txt");
        }
        let path = self.path.join(name);
        let written = File::create(&path).and_then(|file| {
            let mut out = Printer::new(file, Look::PLAIN);
            out.say(REPORT_MARK)?;
            out.say_all(report(Look::PLAIN))?;
            out.flush()
        });
        written.with_context(|| format!("cannot write {}", path.display()))
    }
}

fn is_replaceable(path: &Path) -> bool {
    let mut start = [0; REPORT_MARK.len()];
    let was_read =
        path.is_file() && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    path.symlink_metadata().is_err() || (was_read && start == REPORT_MARK.as_bytes())
}
