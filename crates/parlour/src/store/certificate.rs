//! Reads and writes certificates on disk. They are written with gzip, and read with or without it.

use super::atomic;
use anyhow::{Context, Result};
use flate2::Compression;
use flate2::bufread::MultiGzDecoder;
use flate2::write::GzEncoder;
use parlour_proof::Certificate;
use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::Path;

/// The first byte of every gzip file, and of no certificate's text.
const GZIP: u8 = 0x1f;

/// Reads the certificate in `path`.
pub fn read(path: &Path) -> Result<Certificate> {
    let read = || read_from(BufReader::new(File::open(path)?));
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Reads the certificate in `source`.
pub fn read_from(mut source: impl BufRead) -> Result<Certificate> {
    if source.fill_buf()?.first() == Some(&GZIP) {
        return Ok(Certificate::read(BufReader::new(MultiGzDecoder::new(source)))?);
    }
    Ok(Certificate::read(source)?)
}

/// Writes `certificate` to `path`, whole or not at all.
pub fn write(path: &Path, certificate: &Certificate) -> Result<()> {
    let written = atomic::replace(path, |out| {
        let mut text = BufWriter::new(GzEncoder::new(out, Compression::default()));
        certificate.write(&mut text)?;
        text.flush()?;
        text.get_mut().try_finish()
    });
    written.with_context(|| format!("cannot write {}", path.display()))
}
