//! Strategy files on disk, plain or compressed.

use super::atomic;
use crate::text;
use anyhow::{Context, Result};
use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use parlour_solver::StrategyFile;
use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::Path;

/// Room for the largest game that can be solved.
const LARGEST_MEGABYTES: usize = 600;
const GZIP_MARK: [u8; 2] = [0x1f, 0x8b];

/// Reads the strategy in `path`.
pub fn read(path: &Path) -> Result<StrategyFile> {
    let file =
        File::open(path).map_err(Into::into).and_then(|file| from_bytes(BufReader::new(file)));
    file.with_context(|| format!("cannot read {}", path.display()))
}

/// Reads a strategy, which may be compressed.
pub fn from_bytes(mut source: impl BufRead) -> Result<StrategyFile> {
    let start = source.fill_buf()?;
    let is_compressed = start.starts_with(&GZIP_MARK);
    // The limit is high, so what is plainly something else is not read up to it.
    anyhow::ensure!(
        is_compressed || start.len() < 100 || start.contains(&b'{'),
        "it is no strategy file"
    );
    let text = match is_compressed {
        true => text::read_all(GzDecoder::new(source), LARGEST_MEGABYTES)?,
        false => text::read_all(source, LARGEST_MEGABYTES)?,
    };
    Ok(StrategyFile::parse(&text)?)
}

/// Writes `strategy` to `path`, whole or not at all.
pub fn write(path: &Path, strategy: &StrategyFile) -> Result<()> {
    let write_json = |out: &mut dyn Write| {
        let mut out = BufWriter::new(out);
        serde_json::to_writer(&mut out, strategy)?;
        writeln!(out)?;
        out.flush()
    };
    let written = atomic::replace(path, |out| {
        if path.extension().is_none_or(|extension| extension != "gz") {
            return write_json(out);
        }
        let mut compressed = GzEncoder::new(out, Compression::best());
        write_json(&mut compressed)?;
        compressed.try_finish()
    });
    written.with_context(|| format!("cannot write {}", path.display()))
}
