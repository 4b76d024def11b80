//! The folder that holds the automatic saves and the record.

use super::lock::Lock;
use super::save;
use super::{atomic, draft};
use anyhow::Context;
use etcetera::BaseStrategy;
use parlour_play::save::Save;
use std::cell::Cell;
use std::fmt::Display;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

/// The finished games that keep their automatic save.
const FINISHED_KEPT: usize = 5;
/// The extension of a pointer: a small file in the home that holds the path of a save elsewhere.
const POINTER: &str = "path";

/// Where Parlour keeps its data. Nothing is made there until there is something to keep.
pub struct Home {
    folder: Option<PathBuf>,
    has_warned: Cell<bool>,
}

/// A save, and the file that it was read from.
pub struct SaveFile {
    pub path: PathBuf,
    pub save: Save,
}

/// The outcome of looking for a game to resume.
pub struct Unfinished {
    /// The latest game that is unfinished and not being played.
    pub latest: Option<SaveFile>,
    /// What is wrong with each later save that cannot be read.
    pub errors: Vec<anyhow::Error>,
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

    /// The path of the file `name`, once its folder has been made.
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

    /// Whether `path` is where the record, the pointer to the latest game or an automatic save goes.
    pub fn owns(&self, path: &Path) -> bool {
        let saved = Path::new("saves").join(path.file_name().unwrap_or_default());
        let places = [Path::new("record.tsv"), Path::new("latest"), &saved];
        let Some(folder) = &self.folder else { return false };
        places.iter().any(|place| atomic::is_same_place(&folder.join(place), path))
    }

    /// The path for the automatic save of the game `id`.
    pub fn automatic_save(&self, game: &str, id: &str) -> io::Result<PathBuf> {
        self.writable(&format!("saves/{game}-{id}.txt"))
    }

    /// The lock that a Parlour holds while it plays the game `id`, which may have no save yet.
    /// There is none if the home cannot be written, and an error if another Parlour has it.
    pub fn lock_game(&self, id: &str) -> anyhow::Result<Option<Lock>> {
        let lock =
            |path: PathBuf| Lock::take(&path).context("that game is in use by another Parlour");
        self.writable(id).ok().map(lock).transpose()
    }

    /// Makes the game `id` the latest. Its `save` may be anywhere, so the home gets pointers to it.
    pub fn set_latest(&self, save: &Path, id: &str) -> io::Result<()> {
        let save = fs::canonicalize(save)?;
        let write_pointer = |name: &str| {
            atomic::replace_quickly(&self.writable(name)?, |out| {
                write!(out, "1\n{}", save.display())
            })
        };
        if !self.owns(&save) {
            write_pointer(&format!("saves/{id}.{POINTER}"))?;
        }
        write_pointer("latest")
    }

    /// The files of the folder of saves that have this `extension`, the latest first.
    fn among_saves(&self, extension: &str) -> Vec<PathBuf> {
        let entries = self.path("saves").and_then(fs::canonicalize).and_then(fs::read_dir);
        let paths = entries.into_iter().flatten().flatten().map(|entry| entry.path());
        newest_first(paths.filter(|path| path.extension() == Some(extension.as_ref())))
    }

    /// The saves of games played at a terminal, the latest first.
    pub fn saves(&self) -> Vec<PathBuf> {
        let pointers = self.among_saves(POINTER).into_iter().chain(self.path("latest"));
        let named = pointers.filter_map(|pointer| read_pointer(&pointer));
        let mut saves = newest_first(named.chain(self.among_saves("txt")));
        saves.dedup();
        saves
    }

    /// Each of [`Home::saves`], read only when the iterator reaches it.
    pub fn games(&self) -> impl Iterator<Item = anyhow::Result<SaveFile>> + use<> {
        self.saves().into_iter().map(|path| Ok(SaveFile { save: save::read(&path)?, path }))
    }

    /// Looks for a game to resume.
    pub fn unfinished(&self) -> Unfinished {
        let mut errors = Vec::new();
        for game in self.games() {
            match game {
                Ok(game) if game.save.is_unfinished() && Lock::take(&game.path).is_some() => {
                    return Unfinished { latest: Some(game), errors };
                }
                Ok(_) => {}
                Err(error) => errors.push(error),
            }
        }
        Unfinished { latest: None, errors }
    }

    /// Removes stale drafts, and the automatic saves of all but the latest few finished games. A
    /// save that the player named is never removed; only the pointer to it is.
    pub fn tidy(&self) {
        if let Ok(latest) = self.path("latest") {
            draft::clear_beside(&latest);
        }
        let is_finished = |path: &PathBuf| save::read(path).is_ok_and(|save| !save.is_unfinished());
        let is_stale = |pointer: &PathBuf| {
            read_pointer(pointer).is_some_and(|save| !save.exists() || is_finished(&save))
        };
        let saves = self.among_saves("txt").into_iter().filter(is_finished).skip(FINISHED_KEPT);
        let pointers = self.among_saves(POINTER).into_iter().filter(is_stale).skip(FINISHED_KEPT);
        for path in saves.chain(pointers) {
            let _ = fs::remove_file(path);
        }
    }

    /// The warning for a failure to write, the first time only.
    pub fn warning(&self, error: impl Display) -> Option<String> {
        if self.has_warned.replace(true) {
            return None;
        }
        Some(format!("warning: the game cannot be saved, but it goes on: {error}"))
    }
}

/// The path that the pointer in `path` holds, after its line with the format's version.
fn read_pointer(path: &Path) -> Option<PathBuf> {
    fs::read_to_string(path).ok()?.strip_prefix("1\n").map(PathBuf::from)
}

fn newest_first(paths: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
    let mut dated: Vec<_> =
        paths.filter_map(|path| Some((fs::metadata(&path).ok()?.modified().ok()?, path))).collect();
    dated.sort_unstable_by(|a, b| b.cmp(a));
    dated.into_iter().map(|(_, path)| path).collect()
}
