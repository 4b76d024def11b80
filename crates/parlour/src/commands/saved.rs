//! `parlour replay` and `parlour review`: looking back at a saved game.

use super::Exit;
use crate::cli::{ReplayArgs, ReviewArgs};
use crate::coach::Coached;
use crate::dialog;
use crate::printer::{PROSE_WIDTH, Printer};
use crate::store::home::Home;
use crate::store::save::{Save, with_game};
use anyhow::{Context, Result};

/// Prints a saved game as the dialog that it was, or would have been.
pub fn replay(args: &ReplayArgs, out: &mut Printer) -> Result<Exit> {
    let Save { label, game } = Save::read(&args.file)?;
    dialog::finish(with_game!(game, game => dialog::replay(&game, label, out)))
}

/// Prints the coach's review of a saved game, or of the latest.
pub fn review(args: &ReviewArgs, out: &mut Printer) -> Result<Exit> {
    let path = args.file.clone().or_else(|| Home::find().saves().into_iter().next());
    let save =
        Save::read(&path.context("no game has been played at a terminal yet; name a save")?)?;
    out.say_all(with_game!(&save.game, game => Coached::review(game, PROSE_WIDTH)))?;
    Ok(Exit::Done)
}
