//! The record, and files to import.

use super::{Failure, files};
use crate::blocks::Block;
use crate::messages::Imported;
use parlour_play::day::Day;
use parlour_play::record::{Import, Standing, Stats};
use parlour_play::save::{self, Save};
use parlour_play::text::read_all;
use parlour_play::words::capitalised;
use parlour_solver::Kernel;
use web_sys::File;

/// The figures and the charts for each game and set of rules.
pub fn blocks(record: &str, today: Day) -> Vec<Block> {
    let stats = Stats::new(record, today, Kernel::best());
    let notes = stats.warning().into_iter().chain(stats.notes().map(String::from));
    let standings = Block::Grid(stats.standings.iter().map(card).collect());
    [standings].into_iter().chain(notes.map(Block::Note)).collect()
}

fn card(standing: &Standing) -> Block {
    let title = Block::Heading(capitalised(&standing.title()).into());
    let mut blocks = vec![title, Block::facts(standing.facts())];
    for (heading, figures) in standing.groups() {
        let (summary, bars) =
            (Block::Prose(figures.summary().into()), Block::counts(figures.bars()));
        blocks.extend([Block::Subheading(heading.into()), summary, bars]);
    }
    let progress =
        standing.progress().into_iter().map(|(days, it)| (days, it.value, it.to_string()));
    if progress.len() > 1 {
        blocks.extend([
            Block::Subheading(Standing::PROGRESS.into()),
            Block::Bars(progress.collect()),
        ]);
    }
    Block::Card(blocks)
}

/// Reads each of `files` as a save, or as games to add to the `record`.
pub fn import(mut record: String, files: &[File], expects_a_record: bool) -> Vec<Imported> {
    let mut read = |file: &File| -> Result<Imported, Failure> {
        // A browser has room for less than this, so it is the limit for a record too.
        let text = read_all(files::bytes(file), save::LARGEST_MEGABYTES)?;
        let no_save = match Save::parse(&text) {
            Ok(save) => return Ok(Imported::Save(save.text())),
            Err(why) => why,
        };
        let Import { lines, account } = Import::new(&record, &text)
            .map_err(|no_record| if expects_a_record { no_record } else { no_save })?;
        record += &lines;
        Ok(Imported::Record(lines, account))
    };
    files
        .iter()
        .map(|it| read(it).unwrap_or_else(|why| Imported::Refused(why.to_string())))
        .collect()
}
