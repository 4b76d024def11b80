//! Writing each student's full report into the folder that `--reports` names.

use crate::art::Look;
use crate::printer::Printer;
use anyhow::{Context, Result};
use parlour_play::blocks::Block;
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

/// The folder given with `--reports`.
pub struct ReportFolder<'a> {
    path: &'a Path,
    /// The first line of a report. A file that starts with it may be replaced by a newer report.
    first_line: String,
    /// The names given out in this run, in lower case, as some file systems ignore case.
    taken: HashSet<String>,
}

impl<'a> ReportFolder<'a> {
    /// Makes the folder for the reports of `command`, if it is not there.
    pub fn create(path: &'a Path, command: &str) -> Result<Self> {
        fs::create_dir_all(path).with_context(|| format!("--reports {}", path.display()))?;
        Ok(Self {
            path,
            first_line: format!("Report from parlour {command}"),
            taken: HashSet::new(),
        })
    }

    /// Writes a report under a name that begins with `stem`. It replaces nothing but an earlier
    /// run's report.
    pub fn write(&mut self, stem: &str, report: &[Block]) -> Result<()> {
        let mut name = format!("{stem}.report.txt");
        for copy in 2.. {
            if self.taken.insert(name.to_lowercase())
                && is_replaceable(&self.path.join(&name), &self.first_line)
            {
                break;
            }
            name = format!("{stem}-{copy}.report.txt");
        }
        let path = self.path.join(name);
        let written = File::create(&path).and_then(|file| {
            let mut out = Printer::new(file, Look::PLAIN);
            out.say(self.first_line.as_str())?;
            out.report(report)?;
            out.flush()
        });
        written.with_context(|| format!("cannot write {}", path.display()))
    }
}

/// Whether there is nothing at `path`, or only a report, which starts with `first_line`.
fn is_replaceable(path: &Path, first_line: &str) -> bool {
    let mut start = vec![0; first_line.len()];
    let was_read =
        path.is_file() && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    path.symlink_metadata().is_err() || (was_read && start == first_line.as_bytes())
}
