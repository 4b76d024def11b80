//! Turning a flat list of paths, as an archive or a browser gives it, into folders.

use super::entry::{Content, Entry, StoredFile};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::Arc;

const MOST_DEPTH: usize = 100;

/// How much may be listed. All the archives of one submission share an allowance.
pub struct Allowance {
    most_names: usize,
    names: usize,
    most_megabytes: u64,
    bytes: u64,
}

impl Allowance {
    /// The allowance for a class's own archive.
    pub fn of_a_class() -> Self {
        Self::new(1_000_000, 2000)
    }

    /// An allowance of files and folders, and of what tar archives unpack to.
    pub fn new(most_names: usize, most_megabytes: u64) -> Self {
        Self { most_names, names: 0, most_megabytes, bytes: 0 }
    }

    /// The bytes that may still be read, and one more, by which it shows that there are too many.
    pub fn bytes_to_read(&self) -> u64 {
        (self.most_megabytes * 1_000_000 + 1).saturating_sub(self.bytes)
    }

    /// Counts files or folders, and bytes. Past the limit, the error's kind is `QuotaExceeded`.
    pub fn spend(&mut self, names: usize, bytes: u64) -> io::Result<()> {
        self.names += names;
        self.bytes += bytes;
        let limit = if self.names > self.most_names {
            format!("{} files", self.most_names)
        } else if self.bytes_to_read() == 0 {
            format!("{} MB", self.most_megabytes)
        } else {
            return Ok(());
        };
        Err(io::Error::new(ErrorKind::QuotaExceeded, format!("it is past the limit of {limit}")))
    }
}

/// Stands for a file that will not be read, so that only the student whose it is gets the error.
pub struct Refused(pub ErrorKind, pub String);

impl StoredFile for Refused {
    fn read(&self, _: u64) -> io::Result<Vec<u8>> {
        Err(io::Error::new(self.0, self.1.clone()))
    }
}

/// A folder that is being filled.
#[derive(Default)]
pub struct Listing {
    folders: BTreeMap<String, Listing>,
    files: Vec<Entry>,
}

impl Listing {
    /// Adds the `content` at `path`, or a folder if there is none. Windows may have written the
    /// path with backslashes.
    pub fn add(
        &mut self,
        path: &str,
        mut content: Option<Content>,
        allowance: &mut Allowance,
    ) -> io::Result<()> {
        let names = path.split(['/', '\\']).filter(|name| !["", "."].contains(name));
        let mut names: Vec<&str> = names.take(MOST_DEPTH + 1).collect();
        let refused = |why| Some(Content::File(Arc::new(Refused(ErrorKind::InvalidData, why))));
        if names.len() > MOST_DEPTH {
            content = refused(format!("it is past the limit of {MOST_DEPTH} folders in a path"));
        } else if names.contains(&"..") || path.starts_with(['/', '\\']) {
            content = refused(format!("{path} in its archive points outside the folder"));
            // Under a hidden name it would be passed over, and the work would seem to be empty.
            names = names.iter().map(|name| name.trim_start_matches('.')).collect();
            names.retain(|name| !name.is_empty());
        }
        let file_name = if content.is_some() { names.pop() } else { None };
        let mut folder = self;
        for name in names {
            allowance.spend(usize::from(!folder.folders.contains_key(name)), 0)?;
            folder = folder.folders.entry(name.into()).or_default();
        }
        if let (Some(name), Some(content)) = (file_name, content) {
            allowance.spend(1, 0)?;
            folder.files.push(Entry { name: name.into(), content });
        }
        Ok(())
    }

    /// What lies directly in the folder.
    pub fn into_entries(self) -> Vec<Entry> {
        let folders = self.folders.into_iter().map(|(name, folder)| Entry {
            name,
            content: Content::Folder(Arc::new(folder.into_entries())),
        });
        folders.chain(self.files).collect()
    }
}

/// The entries that hold these `files`, each of which is a relative path and what lies there.
pub fn entries_of_files(
    files: impl IntoIterator<Item = (String, impl StoredFile + 'static)>,
) -> io::Result<Vec<Entry>> {
    let (mut listing, mut allowance) = (Listing::default(), Allowance::of_a_class());
    for (path, file) in files {
        listing.add(&path, Some(Content::File(Arc::new(file))), &mut allowance)?;
    }
    Ok(listing.into_entries())
}
