//! Whether some code fits every answer of a game.

use super::answer::{Answer, winning_turn};
use super::candidates::{Trust, contradiction};
use super::english::{Clarity, suggested_patterns};
use super::round::Round;
use super::session::{ENOUGH_IF_SLOW, Session};
use crate::exercises::mistakes;
use crate::referee::{Finding, Outcome};
use parlour_check::{Checker, PrintedRow, PrintedTable, Report};
use parlour_games::mastermind::{Codes, Turn};
use std::cmp::Reverse;

/// A larger game is not diagnosed, as that walks through all its guesses.
const MOST_CODES_DIAGNOSED: u64 = 1_000_000;

/// Judges `scores`. Of several contradictions it shows the surest, and of those the shortest.
pub fn judge(session: &Session) -> Finding {
    let answers = session.answered().count();
    let contradictions = session.rounds.iter().filter_map(|round| contradiction_in(session, round));
    match contradictions.max_by_key(|finding| (finding.outcome, Reverse(finding.dialog.len()))) {
        None if 2 * answers < ENOUGH_IF_SLOW.answers => {
            let last = session.rounds.last().expect("a session has a game");
            let why = format!("Parlour could read only {answers} answers.");
            last.with_last_moves(1, Finding::unknown(why))
        }
        None => Finding::pass(format!(
            "A code fitted every answer: {answers} in {} games.",
            session.rounds.len()
        )),
        Some(finding) if finding.outcome == Outcome::Unknown => finding,
        Some(finding) => match reason_to_doubt(session) {
            Some(reason) => finding.doubted(&reason),
            None => match diagnosis(session) {
                Some(diagnosis) => {
                    Finding { why: format!("{} {diagnosis}", finding.why), ..finding }
                }
                None => finding,
            },
        },
    }
}

/// The finding for a few answers of `round` that no code fits, if there are any.
fn contradiction_in(session: &Session, round: &Round) -> Option<Finding> {
    let spelling = &session.form.spelling;
    let mut turns = round.turns();
    let answered = turns.len();
    turns.extend(round.given.map(winning_turn));
    let mut places = contradiction(spelling.size, Trust::Everything, &turns)?;
    places.retain(|&place| place < answered);

    let describe = |&place: &usize| {
        let made = &round.moves[place];
        let answer = made.answer?.in_words(made.guess.pegs());
        Some(format!("{} has {answer}", spelling.shown(made.guess)))
    };
    let answers: Vec<String> = places.iter().filter_map(describe).collect();
    let claim = match round.given {
        Some(code) => format!("The code was given as {}, which does not fit", spelling.shown(code)),
        None => "No code fits".into(),
    };
    let finding = Finding::fail(format!("{claim}: {}.", answers.join("; ")))
        .showing(round.transcript.quote(places.iter().map(|place| place + 1)));
    let first = if round.given.is_some() { 0 } else { *places.first()? };
    let in_between = &round.moves[first..*places.last()?];
    if in_between.iter().any(|made| session.has_unusual_words(made)) {
        Some(finding.doubted("But a new game may have begun in between. If so, say how one ends: lose = '...' and win = '...'"))
    } else {
        Some(finding)
    }
}

/// Why the answers may mean something other than Parlour takes them to.
fn reason_to_doubt(session: &Session) -> Option<String> {
    let answers = || session.answered().filter_map(|made| made.answer);
    let finds_nothing =
        |answer| matches!(answer, Answer::Counts { right: 0, wrong_spot: 0 } | Answer::Spots(0));
    if answers().all(finds_nothing) {
        return Some("But no answer found anything, so it may want other symbols: see alphabet and separator in a profile.".into());
    }
    let (rights, wrong_spots): (Vec<i32>, Vec<i32>) = answers()
        .map(|answer| match answer {
            Answer::Counts { right, wrong_spot } => (right, wrong_spot),
            Answer::Spots(_) => (0, 0),
        })
        .unzip();
    let never_changes =
        |counts: &[i32]| counts.iter().all(|&count| count > 0 && count == counts[0]);
    if never_changes(&rights) || never_changes(&wrong_spots) {
        return Some("But one count never changed, so Parlour may be reading another number: see right and wrong_spot in a profile.".into());
    }
    let least_clear = session.answered().max_by_key(|made| made.clarity)?;
    let is_unclear = match least_clear.clarity {
        Clarity::Plain => false,
        Clarity::FirstMayBeShared => {
            session.rounds.iter().all(|round| fits_with_a_shared_count(session, round))
        }
        Clarity::Unclear => true,
    };
    let settings = suggested_patterns(&least_clear.said).unwrap_or("right and wrong_spot".into());
    is_unclear.then(|| format!("But Parlour is not sure what the counts mean. If it has them right, say so in a profile: {settings}"))
}

/// Whether some code fits `round` if each answer's first count is taken to include its second.
fn fits_with_a_shared_count(session: &Session, round: &Round) -> bool {
    let turns = round.moves.iter().filter_map(|made| match made.answer? {
        Answer::Counts { right: shared, wrong_spot } => {
            Some(Answer::Counts { right: shared - wrong_spot, wrong_spot }.to_turn(made.guess))
        }
        Answer::Spots(_) => None,
    });
    let turns: Vec<Turn> = turns.collect();
    contradiction(session.form.spelling.size, Trust::Everything, &turns).is_none()
}

/// A sentence on the known fault that gives the answers of the games whose secrets came out.
fn diagnosis(session: &Session) -> Option<String> {
    let size = session.form.spelling.size;
    if size.count() > MOST_CODES_DIAGNOSED {
        return None;
    }
    let tables: Vec<PrintedTable> = session.rounds.iter().filter_map(as_table).collect();
    let mut wrong: Vec<Report> = Checker::new(Codes::numbered(size)).check_together(&tables);
    wrong.retain(|report| report.wrong > 0);
    let mistakes = wrong.first()?.diagnosis.explanations.first()?;
    // One game's few answers fit many faults, so only one that fits several games is named.
    let fits_several = wrong.len() > 1
        && wrong.iter().all(|report| report.diagnosis.explanations.first() == Some(mistakes));
    if fits_several { mistakes::describe(mistakes) } else { None }
}

/// The answers of `round` as rows of a table, if its secret is known.
fn as_table(round: &Round) -> Option<PrintedTable> {
    // A secret that was worked out from a faulty count would prove nothing about that count.
    let found = round.secret().filter(|_| round.candidates.trust() == Trust::RightOnly);
    let code = round.given.or(found)?;
    let rows = round.moves.iter().zip(1..).filter_map(|(made, line)| match made.answer? {
        Answer::Counts { right, wrong_spot } => {
            Some(PrintedRow { line, guess: made.guess, counts: [right, wrong_spot], sum: None })
        }
        Answer::Spots(_) => None,
    });
    let rows: Vec<PrintedRow> = rows.collect();
    (!rows.is_empty()).then(|| PrintedTable::from_rows(code, rows))
}
