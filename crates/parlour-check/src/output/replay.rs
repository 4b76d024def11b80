//! Lets an output be read a second time, even if it comes from a pipe.

use super::stream::OutputListener;
use std::io::{self, Read};

/// An output is no longer kept once this much of it has been read. The reader gives up on a table
/// under other rules well before that.
const MOST_BYTES_KEPT: usize = 16_000_000;

/// Reads a source, and keeps what it has read.
pub(super) struct Recorder<R> {
    source: R,
    kept: Option<Vec<u8>>,
}

impl<R: Read> Recorder<R> {
    pub fn new(source: R) -> Self {
        Self { source, kept: Some(Vec::new()) }
    }

    /// All that has been read and the rest of the source, unless that was too much to keep.
    pub fn into_parts(self) -> Option<(Vec<u8>, R)> {
        Some((self.kept?, self.source))
    }
}

impl<R: Read> Read for Recorder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        self.kept.take_if(|kept| kept.len() + length > MOST_BYTES_KEPT);
        if let Some(kept) = &mut self.kept {
            kept.extend_from_slice(&buffer[..length]);
        }
        Ok(length)
    }
}

/// Tells a listener of each line once, however often the output is read.
pub(super) struct EachLineOnce<'a, L> {
    listener: &'a mut L,
    lines_read: usize,
    lines_told: usize,
}

impl<'a, L> EachLineOnce<'a, L> {
    pub fn new(listener: &'a mut L) -> Self {
        Self { listener, lines_read: 0, lines_told: 0 }
    }

    /// The same listener, for a reading that starts again at the first line.
    pub fn rewound(self) -> Self {
        Self { lines_read: 0, ..self }
    }
}

impl<L: OutputListener> OutputListener for EachLineOnce<'_, L> {
    fn line(&mut self, text: &str, is_row: bool) {
        self.lines_read += 1;
        if self.lines_read > self.lines_told {
            self.lines_told = self.lines_read;
            self.listener.line(text, is_row);
        }
    }

    fn pause(&mut self, line_so_far: &str, in_a_table: bool) {
        self.listener.pause(line_so_far, in_a_table);
    }
}
