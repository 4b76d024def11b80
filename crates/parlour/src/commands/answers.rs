//! `parlour answers`, which prints the answer key for a table.

use crate::args::{AnswersArgs, Format};
use crate::exit::Exit;
use crate::printer::Printer;
use anyhow::Result;
use parlour_play::study::Answers;

/// Prints the answer key.
pub fn run(args: &AnswersArgs, out: &mut Printer) -> Result<Exit> {
    let (codes, table) = args.which.table()?;
    let answers = Answers::new(codes, table);
    match args.format {
        Format::Text => out.report(&answers.report())?,
        Format::Json => out.json(&answers)?,
    }
    Ok(Exit::from_check(answers.agree()))
}
