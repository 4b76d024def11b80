//! `parlour replay` and `parlour review`, which look back at a saved game.

use crate::args::{Format, ReplayArgs, ReviewArgs};
use crate::exit::Exit;
use crate::printer::{Printer, warn};
use crate::store::home::Home;
use crate::store::save;
use crate::{dialog, system};
use anyhow::{Context, Result};
use parlour_play::coach::Review;
use parlour_play::save::Save;
use parlour_play::with_game;

/// Prints a saved game as the dialog that it was, or would have been.
pub fn replay(args: &ReplayArgs, out: &mut Printer) -> Result<Exit> {
    let Save { label, game } = save::read(&args.file)?;
    dialog::finish(with_game!(game, game => dialog::replay(&game, label, out)))?;
    Ok(Exit::Done)
}

/// Prints the coach's review of a saved game, or of the latest.
pub fn review(args: &ReviewArgs, out: &mut Printer) -> Result<Exit> {
    let path = args.file.clone().or_else(|| Home::find().saves().into_iter().next());
    let save =
        save::read(&path.context("no game has been played at a terminal yet; name a save")?)?;
    let mut review =
        with_game!(&save.game, game => Review::of(game, system::kernel_for_coaching()));
    if save.label.counts && save.is_unfinished() {
        review.moves.clear();
        warn("parlour: this game counts, so its moves are judged when it ends");
    }
    match args.format {
        Format::Text => out.report(&review.report())?,
        Format::Json => out.json(&review)?,
    }
    Ok(Exit::Done)
}
