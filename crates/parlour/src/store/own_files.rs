//! Checks that keep a command's output from overwriting a file that Parlour reads back.

use super::atomic;
use super::home::Home;
use anyhow::{Context, Result, bail};
use parlour_games::fold_case;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// How many bytes are read to tell a file's kind. It is enough to get past a title on top.
const BYTES_READ: u64 = 4096;
const GZIP_START: &[u8] = b"\x1f\x8b";

/// A kind of file that Parlour reads back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnFile {
    Save,
    Checkpoint,
    JobResult,
    Strategy,
}

impl OwnFile {
    /// What the file in `path` says that it is, damaged or not.
    pub fn at(path: &Path) -> Option<Self> {
        if !atomic::is_replaced(path) {
            return None;
        }
        let mut bytes = Vec::new();
        File::open(path).ok()?.take(BYTES_READ).read_to_end(&mut bytes).ok()?;
        // The two binary kinds come first, as they may be refused when they are read as text.
        if bytes.starts_with(b"parlour checkpoint ") {
            return Some(Self::Checkpoint);
        }
        if bytes.starts_with(GZIP_START) && path.extension() == Some("gz".as_ref()) {
            return Some(Self::Strategy);
        }
        let start = parlour_play::text::read_all(&bytes[..], 1).ok()?;
        if start.lines().any(|line| fold_case(line).starts_with("parlour save")) {
            Some(Self::Save)
        } else if start.contains("\"parlour-job\"") {
            Some(Self::JobResult)
        } else if start.contains("\"parlour-strategy\"") {
            Some(Self::Strategy)
        } else {
            None
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Save => "a saved game",
            Self::Checkpoint => "a checkpoint",
            Self::JobResult => "a job's result",
            Self::Strategy => "a strategy",
        }
    }
}

/// Refuses the `path` of `flag` if writing to it would harm one of Parlour's files. A file of the
/// kind that the output `replaces` is allowed.
pub fn refuse_own(flag: &str, path: &Path, replaces: Option<OwnFile>) -> Result<()> {
    if let Some(kind) = OwnFile::at(path).filter(|&kind| Some(kind) != replaces) {
        bail!("{flag} {}: that file is {}; name another", path.display(), kind.name());
    }
    if Home::find().owns(path) {
        bail!("{flag} {}: Parlour keeps your games there; name another file", path.display());
    }
    Ok(())
}

/// As [`refuse_own`], and fails now if the file could not be written later.
pub fn check_output(flag: &str, path: &Path, replaces: Option<OwnFile>) -> Result<()> {
    refuse_own(flag, path, replaces)?;
    atomic::check_writable(path).with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn binary_files_are_recognised_whatever_follows_their_start() {
        let folder = tempfile::tempdir().unwrap();
        for (name, start, kind) in [
            ("best.json.gz", GZIP_START, OwnFile::Strategy),
            ("search", b"parlour checkpoint ", OwnFile::Checkpoint),
        ] {
            let path = folder.path().join(name);
            std::fs::write(&path, [start, &[0; 1000]].concat()).unwrap();
            assert_eq!(OwnFile::at(&path), Some(kind));
        }
    }
}
