//! `parlour stats`, which prints, imports and exports the player's record.

use crate::args::{Format, StatsArgs};
use crate::exit::Exit;
use crate::printer::{Printer, warn};
use crate::store::home::Home;
use crate::store::{atomic, record, text};
use crate::system;
use anyhow::{Context, Result};
use parlour_play::record::{Import, LARGEST_MEGABYTES};
use std::path::Path;

/// Prints the record, added up.
pub fn run(args: &StatsArgs, out: &mut Printer) -> Result<Exit> {
    let home = Home::find();
    if let Some(path) = &args.import {
        import(&home, path).with_context(|| format!("--import {}", path.display()))?;
    }
    if let Some(path) = &args.export {
        export(&home, path).with_context(|| format!("--export {}", path.display()))?;
    }
    let (stats, warning) = record::read(home.record().as_deref(), system::kernel_for_coaching())?;
    if let Some(warning) = warning {
        warn(&format!("parlour: {warning}"));
    }
    match args.format {
        Format::Text => out.report(&stats.report())?,
        Format::Json => out.json(&stats.standings)?,
    }
    Ok(Exit::Done)
}

fn import(home: &Home, path: &Path) -> Result<()> {
    let other = text::read(path, LARGEST_MEGABYTES)?;
    let mut account = String::new();
    record::append(&home.writable_record()?, |record| -> Result<String> {
        let import = Import::new(&String::from_utf8_lossy(record), &other)?;
        account = import.account;
        Ok(import.lines)
    })?;
    warn(&format!("parlour: {account}"));
    Ok(())
}

fn export(home: &Home, path: &Path) -> Result<()> {
    let record =
        home.record().filter(|record| record.exists()).context("no games are on record yet")?;
    Ok(atomic::create(path, text::read(&record, LARGEST_MEGABYTES)?.as_bytes())?)
}
