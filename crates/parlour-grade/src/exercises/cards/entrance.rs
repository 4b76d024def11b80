//! Finding the way into a game, past whatever a program asks first: a menu, a name or a wish.

use super::text::outline;
use crate::profile::Profile;
use crate::referee::{Dialog, Finding, Obstacle, Program, Referee, Seed, Stop, likely_answers};
use lazy_regex::regex;

/// The most questions that may come before the game.
const MOST_QUESTIONS: usize = 6;
/// The most ways in that are tried.
const MOST_TRIES: usize = 40;
/// The most of those that may end in a flood or a hang, each of which takes seconds.
const MOST_RUNAWAYS: usize = 5;

/// The lines that lead from the start of a run, or from the profile's `start`, to the first move.
#[derive(Clone, Default)]
pub struct Entrance {
    lines: Vec<String>,
}

impl Entrance {
    /// Starts a run with `seed` and brings it to its first move. All that it has printed on the way
    /// counts as its opening.
    pub fn open<'a>(
        &self,
        program: &'a mut dyn Program,
        profile: &'a Profile,
        seed: Seed,
    ) -> Result<Dialog<'a>, Obstacle> {
        let dialog = self.follow(program, profile, seed)?;
        dialog.expect_a_question().map_err(Obstacle::into_unknown)?;
        Ok(dialog)
    }

    /// As [`Entrance::open`], with a new seed.
    pub fn open_anew<'a>(&self, referee: &'a mut Referee) -> Result<Dialog<'a>, Obstacle> {
        self.open(referee.program, referee.profile, Seed::draw(referee.rng))
    }

    fn follow<'a>(
        &self,
        program: &'a mut dyn Program,
        profile: &'a Profile,
        seed: Seed,
    ) -> Result<Dialog<'a>, Obstacle> {
        let mut dialog = Dialog::open(program, profile, seed, "")?;
        for line in &self.lines {
            dialog.say(line);
            dialog.opening = format!("{}\n{}", dialog.opening, dialog.said);
        }
        Ok(dialog)
    }
}

/// What a referee makes of the question to which an entrance has led.
pub enum Arrival<T> {
    /// It is the game's first question, and the game has been played as this describes.
    Game(T),
    /// It is some other question, which may lead on to the game.
    Elsewhere,
    /// It looks like the game's first question, but the game cannot be played from there.
    Unplayable(Obstacle),
    /// The game cannot be played from there, but it may yet be some other question.
    Doubtful(Obstacle),
}

/// Tries likely answers to each question, depth first, until `try_to_play` finds the game. That is
/// handed an entrance, and the text with which the program then asks.
///
/// If the game is not found, the obstacle says that Parlour cannot find the `goal`. A program is
/// not blamed for what it does with an answer that was only a guess.
pub fn find<T>(
    referee: &mut Referee,
    goal: &str,
    mut try_to_play: impl FnMut(&mut Referee, &Entrance, &str) -> Arrival<T>,
) -> Result<T, Obstacle> {
    let mut untried = vec![Entrance::default()];
    let mut questions = Vec::new();
    let (mut not_found, mut unplayable) = (None, None);
    let mut runaways = 0;
    for _ in 0..MOST_TRIES {
        let Some(entrance) = untried.pop().filter(|_| runaways < MOST_RUNAWAYS) else { break };
        let dialog = entrance.follow(referee.program, referee.profile, Seed::draw(referee.rng))?;
        match dialog.stop {
            Stop::Asleep(_) | Stop::Unknown(_) => dialog.expect_good_behaviour()?,
            Stop::Runaway(_) => runaways += 1,
            _ => {}
        }
        let question = question_in(&dialog.said, entrance.lines.last());
        if !dialog.is_waiting() || questions.contains(&question) {
            continue;
        }
        questions.push(question);
        not_found.get_or_insert_with(|| {
            dialog.with_latest_step(Finding::unknown(format!(
                "Parlour cannot find {goal}, though it tried likely answers to what is asked here."
            )))
        });
        let said = dialog.said;
        let may_lead_on = match try_to_play(referee, &entrance, &said) {
            Arrival::Game(game) => return Ok(game),
            Arrival::Elsewhere => true,
            Arrival::Unplayable(obstacle) => {
                unplayable = Some(obstacle);
                false
            }
            Arrival::Doubtful(obstacle) => {
                unplayable.get_or_insert(obstacle);
                true
            }
        };
        if may_lead_on && entrance.lines.len() < MOST_QUESTIONS {
            let wanted = regex!(r"(?i)^\W*\w+\W+(play|start|begin|new|guess)|easy|one player");
            for answer in likely_answers(&said, wanted).into_iter().rev() {
                untried.push(Entrance { lines: [&entrance.lines[..], &[answer]].concat() });
            }
        }
    }
    Err(unplayable
        .or(not_found.map(Obstacle::from))
        .unwrap_or_else(|| Obstacle::unknown(format!("Parlour cannot find {goal}."))))
}

/// What tells one question from another: the last lines of `text`, without an echo of what was `typed`.
fn question_in(text: &str, typed: Option<&String>) -> Vec<Vec<String>> {
    let echo = typed.map(|typed| typed.to_lowercase());
    let without_echo = |line: &str| -> Vec<String> {
        outline(line).into_iter().filter(|word| Some(word) != echo.as_ref()).collect()
    };
    text.lines().rev().map(without_echo).filter(|words| !words.is_empty()).take(3).collect()
}
