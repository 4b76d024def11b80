//! The referee of Memory: it plays some whole games, and then tries bad input.

use super::checks::{BOARD, DEAL, DISCARDED, FINISHES, LAYOUT, MATCHES, RANGE};
use super::game::{Game, ValuePair};
use super::randomness::{self, SeenDeal};
use super::reading::{PAIRS, cards};
use super::refusals;
use crate::exercises::bad_input;
use crate::exercises::common_checks::{END_OF_INPUT, JUNK, RANDOM};
use crate::referee::{Dialog, Finding, Obstacle, Outcome, Referee, Seed};
use parlour_games::memory::Row;
use std::collections::HashSet;

/// The whole games that are played. Two deals of a row agree once in 3,628,800 times, so
/// three that agree are no accident.
const GAMES: usize = 3;

pub fn judge(referee: &mut Referee) {
    let mut deals = Vec::new();
    if let Err(obstacle) = play_games(referee, &mut deals) {
        referee.card.record(FINISHES, obstacle.finding);
    }
    // If not even one turn could be followed, Parlour cannot tell which question wants a number.
    if deals.first().is_none_or(|deal| deal.len() < 2) {
        return;
    }
    if let Err(obstacle) = try_every_mismatch(referee) {
        referee.card.record(FINISHES, obstacle.finding);
    }
    let range = refusals::judge_range(referee);
    referee.card.record_attempt(RANGE, range);
    let discarded = refusals::judge_discarded(referee);
    referee.card.record_attempt(DISCARDED, discarded);
    let junk = judge_junk(referee);
    referee.card.record_attempt(JUNK, junk);
    let ending = referee.open().map(bad_input::end_of_input);
    referee.card.record_attempt(END_OF_INPUT, ending);
}

/// Plays whole games, and adds what each showed to `deals`.
///
/// A game that only ends too soon does not keep the others from being played; its obstacle is
/// given at the end. The passes that are recorded here stand unless a game has recorded worse.
fn play_games(referee: &mut Referee, deals: &mut Vec<SeenDeal>) -> Result<(), Obstacle> {
    let mut first_obstacle = None;
    let mut has_completed_a_game = false;
    for _ in 0..GAMES {
        if !deals.is_empty() && randomness::similarity(deals).is_some() {
            referee.program.let_the_clock_tick();
        }
        let dialog = Dialog::open(referee.program, referee.profile, Seed::draw(referee.rng), "")?;
        let mut game = Game::new(dialog, &mut referee.card);
        // The first game goes from left to right, which is easy to follow in a report.
        let mut unplayed: Vec<i32> = cards(Row::First).collect();
        let mut obstacle = None;
        while obstacle.is_none() && !unplayed.is_empty() {
            let next = if deals.is_empty() { 0 } else { referee.rng.below(unplayed.len()) };
            obstacle = game.find_partner(unplayed.remove(next)).err();
        }
        has_completed_a_game |= game.is_complete();
        deals.push(game.seen.iter().map(|(&card, seen)| (card, seen.value)).collect());
        if let Some(obstacle) = obstacle {
            if game.discarded.is_empty() || game.dialog.expect_good_behaviour().is_err() {
                return Err(obstacle);
            }
            first_obstacle.get_or_insert(obstacle);
        }
    }

    let card = &mut referee.card;
    let held = || Finding::pass(format!("It held in {GAMES} games."));
    if deals.iter().all(|deal| deal.len() >= usize::from(PAIRS)) {
        card.record(RANDOM, randomness::judge(deals));
        card.record(DEAL, held());
        card.record(MATCHES, held());
    }
    if card.outcome(MATCHES).is_some_and(|outcome| outcome != Outcome::Fail) {
        card.record(BOARD, held());
        card.record(LAYOUT, held());
    }
    if let Some(obstacle) = first_obstacle {
        return Err(obstacle);
    }
    if !has_completed_a_game {
        let cause = if card.has_failed(MATCHES) { MATCHES } else { DEAL };
        let why = format!("Ten pairs could not be found: see `{}`.", cause.name);
        return Err(Obstacle::unknown(why));
    }
    card.record(FINISHES, Finding::pass("It ends after the tenth pair."));
    Ok(())
}

/// Plays every two values that differ against each other, as a program may take a 1 for a 10.
/// That needs several runs, because a match by chance takes two cards out of a run.
fn try_every_mismatch(referee: &mut Referee) -> Result<(), Obstacle> {
    let values = || 1..=i64::from(PAIRS);
    let mut untried: HashSet<ValuePair> = values()
        .flat_map(|first| values().map(move |second| ValuePair { first, second }))
        .filter(|pair| pair.first != pair.second)
        .collect();
    for run in 0..2 * usize::from(PAIRS) {
        let is_right_so_far = [MATCHES, FINISHES, DEAL]
            .iter()
            .all(|&check| referee.card.outcome(check) == Some(Outcome::Pass));
        if untried.is_empty() || !is_right_so_far {
            break;
        }
        let dialog = Dialog::open(referee.program, referee.profile, Seed::draw(referee.rng), "")?;
        Game::new(dialog, &mut referee.card).try_pairs(run, &mut untried)?;
    }
    Ok(())
}

/// Types letters at each of the two questions.
fn judge_junk(referee: &mut Referee) -> Result<Finding, Obstacle> {
    let first = bad_input::junk(referee.open()?, "abc");
    if first.outcome != Outcome::Pass {
        return Ok(first);
    }
    let mut dialog = referee.open()?;
    dialog.say("1");
    dialog.expect_a_question()?;
    Ok(bad_input::junk(dialog, "abc"))
}
