//! Who has handed in what.

use super::names::{Entry, Owner, Upload, read_names};
use super::unpack::{Unpacker, is_a_zip, path_components};
use crate::metadata::is_metadata;
use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use zip::ZipArchive;

const MOST_STUDENTS: usize = 10_000;

/// One student's work, which is only ever read.
pub struct Submission {
    /// The student's name, which no other in the class has.
    pub student: String,
    /// The student's number in Canvas or Moodle.
    pub id: Option<String>,
    parts: Vec<Part>,
}

/// A file or a folder of a submission.
struct Part {
    location: Location,
    /// Where it goes in a copy of the submission.
    path: PathBuf,
}

enum Location {
    OnDisk(PathBuf),
    InZip { zip: Arc<Mutex<ZipArchive<File>>>, index: usize },
}

/// The entries of a class, each with its parts. Their paths begin inside the entry.
type Entries = BTreeMap<Entry, Vec<Part>>;

impl Submission {
    /// The source file, folder or zip in `path`.
    pub fn at(path: &Path) -> io::Result<Self> {
        let name = path.canonicalize()?.file_name().unwrap_or_default().to_string_lossy().into();
        let mut entries = Entries::new();
        add_from_disk(&mut entries, name, path);
        Ok(by_student(entries).remove(0))
    }

    /// The submissions in a folder or a zip, by name, apart from the paths that are left out.
    pub fn class(path: &Path, is_left_out: impl Fn(&Path) -> bool) -> io::Result<Vec<Self>> {
        let entries = if path.metadata()?.is_dir() {
            entries_of_a_folder(path, is_left_out)?
        } else if is_a_zip(path) {
            entries_of_a_zip(path)?
        } else {
            return Err(io::Error::other("it is neither a folder nor a zip"));
        };
        let class = by_student(entries);
        match class.len() {
            0 => Err(io::Error::other("it holds no submissions")),
            1..=MOST_STUDENTS => Ok(class),
            _ => Err(io::Error::other(format!("it is past the limit of {MOST_STUDENTS} students"))),
        }
    }

    /// Copies the work into `folder`, and names the files that cannot be read.
    pub(super) fn unpack(&self, folder: &Path) -> io::Result<Vec<String>> {
        let mut unpacker = Unpacker::new(folder);
        for Part { location, path } in &self.parts {
            match location {
                Location::OnDisk(source) => unpacker.add_path(source, path)?,
                Location::InZip { zip, index } => {
                    let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                    unpacker.add_entry(&mut zip, *index, path)?;
                }
            }
        }
        Ok(unpacker.unreadable)
    }
}

fn add_from_disk(entries: &mut Entries, name: String, path: &Path) {
    let part = Part { location: Location::OnDisk(path.into()), path: PathBuf::new() };
    entries.entry(Entry { name, is_a_folder: path.is_dir() }).or_default().push(part);
}

fn entries_of_a_folder(folder: &Path, is_left_out: impl Fn(&Path) -> bool) -> io::Result<Entries> {
    let mut entries = Entries::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        if !is_metadata(&name) && !is_left_out(&path) {
            add_from_disk(&mut entries, name, &path);
        }
    }
    Ok(entries)
}

fn entries_of_a_zip(path: &Path) -> io::Result<Entries> {
    let zip = ZipArchive::new(File::open(path)?)?;
    let names: Vec<String> =
        zip.file_names().map(|name| Ok(name?.into_owned())).collect::<io::Result<_>>()?;
    let zip = Arc::new(Mutex::new(zip));
    let entries_at = |depth: usize| {
        let mut entries = Entries::new();
        for (index, name) in names.iter().enumerate() {
            let components = path_components(name);
            if let Some([entry, inner @ ..]) = components.get(depth..)
                && !components[..=depth].iter().any(|component| is_metadata(component))
            {
                let is_a_folder = !inner.is_empty() || name.ends_with(['/', '\\']);
                let location = Location::InZip { zip: zip.clone(), index };
                let part = Part { location, path: inner.iter().collect() };
                entries
                    .entry(Entry { name: entry.to_string(), is_a_folder })
                    .or_default()
                    .push(part);
            }
        }
        entries
    };
    // A zip that was made of a class's folder has that folder on top, with no student's id.
    let (top, below) = (entries_at(0), entries_at(1));
    let is_wrapped = top.len() == 1 && below.len() > 1 && uploads(&top)[0].owner.id.is_none();
    Ok(if is_wrapped { below } else { top })
}

fn uploads(entries: &Entries) -> Vec<Upload> {
    read_names(&entries.keys().cloned().collect::<Vec<Entry>>())
}

/// Gathers each student's entries. Students who share a name are told apart by their id, or else
/// by their entry's whole name.
fn by_student(entries: Entries) -> Vec<Submission> {
    let mut by_owner = BTreeMap::<Owner, Vec<Part>>::new();
    for (upload, parts) in uploads(&entries).into_iter().zip(entries.into_values()) {
        let owners_parts = by_owner.entry(upload.owner).or_default();
        for Part { location, path } in parts {
            let path = Path::new(&upload.original_name).join(path).components().collect();
            owners_parts.push(Part { location, path });
        }
    }
    let mut owners_with_name = HashMap::<String, usize>::new();
    for owner in by_owner.keys() {
        *owners_with_name.entry(owner.name.clone()).or_default() += 1;
    }
    let submission = |(Owner { name, id, entry }, parts)| {
        let student = match &id {
            _ if owners_with_name[&name] == 1 => name,
            Some(id) => format!("{name} ({id})"),
            None => entry.unwrap_or(name),
        };
        Submission { student, id, parts }
    };
    by_owner.into_iter().map(submission).collect()
}
