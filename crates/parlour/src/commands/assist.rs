//! `parlour assist`: help with a game that is played elsewhere.

use super::Exit;
use crate::cli::{AssistArgs, Format};
use crate::coach::assistant::{Assistant, check_room, read_clue};
use crate::dialog::{self, Console};
use crate::printer::Printer;
use anyhow::{Context, Result};

/// Advises once on the clues given, or else in a dialog.
pub fn run(args: &AssistArgs, out: &mut Printer) -> Result<Exit> {
    let codes = args.rules.codes()?;
    let mut clues = Vec::new();
    for text in &args.clues {
        check_room(&clues)?;
        clues.push(read_clue(&codes, text, None).with_context(|| format!("the clue {text}"))?);
    }
    let assistant = Assistant::new(codes, args.strategy.heuristic())?;
    if clues.is_empty() && args.format == Format::Text {
        let ending = dialog::assist(&mut Console::stdin(out), &assistant, &mut clues);
        return Ok(dialog::finish(ending)?.max(Exit::from_check(assistant.agrees(&clues))));
    }
    let advice = assistant.advise(&clues)?;
    match args.format {
        Format::Text => advice.sentences().iter().try_for_each(|sentence| out.tell(sentence))?,
        Format::Json => out.json(&advice.json())?,
    }
    Ok(Exit::from_check(advice.guess().is_some()))
}
