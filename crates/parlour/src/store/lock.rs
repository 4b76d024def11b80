//! One Parlour at a time for each save.

use same_file::Handle;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

/// A hold on a file. It is taken on a hidden file beside it, since each write replaces the file
/// itself. The system lets go of it if the process dies.
pub struct Lock(Option<(PathBuf, Handle)>);

impl Lock {
    /// Takes the lock for `path`, unless another process has it. Where no lock can be made,
    /// nothing can be written either, so an empty one is given.
    pub fn take(path: &Path) -> Option<Self> {
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let path = path
            .with_file_name(format!(".{}.lock", path.file_name().unwrap_or_default().display()));
        loop {
            let Ok(file) = File::options().write(true).create(true).truncate(false).open(&path)
            else {
                return Some(Self(None));
            };
            if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
                return None;
            }
            let Ok(held) = Handle::from_file(file) else { return Some(Self(None)) };
            // Its last holder may have removed it just after we opened it.
            if Handle::from_path(&path).is_ok_and(|current| current == held) {
                return Some(Self(Some((path, held))));
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if let Some((path, _)) = &self.0 {
            let _ = fs::remove_file(path);
        }
    }
}
