//! Reading a user's file piece by piece, so that its size does not matter.

use js_sys::Uint8Array;
use parlour_check::files::{Entry, StoredFile, entries_of_an_archive};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use web_sys::{File, FileReaderSync};

/// Each piece is a round trip to the browser, so they are large.
const PIECE: usize = 1 << 20;
/// An archive is read here and there, so its pieces are smaller.
const PIECE_OF_AN_ARCHIVE: usize = 1 << 16;

/// The bytes of a file, with no buffer.
pub struct FileBytes {
    file: File,
    /// The bytes that have been read, as the browser counts them.
    position: f64,
}

/// The bytes of `file`.
pub fn bytes(file: &File) -> impl Read + use<> {
    BufReader::with_capacity(PIECE, FileBytes::of(file))
}

/// What the archive `file` holds.
pub fn archive_entries(file: &File) -> io::Result<Vec<Entry>> {
    let source = BufReader::with_capacity(PIECE_OF_AN_ARCHIVE, FileBytes::of(file));
    entries_of_an_archive(&file.name(), source)
}

impl FileBytes {
    /// Begins at the start of `file`.
    pub fn of(file: &File) -> Self {
        Self { file: file.clone(), position: 0.0 }
    }
}

impl StoredFile for FileBytes {
    fn read(&self, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; most.min(self.file.size() as u64) as usize];
        Self::of(&self.file).read_exact(&mut bytes)?;
        Ok(bytes)
    }
}

impl Seek for FileBytes {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        let position = match place {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => (self.file.size() as u64).checked_add_signed(offset),
            SeekFrom::Current(offset) => (self.position as u64).checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)? as f64;
        Ok(self.position as u64)
    }
}

impl Read for FileBytes {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let piece =
            self.file.slice_with_f64_and_f64(self.position, self.position + buffer.len() as f64);
        let bytes = piece.and_then(|piece| FileReaderSync::new()?.read_as_array_buffer(&piece));
        let why = "the browser cannot read it; it may be a folder, or have changed since";
        let bytes = Uint8Array::new(&bytes.map_err(|_| io::Error::other(why))?.into());
        let length = bytes.length() as usize;
        bytes.copy_to(&mut buffer[..length]);
        self.position += length as f64;
        Ok(length)
    }
}
