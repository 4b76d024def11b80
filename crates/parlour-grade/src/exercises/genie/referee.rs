//! The referee of the genie's game: it finds the controls and a first win, and then judges the rest.

use super::checks::{MENUS, WINS};
use super::controls::{self, Controls};
use super::verdicts::Verdict;
use super::{endings, first_win, other_answers, randomness};
use crate::exercises::bad_input;
use crate::exercises::common_checks::{END_OF_INPUT, RANDOM};
use crate::referee::{Obstacle, Referee};

pub fn judge(referee: &mut Referee) {
    let controls = match controls::find(referee) {
        Ok(controls) => controls,
        Err(obstacle) => return referee.card.record(MENUS, obstacle.finding),
    };
    if let Err(obstacle) = play(referee, &controls) {
        referee.card.record(WINS, obstacle.finding);
    }
    let ending = controls.entrance.open_anew(referee).map(bad_input::end_of_input);
    referee.card.record_attempt(END_OF_INPUT, ending);
    if !controls.is_the_exercise {
        referee
            .card
            .doubt_failures("But this may be another game: it has no genie, no wish and no Quit.");
    } else if !controls.suits.is_offered {
        referee.card.doubt_failures("But Parlour had to guess how a choice is typed.");
    }
}

fn play(referee: &mut Referee, controls: &Controls) -> Result<(), Obstacle> {
    let survey = first_win::survey(referee, controls)?;
    let won = survey.with_verdict(referee, Verdict::Win).first().copied();
    let is_repeatable = match won {
        Some(won) => endings::is_repeatable(referee, &survey, won)?,
        None => false,
    };
    endings::judge(referee, &survey, is_repeatable);
    if won.is_some() {
        let randomness = randomness::judge(referee, &survey, is_repeatable);
        referee.card.record_attempt(RANDOM, randomness);
    }
    other_answers::judge(referee, &survey);
    if !survey.player.values.is_offered {
        referee.card.doubt_failures("But Parlour had to guess how a value is typed.");
    }
    Ok(())
}
