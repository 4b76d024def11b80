//! `parlour verify`.

use super::figures;
use crate::args::{Format, VerifyArgs};
use crate::art::{ink, paint, spans};
use crate::exit::Exit;
use crate::printer::Printer;
use crate::store::strategy;
use anyhow::Result;
use parlour_games::mastermind::Codes;
use parlour_play::words;
use parlour_solver::{Claim, Failure, StrategyFile, verify};
use serde_json::json;

/// Replays a strategy file against every code.
pub fn run(args: &VerifyArgs, out: &mut Printer) -> Result<Exit> {
    let StrategyFile { codes, strategy, tree, claim, .. } = strategy::read(&args.file)?;
    let lengths = match verify(codes.size(), &tree) {
        Ok(lengths) => lengths,
        Err(failure) => return report_failure(&codes, &failure, args.format, out),
    };
    if args.format == Format::Json {
        let mut figures = figures::json(&codes, &strategy, Some((tree.first(), &lengths)));
        figures["ok"] = true.into();
        figures["optimality_checked"] = false.into();
        if let Some(Claim { lower_bound, proven, first, max_turns, .. }) = claim {
            let first = first.map(|first| codes.spell(first));
            figures["claim"] = json!({"lower_bound": lower_bound, "proven": proven, "first": first, "max_turns": max_turns});
        }
        out.json(&figures)?;
    } else {
        out.say(spans![paint(ink::GOOD, "Verified"), ": the strategy finds every code."])?;
        let title = format!("{}, opening with {}", codes.size(), codes.spell(tree.first()));
        out.say_all(figures::lines(title, &lengths, None, out.look))?;
        let claim = claim.map(|it| {
            let among = figures::conditions(&codes, it.first, it.max_turns);
            format!(" The file claims that no strategy{among} takes under {}.", it.lower_bound)
        });
        out.tell(&format!(
            "Not checked: whether a better strategy exists.{}",
            claim.unwrap_or_default()
        ))?;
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
