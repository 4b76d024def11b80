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
use std::path::Path;

/// Prints the record, added up.
pub fn run(args: &StatsArgs, out: &mut Printer) -> Result<Exit> {
    let (home, kernel) = (Home::find(), system::kernel_for_coaching());
    if let Some(path) = &args.import {
        let account = backup::import(&home, path, kernel);
        let account = account.with_context(|| format!("--import {}", path.display()))?;
        warn(&format!("parlour: {account}"));
    }
    let text = record::text(home.record().as_deref())?;
    let mut games = Record::read(&text);
    // The record can lack saved games, as when Parlour was killed at a win.
    let missing =
        keeping::missing_lines(&games, home.games().flatten().map(|file| file.save), kernel);
    if games.add_lines(&missing)
        && let Err(error) = add_to_record(&home, &missing)
    {
        warn(&format!("parlour: warning: the record lacks some saved games: {error:#}"));
    }
    if let Some(path) = &args.backup {
        backup::write(&home, path).with_context(|| format!("--backup {}", path.display()))?;
    }
    if let Some(path) = &args.export {
        export(&home, path).with_context(|| format!("--export {}", path.display()))?;
    }
    let (stats, warning) = record::add_up(&games, home.record().as_deref(), kernel);
    if let Some(warning) = warning {
        warn(&format!("parlour: {warning}"));
    }
    match args.format {
        Format::Text => out.report(&stats.report())?,
        Format::Json => out.json(&stats.standings)?,
    }
    Ok(Exit::Done)
}

fn add_to_record(home: &Home, lines: &str) -> Result<()> {
    record::add(&home.writable_record()?, lines)
}

fn export(home: &Home, path: &Path) -> Result<()> {
    let record =
        home.record().filter(|record| record.exists()).context("no games are on record yet")?;
    Ok(atomic::create(path, record::text(Some(&record))?.as_bytes())?)
}
