//! Reading and adding to the file that holds the player's record.

use super::text;
use crate::system;
use anyhow::Result;
use parlour_play::record::{LARGEST_MEGABYTES, Stats};
use parlour_solver::Kernel;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

/// The record in `path` added up, and a warning if some of its lines cannot be read.
pub fn read(path: Option<&Path>, kernel: Kernel) -> Result<(Stats, Option<String>)> {
    let Some(path) = path.filter(|path| path.exists()) else {
        return Ok(Default::default());
    };
    let stats = Stats::new(&text::read(path, LARGEST_MEGABYTES)?, system::today(), kernel);
    let warning = stats.warning().map(|warning| format!("{}: {warning}", path.display()));
    Ok((stats, warning))
}

/// Adds to the record in `path` the lines that `addition` gives for what it holds.
pub fn append<E: From<io::Error>>(
    path: &Path,
    addition: impl FnOnce(&[u8]) -> Result<String, E>,
) -> Result<(), E> {
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    // On a file system without locks this fails, but a single append is not interleaved anyway.
    let _ = file.lock();
    let mut earlier = Vec::new();
    let length = file.metadata()?.len();
    (&file).take(length).read_to_end(&mut earlier)?;
    let start = if earlier.last().is_some_and(|&last| last != b'\n') { "\n" } else { "" };
    let lines = format!("{start}{}", addition(&earlier)?);
    // A full disk must not leave half a line.
    Ok(file.write_all(lines.as_bytes()).inspect_err(|_| drop(file.set_len(length)))?)
}

/// Replaces `line` with `amended`, if it is still the last line of the record in `path`.
pub fn amend_last_line(path: &Path, line: &str, amended: &str) -> io::Result<()> {
    let mut file = File::options().read(true).write(true).open(path)?;
    let _ = file.lock();
    let line = format!("{line}\n");
    let start = file.seek(SeekFrom::End(-(line.len() as i64)))?;
    if io::read_to_string(&file)? != line {
        return Ok(());
    }
    let mut write = |line: &str| {
        file.seek(SeekFrom::Start(start))?;
        file.write_all(line.as_bytes()).and_then(|()| file.set_len(start + line.len() as u64))
    };
    // The amended line is longer, so on a full disk the old one is put back.
    write(&format!("{amended}\n")).or_else(|_| write(&line))
}
