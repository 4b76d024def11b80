//! Whether a Mastermind program draws a new secret in each run.

use super::candidates::{Candidates, Trust};
use super::moves::read_answer;
use super::round::Round;
use crate::exercises::codes::Spelling;
use crate::referee::{Finding, Obstacle, Referee, runs_to_rule_out};

/// If this many runs cannot rule out chance, the answers say too little of the secret.
const MOST_RUNS: usize = 12;

/// Repeats the guesses of `round` in other runs, until one is answered differently.
pub fn judge(
    referee: &mut Referee,
    spelling: &Spelling,
    round: &Round,
) -> Result<Finding, Obstacle> {
    let (size, turns, profile) = (spelling.size, round.turns(), referee.profile);
    let alike = Candidates::new(size, Trust::RightOnly, turns.clone(), referee.rng);
    // With no code that fits, the scorer is faulty, and any secret might give these answers.
    let chance_of_the_same_answers = alike
        .all()
        .filter(|codes| !codes.is_empty())
        .map_or(1.0, |codes| codes.len() as f64 / size.count() as f64);
    for run in 0..MOST_RUNS {
        if run > 0 {
            referee.program.let_the_clock_tick();
        }
        let mut dialog = referee.open()?;
        for made in &round.moves[..turns.len()] {
            dialog.say(&spelling.typed(made.guess));
            dialog.expect_good_behaviour()?;
            let answer =
                read_answer(&dialog, profile, spelling, made.guess).map(|(answer, _)| answer);
            if answer != made.answer {
                return Ok(Finding::pass("The same guess got another answer in another run."));
            }
        }
        // One run is to spare, for a program that draws from fewer codes than it might.
        if run > runs_to_rule_out(chance_of_the_same_answers) {
            let why = format!(
                "The same {} guesses got the same answers in {} runs, each in another second.",
                turns.len(),
                run + 1
            );
            return Ok(round.with_last_moves(2, Finding::fail(why)));
        }
    }
    let why = "Every run gave the same answers, but they say too little of the secret.";
    Ok(round.with_last_moves(2, Finding::unknown(why)))
}
