//! `parlour stats`.

use crate::args::{Format, StatsArgs};
use crate::exit::Exit;
use crate::printer::{PROSE_WIDTH, Printer, warn};
use crate::store::home::Home;
use crate::store::record;
use crate::{layout, system};
use anyhow::Result;

/// Prints the record, added up.
pub fn run(args: &StatsArgs, out: &mut Printer) -> Result<Exit> {
    let (stats, warning) =
        record::read(Home::find().record().as_deref(), system::kernel_for_coaching())?;
    warning.iter().for_each(|warning| warn(&format!("parlour: {warning}")));
    match args.format {
        Format::Text => out.say_all(layout::stats::lines(&stats, PROSE_WIDTH, out.look))?,
        Format::Json => out.json(&stats.standings)?,
    }
    Ok(Exit::Done)
}
