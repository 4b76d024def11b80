//! The file that `--out` writes a sheet to.

use super::atomic;
use anyhow::{Context, Result};
use parlour_play::text::BOM;
use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// Whether the name in `path` ends with `extension`, in either letter case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

/// Whether the file begins with one of the `starts`, as an earlier sheet does.
pub fn begins_with(path: &Path, starts: &[&str]) -> bool {
    let mut start = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(100).read_to_end(&mut start));
    starts.iter().any(|it| String::from_utf8_lossy(&start).trim_start_matches(BOM).starts_with(it))
}

/// Puts a whole sheet in place.
pub fn write(path: &Path, is_csv: bool, lines: &[impl Display]) -> Result<()> {
    let written = atomic::replace(path, |out| {
        write!(out, "{}", if is_csv { BOM } else { "" })?;
        lines.iter().try_for_each(|line| writeln!(out, "{line}"))
    });
    written.with_context(|| format!("cannot write {}", path.display()))
}
