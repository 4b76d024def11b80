//! `parlour assist`: help with a game that is played elsewhere.

use super::{Exit, optimal};
use crate::cli::{AssistArgs, Format, RuleFlags};
use crate::coach::assistant::{Assistant, Method, check_room, read_clue};
use crate::dialog::{self, Console};
use crate::printer::Printer;
use crate::store::strategy;
use anyhow::{Context, Result, ensure};
use parlour_games::mastermind::Codes;

/// Advises once on the clues given, or else in a dialog.
pub fn run(args: &AssistArgs, out: &mut Printer) -> Result<Exit> {
    let (codes, method) = method(args)?;
    let mut clues = Vec::new();
    for text in &args.clues {
        check_room(&clues)?;
        clues.push(read_clue(&codes, text, None).with_context(|| format!("the clue {text}"))?);
    }
    let assistant = Assistant::new(codes, method)?;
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

/// The game, and how to choose its guesses. A stored strategy brings its own rules.
fn method(args: &AssistArgs) -> Result<(Codes, Method)> {
    let codes = args.rules.codes()?;
    let Some(path) = &args.tree else {
        let optimal = || Method::Optimal(optimal::table_bytes(None, codes.size()));
        return Ok((codes, args.strategy.heuristic().map_or_else(optimal, Method::Heuristic)));
    };
    let file = strategy::read(path)?;
    let agrees = args.rules == RuleFlags::default() || codes == file.codes;
    ensure!(
        agrees,
        "{} is for other rules: {}, written with {}",
        path.display(),
        file.codes.size(),
        file.codes.describe()
    );
    Ok((file.codes, Method::Stored(file.tree)))
}
