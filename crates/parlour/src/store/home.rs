//! The folder that holds the automatic saves and the record.

use super::lock::Lock;
use super::save;
use super::{atomic, draft};
use etcetera::BaseStrategy;
use parlour_play::save::Save;
use std::cell::Cell;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

/// The finished games that keep their automatic save.
const FINISHED_KEPT: usize = 5;

/// Where Parlour keeps its data. Nothing is made there until there is something to keep.
pub struct Home {
    folder: Option<PathBuf>,
    has_warned: Cell<bool>,
}

impl Home {
    /// `PARLOUR_HOME`, or else the platform's usual folder.
    pub fn find() -> Self {
        let named =
            std::env::var_os("PARLOUR_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        Self::at(named.or_else(|| {
            Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("parlour"))
        }))
    }

    /// The home in `folder`, if there is one.
    pub fn at(folder: Option<PathBuf>) -> Self {
        Self { folder, has_warned: Cell::new(false) }
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        let folder = self
            .folder
            .as_ref()
            .ok_or_else(|| io::Error::other("there is no home folder; set PARLOUR_HOME"))?;
        Ok(folder.join(name))
    }

    /// The path of a file in a folder that now exists.
    fn writable(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.path(name)?;
        fs::create_dir_all(path.parent().unwrap_or(&path)).map(|()| path)
    }

    /// The record, for reading.
    pub fn record(&self) -> io::Result<PathBuf> {
        self.path("record.tsv")
    }

    /// The record, for adding to.
    pub fn writable_record(&self) -> io::Result<PathBuf> {
        self.writable("record.tsv")
    }

    /// Whether `path` is where the record, the note of the latest game or an automatic save goes.
    pub fn owns(&self, path: &Path) -> bool {
        let saved = Path::new("saves").join(path.file_name().unwrap_or_default());
        let places = [Path::new("record.tsv"), Path::new("latest"), &saved];
        self.folder
            .iter()
            .any(|it| places.iter().any(|place| atomic::is_same_place(&it.join(place), path)))
    }

    /// The path for the automatic save of the game `id`.
    pub fn automatic_save(&self, game: &str, id: &str) -> io::Result<PathBuf> {
        self.writable(&format!("saves/{game}-{id}.txt"))
    }

    /// Notes where the game now being played is saved, as that may be anywhere.
    pub fn note_latest(&self, save: &Path) -> io::Result<()> {
        let save = fs::canonicalize(save)?;
        atomic::replace_quickly(&self.writable("latest")?, |out| {
            write!(out, "1\n{}", save.display())
        })
    }

    fn automatic_saves(&self) -> Vec<PathBuf> {
        let entries = self
            .path("saves")
            .and_then(fs::canonicalize)
            .and_then(fs::read_dir)
            .into_iter()
            .flatten()
            .flatten();
        newest_first(
            entries
                .map(|entry| entry.path())
                .filter(|path| path.extension().is_some_and(|it| it == "txt")),
        )
    }

    /// The saves of games played at a terminal, the latest first.
    pub fn saves(&self) -> Vec<PathBuf> {
        let noted = self.path("latest").and_then(fs::read_to_string).unwrap_or_default();
        let mut saves = self.automatic_saves();
        let named =
            noted.strip_prefix("1\n").map(PathBuf::from).filter(|path| !saves.contains(path));
        saves.extend(named);
        newest_first(saves.into_iter())
    }

    /// The latest game that is unfinished and not being played, and what is wrong with each
    /// later save that cannot be read.
    pub fn unfinished(&self) -> (Option<(PathBuf, Save)>, Vec<anyhow::Error>) {
        let mut faults = Vec::new();
        let mut saves = self.saves().into_iter().filter_map(|path| {
            save::read(&path).map(|save| (path, save)).map_err(|fault| faults.push(fault)).ok()
        });
        (saves.find(|(path, save)| save.is_unfinished() && Lock::take(path).is_some()), faults)
    }

    /// Removes the automatic saves of all but the latest few finished games, and stale drafts.
    pub fn tidy(&self) {
        self.path("latest").iter().for_each(|latest| draft::clear_beside(latest));
        let is_finished = |path: &PathBuf| save::read(path).is_ok_and(|save| !save.is_unfinished());
        for path in self.automatic_saves().into_iter().filter(is_finished).skip(FINISHED_KEPT) {
            let _ = fs::remove_file(path);
        }
    }

    /// The warning for a failure to write, the first time only.
    pub fn warning(&self, error: &io::Error) -> Option<String> {
        (!self.has_warned.replace(true))
            .then(|| format!("warning: the game cannot be saved, but it goes on: {error}"))
    }
}

fn newest_first(paths: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
    let mut dated: Vec<_> =
        paths.filter_map(|path| Some((fs::metadata(&path).ok()?.modified().ok()?, path))).collect();
    dated.sort_unstable_by(|a, b| b.cmp(a));
    dated.into_iter().map(|(_, path)| path).collect()
}
