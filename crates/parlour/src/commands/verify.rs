//! `parlour verify`.

use super::outcome::Outcome;
use crate::args::{Format, VerifyArgs};
use crate::art::{ink, paint, spans};
use crate::exit::Exit;
use crate::printer::Printer;
use crate::store::strategy;
use anyhow::Result;
use parlour_games::mastermind::Codes;
use parlour_play::words;
use parlour_solver::{Failure, StrategyFile, verify};
use serde_json::json;

/// Replays a strategy file against every code.
pub fn run(args: &VerifyArgs, out: &mut Printer) -> Result<Exit> {
    let StrategyFile { codes, strategy, tree, .. } = strategy::read(&args.file)?;
    let lengths = match verify(codes.size(), &tree) {
        Ok(lengths) => lengths,
        Err(failure) => return report_failure(&codes, &failure, args.format, out),
    };
    let outcome =
        Outcome { codes, strategy, best: Some((tree, lengths)), proof: None, max_turns: None };
    if args.format == Format::Json {
        let mut figures = outcome.json();
        figures["ok"] = true.into();
        out.json(&figures)?;
    } else {
        out.say(spans![paint(ink::GOOD, "Verified"), ": the strategy finds every code."])?;
        out.say_all(outcome.lines(out.look))?;
    }
    Ok(Exit::Done)
}

fn report_failure(
    codes: &Codes,
    failure: &Failure,
    format: Format,
    out: &mut Printer,
) -> Result<Exit> {
    let code = codes.spell(failure.code);
    let game: Vec<String> =
        failure.game.iter().map(|&(guess, score)| words::clue(codes, guess, score)).collect();
    let reason = format!(" on the code {code}: it has no guess after {}.", game.join(" "));
    match format {
        Format::Json => out.json(&json!({"ok": false, "code": code, "game": game}))?,
        Format::Text => out.say(spans![paint(ink::BAD, "The strategy fails"), reason])?,
    }
    Ok(Exit::Fault)
}
