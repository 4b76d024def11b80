//! Finding the programs in a folder that also holds notes, project files and old versions.

use super::language::{Language, Source};
use crate::exercises::Exercise;
use lazy_regex::{Captures, regex};
use parlour_play::text::read_all;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// The size of the largest source file that is read.
const MOST_MEGABYTES: usize = 2;

/// The name of each file of a submission, under that name in lower case.
type Spellings = HashMap<String, String>;

/// The files of a submission.
#[derive(Default)]
pub struct Sources {
    sources: Vec<Source>,
    /// The names that they include or import.
    imported: HashSet<String>,
    header_folders: BTreeSet<PathBuf>,
    /// The names of the files that are no source.
    pub others: Vec<String>,
}

/// What may be built with a program's first file.
#[derive(Default)]
pub struct Project<'a> {
    /// Sets of other files that it may need, the likeliest first.
    pub companions: Vec<Vec<&'a Source>>,
    pub header_folders: Vec<&'a Path>,
}

impl Sources {
    /// Reads the scratch copy in `folder`. There it puts right what builds on the student's machine
    /// and not here: encodings, the spelling of included names, and the names of Java files.
    pub fn prepare(folder: &Path) -> io::Result<Self> {
        let files: Vec<DirEntry> = WalkDir::new(folder)
            .sort_by_file_name()
            .into_iter()
            .flatten()
            .filter(|entry| entry.file_type().is_file())
            .collect();
        let names = files.iter().map(|file| file.file_name().to_string_lossy().into_owned());
        let names: Spellings = names.map(|name| (name.to_lowercase(), name)).collect();
        let mut all = Self::default();
        for file in files.iter().map(DirEntry::path) {
            let path = file.strip_prefix(folder).map_err(io::Error::other)?;
            if regex!(r"(?i)\.h(pp|h)?$").is_match(&path.to_string_lossy()) {
                // A header that cannot be read is left as it is, for the compiler to judge.
                let _ = normalise(file, &names);
                all.header_folders.extend(path.parent().map(PathBuf::from));
            }
            if let Some(language) = Language::of(path)
                && let Ok(text) = normalise(file, &names)
            {
                all.add(folder, file, Source { path: path.display().to_string(), language, text })?;
            } else {
                all.others.push(path.display().to_string());
            }
        }
        Ok(all)
    }

    /// Adds the `source` that is the `file` in `folder`. A Java file is first renamed after its public class.
    fn add(&mut self, folder: &Path, file: &Path, mut source: Source) -> io::Result<()> {
        if let Some(class) = source.public_class() {
            let proper = Path::new(&source.path).with_file_name(format!("{class}.java"));
            if !folder.join(&proper).exists() {
                fs::rename(file, folder.join(&proper))?;
                source.path = proper.display().to_string();
            }
        }
        // A program that only its tests import is still a program.
        if !source.path.contains("test") {
            let imports = source.imports().filter(|&name| name != source.module());
            self.imported.extend(imports.map(String::from));
        }
        self.sources.push(source);
        Ok(())
    }

    /// The files in which a program for `exercise` may start, the likeliest first.
    pub fn mains(&self, exercise: &Exercise) -> Vec<&Source> {
        let (mut mains, mut parts): (Vec<&Source>, Vec<&Source>) = self
            .sources
            .iter()
            .partition(|source| source.has_a_main() && !self.is_imported(source));
        if mains.is_empty() {
            mains.append(&mut parts);
        }
        let topic = (exercise.topic)();
        let is_on_topic =
            |source: &&Source| topic.is_match(&source.text) || topic.is_match(&source.path);
        // If the game is in a file with no `main`, any of the mains may be what calls it.
        if mains.iter().any(is_on_topic) && !parts.iter().any(is_on_topic) {
            mains.retain(is_on_topic);
        }
        mains.sort_by_cached_key(|source| {
            let is_named_after_it = source.path.to_lowercase().contains(exercise.name);
            (is_old(source), !is_named_after_it, std::cmp::Reverse(source.text.len()))
        });
        mains
    }

    /// What may be built with `main`: the files in its folder or else all of them, each first
    /// without those that seem to be of another version.
    pub fn project(&self, main: &Source) -> Project<'_> {
        let folder = Path::new(&main.path).parent().unwrap_or("".as_ref());
        let all: Vec<&Source> = self
            .sources
            .iter()
            .filter(|source| source.language == main.language && source.path != main.path)
            .filter(|source| !source.has_a_main() && !self.is_imported(source))
            .collect();
        let mut nearby = all.clone();
        nearby.retain(|source| Path::new(&source.path).starts_with(folder));
        let mut companions = Vec::new();
        for set in [nearby, all] {
            companions.push(
                set.iter().copied().filter(|source| is_old(source) == is_old(main)).collect(),
            );
            companions.push(set);
        }
        Project {
            companions,
            header_folders: self.header_folders.iter().map(PathBuf::as_path).collect(),
        }
    }

    /// Whether another file includes or imports `source`, and that is all that it is for.
    fn is_imported(&self, source: &Source) -> bool {
        self.imported.contains(source.module()) && !source.text.contains("__main__")
    }
}

/// Saves `file` as UTF-8, with each included file named as it is among `names`. Gives its text.
fn normalise(file: &Path, names: &Spellings) -> io::Result<String> {
    let text = read_all(fs::File::open(file)?, MOST_MEGABYTES)?;
    let text = regex!(r#"(?m)^([ \t]*#[ \t]*include[ \t]*)"(.*?)""#).replace_all(
        &text,
        |line: &Captures| {
            let path = line[2].replace('\\', "/");
            let name = names.get(&path.rsplit('/').next().unwrap_or_default().to_lowercase());
            let name = name.filter(|_| !file.with_file_name(&path).exists());
            format!("{}\"{}\"", &line[1], name.unwrap_or(&path))
        },
    );
    // A Python file that declares its encoding would be misread in another.
    if !regex!(r"\A(.*\n)?#.*coding[:=]").is_match(&text) {
        fs::write(file, &*text)?;
    }
    Ok(text.into())
}

/// Whether its path says that it is not the final version.
fn is_old(source: &Source) -> bool {
    regex!(r"(?i)(^|[\W_])(old|backup|copy|draft|test|broken)").is_match(&source.path)
}
