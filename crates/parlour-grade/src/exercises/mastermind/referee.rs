//! The referee of Mastermind. It never sees the secret, so it catches a faulty scorer by finding
//! answers that no code could have given.

use super::checks::{SCORES, TURNS, WINS};
use super::forms::{self, Form};
use super::session::Session;
use super::{endings, english, scores};
use crate::exercises::bad_input;
use crate::exercises::codes::Spelling;
use crate::exercises::common_checks::{END_OF_INPUT, JUNK};
use crate::referee::{Dialog, Finding, Outcome, Referee, Scorecard, Seed};
use std::collections::HashSet;

/// What came of playing with guesses typed in one form.
struct FormResult {
    spelling: Spelling,
    card: Scorecard,
    has_answers: bool,
}

pub fn judge(referee: &mut Referee) {
    let given = Spelling::of(referee.profile);
    let code = given.typed(given.size.draw(referee.rng));
    let opening =
        match Dialog::open(referee.program, referee.profile, Seed::draw(referee.rng), &code) {
            Ok(dialog) => dialog.opening,
            Err(obstacle) => return referee.card.record(SCORES, obstacle.finding),
        };
    let Some(FormResult { spelling, card, .. }) = best_form(referee, &opening) else { return };
    referee.card = card;
    let junk = Dialog::open(referee.program, referee.profile, Seed::draw(referee.rng), &code)
        .map(|dialog| bad_input::junk(dialog, &spelling.junk()));
    referee.card.record_attempt(JUNK, junk);
    let ending = Dialog::open(referee.program, referee.profile, Seed::draw(referee.rng), &code)
        .map(bad_input::end_of_input);
    referee.card.record_attempt(END_OF_INPUT, ending);
}

/// Plays in each form that suits the `opening`. Typed in the wrong form, guesses can get absurd
/// answers, so a form in which `scores` passes is believed before any other. Failing that, it is
/// the first in which answers could be read.
fn best_form(referee: &mut Referee, opening: &str) -> Option<FormResult> {
    let mut best: Option<FormResult> = None;
    for form in forms::to_try(referee.profile, opening) {
        let spelling = form.spelling.clone();
        let has_answers = judge_in_form(referee, form);
        let result = FormResult { spelling, card: std::mem::take(&mut referee.card), has_answers };
        if result.card.outcome(SCORES) == Some(Outcome::Pass) {
            return Some(result);
        }
        if best.as_ref().is_none_or(|best| has_answers && !best.has_answers) {
            best = Some(result);
        }
    }
    best
}

/// Judges the games as they go in one `form`, and says whether any answer could be read.
fn judge_in_form(referee: &mut Referee, form: Form) -> bool {
    let session = match Session::play(referee, form) {
        Ok(session) => session,
        Err(obstacle) => {
            referee.card.record(SCORES, obstacle.finding.into_unknown());
            return false;
        }
    };
    if session.answered().next().is_none() {
        referee.card.record(SCORES, no_answer(&session));
        return false;
    }
    let scores = cut_short(&session).unwrap_or_else(|| scores::judge(&session));
    let scorer_is_right = scores.outcome == Outcome::Pass;
    referee.card.record(SCORES, scores);
    referee.card.record(WINS, endings::judge_wins(&session, scorer_is_right));
    if let Some(limit) = session.limit {
        let is_required = referee.profile.turns.is_some() || session.has_fixed_turns();
        referee.card.record(TURNS, endings::judge_turns(&session, limit, is_required));
    }
    if session.form.is_guessed {
        let settings = session.form.as_settings();
        referee.card.doubt_failures(&format!("But Parlour has guessed the rules. If they are right, put them in a profile: {settings}"));
    }
    true
}

/// The finding for a program whose first answer could not be read.
fn no_answer(session: &Session) -> Finding {
    let round = &session.rounds[0];
    let advice = match english::suggested_patterns(&round.last().said) {
        Some(patterns) => format!("A profile could say: {patterns} (or the other way round)."),
        None => r#"A profile can give the lines to type first (start = ["1"]), the code (pegs = 4, alphabet = "123456") and the answer (right = '(\d+) right', wrong_spot = '(\d+) near')."#.into(),
    };
    Finding::unknown(format!("Parlour found no answer to its first guess. {advice}"))
        .showing(round.transcript.quote([0, 1]))
}

/// The finding for a crash or the like that ended the games, if one did. It is held against the
/// program only if each symbol of the last guess had been accepted before.
fn cut_short(session: &Session) -> Option<Finding> {
    let round = session.rounds.last()?;
    let finding = round.obstacle.clone()?.finding;
    let accepted: HashSet<u8> = session.answered().flat_map(|made| made.guess.symbols()).collect();
    if round.last().guess.symbols().all(|symbol| accepted.contains(&symbol)) {
        Some(finding)
    } else {
        Some(finding.doubted("The guess may not suit it: see alphabet in a profile."))
    }
}
