//! Who has handed in what.

use super::names::{Owner, owners};
use super::unpack::{Unpacker, is_a_zip, parts};
use crate::metadata::is_metadata;
use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use zip::ZipArchive;

const MOST_STUDENTS: usize = 10_000;

/// One student's work, which is only ever read.
pub struct Submission {
    /// The student's name, which no other in the class has.
    pub student: String,
    /// The student's number in Canvas or Moodle.
    pub id: Option<String>,
    /// Each part, with its path in a scratch copy.
    parts: Vec<(Part, PathBuf)>,
}

enum Part {
    Path(PathBuf),
    Zipped(Arc<Mutex<ZipArchive<File>>>, usize),
}

/// What lies directly in a class's folder or zip, by name and whether it is a folder, with the
/// path of each part inside it.
type Entries = BTreeMap<(String, bool), Vec<(Part, PathBuf)>>;

impl Submission {
    /// The source file, folder or zip in `path`.
    pub fn at(path: &Path) -> io::Result<Self> {
        let name = path.canonicalize()?.file_name().unwrap_or_default().to_string_lossy().into();
        let entries = Entries::from([(
            (name, path.is_dir()),
            vec![(Part::Path(path.into()), PathBuf::new())],
        )]);
        Ok(by_student(entries).remove(0))
    }

    /// The submissions in a folder or a zip, by name, apart from the paths that are `left_out`.
    pub fn class(path: &Path, is_left_out: impl Fn(&Path) -> bool) -> io::Result<Vec<Self>> {
        let entries = match path.metadata()?.is_dir() {
            true => in_a_folder(path, is_left_out)?,
            false if is_a_zip(path) => in_a_zip(path)?,
            false => return Err(io::Error::other("it is neither a folder nor a zip")),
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
        let mut unpacker = Unpacker::into(folder);
        self.parts.iter().try_for_each(|(part, name)| match part {
            Part::Path(path) => unpacker.add_path(path, name),
            Part::Zipped(zip, index) => {
                let mut zip = zip.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
                unpacker.add_entry(&mut zip, *index, name)
            }
        })?;
        Ok(unpacker.unreadable)
    }
}

fn in_a_folder(folder: &Path, is_left_out: impl Fn(&Path) -> bool) -> io::Result<Entries> {
    let mut entries = Entries::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        if !is_metadata(&name) && !is_left_out(&path) {
            entries
                .entry((name, path.is_dir()))
                .or_default()
                .push((Part::Path(path), PathBuf::new()));
        }
    }
    Ok(entries)
}

fn in_a_zip(path: &Path) -> io::Result<Entries> {
    let zip = ZipArchive::new(File::open(path)?)?;
    let names =
        zip.file_names().map(|name| Ok(name?.into_owned())).collect::<io::Result<Vec<String>>>()?;
    let zip = Arc::new(Mutex::new(zip));
    let entries_at = |depth: usize| {
        let mut entries = Entries::new();
        for (index, name) in names.iter().enumerate() {
            let parts = parts(name);
            if let Some([entry, inner @ ..]) = parts
                .get(depth..)
                .filter(|_| !parts.iter().take(depth + 1).any(|it| is_metadata(it)))
            {
                let is_a_folder = !inner.is_empty() || name.ends_with(['/', '\\']);
                let part = (Part::Zipped(zip.clone(), index), PathBuf::from_iter(inner));
                entries.entry((entry.to_string(), is_a_folder)).or_default().push(part);
            }
        }
        entries
    };
    // A zip that was made of a class's folder has that folder on top.
    let (top, below) = (entries_at(0), entries_at(1));
    let is_wrapped = top.len() == 1
        && below.len() > 1
        && owners(&Vec::from_iter(top.keys().cloned()))[0].0.id.is_none();
    Ok(if is_wrapped { below } else { top })
}

fn by_student(entries: Entries) -> Vec<Submission> {
    let mut all = BTreeMap::<Owner, Vec<_>>::new();
    for ((owner, own), parts) in
        owners(&Vec::from_iter(entries.keys().cloned())).into_iter().zip(entries.into_values())
    {
        let placed = |(part, inner): (Part, PathBuf)| {
            (part, PathBuf::from_iter(Path::new(&own).join(inner).components()))
        };
        all.entry(owner).or_default().extend(parts.into_iter().map(placed));
    }
    let mut namesakes = HashMap::<String, usize>::new();
    all.keys().for_each(|owner| *namesakes.entry(owner.name.clone()).or_default() += 1);
    let submission = |(Owner { name, id, entry }, parts)| {
        let student = match (&id, entry) {
            _ if namesakes[&name] == 1 => name,
            (Some(id), _) => format!("{name} ({id})"),
            (None, entry) => entry.unwrap_or(name),
        };
        Submission { student, id, parts }
    };
    all.into_iter().map(submission).collect()
}
