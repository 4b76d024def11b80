//! `parlour stats`, which prints, imports, exports and backs up the player's record.

use crate::args::{Format, StatsArgs};
use crate::exit::Exit;
use crate::printer::{Printer, warn};
use crate::store::home::Home;
use crate::store::{atomic, backup, record};
use crate::system;
use anyhow::{Context, Result};
use parlour_play::keeping;
use parlour_play::record::Record;
use parlour_solver::Kernel;
use std::path::Path;

/// Prints the record, added up.
pub fn run(args: &StatsArgs, out: &mut Printer) -> Result<Exit> {
    let (home, kernel) = (Home::find(), system::kernel_for_coaching());
    if let Some(path) = &args.import {
        let account = backup::import(&home, path, kernel);
        let account = account.with_context(|| format!("--import {}", path.display()))?;
        warn(&format!("parlour: {account}"));
    }
    if let Err(error) = catch_up(&home, kernel) {
        warn(&format!("parlour: warning: the record lacks some saved games: {error:#}"));
    }
    if let Some(path) = &args.backup {
        backup::write(&home, path).with_context(|| format!("--backup {}", path.display()))?;
    }
    if let Some(path) = &args.export {
        export(&home, path).with_context(|| format!("--export {}", path.display()))?;
    }
    let (stats, warning) = record::read(home.record().as_deref(), kernel)?;
    if let Some(warning) = warning {
        warn(&format!("parlour: {warning}"));
    }
    match args.format {
        Format::Text => out.report(&stats.report())?,
        Format::Json => out.json(&stats.standings)?,
    }
    Ok(Exit::Done)
}

/// Adds to the record what it lacks of the saved games, as when Parlour was killed at a win.
fn catch_up(home: &Home, kernel: Kernel) -> Result<()> {
    let saves = home.games().flatten().map(|file| file.save);
    let text = record::text(home.record().as_deref())?;
    let lines = keeping::missing_lines(&Record::read(&text), saves, kernel);
    if lines.is_empty() { Ok(()) } else { record::add(&home.writable_record()?, &lines) }
}

fn export(home: &Home, path: &Path) -> Result<()> {
    let record =
        home.record().filter(|record| record.exists()).context("no games are on record yet")?;
    Ok(atomic::create(path, record::text(Some(&record))?.as_bytes())?)
}
