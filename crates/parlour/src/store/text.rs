//! Reading a text file in any encoding, up to a limit on its size.

use anyhow::{Context, Result};
use std::fs::File;
use std::path::Path;

/// The whole text of a file of at most `most_megabytes`, with `\n` after each line.
pub fn read(path: &Path, most_megabytes: usize) -> Result<String> {
    let text = File::open(path).and_then(|file| parlour_play::text::read_all(file, most_megabytes));
    text.with_context(|| format!("cannot read {}", path.display()))
}
