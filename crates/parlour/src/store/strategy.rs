//! Reads and writes strategy files on disk.

use super::atomic;
use anyhow::{Context, Result};
use parlour_play::strategy;
use parlour_solver::StrategyFile;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

/// Reads the strategy in `path`.
pub fn read(path: &Path) -> Result<StrategyFile> {
    let file = File::open(path).and_then(|file| strategy::read(BufReader::new(file)));
    file.with_context(|| format!("cannot read {}", path.display()))
}

/// Writes `file` to `path`, whole or not at all; compressed if the name ends in `.gz`.
pub fn write(path: &Path, file: &StrategyFile) -> Result<()> {
    let is_compressed = path.extension() == Some("gz".as_ref());
    let written = atomic::replace(path, |out| {
        if is_compressed {
            strategy::write_compressed(file, out)
        } else {
            strategy::write(file, out)
        }
    });
    written.with_context(|| format!("cannot write {}", path.display()))
}
