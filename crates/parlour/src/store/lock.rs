//! File locks, which keep two Parlours from changing the same file.

use same_file::Handle;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

/// A lock on a file. It is taken on a hidden file beside it, since each write replaces the file
/// itself. The system releases it if the process dies.
pub struct Lock(Option<LockFile>);

struct LockFile {
    path: PathBuf,
    /// The lock lasts for as long as this stays open.
    _handle: Handle,
}

impl Lock {
    /// Takes the lock for `path`, unless another process has it. Where no lock can be made,
    /// nothing can be written either, so the result is a lock that holds nothing.
    pub fn take(path: &Path) -> Option<Self> {
        Self::take_by(path, |file| !matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
    }

    /// As [`Lock::take`], but waits for any other process to finish.
    pub fn wait_for(path: &Path) -> Option<Self> {
        Self::take_by(path, |file| {
            // On a file system without locks this fails, and there is nothing to wait for.
            let _ = file.lock();
            true
        })
    }

    /// `lock` locks the hidden file, and says whether to go ahead.
    fn take_by(path: &Path, lock: impl Fn(&File) -> bool) -> Option<Self> {
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let path = path
            .with_file_name(format!(".{}.lock", path.file_name().unwrap_or_default().display()));
        loop {
            let Ok(file) = File::options().write(true).create(true).truncate(false).open(&path)
            else {
                return Some(Self(None));
            };
            if !lock(&file) {
                return None;
            }
            let Ok(held) = Handle::from_file(file) else { return Some(Self(None)) };
            // Its last holder may have removed it just after we opened it.
            if Handle::from_path(&path).is_ok_and(|current| current == held) {
                return Some(Self(Some(LockFile { path, _handle: held })));
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if let Some(file) = &self.0 {
            let _ = fs::remove_file(&file.path);
        }
    }
}
