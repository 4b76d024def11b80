//! `parlour verify`, which checks that a strategy file finds every code, and that a certificate
//! proves its lower bound.

use super::certificate::{self, Checked, Proven};
use crate::args::{Format, VerifyArgs};
use crate::art::{ink, paint, spans};
use crate::exit::Exit;
use crate::printer::Printer;
use crate::store::strategy;
use anyhow::Result;
use parlour_games::mastermind::Codes;
use parlour_play::solving::figures;
use parlour_play::words;
use parlour_proof::Flaw;
use parlour_solver::{Claim, Failure, Lengths, Measure, StrategyFile, verify_among};
use serde_json::{Value, json};
use std::io;

/// Replays a strategy file against every code, and checks a certificate: either, or both.
pub fn run(args: &VerifyArgs, out: &mut Printer) -> Result<Exit> {
    let mut replayed = None;
    if let Some(path) = &args.file {
        let file = strategy::read(path)?;
        match verify_among(file.guesses, file.codes.size(), &file.tree) {
            Ok(lengths) => replayed = Some((file, lengths)),
            Err(failure) => return report_failure(&file.codes, &failure, args.format, out),
        }
    }
    let mut proven = None;
    if let Some(path) = &args.certificate {
        let size = replayed.as_ref().map(|(file, _)| file.codes.size());
        match certificate::check(path, size, args.threads)? {
            Checked::True(bound) => proven = Some(bound),
            Checked::Flawed(flaw) => return report_flaw(&flaw, args.format, out),
            Checked::Stopped => return report_stop(args.format, out),
        }
    }
    let strategy = replayed.as_ref().map(|(file, lengths)| (file, lengths));
    match args.format {
        Format::Json => out.json(&json_report(strategy, proven))?,
        Format::Text => {
            if let Some((file, lengths)) = strategy {
                report_strategy(file, lengths, out)?;
                if proven.is_none() {
                    out.tell(&not_checked(file))?;
                }
            }
            if let Some(proven) = proven {
                report_proven(proven, strategy.map(|(_, lengths)| lengths.total()), out)?;
            }
        }
    }
    Ok(Exit::Done)
}

fn json_report(strategy: Option<(&StrategyFile, &Lengths)>, proven: Option<Proven>) -> Value {
    let mut report = json!({});
    if let Some((StrategyFile { codes, strategy, tree, guesses, .. }, lengths)) = strategy {
        report = figures::json(codes, strategy, *guesses, Some((tree.first(), lengths)));
    }
    report["ok"] = true.into();
    let both = strategy.zip(proven);
    report["optimality_checked"] =
        both.is_some_and(|((_, lengths), proven)| lengths.total() == proven.lower_bound).into();
    if let Some(Proven { size, lower_bound, lemmas }) = proven {
        report["pegs"] = size.pegs().into();
        report["symbols"] = size.symbols().into();
        report["repeats"] = size.repeats().into();
        report["lower_bound"] = lower_bound.into();
        report["lemmas"] = lemmas.into();
    }
    if let Some((file, _)) = strategy
        && let Some(Claim { lower_bound, proven, first, max_turns, measure }) = file.claim
    {
        let first = first.map(|first| file.codes.spell(first));
        report["claim"] = json!({"lower_bound": lower_bound, "proven": proven, "first": first, "max_turns": max_turns});
        figures::add_goal(&mut report["claim"], measure);
    }
    report
}

fn report_strategy(file: &StrategyFile, lengths: &Lengths, out: &mut Printer) -> io::Result<()> {
    let rule = if file.guesses.is_possible_only() { ", and each guess fits the clues" } else { "" };
    let finding = format!(": the strategy finds every code{rule}.");
    out.say(spans![paint(ink::GOOD, "Verified"), finding])?;
    let title = figures::title(&file.codes, None, file.guesses, file.tree.first());
    out.report(&figures::report(title, lengths, None))
}

/// Says what replaying `file` leaves open.
fn not_checked(file: &StrategyFile) -> String {
    let claim = file.claim.map(|claim| {
        let conditions =
            figures::conditions(&file.codes, file.guesses, claim.first, claim.max_turns);
        let always = if claim.measure == Measure::Total { "" } else { " always" };
        let bound = claim.lower_bound;
        format!(" The file claims that no strategy{conditions}{always} takes under {bound}.")
    });
    format!("Not checked: whether a better strategy exists.{}", claim.unwrap_or_default())
}

/// Reports a true certificate, and what it means for a strategy with this `total`.
fn report_proven(proven: Proven, total: Option<u64>, out: &mut Printer) -> io::Result<()> {
    let Proven { size, lower_bound, .. } = proven;
    let finding =
        format!(": the certificate proves that no strategy for {size} takes under {lower_bound}.");
    out.say(spans![paint(ink::GOOD, "Verified"), finding])?;
    match total {
        None => Ok(()),
        Some(total) if total == lower_bound => out.tell("So the strategy is optimal."),
        Some(total) => out.tell(&format!(
            "That does not show that the strategy is optimal, as it takes {total}."
        )),
    }
}

fn report_flaw(flaw: &Flaw, format: Format, out: &mut Printer) -> Result<Exit> {
    match format {
        Format::Text => {
            out.say(spans![paint(ink::BAD, "The certificate fails"), format!(" at {flaw}.")])?
        }
        Format::Json => out.json(&json!({
            "ok": false,
            "optimality_checked": false,
            "lower_bound": null,
            "lemma": flaw.lemma,
            "reason": flaw.reason.to_string(),
        }))?,
    }
    Ok(Exit::Fault)
}

fn report_stop(format: Format, out: &mut Printer) -> Result<Exit> {
    match format {
        Format::Text => out.tell("Stopped before it was known whether the certificate holds.")?,
        Format::Json => out.json(
            &json!({"ok": false, "optimality_checked": false, "lower_bound": null, "stopped": true}),
        )?,
    }
    Ok(Exit::Undecided)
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
