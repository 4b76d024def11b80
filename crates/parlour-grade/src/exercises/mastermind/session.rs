//! Enough games against one program to judge it.

use super::candidates::{Trust, contradiction};
use super::forms::Form;
use super::moves::Move;
use super::random;
use super::round::{Plan, Round};
use crate::exercises::common_checks::RANDOM;
use crate::referee::{Obstacle, Referee};
use parlour_games::Rng;
use parlour_games::mastermind::{Code, Preset};
use std::collections::HashSet;

const FEWEST_GAMES: usize = 8;
const MOST_GAMES: usize = 60;
const MOST_GAMES_IF_SLOW: usize = 24;
/// Where runs within one second share a secret, so many games are played on each. That leaves 20
/// secrets, and half of all from 0000 to 9999 repeat a digit, so one all but surely does.
const GAMES_ON_A_SECRET: usize = 3;

/// How much must have been seen before a scorer passes.
pub struct Evidence {
    pub answers: usize,
    /// Different secrets that repeat a symbol, as many faults show only on those.
    secrets: usize,
}

const ENOUGH: Evidence = Evidence { answers: 400, secrets: 6 };
pub const ENOUGH_IF_SLOW: Evidence = Evidence { answers: 100, secrets: 3 };

/// The games that have been played in one form.
pub struct Session {
    pub form: Form,
    pub rounds: Vec<Round>,
    /// The guesses that a player should have, if there is a limit.
    pub limit: Option<usize>,
}

impl Session {
    /// Plays until the scorer is caught or has passed, and some games have been won. The first game
    /// with a few answers also serves to judge `random`.
    pub fn play(referee: &mut Referee, form: Form) -> Result<Self, Obstacle> {
        let limit = Some(referee.profile.turns.unwrap_or(usual_turns())).filter(|&turns| turns > 0);
        let mut session = Self { form, rounds: Vec::new(), limit };
        let draws_secrets = !referee.profile.gives_the_code();
        let mut runs_share_secrets = false;
        for game in 0..MOST_GAMES {
            let wants_a_new_secret =
                game % GAMES_ON_A_SECRET == 0 && !referee.card.has_failed(RANDOM);
            if runs_share_secrets && wants_a_new_secret {
                referee.program.let_the_clock_tick();
            }
            let plan = session.plan(referee.rng);
            let round = Round::play(referee, &session.form.spelling, plan)?;
            let is_unreadable = game == 0 && round.turns().is_empty() && !round.last().says_won;
            let must_stop = is_unreadable || round.obstacle.is_some();
            if draws_secrets && referee.card.outcome(RANDOM).is_none() && round.turns().len() > 2 {
                let random = random::judge(referee, &session.form.spelling, &round);
                referee.card.record_attempt(RANDOM, random);
            }
            session.rounds.push(round);
            runs_share_secrets |= draws_secrets && session.last_two_may_share_a_secret();
            if must_stop || (game + 1 >= FEWEST_GAMES && session.has_enough(false)) {
                break;
            }
        }
        Ok(session)
    }

    /// The plan for the next game. Of every four, two are to be lost, one is to be won as soon as
    /// possible, and one on the last turn.
    fn plan(&self, rng: &mut Rng) -> Plan {
        let expected = self.limit.unwrap_or(usual_turns());
        let first_loss = self
            .rounds
            .first()
            .filter(|round| round.last().ends_the_game && !round.last().could_win);
        let last_turn = first_loss.map_or(expected, |round| round.moves.len());
        // The first game goes on for long enough to find a limit that is not as expected.
        let extra_guesses = if self.rounds.is_empty() { 20 } else { 2 };
        Plan {
            wins_from: match self.rounds.len() % 4 {
                1 => Some(1),
                3 => Some(last_turn),
                _ => None,
            },
            expected_turns: expected,
            most_guesses: expected.max(last_turn) + extra_guesses,
            trust: if self.has_a_contradiction() { Trust::RightOnly } else { Trust::Everything },
            code: self.form.spelling.size.draw(rng),
        }
    }

    fn has_a_contradiction(&self) -> bool {
        self.rounds.iter().any(|round| round.candidates.is_empty())
    }

    fn secrets(&self) -> HashSet<Code> {
        self.rounds.iter().filter_map(Round::secret).collect()
    }

    /// Whether there is enough evidence to pass the scorer, or to diagnose one that is caught.
    fn has_enough(&self, is_slow: bool) -> bool {
        let enough = if is_slow { ENOUGH_IF_SLOW } else { ENOUGH };
        let secrets = self.secrets();
        let allows_repeats = self.form.spelling.size.repeats();
        let demanding =
            secrets.iter().filter(|secret| secret.repeated_symbol().is_some() || !allows_repeats);
        let has_met_a_leading_zero = secrets.iter().any(|secret| secret.symbol(0) == 0);
        let can_pass = self.answered().count() >= enough.answers
            && demanding.count() >= enough.secrets
            && (has_met_a_leading_zero || is_slow);
        let solved =
            self.rounds.iter().filter(|round| round.last().could_win && round.secret().is_some());
        let can_diagnose = self.has_a_contradiction() && solved.count() >= enough.secrets;
        can_pass || can_diagnose || (is_slow && self.rounds.len() >= MOST_GAMES_IF_SLOW)
    }

    fn last_two_may_share_a_secret(&self) -> bool {
        let [.., one, other] = &self.rounds[..] else { return false };
        if let (Some(one), Some(other)) = (one.secret(), other.secret()) {
            return one == other;
        }
        let turns = [one.turns(), other.turns()].concat();
        contradiction(self.form.spelling.size, Trust::RightOnly, &turns).is_none()
    }

    /// Whether the rules fix this game's turns. A program for the digits 1 to 6 may accept all ten,
    /// so its secrets must also use nearly all the symbols.
    pub fn has_fixed_turns(&self) -> bool {
        let secrets = self.secrets();
        let drawn: HashSet<u8> = secrets.iter().flat_map(|secret| secret.symbols()).collect();
        self.form.is_a_standard_game()
            && (secrets.len() < 5 || drawn.len() + 2 >= self.form.spelling.size.symbols())
    }

    /// The moves whose answers were read.
    pub fn answered(&self) -> impl Iterator<Item = &Move> {
        self.rounds.iter().flat_map(|round| &round.moves).filter(|made| made.answer.is_some())
    }

    /// Whether the reply to `made` has a word that no early miss brings. In a language that
    /// Parlour does not know, that may be how a game ends and another begins.
    pub fn has_unusual_words(&self, made: &Move) -> bool {
        let early = || self.rounds.iter().flat_map(|round| round.moves.iter().take(2));
        let is_usual =
            |word| early().any(|other| other.lets_play_go_on() && other.words.contains(word));
        !made.words.iter().all(is_usual)
    }
}

fn usual_turns() -> usize {
    Preset::Digits.rules().turns as usize
}
