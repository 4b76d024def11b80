//! Keeping output away from what Parlour has stored.

use super::atomic;
use super::home::Home;
use anyhow::{Context, Result, bail};
use parlour_games::fold_case;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// Enough of a file to get past any title on top.
const START: u64 = 4096;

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
        let file = atomic::is_replaced(path).then(|| File::open(path).ok())??;
        let start = parlour_play::text::read_all(file.take(START), 1).ok()?;
        let has_line = |words: &str| start.lines().any(|line| fold_case(line).starts_with(words));
        let kinds = [
            (Self::Checkpoint, start.starts_with("parlour checkpoint ")),
            (Self::Save, has_line("parlour save")),
            (Self::JobResult, start.contains("\"parlour-job\"")),
            (Self::Strategy, start.contains("\"parlour-strategy\"")),
            (Self::Strategy, start.starts_with('\x1f') && path.extension() == Some("gz".as_ref())),
        ];
        kinds.into_iter().find(|&(_, is_it)| is_it).map(|(kind, _)| kind)
    }

    fn name(self) -> &'static str {
        ["a saved game", "a checkpoint", "a job's result", "a strategy"][self as usize]
    }
}

/// Refuses the `path` of `flag` if writing to it would harm one of Parlour's files. Only one of
/// the kind that the output `replaces` may be there.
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
