//! `parlour stats`.

use crate::args::{Format, StatsArgs};
use crate::exit::Exit;
use crate::layout;
use crate::printer::{Printer, warn};
use crate::store::home::Home;
use crate::store::record;
use anyhow::Result;

/// Prints the record, added up.
pub fn run(args: &StatsArgs, out: &mut Printer) -> Result<Exit> {
    let (stats, warning) = record::read(&Home::find())?;
    warning.iter().for_each(|warning| warn(&format!("parlour: {warning}")));
    match args.format {
        Format::Text => out.say_all(layout::stats::lines(&stats, out.look))?,
        Format::Json => out.json(&stats.standings)?,
    }
    Ok(Exit::Done)
}
