//! The referee of the table: it finds the ways to a table, and checks what they bring.

use super::checks::ROWS;
use super::verdicts;
use super::way::{Runner, Way};
use super::ways::Ways;
use crate::exercises::bad_input;
use crate::exercises::codes::Spelling;
use crate::exercises::common_checks::{END_OF_INPUT, JUNK, RANDOM};
use crate::referee::{Finding, Obstacle, Referee, Scorecard, Stop};
use parlour_check::output::OutputChecker;
use parlour_games::mastermind::{Code, Codes};
use std::collections::BTreeSet;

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
    let runner = &mut Runner::new(referee, checker);
    let ways = Ways::find(runner)?;
    if let Some(series) = ways.series().next() {
        judge_bad_input(runner, &series.way, series.printouts[0].code());
    }
    verdicts::record(&mut referee.card, checker, &ways);
    judge_random(&mut referee.card, ways);
    Ok(())
}

/// Records `random`, or leaves it out if the program draws no code that Parlour can find.
fn judge_random(card: &mut Scorecard, ways: Ways) {
    let Some(deals) = ways.drawn else {
        return match ways.interruption {
            Some(obstacle) => card.record(RANDOM, obstacle.finding),
            None => card.skip(RANDOM),
        };
    };
    let is_guessed = !deals.series.is_offered && !deals.series.way.is_from_the_profile;
    let finding = if !deals.random.is_fail() {
        deals.random
    } else if ways.is_drawn_in_doubt || is_guessed {
        deals.random.doubted("But that may come of what Parlour typed.")
    } else if ways.interruption.is_some() {
        deals.random.doubted("But Parlour could not try its other choices.")
    } else {
        deals.random
    };
    card.record(RANDOM, finding);
}

/// Tries bad input where `way` first types a number and where it types the `code`. With neither,
/// it tries the first question.
fn judge_bad_input(runner: &mut Runner, way: &Way, code: Code) {
    let first_number = way.lines.iter().position(|line| line.parse::<i32>().is_ok());
    let mut places: BTreeSet<usize> = first_number.into_iter().chain(way.code_line()).collect();
    if places.is_empty() {
        places.insert(0);
    }
    for place in places {
        let way = Way { lines: way.lines[..place].to_vec(), follow_up: None, ..way.clone() };
        for check in [JUNK, END_OF_INPUT] {
            let dialog = runner.run(&way, code).dialog;
            let finding = match (&dialog.stop, dialog.expect_good_behaviour()) {
                (Stop::Waiting, _) if check == JUNK => {
                    bad_input::junk(dialog, &way.spelling.junk())
                }
                (Stop::Waiting, _) => bad_input::end_of_input(dialog),
                (Stop::Unknown(_), Err(obstacle)) => obstacle.finding,
                _ if place == 0 => Finding::pass("It asks for nothing."),
                _ => Finding::unknown("It did not come to the same question again."),
            };
            runner.referee.card.record(check, finding);
        }
    }
}
