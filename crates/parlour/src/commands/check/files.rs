//! The files to check.

use anyhow::{Result, ensure};
use parlour_check::output::check_file_count;
use parlour_grade::metadata::is_metadata;
use same_file::is_same_file;
use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};

/// A folder with more files than this is not taken for one student's.
const MOST_OF_ONE_STUDENT: usize = 8;

/// Something to check.
pub struct Input {
    /// Its path, or `None` for standard input.
    pub path: Option<PathBuf>,
    /// Its path within the folder that was named, for naming its report.
    pub short_path: PathBuf,
    /// Why there is nothing to read there.
    pub obstacle: Option<String>,
}

impl Input {
    /// What to call it.
    pub fn name(&self) -> String {
        self.path.as_ref().map_or("-".into(), |path| path.display().to_string())
    }

    /// What to call its report: its folder and its own name.
    pub fn stem(&self) -> String {
        let bare = self.short_path.with_extension("");
        let parts = bare.components().filter(|part| matches!(part, Component::Normal(_)));
        let mut parts: Vec<_> = parts.map(|part| part.as_os_str().to_string_lossy()).collect();
        parts.split_off(parts.len().saturating_sub(2)).join("-")
    }
}

/// The files named, and those in the folders named, by name. Hidden files and the folder of
/// `reports` are left out.
pub fn list(paths: &[PathBuf], reports: Option<&Path>) -> Result<Vec<Input>> {
    let mut inputs = Vec::new();
    for path in paths {
        let mut walk = Walk { root: path, reports, inputs: &mut inputs };
        if path.as_os_str() == "-" {
            inputs.push(Input { path: None, short_path: "stdin".into(), obstacle: None });
        } else if path.is_dir() {
            ensure!(!walk.is_reports(path), "--reports {} is also an input", path.display());
            walk.folder(path, true)?;
        } else {
            inputs.push(Input {
                path: Some(path.clone()),
                short_path: path.clone(),
                obstacle: None,
            });
        }
    }
    Ok(inputs)
}

/// The `inputs` in groups that may be one student's: the few files of a folder within a class.
pub fn by_student(inputs: &[Input]) -> Vec<&[Input]> {
    fn folder(input: &Input) -> Option<&Path> {
        let path = input.path.as_deref().filter(|&path| path != input.short_path)?;
        path.parent().filter(|_| input.short_path.components().count() > 1)
    }
    let folders =
        inputs.chunk_by(|one, other| folder(one).is_some() && folder(one) == folder(other));
    folders
        .flat_map(|all| all.chunks(if all.len() <= MOST_OF_ONE_STUDENT { all.len() } else { 1 }))
        .collect()
}

/// A walk through a folder that was named.
struct Walk<'a> {
    root: &'a Path,
    reports: Option<&'a Path>,
    inputs: &'a mut Vec<Input>,
}

impl Walk<'_> {
    fn is_reports(&self, path: &Path) -> bool {
        self.reports.is_some_and(|it| path.is_dir() && is_same_file(it, path).unwrap_or(false))
    }

    fn add(&mut self, path: &Path, obstacle: Option<&str>) -> Result<()> {
        let short_path =
            path.strip_prefix(self.root).ok().filter(|_| path != self.root).unwrap_or(path).into();
        self.inputs.push(Input {
            path: Some(path.into()),
            short_path,
            obstacle: obstacle.map(String::from),
        });
        Ok(check_file_count(self.inputs.len())?)
    }

    /// Adds what is in `folder`. If that is nothing, it gets a line if it `may_be_a_student`'s.
    fn folder(&mut self, folder: &Path, may_be_a_student: bool) -> Result<()> {
        let mut paths = match entries(folder) {
            Ok(paths) => paths,
            Err(error) => return self.add(folder, Some(&error.to_string())),
        };
        paths.retain(|path| !self.is_reports(path));
        if paths.is_empty() && may_be_a_student {
            return self.add(folder, Some("the folder holds no files"));
        }
        // Beside a student's files, an empty folder is just a folder.
        let may_hold_students =
            folder == self.root || (may_be_a_student && !paths.iter().any(|it| it.is_file()));
        for path in paths {
            if path.is_file() || !path.exists() {
                self.add(&path, None)?;
            } else if !path.is_dir() {
                self.add(&path, Some("it is neither a file nor a folder"))?;
            } else if path.is_symlink() && !self.may_follow(&path) {
                self.add(&path, Some("it is a link to a folder; name it to check it"))?;
            } else {
                self.folder(&path, may_hold_students)?;
            }
        }
        Ok(())
    }

    /// A link in the named folder is the instructor's. One further down could lead anywhere.
    fn may_follow(&self, link: &Path) -> bool {
        let (Ok(target), Ok(root)) = (link.canonicalize(), self.root.canonicalize()) else {
            return false;
        };
        link.parent() == Some(self.root) && !root.starts_with(target)
    }
}

/// What is in `folder`, by name, without what is hidden or left there by a file manager.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        if !is_metadata(&name.to_string_lossy()) {
            paths.push(folder.join(name));
        }
    }
    paths.sort();
    Ok(paths)
}
