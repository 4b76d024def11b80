//! Listing zips and tar archives.

use super::entry::{Content, Entry, StoredFile, first_bytes};
use super::listing::{Allowance, Listing, Refused};
use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder, MultiGzDecoder};
use std::io::{self, BufReader, ErrorKind, Read, Seek};
use std::sync::{Arc, Mutex, PoisonError};
use tar::EntryType;
use zip::ZipArchive;

const ENDINGS: [&str; 4] = [".zip", ".tar", ".tgz", ".tar.gz"];
const GZIP_START: [u8; 2] = [0x1f, 0x8b];
const EXECUTABLE_BITS: u32 = 0o111;
/// Compressing a smaller file would cost more time than its memory is worth.
const SMALLEST_COMPRESSED: u64 = 4096;

/// A file's `name` without its ending, if that is an archive's.
pub fn archive_stem(name: &str) -> Option<&str> {
    let lower_case = name.to_ascii_lowercase();
    let ending = ENDINGS.into_iter().find(|ending| lower_case.ends_with(ending))?;
    Some(&name[..name.len() - ending.len()])
}

/// Whether a file of this `name` is taken for a zip or a tar archive.
pub fn is_an_archive(name: &str) -> bool {
    archive_stem(name).is_some()
}

/// The entries of a class's archive, whose kind its `name` tells.
pub fn entries_of_an_archive(
    name: &str,
    source: impl Read + Seek + Send + 'static,
) -> io::Result<Vec<Entry>> {
    list_archive(name, source, &mut Allowance::of_a_class())
}

/// The entries of any archive, within an `allowance`.
pub fn list_archive(
    name: &str,
    mut source: impl Read + Seek + Send + 'static,
    allowance: &mut Allowance,
) -> io::Result<Vec<Entry>> {
    if name.to_lowercase().ends_with(".zip") {
        return list_zip(source, allowance);
    }
    // Browsers and students both put the wrong one of `.tar` and `.tar.gz` on a file.
    let is_compressed = first_bytes(&mut source, 2)? == GZIP_START;
    source.rewind()?;
    let stream: Box<dyn Read> = if is_compressed {
        Box::new(MultiGzDecoder::new(source))
    } else {
        Box::new(BufReader::new(source))
    };
    let most = allowance.bytes_to_read();
    let mut stream = stream.take(most);
    let entries = list_tar(&mut stream, allowance);
    allowance.spend(0, most - stream.limit())?;
    entries
}

struct InZip<R> {
    zip: Arc<Mutex<ZipArchive<R>>>,
    index: usize,
    is_executable: bool,
}

impl<R: Read + Seek + Send> StoredFile for InZip<R> {
    fn read(&self, most: u64) -> io::Result<Vec<u8>> {
        let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        first_bytes(zip.by_index(self.index)?, most)
    }

    fn is_executable(&self) -> bool {
        self.is_executable
    }
}

fn list_zip(
    source: impl Read + Seek + Send + 'static,
    allowance: &mut Allowance,
) -> io::Result<Vec<Entry>> {
    let zip = Arc::new(Mutex::new(ZipArchive::new(source)?));
    let locked = zip.lock().unwrap_or_else(PoisonError::into_inner);
    let mut listing = Listing::default();
    for (index, path) in locked.file_names().enumerate() {
        let (path, details) = (path?, locked.by_index_data(index)?);
        let is_executable = details.unix_mode().unwrap_or_default() & EXECUTABLE_BITS != 0;
        let content = if path.ends_with(['/', '\\']) {
            None
        } else if details.is_symlink() {
            Some(Content::Other)
        } else {
            Some(Content::File(Arc::new(InZip { zip: zip.clone(), index, is_executable })))
        };
        listing.add(&path, content, allowance)?;
    }
    Ok(listing.into_entries())
}

/// A file of a tar archive. That can only be read from its start, so each file is kept in memory
/// as it passes, and is compressed again to take about the room that it took there.
struct FromTar {
    bytes: Vec<u8>,
    is_compressed: bool,
    is_executable: bool,
}

impl FromTar {
    fn new(file: tar::Entry<impl Read>) -> io::Result<Self> {
        let is_executable = file.header().mode().unwrap_or_default() & EXECUTABLE_BITS != 0;
        let is_compressed = file.size() >= SMALLEST_COMPRESSED;
        let mut bytes = if is_compressed {
            first_bytes(DeflateEncoder::new(file, Compression::fast()), u64::MAX)?
        } else {
            first_bytes(file, u64::MAX)?
        };
        bytes.shrink_to_fit();
        Ok(Self { bytes, is_compressed, is_executable })
    }
}

impl StoredFile for FromTar {
    fn read(&self, most: u64) -> io::Result<Vec<u8>> {
        if self.is_compressed {
            first_bytes(DeflateDecoder::new(self.bytes.as_slice()), most)
        } else {
            self.bytes.read(most)
        }
    }

    fn is_executable(&self) -> bool {
        self.is_executable
    }
}

fn list_tar(stream: impl Read, allowance: &mut Allowance) -> io::Result<Vec<Entry>> {
    let mut listing = Listing::default();
    for file in tar::Archive::new(stream).entries()? {
        let file = file?;
        let path = String::from_utf8_lossy(&file.path_bytes()).into_owned();
        let content = match file.header().entry_type() {
            EntryType::XGlobalHeader => continue,
            EntryType::Directory => None,
            EntryType::Regular | EntryType::Continuous => {
                Some(Content::File(Arc::new(FromTar::new(file)?)))
            }
            EntryType::Link | EntryType::GNUSparse => {
                let why = "its bytes are not with it in the archive".into();
                Some(Content::File(Arc::new(Refused(ErrorKind::NotFound, why))))
            }
            _ => Some(Content::Other),
        };
        listing.add(&path, content, allowance)?;
    }
    Ok(listing.into_entries())
}
