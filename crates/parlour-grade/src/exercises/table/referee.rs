//! The referee of the table: it gets a few tables printed, and checks them together.
//!
//! A code is strong if most faulty scorers get some row of its table wrong, and weak otherwise.

use super::checks::{ROWS, SCORES};
use super::printing::{Printout, WayIn};
use super::verdicts::CheckedTable;
use crate::exercises::bad_input;
use crate::exercises::codes::Spelling;
use crate::exercises::common_checks::{END_OF_INPUT, JUNK, RANDOM};
use crate::profile::CODE_PLACEHOLDER;
use crate::referee::{Dialog, Finding, Obstacle, Referee, Scorecard, Seed, Stop, runs_to_rule_out};
use parlour_check::output::OutputChecker;
use parlour_games::Rng;
use parlour_games::mastermind::{Code, Codes};

/// The tables on strong codes that are wanted. A diagnosis takes one for each mistake.
const STRONG_TABLES: usize = 3;
/// Nearly half of all codes are strong, so this many runs all but surely meet one.
const MOST_RUNS: usize = 26;

pub fn judge(referee: &mut Referee) {
    if let Err(obstacle) = judge_tables(referee) {
        referee.card.record(ROWS, obstacle.finding);
    }
}

fn judge_tables(referee: &mut Referee) -> Result<(), Obstacle> {
    let Spelling { size, symbols, .. } = Spelling::of(referee.profile);
    let refusal = |why| Obstacle::unknown(format!("Parlour cannot check such a table: {why}."));
    let codes =
        Codes::with_alphabet(size.pegs(), &symbols.concat(), size.repeats()).map_err(refusal)?;
    let checker = &OutputChecker::new(codes, None).map_err(refusal)?;
    let to_type = codes_to_type(checker, referee.rng);
    let (way, first) = WayIn::find(referee, checker, to_type[0])?;
    judge_bad_input(referee, &way);

    let takes_a_code = first.is_for_the_typed_code;
    let mut printouts = vec![first];
    let result = if takes_a_code {
        referee.card.skip(RANDOM);
        to_type[1..].iter().try_for_each(|&code| {
            printouts.push(way.print(referee, checker, code)?);
            Ok(())
        })
    } else {
        run_for_strong_codes(referee, checker, &way, &mut printouts)
    };
    // The tables that were printed before an obstacle are still judged.
    judge_printouts(&mut referee.card, checker, printouts);
    result
}

/// A strong code drawn at random, then the codes that between them expose every known fault, and
/// then more strong ones if those are too few.
fn codes_to_type(checker: &OutputChecker, rng: &mut Rng) -> Vec<Code> {
    let mut drawn: Vec<Code> = (0..20).map(|_| checker.codes.size().draw(rng)).collect();
    // The first finds the way in, so it should not trouble a program that refuses a leading zero.
    drawn.sort_by_key(|&code| (checker.is_weak(code), code.symbol(0) == 0));
    let searching = checker.checker.searching_codes();
    let drawn_wanted = STRONG_TABLES.saturating_sub(searching.len()).max(1);
    [&drawn[..1], searching, &drawn[1..drawn_wanted]].concat()
}

/// Runs a program that draws its own code until enough of the `printouts` are for strong ones.
/// That also judges `random`.
fn run_for_strong_codes(
    referee: &mut Referee,
    checker: &OutputChecker,
    way: &WayIn,
    printouts: &mut Vec<Printout>,
) -> Result<(), Obstacle> {
    let size = checker.codes.size();
    // Two runs are to spare: one may share a second with the first, and a program may draw from
    // fewer codes than it might.
    let runs = runs_to_rule_out(1.0 / size.count() as f64) + 2;
    let mut repeats = 0;
    for _ in 0..MOST_RUNS {
        let strong = printouts.iter().filter(|printout| !checker.is_weak(printout.code));
        if strong.count() == STRONG_TABLES {
            break;
        }
        if printouts.len() == 1 && repeats == runs {
            let code = checker.codes.spell(printouts[0].code);
            let why = format!("The code was {code} in {runs} runs, each in another second.");
            referee.card.record(RANDOM, Finding::fail(why));
            break;
        }
        if repeats > 0 {
            referee.program.let_the_clock_tick();
        }
        // The program does not take what is typed as its code, but may take it as a seed.
        let typed = size.draw(referee.rng);
        let printout = way.print(referee, checker, typed)?;
        if printouts.iter().any(|earlier| earlier.code == printout.code) {
            repeats += 1;
        } else {
            referee.card.record(RANDOM, Finding::pass("The code differs between runs."));
            printouts.push(printout);
        }
    }
    Ok(())
}

/// Checks the tables of all the `printouts` together, so that a diagnosis must fit them all.
fn judge_printouts(card: &mut Scorecard, checker: &OutputChecker, mut printouts: Vec<Printout>) {
    let outputs = printouts.iter_mut().map(|printout| std::mem::take(&mut printout.parsed));
    let diagnosed = checker.diagnose(outputs.collect());
    for (printout, findings) in printouts.iter().zip(&diagnosed) {
        if let Some(report) = findings.reports.iter().find(|report| report.code == printout.code) {
            CheckedTable { codes: checker.codes, printout, report }.record(card);
        }
    }
    // This stands only if no table has failed `scores`, as the scorecard keeps the worst finding.
    let seen: Vec<String> =
        printouts.iter().map(|printout| checker.codes.spell(printout.code)).collect();
    let seen = seen.join(", ");
    let finding = match &printouts[..] {
        [only] if checker.is_weak(only.code) => Finding::unknown(format!(
            "Its rows for {seen} are right, but that code hides many faults, and it prints no other."
        )),
        _ => Finding::pass(format!("Every row is right for {seen}.")),
    };
    card.record(SCORES, finding);
}

/// Tries bad input where `way` types the code, or else at the first question.
fn judge_bad_input(referee: &mut Referee, way: &WayIn) {
    let code_line = way.lines.iter().position(|line| line.contains(CODE_PLACEHOLDER)).unwrap_or(0);
    for check in [JUNK, END_OF_INPUT] {
        let mut dialog = Dialog::start(referee.program, referee.profile, Seed::draw(referee.rng));
        for line in &way.lines[..code_line] {
            dialog.say(line);
        }
        let finding = match (&dialog.stop, dialog.expect_good_behaviour()) {
            (Stop::Waiting, _) if check == JUNK => bad_input::junk(dialog, &way.spelling.junk()),
            (Stop::Waiting, _) => bad_input::end_of_input(dialog),
            (Stop::Unknown(_), Err(obstacle)) => obstacle.finding,
            _ => Finding::pass("It asks for nothing."),
        };
        referee.card.record(check, finding);
    }
}
