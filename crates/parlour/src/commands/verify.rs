//! `parlour verify`, which checks that a strategy file finds every code.

use crate::args::{Format, VerifyArgs};
use crate::art::{ink, paint, spans};
use crate::exit::Exit;
use crate::printer::Printer;
use crate::store::strategy;
use anyhow::Result;
use parlour_games::mastermind::Codes;
use parlour_play::solving::figures;
use parlour_play::words;
use parlour_solver::{Claim, Failure, Measure, StrategyFile, verify_among};
use serde_json::json;

/// Replays a strategy file against every code.
pub fn run(args: &VerifyArgs, out: &mut Printer) -> Result<Exit> {
    let StrategyFile { codes, strategy, tree, claim, guesses, .. } = strategy::read(&args.file)?;
    let lengths = match verify_among(guesses, codes.size(), &tree) {
        Ok(lengths) => lengths,
        Err(failure) => return report_failure(&codes, &failure, args.format, out),
    };
    if args.format == Format::Json {
        let mut figures = figures::json(&codes, &strategy, guesses, Some((tree.first(), &lengths)));
        figures["ok"] = true.into();
        figures["optimality_checked"] = false.into();
        if let Some(Claim { lower_bound, proven, first, max_turns, measure, .. }) = claim {
            let first = first.map(|first| codes.spell(first));
            figures["claim"] = json!({"lower_bound": lower_bound, "proven": proven, "first": first, "max_turns": max_turns});
            figures::add_goal(&mut figures["claim"], measure);
        }
        out.json(&figures)?;
    } else {
        let rule = if guesses.is_possible_only() { ", and each guess fits the clues" } else { "" };
        let finding = format!(": the strategy finds every code{rule}.");
        out.say(spans![paint(ink::GOOD, "Verified"), finding])?;
        let title = figures::title(&codes, None, guesses, tree.first());
        out.report(&figures::report(title, &lengths, None))?;
        let claim = claim.map(|claim| {
            let conditions = figures::conditions(&codes, guesses, claim.first, claim.max_turns);
            let always = if claim.measure == Measure::Total { "" } else { " always" };
            format!(
                " The file claims that no strategy{conditions}{always} takes under {}.",
                claim.lower_bound
            )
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
    match format {
        Format::Text => {
            out.say(spans![paint(ink::BAD, "The strategy fails"), reason(codes, failure)])?
        }
        Format::Json => {
            let mut report = json!({"ok": false, "code": codes.spell(failure.code), "game": game(codes, failure)});
            if let Some(guess) = failure.forbidden {
                report["impossible_guess"] = codes.spell(guess).into();
            }
            out.json(&report)?;
        }
    }
    Ok(Exit::Fault)
}

/// The clues of the game in which the strategy failed.
fn game(codes: &Codes, failure: &Failure) -> Vec<String> {
    failure.game.iter().map(|&(guess, score)| words::clue(codes, guess, score)).collect()
}

/// Says on which code and how a strategy fails, in words to follow "The strategy fails".
pub(super) fn reason(codes: &Codes, failure: &Failure) -> String {
    let fault = failure.forbidden.map_or("it has no guess".into(), |guess| {
        format!("it is for possible codes only, but guesses {}", codes.spell(guess))
    });
    format!(
        " on the code {}: {fault} after {}.",
        codes.spell(failure.code),
        game(codes, failure).join(" ")
    )
}
