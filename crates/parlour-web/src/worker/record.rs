//! Adding up the player's record, and reading files that are to be imported.

use super::files;
use super::reply::Failure;
use crate::messages::{Imported, RecordReport};
use parlour_play::backup::{Import, SavesByKey};
use parlour_play::blocks::Block;
use parlour_play::day::Day;
use parlour_play::keeping;
use parlour_play::record::{Record, Stats};
use parlour_play::save::{self, Save};
use parlour_play::text::read_all;
use parlour_play::words::capitalised;
use parlour_solver::Kernel;
use web_sys::File;

/// The report on the text of a `record`, with what it lacks of `saves`. A warning about damaged
/// lines comes first.
pub fn report(record: &str, saves: &SavesByKey, today: Day) -> RecordReport {
    let saves = saves.values().filter_map(|text| Save::parse(text).ok());
    let mut record = Record::read(record);
    let missing_lines = keeping::missing_lines(&record, saves, Kernel::best());
    record.add_lines(&missing_lines);
    let stats = Stats::new(&record, today, Kernel::best());
    let warning =
        stats.warning.as_deref().map(|warning| Block::paragraph(capitalised(warning) + "."));
    RecordReport { missing_lines, report: warning.into_iter().chain(stats.report()).collect() }
}

/// Works out what `files` add to the `record` and the `saves`.
pub fn import(mut record: String, mut saves: SavesByKey, files: &[File]) -> Imported {
    let mut imported = Imported::default();
    for file in files {
        match read(file, &record, &saves) {
            Ok(import) => {
                record += &import.lines;
                saves.extend(import.saves.clone());
                imported.lines += &import.lines;
                imported.saves.extend(import.saves);
                imported.accounts.push(import.account);
            }
            Err(why) => imported.accounts.push(why.to_string()),
        }
    }
    imported
}

fn read(file: &File, record: &str, saves: &SavesByKey) -> Result<Import, Failure> {
    // A browser cannot store as much as a save's limit, so that limit serves for any file.
    let text = read_all(files::bytes(file), save::LARGEST_MEGABYTES)?;
    Ok(Import::new(&text, record, saves, Kernel::best())?)
}
