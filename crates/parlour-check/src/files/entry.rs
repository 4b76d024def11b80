//! Files and folders, wherever they are kept: on a disk, in an archive or in memory.

use std::io::{self, Read};
use std::sync::Arc;

/// Something that lies directly in a folder.
#[derive(Clone)]
pub struct Entry {
    /// Its own name, with no slash.
    pub name: String,
    /// What it is.
    pub content: Content,
}

/// What an entry is. Nothing of it is read until it is asked for.
#[derive(Clone)]
pub enum Content {
    /// A file.
    File(Arc<dyn StoredFile>),
    /// A folder.
    Folder(Arc<dyn Folder>),
    /// A link or a device, which is never read.
    Other,
}

/// A file that can be read any number of times.
pub trait StoredFile: Send + Sync {
    /// Its first bytes, up to `most`. After an error of the kind `NotFound` or `PermissionDenied`,
    /// the rest of a submission is still read.
    fn read(&self, most: u64) -> io::Result<Vec<u8>>;

    /// Whether it may be run.
    fn is_executable(&self) -> bool {
        false
    }
}

/// A folder that can be listed any number of times.
pub trait Folder: Send + Sync {
    /// What lies directly in it, in any order.
    fn entries(&self) -> io::Result<Vec<Entry>>;
}

impl Entry {
    /// Whether it is a folder.
    pub fn is_a_folder(&self) -> bool {
        matches!(self.content, Content::Folder(_))
    }
}

impl Content {
    /// The start of a file as text, up to `most` bytes. It is empty if there is none to be read.
    pub fn first_text(&self, most: u64) -> String {
        let Self::File(file) = self else { return String::new() };
        String::from_utf8_lossy(&file.read(most).unwrap_or_default()).into()
    }
}

impl StoredFile for Vec<u8> {
    fn read(&self, most: u64) -> io::Result<Vec<u8>> {
        first_bytes(self.as_slice(), most)
    }
}

impl Folder for Vec<Entry> {
    fn entries(&self) -> io::Result<Vec<Entry>> {
        Ok(self.clone())
    }
}

/// The bytes of `source`, up to `most`. A size that an archive states is not believed.
pub(super) fn first_bytes(source: impl Read, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
