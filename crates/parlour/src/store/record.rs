//! Reading and adding to the file that holds the player's record.

use super::lock::Lock;
use super::{atomic, text};
use crate::system;
use anyhow::Result;
use parlour_play::record::{LARGEST_MEGABYTES, Record, Stats};
use parlour_solver::Kernel;
use std::path::Path;

/// The text of the record in `path`, which is empty if there is none yet.
pub fn text(path: Option<&Path>) -> Result<String> {
    let path = path.filter(|path| path.exists());
    path.map_or(Ok(String::new()), |path| text::read(path, LARGEST_MEGABYTES))
}

/// The record in `path` added up, and a warning if some of its lines cannot be read.
pub fn read(path: Option<&Path>, kernel: Kernel) -> Result<(Stats, Option<String>)> {
    Ok(add_up(&Record::read(&text(path)?), path, kernel))
}

/// As [`read`], for the `record` that has been read from `path` already.
pub fn add_up(record: &Record, path: Option<&Path>, kernel: Kernel) -> (Stats, Option<String>) {
    let stats = Stats::new(record, system::now().day, kernel);
    let warning = path.zip(stats.warning.as_ref());
    let warning = warning.map(|(path, warning)| format!("{}: {warning}", path.display()));
    (stats, warning)
}

/// Adds the games of `lines` to the record in `path`. The file is replaced whole, in UTF-8.
pub fn add(path: &Path, lines: &str) -> Result<()> {
    let _lock = Lock::wait_for(path);
    let earlier = text(Some(path))?;
    let mut record = Record::read(&earlier);
    if record.add_lines(lines) {
        atomic::replace(path, |out| write!(out, "{record}"))?;
    }
    Ok(())
}
