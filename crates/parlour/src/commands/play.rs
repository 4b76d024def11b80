//! The games and the menu: setting up the console that they run on.

use super::Exit;
use crate::cli::PlayFlags;
use crate::deal::Origin;
use crate::dialog::{self, Console, Dialog};
use crate::printer::Printer;
use anyhow::{Context, Result, ensure};
use same_file::Handle;
use std::fs::File;
use std::path::Path;

/// `parlour` with no command.
pub fn menu(flags: &PlayFlags, out: &mut Printer) -> Result<Exit> {
    dialog::finish(dialog::parlour(&mut console(flags, None, out)?, flags))
}

/// One game that has been dealt, perhaps from the file `deck`.
pub fn game<G: Dialog>(
    dealt: (G, Origin),
    flags: &PlayFlags,
    deck: Option<&Path>,
    out: &mut Printer,
) -> Result<Exit> {
    dialog::finish(dialog::play(&mut console(flags, deck, out)?, dealt, flags.reveal))
}

fn console<'a>(
    flags: &PlayFlags,
    deck: Option<&Path>,
    out: &'a mut Printer,
) -> Result<Console<'a>> {
    if let Some(path) = &flags.transcript {
        let transcript = open_transcript(path, deck);
        out.keep_transcript(
            transcript.with_context(|| format!("--transcript {}", path.display()))?,
        );
    }
    Ok(Console::stdin(out))
}

/// Opens a transcript for appending, unless the game also reads that file.
fn open_transcript(path: &Path, deck: Option<&Path>) -> Result<File> {
    if path.is_file() {
        let inputs = [Handle::stdin().ok(), deck.and_then(|deck| Handle::from_path(deck).ok())];
        let is_input = Handle::from_path(path).is_ok_and(|file| inputs.contains(&Some(file)));
        ensure!(!is_input, "that file is also an input");
    }
    Ok(File::options().append(true).create(true).open(path)?)
}
