//! The folder that each file's full report goes into.

use super::files::Input;
use crate::art::{Line, Look};
use crate::printer::Printer;
use anyhow::{Context, Result};
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Component, Path};

/// The first line of a report. A file that starts with it may be replaced by a newer report.
const REPORT_MARK: &str = "Report from parlour check";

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
