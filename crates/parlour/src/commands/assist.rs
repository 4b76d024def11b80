//! `parlour assist`: help with a game that is played elsewhere.

use super::search;
use crate::args::{AssistArgs, Format, RuleFlags};
use crate::dialog::{self, Console};
use crate::exit::Exit;
use crate::printer::Printer;
use crate::store::strategy;
use crate::system;
use anyhow::{Context, Result, ensure};
use parlour_games::mastermind::Codes;
use parlour_play::assist::{Assistant, Method, read_clue};

/// Advises once on the clues given, or else in a dialog.
pub fn run(args: &AssistArgs, out: &mut Printer) -> Result<Exit> {
    let (codes, method) = method(args)?;
    let read =
        |text: &String| read_clue(&codes, text, None).with_context(|| format!("the clue {text}"));
    let clues = args.clues.iter().map(read).collect::<Result<_>>()?;
    let mut assistant = Assistant::new(codes, clues, method, system::kernel()?)?;
    match args.format {
        Format::Text if args.clues.is_empty() => {
            dialog::finish(dialog::assist(&mut Console::stdin(out), &mut assistant))?
        }
        Format::Text => assistant.advice().sentences().iter().try_for_each(|it| out.tell(it))?,
        Format::Json => out.json(assistant.advice())?,
    }
    Ok(Exit::from_check(assistant.advice().guess().is_some()))
}

/// The game, and how to choose its guesses. A stored strategy brings its own rules.
fn method(args: &AssistArgs) -> Result<(Codes, Method)> {
    let codes = args.rules.codes()?;
    let Some(path) = &args.tree else {
        let optimal = || Method::Optimal(search::table_bytes(None, codes.size()));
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
