//! Whether some code fits every answer of a game.

use super::super::{Finding, Outcome, mistakes};
use super::answer::{Answer, winning};
use super::candidates::{Trust, contradiction};
use super::english::{Clarity, suggested_patterns};
use super::round::Round;
use super::session::{ENOUGH_IF_SLOW, Session};
use parlour_check::{Checker, PrintedRow, PrintedTable};
use parlour_games::mastermind::Codes;
use std::collections::BTreeSet;

/// A larger game is not diagnosed, as that walks through all its guesses.
const MOST_CODES_DIAGNOSED: u64 = 1_000_000;

pub fn judge(session: &Session) -> Finding {
    let answers = session.answered().count();
    let found = session.rounds.iter().filter_map(|round| contradiction_in(session, round));
    match found.max_by_key(|it| (it.outcome, std::cmp::Reverse(it.dialog.len()))) {
        None if 2 * answers < ENOUGH_IF_SLOW.0 => {
            let last = session.rounds.last().expect("a session has a game");
            last.ending(1, Finding::unknown(format!("Parlour could read only {answers} answers.")))
        }
        None => Finding::pass(format!(
            "A code fitted every answer: {answers} in {} games.",
            session.rounds.len()
        )),
        Some(finding) if finding.outcome == Outcome::Unknown => finding,
        Some(finding) => match reason_to_doubt(session) {
            Some(reason) => finding.doubted(&reason),
            None => {
                Finding { why: finding.why + &diagnosis(session).unwrap_or_default(), ..finding }
            }
        },
    }
}

/// The few answers of `round` that no code fits.
fn contradiction_in(session: &Session, round: &Round) -> Option<Finding> {
    let spelling = &session.form.spelling;
    let given = round.given.map(winning);
    let places = contradiction(
        spelling.size,
        Trust::Everything,
        &[round.turns(), Vec::from_iter(given)].concat(),
    )?;
    let places = Vec::from_iter(places.into_iter().filter(|&place| place < round.turns().len()));
    let told = places.iter().filter_map(|&place| {
        let made = &round.moves[place];
        Some(format!(
            "{} has {}",
            spelling.shown(made.guess),
            made.answer?.in_words(made.guess.pegs())
        ))
    });
    let claim = match round.given {
        Some(code) => format!("The code was given as {}, which does not fit", spelling.shown(code)),
        None => "No code fits".into(),
    };
    let finding = Finding::fail(format!("{claim}: {}.", Vec::from_iter(told).join("; ")));
    let finding = finding.showing(round.transcript.quote(places.iter().map(|place| place + 1)));
    let first = if round.given.is_some() { 0 } else { *places.first()? };
    Some(match round.moves[first..*places.last()?].iter().any(|made| session.is_eventful(made)) {
        true => finding.doubted("But a new game may have begun in between. If so, say how one ends: lose = '...' and win = '...'"),
        false => finding,
    })
}

/// Why the answers may mean something other than Parlour takes them to.
fn reason_to_doubt(session: &Session) -> Option<String> {
    let is_blank = |answer| matches!(answer, Some(Answer::Counts([0, 0]) | Answer::Spots(0)));
    if session.answered().all(|made| is_blank(made.answer)) {
        return Some("But no answer found anything, so it may want other symbols: see alphabet and separator in a profile.".into());
    }
    let is_stuck = |column: usize| {
        let counts = session
            .answered()
            .map(|made| if let Some(Answer::Counts(it)) = made.answer { it[column] } else { 0 });
        matches!(Vec::from_iter(BTreeSet::from_iter(counts))[..], [only] if only > 0)
    };
    if is_stuck(0) || is_stuck(1) {
        return Some("But one count never changed, so Parlour may be reading another number: see right and wrong_spot in a profile.".into());
    }
    let fits_as_shared = |round: &Round| {
        let turns = round.moves.iter().filter_map(|made| match made.answer? {
            Answer::Counts([shared, wrong]) => {
                Some(Answer::Counts([shared - wrong, wrong]).to(made.guess))
            }
            Answer::Spots(_) => None,
        });
        contradiction(session.form.spelling.size, Trust::Everything, &Vec::from_iter(turns))
            .is_none()
    };
    let unclearest = session.answered().max_by_key(|made| made.clarity)?;
    let is_unclear = match unclearest.clarity {
        Clarity::Plain => false,
        Clarity::FirstMayBeShared => session.rounds.iter().all(fits_as_shared),
        Clarity::Unclear => true,
    };
    let settings = suggested_patterns(&unclearest.said).unwrap_or("right and wrong_spot".into());
    is_unclear.then(|| format!("But Parlour is not sure what the counts mean. If it has them right, say so in a profile: {settings}"))
}

/// A sentence on the known fault that gives the answers of the games whose secrets came out.
fn diagnosis(session: &Session) -> Option<String> {
    let size = session.form.spelling.size;
    let codes = (size.count() <= MOST_CODES_DIAGNOSED).then(|| Codes::numbered(size))?;
    let tables = Vec::from_iter(session.rounds.iter().filter_map(as_table));
    let reports = Checker::new(codes).check_together(&tables);
    let wrong = Vec::from_iter(reports.iter().filter(|report| report.wrong > 0));
    let mistakes = wrong.first()?.diagnosis.explanations.first()?;
    // One game's few answers fit many faults, so only one that fits several games is named.
    let is_shared = wrong.len() > 1
        && wrong.iter().all(|it| it.diagnosis.explanations.first() == Some(mistakes));
    mistakes::told(mistakes, false).filter(|_| is_shared).map(|told| format!(" {told}"))
}

/// The answers of `round` as rows of a table, if its secret is known.
fn as_table(round: &Round) -> Option<PrintedTable> {
    let code = round
        .given
        .or_else(|| round.secret().filter(|_| round.known.trust() == Trust::RightOnly))?;
    let rows = round.moves.iter().zip(1..).filter_map(|(made, line)| match made.answer? {
        Answer::Counts(counts) => Some(PrintedRow { line, guess: made.guess, counts, sum: None }),
        Answer::Spots(_) => None,
    });
    let rows: Vec<PrintedRow> = rows.collect();
    (!rows.is_empty()).then(|| PrintedTable::from_rows(code, rows))
}
