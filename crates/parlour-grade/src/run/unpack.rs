//! Copying a submission into a scratch folder, within limits, and out of its zips.

use crate::metadata::is_metadata;
use lazy_regex::regex;
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;
use zip::ZipArchive;

const MOST_FILES: usize = 5000;
const MOST_MEGABYTES: u64 = 200;
/// A zip in a zip is usual, as a class's zip holds its students' own.
const MOST_NESTED_ZIPS: usize = 2;

/// Whether `path` is hidden, or holds what tools have made or fetched. Of a virtual environment or a
/// `target` folder only those parts are left out, as students also save their programs there.
fn is_generated(path: &Path) -> bool {
    let made_by_tools = regex!(
        r"(?x) (^|/) (
            __pycache__ | node_modules | CMakeFiles | cmake-build-\w+ | site-packages
            | \.?v?env/(bin|Scripts|[Ll]ib|lib64|[Ii]nclude|share)
            | target/(debug|release|doc|classes|test-classes|generated-sources)
        ) (/|$)"
    );
    path.iter().any(|part| part != ".venv" && is_metadata(&part.to_string_lossy()))
        || made_by_tools.is_match(&path.to_string_lossy())
}

pub fn is_a_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// The components of a path in a zip, which Windows may have written with backslashes.
pub fn path_components(name: &str) -> Vec<&str> {
    name.split(['/', '\\']).filter(|part| !["", "."].contains(part)).collect()
}

/// Fills one folder, and counts what goes into it against the limits.
pub struct Unpacker<'a> {
    folder: &'a Path,
    files: usize,
    bytes: u64,
    nesting: usize,
    /// The files and zips that were left out as they cannot be read. The program may not need them.
    pub unreadable: Vec<String>,
}

impl<'a> Unpacker<'a> {
    pub fn new(folder: &'a Path) -> Self {
        Self { folder, files: 0, bytes: 0, nesting: 0, unreadable: Vec::new() }
    }

    /// Adds the file or folder in `path` under `name`. Links inside a folder are left out.
    pub fn add_path(&mut self, path: &Path, name: &Path) -> io::Result<()> {
        let is_wanted =
            |entry: &walkdir::DirEntry| !entry.path().strip_prefix(path).is_ok_and(is_generated);
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_wanted) {
            let entry = entry?;
            let inner =
                entry.path().strip_prefix(path).map_err(io::Error::other)?.to_string_lossy();
            let name: PathBuf = name.join(&*inner).components().collect();
            if entry.file_type().is_dir() {
                self.count_a_file()?;
                fs::create_dir_all(self.folder.join(name))?;
            } else if entry.file_type().is_file() || (entry.depth() == 0 && path.is_file()) {
                match File::open(entry.path()) {
                    Ok(file) => {
                        self.add_file(&file, &name, file.metadata()?.permissions().mode())?
                    }
                    Err(_) => self.unreadable.push(name.display().to_string()),
                }
            }
        }
        Ok(())
    }

    /// Adds the entry at `index` of a zip under `name`.
    pub fn add_entry(
        &mut self,
        zip: &mut ZipArchive<File>,
        index: usize,
        name: &Path,
    ) -> io::Result<()> {
        let written = zip.name_for_index(index).transpose()?.unwrap_or_default().to_string();
        if path_components(&written).contains(&"..") || written.starts_with(['/', '\\']) {
            return Err(io::Error::other(format!(
                "{written} in its zip points outside the folder"
            )));
        }
        if is_generated(name) {
            return Ok(());
        }
        let entry = zip.by_index(index)?;
        let mode = entry.unix_mode().unwrap_or_default();
        if entry.is_file() { self.add_file(entry, name, mode) } else { Ok(()) }
    }

    fn count_a_file(&mut self) -> io::Result<()> {
        self.files += 1;
        if self.files > MOST_FILES {
            return Err(io::Error::other(format!("it is past the limit of {MOST_FILES} files")));
        }
        Ok(())
    }

    /// Writes a file, or what it holds if it is a zip. Of two with one name, both are kept.
    fn add_file(&mut self, content: impl Read, name: &Path, mode: u32) -> io::Result<()> {
        self.count_a_file()?;
        let is_unpacked = is_a_zip(name) && self.nesting < MOST_NESTED_ZIPS;
        let mut path = self.folder.join(name);
        if path.exists() {
            path = self.folder.join(format!("copy-{}", self.files)).join(name);
        }
        fs::create_dir_all(path.parent().unwrap_or(self.folder))?;
        let mut file =
            if is_unpacked { tempfile::tempfile_in(self.folder)? } else { File::create_new(path)? };
        // The sizes that a zip states are not believed.
        self.bytes +=
            io::copy(&mut content.take(MOST_MEGABYTES * 1_000_000 + 1 - self.bytes), &mut file)?;
        if self.bytes > MOST_MEGABYTES * 1_000_000 {
            return Err(io::Error::other(format!("it is past the limit of {MOST_MEGABYTES} MB")));
        }
        if !is_unpacked {
            return file.set_permissions(PermissionsExt::from_mode(0o644 | (mode & 0o111)));
        }
        let Ok(mut zip) = ZipArchive::new(file) else {
            self.unreadable.push(name.display().to_string());
            return Ok(());
        };
        self.nesting += 1;
        for index in 0..zip.len() {
            let written = zip.name_for_index(index).transpose()?.unwrap_or_default();
            let inner: PathBuf = path_components(&written).into_iter().collect();
            self.add_entry(&mut zip, index, &name.with_file_name(inner))?;
        }
        self.nesting -= 1;
        Ok(())
    }
}
