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
/// The extension of a note that leads to a save outside the home.
const NOTE: &str = "path";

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
    pub fn record(&self) -> Option<PathBuf> {
        self.path("record.tsv").ok()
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

    /// Notes where the game `id`, now being played, is saved, as that may be anywhere.
    pub fn note_latest(&self, save: &Path, id: &str) -> io::Result<()> {
        let save = fs::canonicalize(save)?;
        let note = |name: &str| {
            atomic::replace_quickly(&self.writable(name)?, |out| {
                write!(out, "1\n{}", save.display())
            })
        };
        if !self.owns(&save) {
            note(&format!("saves/{id}.{NOTE}"))?;
        }
        note("latest")
    }

    /// The files of the folder of saves that have this `extension`, the latest first.
    fn among_saves(&self, extension: &str) -> Vec<PathBuf> {
        let entries = self.path("saves").and_then(fs::canonicalize).and_then(fs::read_dir);
        let paths = entries.into_iter().flatten().flatten().map(|entry| entry.path());
        newest_first(paths.filter(|path| path.extension().is_some_and(|it| it == extension)))
    }

    /// The saves of games played at a terminal, the latest first.
    pub fn saves(&self) -> Vec<PathBuf> {
        let notes = self.among_saves(NOTE).into_iter().chain(self.path("latest"));
        let mut saves =
            newest_first(notes.filter_map(|it| noted(&it)).chain(self.among_saves("txt")));
        saves.dedup();
        saves
    }

    /// Each of those saves, read when it is reached.
    pub fn games(&self) -> impl Iterator<Item = anyhow::Result<(PathBuf, Save)>> + use<> {
        self.saves().into_iter().map(|path| save::read(&path).map(|save| (path, save)))
    }

    /// The latest game that is unfinished and not being played, and what is wrong with each
    /// later save that cannot be read.
    pub fn unfinished(&self) -> (Option<(PathBuf, Save)>, Vec<anyhow::Error>) {
        let mut faults = Vec::new();
        let mut saves = self.games().filter_map(|it| it.map_err(|fault| faults.push(fault)).ok());
        (saves.find(|(path, save)| save.is_unfinished() && Lock::take(path).is_some()), faults)
    }

    /// Removes the automatic saves of all but the latest few finished games, and stale drafts. Of a
    /// save that the player named, only the note goes.
    pub fn tidy(&self) {
        self.path("latest").iter().for_each(|latest| draft::clear_beside(latest));
        let is_finished = |path: &PathBuf| save::read(path).is_ok_and(|save| !save.is_unfinished());
        let is_spent =
            |note: &PathBuf| noted(note).is_some_and(|it| !it.exists() || is_finished(&it));
        let saves = self.among_saves("txt").into_iter().filter(is_finished).skip(FINISHED_KEPT);
        let notes = self.among_saves(NOTE).into_iter().filter(is_spent).skip(FINISHED_KEPT);
        saves.chain(notes).for_each(|path| drop(fs::remove_file(path)));
    }

    /// The warning for a failure to write, the first time only.
    pub fn warning(&self, error: &io::Error) -> Option<String> {
        (!self.has_warned.replace(true))
            .then(|| format!("warning: the game cannot be saved, but it goes on: {error}"))
    }
}

/// The save that the note in `path` leads to.
fn noted(path: &Path) -> Option<PathBuf> {
    fs::read_to_string(path).ok()?.strip_prefix("1\n").map(PathBuf::from)
}

fn newest_first(paths: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
    let mut dated: Vec<_> =
        paths.filter_map(|path| Some((fs::metadata(&path).ok()?.modified().ok()?, path))).collect();
    dated.sort_unstable_by(|a, b| b.cmp(a));
    dated.into_iter().map(|(_, path)| path).collect()
}
