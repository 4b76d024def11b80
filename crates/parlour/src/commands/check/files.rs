//! The files to check in a plain folder, where each keeps its path.

use anyhow::Result;
use parlour_check::files::is_metadata;
use parlour_check::output::check_file_count;
use same_file::is_same_file;
use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};
use walkdir::WalkDir;

/// A folder with more files than this is not taken for one student's.
const MOST_OF_ONE_STUDENT: usize = 8;

/// Something to check.
pub struct Input {
    /// What to call it.
    pub name: String,
    /// Its path within the folder that was named, for naming its report.
    pub short_path: PathBuf,
    pub source: Source,
}

/// Where an input's text comes from.
pub enum Source {
    StandardInput,
    File(PathBuf),
    Bytes(Vec<u8>),
    /// There is nothing to read, for this reason.
    Nothing(String),
}

impl Input {
    /// What to call its report: its folder and its own name.
    pub fn stem(&self) -> String {
        let bare = self.short_path.with_extension("");
        let parts = bare.components().filter(|part| matches!(part, Component::Normal(_)));
        let mut parts: Vec<_> = parts.map(|part| part.as_os_str().to_string_lossy()).collect();
        parts.split_off(parts.len().saturating_sub(2)).join("-")
    }
}

/// The file in `path`, or those in that folder, by name. Hidden files, the folder of `reports` and
/// the `instructors` entries are left out. The limit on files includes those that were found `before`.
pub fn list(
    path: &Path,
    reports: Option<&Path>,
    instructors: &HashSet<PathBuf>,
    before: usize,
) -> Result<Vec<Input>> {
    let name = path.display().to_string();
    if name == "-" {
        Ok(vec![Input { name, short_path: "stdin".into(), source: Source::StandardInput }])
    } else if path.is_dir() {
        in_folder(path, reports, instructors, before)
    } else {
        Ok(vec![Input { name, short_path: path.into(), source: Source::File(path.into()) }])
    }
}

/// The `inputs` of one folder in groups that may be one student's: the few files of a folder within it.
pub fn by_student(inputs: Vec<Input>) -> Vec<Vec<Input>> {
    fn folder(input: &Input) -> Option<&Path> {
        input.short_path.parent().filter(|folder| !folder.as_os_str().is_empty())
    }
    let folders =
        inputs.chunk_by(|one, other| folder(one).is_some() && folder(one) == folder(other));
    let sizes: Vec<usize> = folders
        .flat_map(|all| all.chunks(if all.len() <= MOST_OF_ONE_STUDENT { all.len() } else { 1 }))
        .map(<[Input]>::len)
        .collect();
    let mut inputs = inputs.into_iter();
    sizes.into_iter().map(|size| inputs.by_ref().take(size).collect()).collect()
}

/// What is to be checked in the folder `root`, by name.
fn in_folder(
    root: &Path,
    reports: Option<&Path>,
    instructors: &HashSet<PathBuf>,
    before: usize,
) -> Result<Vec<Input>> {
    let input = |path: &Path, obstacle: Option<&str>| {
        let short_path = path.strip_prefix(root).ok().filter(|_| path != root).unwrap_or(path);
        Input {
            name: path.display().to_string(),
            short_path: short_path.into(),
            source: obstacle.map_or(Source::File(path.into()), |why| Source::Nothing(why.into())),
        }
    };
    let mut inputs = Vec::new();
    let (mut empty_folders, mut folders_with_files) = (HashSet::new(), HashSet::new());
    let mut walk = WalkDir::new(root).follow_links(true).into_iter();
    while let Some(entry) = walk.next() {
        let is_entered = entry.as_ref().is_ok_and(|entry| entry.file_type().is_dir());
        let (path, error) = match entry {
            Ok(entry) => (entry.into_path(), None),
            Err(error) => (error.path().unwrap_or(root).into(), error.into_io_error()),
        };
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_left_out = path != root
            && (is_metadata(&name)
                || is_same_folder(&path, reports)
                || instructors.contains(&path));
        let is_a_strange_link =
            path != root && path.is_symlink() && path.is_dir() && !may_follow(&path, root);
        if is_entered && (is_left_out || is_a_strange_link) {
            walk.skip_current_dir();
        }
        if is_left_out {
            continue;
        }
        let folder = path.parent().unwrap_or(root);
        empty_folders.remove(folder);
        if path.is_file() {
            folders_with_files.insert(folder.to_path_buf());
            inputs.push(input(&path, None));
        } else if !path.exists() {
            // It is a broken link, and opening it will say so.
            inputs.push(input(&path, None));
        } else if !path.is_dir() {
            inputs.push(input(&path, Some("it is neither a file nor a folder")));
        } else if is_a_strange_link {
            inputs.push(input(&path, Some("it is a link to a folder; name it to check it")));
        } else if let Some(error) = error {
            empty_folders.remove(&path);
            inputs.push(input(&path, Some(&error.to_string())));
        } else {
            empty_folders.insert(path);
        }
        check_file_count(before + inputs.len())?;
    }
    // An empty folder may be a student who has handed in nothing, unless it is among a student's files.
    for folder in empty_folders {
        let mut inside_the_root = folder.ancestors().take_while(|&above| above != root);
        if !inside_the_root.any(|above| folders_with_files.contains(above)) {
            inputs.push(input(&folder, Some("the folder holds no files")));
        }
    }
    inputs.sort_by(|one, other| one.short_path.cmp(&other.short_path));
    Ok(inputs)
}

/// Whether `path` is the `other` folder.
pub fn is_same_folder(path: &Path, other: Option<&Path>) -> bool {
    other.is_some_and(|other| path.is_dir() && is_same_file(other, path).unwrap_or(false))
}

/// Whether a `link` to a folder is followed. One directly in `root` is the instructor's, while one
/// further down is a student's and could lead anywhere.
fn may_follow(link: &Path, root: &Path) -> bool {
    let (Ok(target), Ok(real_root)) = (link.canonicalize(), root.canonicalize()) else {
        return false;
    };
    link.parent() == Some(root) && !real_root.starts_with(target)
}
