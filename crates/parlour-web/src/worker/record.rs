//! Adding up the player's record, and reading files that are to be imported.

use super::files;
use super::reply::Failure;
use crate::messages::Imported;
use parlour_play::blocks::Block;
use parlour_play::day::Day;
use parlour_play::record::{Import, Stats};
use parlour_play::save::{self, Save};
use parlour_play::text::read_all;
use parlour_solver::Kernel;
use web_sys::File;

/// The report on the text of a `record`. A warning about damaged lines is the first of its notes.
pub fn report(record: &str, today: Day) -> Vec<Block> {
    let stats = Stats::new(record, today, Kernel::best());
    let mut blocks = stats.report();
    if let Some(warning) = stats.warning() {
        let first_note = blocks.iter().take_while(|block| !matches!(block, Block::Note(_))).count();
        blocks.insert(first_note, Block::Note(warning));
    }
    blocks
}

/// Reads each of `files` as a save, or as games to add to the `record`.
pub fn import(mut record: String, files: &[File], expects_a_record: bool) -> Vec<Imported> {
    let mut read = |file: &File| -> Result<Imported, Failure> {
        // A browser cannot store as much as a save's limit, so that limit serves for a record too.
        let text = read_all(files::bytes(file), save::LARGEST_MEGABYTES)?;
        let why_not_a_save = match Save::parse(&text) {
            Ok(_) => return Ok(Imported::Save(text)),
            Err(why) => why,
        };
        let Import { lines, account } =
            Import::new(&record, &text).map_err(|why_not_a_record| {
                if expects_a_record { why_not_a_record } else { why_not_a_save }
            })?;
        record += &lines;
        Ok(Imported::Record { lines, account })
    };
    files
        .iter()
        .map(|file| read(file).unwrap_or_else(|why| Imported::Refused(why.to_string())))
        .collect()
}
