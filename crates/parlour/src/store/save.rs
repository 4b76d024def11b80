//! Reading and locking the file of a saved game.

use super::lock::Lock;
use super::{draft, text};
use anyhow::{Context, Result, ensure};
use parlour_play::save::{LARGEST_MEGABYTES, Save};
use std::path::{Path, PathBuf};

/// Reads the save in `path`.
pub fn read(path: &Path) -> Result<Save> {
    Save::parse(&text::read(path, LARGEST_MEGABYTES)?).with_context(|| path.display().to_string())
}

/// A save that no other Parlour can open.
pub struct LockedSave {
    pub path: PathBuf,
    _lock: Lock,
}

impl LockedSave {
    /// Locks a save, which need not exist yet.
    pub fn take(path: &Path) -> Result<Self> {
        let lock = Lock::take(path)
            .with_context(|| format!("{} is in use by another Parlour", path.display()))?;
        draft::clear_beside(path);
        Ok(Self { path: path.into(), _lock: lock })
    }

    /// Locks and reads a save, to go on with its game.
    pub fn resume(path: &Path) -> Result<(Self, Save)> {
        let locked = Self::take(path)?;
        let save = read(path)?;
        ensure!(
            save.is_unfinished(),
            "the game in {} is over; replay or review it",
            path.display()
        );
        Ok((locked, save))
    }
}
