//! The programs' outputs among the files that a user has given, with each archive opened.

use super::files;
use super::reply::Failure;
use parlour_check::files::{Content, Entry, StoredFile, is_an_archive, is_metadata};
use parlour_check::output::{Findings, OutputChecker, ParsedOutput, check_file_count};
use parlour_play::text::printable;
use std::io;
use std::sync::Arc;
use web_sys::File;

/// A file in an archive is unpacked into memory, so its size is limited.
const MOST_MEGABYTES_UNPACKED: u64 = 200;

/// Something to check.
pub struct Output {
    /// Its path. A file in an archive has the archive's name in front, unless that came alone.
    name: String,
    source: Source,
}

enum Source {
    File(File),
    InArchive(Arc<dyn StoredFile>),
    /// There is nothing to read, for this reason.
    Nothing(String),
}

/// The outputs in `files`, in the order of their names. Hidden files and those of a file manager are
/// left out, unless one is all that was given.
pub fn list(files: &[File]) -> Result<Vec<Output>, Failure> {
    let mut outputs = Vec::new();
    let is_alone = files.len() == 1;
    for file in files {
        let name = file.name();
        if !is_alone && name.split('/').any(is_metadata) {
            continue;
        }
        if !is_an_archive(&name) {
            outputs.push(Output { name, source: Source::File(file.clone()) });
            continue;
        }
        let folder = if is_alone { String::new() } else { format!("{name}/") };
        let before = outputs.len();
        let listed = files::archive_entries(file).and_then(|all| add(&mut outputs, &folder, all));
        let why = match listed {
            Err(error) => format!("it cannot be unpacked: {error}"),
            Ok(()) if outputs.len() == before => "the archive holds no files".into(),
            Ok(()) => continue,
        };
        outputs.push(Output { name, source: Source::Nothing(why) });
    }
    check_file_count(outputs.len())?;
    outputs.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(outputs)
}

/// Adds the files in and under the `entries` of a `folder`, whose path is empty or ends with a slash.
fn add(outputs: &mut Vec<Output>, folder: &str, entries: Vec<Entry>) -> io::Result<()> {
    for Entry { name, content } in entries.into_iter().filter(|entry| !is_metadata(&entry.name)) {
        let name = format!("{folder}{name}");
        let source = match content {
            Content::File(file) => Source::InArchive(file),
            Content::Other => Source::Nothing("it is neither a file nor a folder".into()),
            Content::Folder(inner) => {
                add(outputs, &format!("{name}/"), inner.entries()?)?;
                continue;
            }
        };
        outputs.push(Output { name, source });
    }
    Ok(())
}

impl Output {
    /// Reads it, and diagnoses its tables.
    pub fn check(&self, checker: &OutputChecker) -> Findings {
        let name = &printable(&self.name);
        let parsed = match &self.source {
            Source::File(file) => checker.read(name, files::bytes(file), &mut ()),
            Source::InArchive(file) => match unpack(file.as_ref()) {
                Ok(bytes) => checker.read(name, &bytes[..], &mut ()),
                Err(error) => ParsedOutput::failed(name, error),
            },
            Source::Nothing(why) => ParsedOutput::failed(name, why),
        };
        checker.diagnose(vec![parsed]).remove(0)
    }
}

fn unpack(file: &dyn StoredFile) -> Result<Vec<u8>, Failure> {
    let most = MOST_MEGABYTES_UNPACKED * 1_000_000;
    let bytes = file.read(most + 1)?;
    if bytes.len() as u64 > most {
        return Err(
            format!("a file in an archive has a limit of {MOST_MEGABYTES_UNPACKED} MB").into()
        );
    }
    Ok(bytes)
}
