//! Reads and writes the bytes of a strategy file, plain or compressed.

use crate::text;
use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use parlour_solver::StrategyFile;
use std::io::{self, BufRead, BufWriter, Write};

/// The limit on the uncompressed file. It leaves room for the largest game that can be solved.
const LARGEST_MEGABYTES: usize = 600;

/// Reads a strategy, which may be compressed.
pub fn read(mut source: impl BufRead) -> io::Result<StrategyFile> {
    let start = source.fill_buf()?;
    let text = if infer::archive::is_gz(start) {
        text::read_all(GzDecoder::new(source), LARGEST_MEGABYTES)?
    } else if start.len() < 100 || start.contains(&b'{') {
        text::read_all(source, LARGEST_MEGABYTES)?
    } else {
        // The limit is high, so a file that does not begin like JSON is refused without reading it.
        return Err(io::Error::other("it is no strategy file"));
    };
    text.parse().map_err(io::Error::other)
}

/// Writes a strategy as one line of JSON.
pub fn write(strategy: &StrategyFile, out: impl Write) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    serde_json::to_writer(&mut out, strategy)?;
    writeln!(out)?;
    out.flush()
}

/// As [`write()`], compressed with gzip.
pub fn write_compressed(strategy: &StrategyFile, out: impl Write) -> io::Result<()> {
    let mut compressed = GzEncoder::new(out, Compression::default());
    write(strategy, &mut compressed)?;
    compressed.try_finish()
}
