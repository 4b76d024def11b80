//! `parlour assist`: help with a game that is played elsewhere.

use super::search::{self, Timer};
use crate::args::{AssistArgs, Format, RuleFlags};
use crate::dialog::{self, Console};
use crate::exit::Exit;
use crate::printer::Printer;
use crate::store::strategy;
use crate::system;
use anyhow::{Context, Result, ensure};
use parlour_games::mastermind::{Codes, Turn};
use parlour_play::assist::{Assistant, Method, read_clue};
use parlour_solver::{Guesses, Measure, Optimizer};
use std::time::Duration;

/// Advises once on the clues given, or else in a dialog.
pub fn run(args: &AssistArgs, out: &mut Printer) -> Result<Exit> {
    let (codes, method, guesses) = method(args)?;
    let clues = read_clues(&codes, &args.clues)?;
    let mut assistant = Assistant::new(codes, clues, method, guesses, system::kernel()?)?;
    match args.format {
        Format::Text if args.clues.is_empty() => {
            dialog::finish(dialog::assist(&mut Console::stdin(out), &mut assistant))?
        }
        Format::Text => {
            for sentence in assistant.advice().sentences() {
                out.tell(&sentence)?;
            }
        }
        Format::Json => out.json(assistant.advice())?,
    }
    Ok(Exit::from_check(assistant.advice().guess().is_some()))
}

/// The clues on a command line.
pub(super) fn read_clues(codes: &Codes, texts: &[String]) -> Result<Vec<Turn>> {
    let read =
        |text: &String| read_clue(codes, text, None).with_context(|| format!("the clue {text}"));
    texts.iter().map(read).collect()
}

/// An optimal search of at most `limit` for each guess, with tables of so many `bytes`.
fn optimal(bytes: usize, limit: Duration) -> Method {
    let hint = format!("the limit is {}", humantime::format_duration(limit));
    Method::Optimal(Box::new(move |solver, goal| {
        let mut timer = Timer::start(Some(limit));
        Ok(Optimizer::new(solver, goal, bytes)?
            .run_with(|best| timer.tick(Measure::Total, best, &hint)))
    }))
}

/// The game, and how to choose its guesses. A stored strategy brings its own rules.
fn method(args: &AssistArgs) -> Result<(Codes, Method, Guesses)> {
    let codes = args.rules.codes()?;
    let Some(path) = &args.tree else {
        let optimal = || optimal(search::table_bytes(None, codes.size()), args.time_limit);
        let method = args.strategy.heuristic.map_or_else(optimal, Method::Heuristic);
        return Ok((codes, method, args.guesses.get()));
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
    ensure!(
        file.guesses.is_possible_only() || !args.guesses.possible_only,
        "{} was not made with --possible-only",
        path.display()
    );
    Ok((file.codes, Method::Stored(file.tree), file.guesses))
}
