//! Reading a student's files into memory, within limits, and out of their archives.

use super::work::{Work, WorkFile};
use lazy_regex::regex;
use parlour_check::files::{
    Allowance, Content, Entry, Folder, StoredFile, is_an_archive, is_metadata, list_archive,
};
use std::collections::HashSet;
use std::io::{self, Cursor, ErrorKind};

const MOST_FILES: usize = 5000;
pub const MOST_MEGABYTES: u64 = 200;
/// An archive also lists what tools have made or fetched, which is then left out.
const MOST_NAMES_IN_ARCHIVES: usize = 100_000;
/// Students put a project's zip into another, with their notes.
const MOST_NESTED_ARCHIVES: usize = 2;

/// Whether `path` is hidden, or holds what tools have made or fetched. Of a virtual environment or a
/// `target` folder only those parts are left out, as students also save their programs there.
fn is_generated(path: &str) -> bool {
    let made_by_tools = regex!(
        r"(?x) (^|/) (
            __pycache__ | node_modules | CMakeFiles | cmake-build-\w+ | site-packages
            | \.?v?env/(bin|Scripts|[Ll]ib|lib64|[Ii]nclude|share)
            | target/(debug|release|doc|classes|test-classes|generated-sources)
        ) (/|$)"
    );
    path.split('/').any(|name| name != ".venv" && is_metadata(name)) || made_by_tools.is_match(path)
}

/// Reads a `folder` as a submission is read, apart from the paths within it that are left out.
pub fn unpack_folder(folder: &dyn Folder, is_left_out: &dyn Fn(&str) -> bool) -> io::Result<Work> {
    let mut unpacker = Unpacker::new(is_left_out);
    unpacker.add_entries("", folder.entries()?)?;
    Ok(unpacker.finish())
}

/// Gathers one student's work, and counts what goes into it against the limits.
pub struct Unpacker<'a> {
    work: Work,
    is_left_out: &'a dyn Fn(&str) -> bool,
    allowance: Allowance,
    allowance_of_archives: Allowance,
    nesting: usize,
}

impl<'a> Unpacker<'a> {
    pub fn new(is_left_out: &'a dyn Fn(&str) -> bool) -> Self {
        Self {
            work: Work::default(),
            is_left_out,
            allowance: Allowance::new(MOST_FILES, MOST_MEGABYTES),
            allowance_of_archives: Allowance::new(MOST_NAMES_IN_ARCHIVES, MOST_MEGABYTES),
            nesting: 0,
        }
    }

    /// Adds a file or a folder at `path`. That is empty for the folder that holds the work.
    pub fn add(&mut self, path: &str, content: &Content) -> io::Result<()> {
        match content {
            Content::File(file) => self.add_file(path, file.as_ref()),
            Content::Folder(folder) => {
                self.allowance.spend(1, 0)?;
                let entries = folder.entries()?;
                if entries.is_empty() && !path.is_empty() {
                    check_path(path)?;
                    self.work.empty_folders.push(path.into());
                }
                self.add_entries(path, entries)
            }
            Content::Other => Ok(()),
        }
    }

    fn add_entries(&mut self, folder: &str, mut entries: Vec<Entry>) -> io::Result<()> {
        entries.sort_by(|one, other| one.name.cmp(&other.name));
        for Entry { name, content } in entries {
            let path = if folder.is_empty() { name } else { format!("{folder}/{name}") };
            if !is_generated(&path) && !(self.is_left_out)(&path) {
                self.add(&path, &content)?;
            }
        }
        Ok(())
    }

    /// Adds a file, or what it holds if it is an archive.
    fn add_file(&mut self, path: &str, file: &dyn StoredFile) -> io::Result<()> {
        self.allowance.spend(1, 0)?;
        let bytes = match file.read(self.allowance.bytes_to_read()) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::PermissionDenied) =>
            {
                self.work.unreadable.push(path.into());
                return Ok(());
            }
            result => result?,
        };
        self.allowance.spend(0, bytes.len() as u64)?;
        check_path(path)?;
        if !is_an_archive(path) || self.nesting == MOST_NESTED_ARCHIVES {
            let is_executable = file.is_executable();
            self.work.files.push(WorkFile { path: path.into(), bytes, is_executable });
            return Ok(());
        }
        match list_archive(path, Cursor::new(bytes), &mut self.allowance_of_archives) {
            Ok(entries) => {
                self.nesting += 1;
                self.add_entries(path.rsplit_once('/').map_or("", |(folder, _)| folder), entries)?;
                self.nesting -= 1;
            }
            Err(error) if error.kind() == ErrorKind::QuotaExceeded => return Err(error),
            Err(_) => self.work.unreadable.push(path.into()),
        }
        Ok(())
    }

    /// The work. A file whose path is taken, by an earlier file or by a folder, goes into a folder
    /// of its own.
    pub fn finish(self) -> Work {
        let mut work = self.work;
        let mut taken: HashSet<String> = work.empty_folders.iter().cloned().collect();
        for path in work.files.iter().map(|file| &file.path).chain(&work.empty_folders) {
            taken.extend(path.match_indices('/').map(|(end, _)| path[..end].into()));
        }
        let mut repeated = Vec::new();
        for file in &mut work.files {
            if !taken.insert(file.path.clone()) {
                repeated.push(file);
            }
        }
        let free_folders =
            (2..).map(|number| format!("copy-{number}")).filter(|name| !taken.contains(name));
        for (file, folder) in repeated.into_iter().zip(free_folders) {
            file.path = format!("{folder}/{}", file.path);
        }
        work.files.sort_by(|one, other| one.path.cmp(&other.path));
        work.empty_folders.sort();
        work.unreadable.sort();
        work
    }
}

/// Refuses a `path` that does not name something inside the folder of the work.
fn check_path(path: &str) -> io::Result<()> {
    if path.split('/').any(|name| ["", ".", ".."].contains(&name)) {
        return Err(io::Error::other(format!("{path} points outside the folder")));
    }
    Ok(())
}
