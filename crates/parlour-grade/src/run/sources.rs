//! Finding the programs in a folder that also holds notes, project files and old versions.

use super::language::{Language, Source};
use crate::exercises::Exercise;
use lazy_regex::{Captures, regex};
use parlour_play::text::read_all;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const MOST_MEGABYTES: usize = 2;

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
    /// Sets of other files, the likeliest first.
    pub partners: Vec<Vec<&'a Source>>,
    pub header_folders: Vec<&'a Path>,
}

impl Sources {
    /// Reads the scratch copy in `folder`. There it puts right what builds on the student's machine
    /// and not here: encodings, the spelling of included names, and the names of Java files.
    pub fn prepare(folder: &Path) -> io::Result<Self> {
        let files = WalkDir::new(folder)
            .sort_by_file_name()
            .into_iter()
            .flatten()
            .filter(|it| it.file_type().is_file());
        let files = Vec::from_iter(
            files.map(|it| (it.file_name().to_string_lossy().into_owned(), it.into_path())),
        );
        let names =
            HashMap::from_iter(files.iter().map(|(name, _)| (name.to_lowercase(), name.as_str())));
        let mut all = Self::default();
        for (_, file) in &files {
            let path = file.strip_prefix(folder).map_err(io::Error::other)?;
            let (language, is_a_header) =
                (Language::of(path), regex!(r"(?i)\.h(pp|h)?$").is_match(&path.to_string_lossy()));
            let text =
                (language.is_some() || is_a_header).then(|| mend(file, &names).ok()).flatten();
            all.header_folders.extend(path.parent().filter(|_| is_a_header).map(PathBuf::from));
            let Some((language, text)) = language.zip(text) else {
                all.others.push(path.display().to_string());
                continue;
            };
            let mut source = Source { path: path.display().to_string(), language, text };
            let proper =
                source.public_class().map(|class| path.with_file_name(format!("{class}.java")));
            if let Some(proper) = proper.filter(|it| !folder.join(it).exists()) {
                fs::rename(file, folder.join(&proper))?;
                source.path = proper.display().to_string();
            }
            let imports = source
                .imports()
                .filter(|&name| name != source.module() && !source.path.contains("test"));
            all.imported.extend(imports.map(String::from));
            all.sources.push(source);
        }
        Ok(all)
    }

    /// The files in which a program for `exercise` may start, the likeliest first.
    pub fn mains(&self, exercise: &'static Exercise) -> Vec<&Source> {
        let (mut mains, mut parts): (Vec<_>, Vec<_>) =
            self.sources.iter().partition(|it| it.has_a_main() && !self.is_imported(it));
        if mains.is_empty() {
            mains.append(&mut parts);
        }
        let is_on_topic =
            |it: &&Source| exercise.topic.is_match(&it.text) || exercise.topic.is_match(&it.path);
        // If the game is in a part, any of them may be what calls it.
        if mains.iter().any(is_on_topic) && !parts.iter().any(is_on_topic) {
            mains.retain(is_on_topic);
        }
        mains.sort_by_cached_key(|it| {
            (
                is_old(it),
                !it.path.to_lowercase().contains(exercise.name),
                std::cmp::Reverse(it.text.len()),
            )
        });
        mains
    }

    /// What may be built with `main`: the parts beside it, or all of them, with or without old ones.
    pub fn project(&self, main: &Source) -> Project<'_> {
        let parts =
            self.sources.iter().filter(|it| it.language == main.language && it.path != main.path);
        let parts = Vec::from_iter(parts.filter(|it| !it.has_a_main() && !self.is_imported(it)));
        let folder = Path::new(&main.path).parent().unwrap_or("".as_ref());
        let set = |(is_near, is_new): (bool, bool)| {
            let belongs = |it: &&Source| {
                (!is_near || Path::new(&it.path).starts_with(folder))
                    && (!is_new || is_old(it) == is_old(main))
            };
            Vec::from_iter(parts.iter().copied().filter(belongs))
        };
        let partners = [(true, true), (true, false), (false, true), (false, false)].map(set).into();
        Project {
            partners,
            header_folders: self.header_folders.iter().map(PathBuf::as_path).collect(),
        }
    }

    /// Whether another file includes or imports `source`, and that is all that it is for.
    fn is_imported(&self, source: &Source) -> bool {
        self.imported.contains(source.module()) && !source.text.contains("__main__")
    }
}

/// Saves `file` as UTF-8, with each included file named as it is among `names`. Gives its text.
fn mend(file: &Path, names: &HashMap<String, &str>) -> io::Result<String> {
    let text = read_all(fs::File::open(file)?, MOST_MEGABYTES)?;
    let text = regex!(r#"(?m)^([ \t]*#[ \t]*include[ \t]*)"(.*?)""#).replace_all(
        &text,
        |line: &Captures| {
            let path = line[2].replace('\\', "/");
            let name = names.get(&path.rsplit('/').next().unwrap_or_default().to_lowercase());
            let name = name.filter(|_| !file.with_file_name(&path).exists());
            format!("{}\"{}\"", &line[1], name.copied().unwrap_or(&path))
        },
    );
    // Python goes by a file's own note of its encoding.
    if !regex!(r"\A(.*\n)?#.*coding[:=]").is_match(&text) {
        fs::write(file, &*text)?;
    }
    Ok(text.into())
}

fn is_old(source: &Source) -> bool {
    regex!(r"(?i)(^|[\W_])(old|backup|copy|draft|test|broken)").is_match(&source.path)
}
