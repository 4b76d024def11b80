//! The referee of the table: it gets a few tables printed, and checks them together.

mod printing;
mod verdicts;

use super::dialog::Dialog;
use super::scorecard::runs_to_rule_out;
use super::spelling::Spelling;
use super::{Finding, Stop, Trial, bad_input};
use crate::exercise::*;
use crate::profile::CODE;
use parlour_check::output::OutputChecker;
use parlour_games::Rng;
use parlour_games::mastermind::{Code, Codes};
use printing::{Printout, Way};
use verdicts::Checked;

/// The tables on strong codes that are wanted. A diagnosis takes one for each mistake.
const STRONG_TABLES: usize = 3;
/// Nearly half of all codes are strong, so this many runs all but surely meet one.
const MOST_RUNS: usize = 26;

pub(super) fn judge(trial: &mut Trial) {
    if let Err(obstacle) = judge_tables(trial) {
        trial.card.stopped_by(obstacle, ROWS);
    }
}

fn judge_tables(trial: &mut Trial) -> Result<(), Finding> {
    let Spelling { size, symbols, .. } = Spelling::of(trial.profile);
    let refusal = |why| Finding::unknown(format!("Parlour cannot check such a table: {why}."));
    let codes =
        Codes::with_alphabet(size.pegs(), &symbols.concat(), size.repeats()).map_err(refusal)?;
    let checker = &OutputChecker::new(codes, None).map_err(refusal)?;
    let chosen = strong_codes(checker, trial.rng);
    let (way, first) = Way::find(trial, checker, chosen[0])?;
    judge_bad_input(trial, &way);
    let mut printouts = vec![first];
    let printed = if printouts[0].is_as_typed {
        trial.card.skip(RANDOM);
        chosen[1..]
            .iter()
            .try_for_each(|&code| way.print(trial, checker, code).0.map(|it| printouts.push(it)))
    } else {
        run_for_strong_codes(trial, checker, &way, &mut printouts)
    };
    record(trial, checker, printouts);
    printed
}

/// The codes to type: those that expose every known fault, between strong ones drawn at random.
fn strong_codes(checker: &OutputChecker, rng: &mut Rng) -> Vec<Code> {
    let mut drawn = Vec::from_iter((0..20).map(|_| checker.codes.size().draw(rng)));
    // The first finds the way in, so it should not trouble a program that refuses a leading zero.
    drawn.sort_by_key(|&code| (checker.is_weak(code), code.symbol(0) == 0));
    let searching = checker.checker.searching_codes();
    [&drawn[..1], searching, &drawn[1..STRONG_TABLES.saturating_sub(searching.len()).max(1)]]
        .concat()
}

/// Runs a program that draws its own code until enough of the `printouts` are for strong ones.
/// That also judges `random`.
fn run_for_strong_codes(
    trial: &mut Trial,
    checker: &OutputChecker,
    way: &Way,
    printouts: &mut Vec<Printout>,
) -> Result<(), Finding> {
    let (size, mut repeats) = (checker.codes.size(), 0);
    // Two runs are to spare: one may share a second with the first, and a program may draw from
    // fewer codes than it might.
    let runs = runs_to_rule_out(1.0 / size.count() as f64) + 2;
    for _ in 0..MOST_RUNS {
        if printouts.iter().filter(|it| !checker.is_weak(it.code)).count() == STRONG_TABLES {
            break;
        } else if printouts.len() == 1 && repeats == runs {
            let code = checker.codes.spell(printouts[0].code);
            trial.card.record(
                RANDOM,
                Finding::fail(format!(
                    "The code was {code} in {runs} runs, each in another second."
                )),
            );
            break;
        } else if repeats > 0 {
            trial.program.let_the_clock_tick();
        }
        // What is typed may be a seed.
        let typed = size.draw(trial.rng);
        let printout = way.print(trial, checker, typed).0?;
        if printouts.iter().any(|it| it.code == printout.code) {
            repeats += 1;
        } else {
            trial.card.record(RANDOM, Finding::pass("The code differs between runs."));
            printouts.push(printout);
        }
    }
    Ok(())
}

/// Checks the tables of all the `printouts` together.
fn record(trial: &mut Trial, checker: &OutputChecker, mut printouts: Vec<Printout>) {
    let all =
        checker.diagnose(printouts.iter_mut().map(|it| std::mem::take(&mut it.reading)).collect());
    for (printout, findings) in printouts.iter().zip(&all) {
        if let Some(report) = findings.reports.iter().find(|it| it.code == printout.code) {
            Checked { codes: checker.codes, printout, report }.record(&mut trial.card);
        }
    }
    let seen = Vec::from_iter(printouts.iter().map(|it| checker.codes.spell(it.code))).join(", ");
    let finding = match &printouts[..] {
        [only] if checker.is_weak(only.code) => Finding::unknown(format!(
            "Its rows for {seen} are right, but that code hides many faults, and it prints no other."
        )),
        _ => Finding::pass(format!("Every row is right for {seen}.")),
    };
    trial.card.record(ROW_SCORES, finding);
}

/// Tries bad input where `way` types the code, or else at the first question.
fn judge_bad_input(trial: &mut Trial, way: &Way) {
    let before = way.lines.iter().position(|line| line.contains(CODE)).unwrap_or(0);
    for check in [JUNK, END_OF_INPUT] {
        let mut dialog = Dialog::start(trial.program, trial.profile);
        way.lines[..before].iter().for_each(|line| dialog.say(line));
        let finding = match (&dialog.stop, dialog.expect_good_behaviour()) {
            (Stop::Waiting, _) if check == JUNK => bad_input::junk(dialog, &way.spelling.junk()),
            (Stop::Waiting, _) => bad_input::end_of_input(dialog),
            (Stop::Unknown(_), Err(unknown)) => unknown,
            _ => Finding::pass("It asks for nothing."),
        };
        trial.card.record(check, finding);
    }
}
