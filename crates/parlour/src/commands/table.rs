//! `parlour table`, which prints the score of every guess against one code.

use crate::args::TableArgs;
use crate::exit::Exit;
use crate::printer::Printer;
use anyhow::Result;
use parlour_play::study::{Answers, RowFormat, write_rows};
use std::io::{self, IsTerminal, Write};

/// Prints the table. The answer key follows if it is asked for, or if the output is a terminal.
pub fn run(args: &TableArgs, out: &mut Printer) -> Result<Exit> {
    let (codes, table) = args.which.table()?;
    let in_one_object = args.answers && args.format == RowFormat::Json;
    if in_one_object {
        write!(out, "{{\"rows\":")?;
    }
    write_rows(out, &codes, table, args.format)?;
    if !args.answers && !io::stdout().is_terminal() {
        return Ok(Exit::Done);
    }
    let answers = Answers::new(codes, table);
    if in_one_object {
        writeln!(out, ",\"answers\":{}}}", serde_json::to_string(&answers)?)?;
    } else if args.answers && args.format == RowFormat::Csv {
        writeln!(out, "\n{}", answers.csv())?;
    } else {
        out.say("")?;
        out.report(&answers.report())?;
    }
    Ok(Exit::from_check(answers.agree()))
}
