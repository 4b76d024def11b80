//! Whether games end as they should: at the code, or when the turns are used up.

use super::super::Finding;
use super::moves::Move;
use super::round::Round;
use super::session::Session;
use lazy_regex::regex;

/// Judges the wins. Unless the scorer `is_sound`, Parlour cannot be sure which guess is the code.
pub fn wins(session: &Session, is_sound: bool) -> Finding {
    let findings = session.rounds.iter().filter(|it| it.mishap.is_none()).filter_map(|round| {
        let finding = win_in(session, round)?;
        (is_sound || !finding.is_fail()).then_some(finding)
    });
    findings
        .max_by_key(|finding| finding.outcome)
        .unwrap_or_else(|| Finding::unknown("Parlour could not find the code in any game."))
}

/// What `round` shows about winning, if anything.
fn win_in(session: &Session, round: &Round) -> Option<Finding> {
    let (last, guess) = (round.last(), session.form.spelling.shown(round.last().guess));
    let fail = |moves, why: String| Some(round.ending(moves, Finding::fail(why)));
    let is_early = round.moves.len() < turns_given(session).or(session.limit).unwrap_or(usize::MAX);
    if !last.could_win {
        let why = format!("It lets {guess} win, though by its own answers that is not the code.");
        return fail(round.moves.len(), why).filter(|_| last.says_won && is_early);
    }
    let is_the_code = last.must_win || last.is_all_right();
    // Beside a win, only the plainest words are taken for a loss.
    let is_lost = last.says_lost
        && (!last.says_won || regex!(r"(?im)^\W*(sorry\W+)?you los[et][.!]").is_match(&last.said));
    if is_the_code && (is_lost || (!is_early && ends_as_a_loss(session, last))) {
        let shown = if last.is_all_right() { 1 } else { round.moves.len() };
        fail(
            shown,
            format!(
                "By its own answers {guess} is the code, and yet the game ends as a lost one does."
            ),
        )
    } else if last.is_all_right() && !last.ends_the_game && !session.is_eventful(last) {
        fail(1, format!("It calls every spot of {guess} right, and the game goes on."))
    } else {
        // In words that Parlour does not know, a win on the last turn looks like a loss.
        let has_ended =
            (last.ends_the_game && !last.says_lost) || (is_the_code && session.is_eventful(last));
        (last.says_won || (is_early && has_ended)).then(|| Finding::pass("The code wins."))
    }
}

/// Whether the reply to `made` is like the end of a lost game, and unlike that of an early win.
fn ends_as_a_loss(session: &Session, made: &Move) -> bool {
    let is_like_a_loss = |made: &Move| {
        made.ends_the_game && lost(session).any(|round| made.words.is_subset(&round.last().words))
    };
    let turns = turns_given(session).unwrap_or(0);
    let mut early_wins = session
        .rounds
        .iter()
        .filter(|it| it.moves.len() < turns && it.last().could_win)
        .map(Round::last);
    early_wins.clone().next().is_some()
        && early_wins.all(|won| !is_like_a_loss(won) && !won.says_lost)
        && (made.says_lost || is_like_a_loss(made))
}

/// The games in which Parlour missed until the end.
fn lost(session: &Session) -> impl Iterator<Item = &Round> {
    session
        .rounds
        .iter()
        .filter(|round| round.mishap.is_none() && !round.last().could_win && !round.last().says_won)
}

/// The guess at which the lost games ended, if at least two did and all agree.
fn turns_given(session: &Session) -> Option<usize> {
    let length = |round: &Round| match &round.moves[..] {
        // The last guess may have gone to "Play again?" in another language.
        [.., before, last]
            if !last.is_answered
                && session.is_eventful(before)
                && Some(round.moves.len()) != session.limit =>
        {
            round.moves.len() - 1
        }
        moves => moves.len(),
    };
    let lengths = Vec::from_iter(lost(session).filter(|it| it.last().ends_the_game).map(length));
    (lengths.len() > 1 && lengths.iter().all(|&it| it == lengths[0] && it > 2)).then(|| lengths[0])
}

/// Judges the number of turns, which `is_set` by the rules or a profile, or else is the program's choice.
pub fn turns(session: &Session, limit: usize, is_set: bool) -> Finding {
    let Some(round) =
        lost(session).max_by_key(|round| (round.last().ends_the_game, round.moves.len()))
    else {
        return Finding::unknown("Parlour could not play a game to its end.");
    };
    let made = round.moves.len();
    let opening = round.transcript.quote([0]);
    let numbers = || opening.iter().flat_map(|line| regex!(r"\d+").find_iter(&line.printed));
    let is_announced = |turns: usize| numbers().any(|it| it.as_str().parse() == Ok(turns));
    let advice = "If a game is over here, say how it ends: lose = '...'";
    let finding = match turns_given(session) {
        Some(turns) if turns == limit || (!is_set && is_announced(turns)) => {
            return Finding::pass(format!("It gives {turns} turns."));
        }
        Some(turns) => Finding::fail(format!("It ends the game at guess {turns}, not {limit}.")),
        None if made <= limit => {
            return round.ending(
                2,
                Finding::unknown(format!(
                    "Parlour could not follow a game past guess {made}. {advice}"
                )),
            );
        }
        None if round.moves[..limit].iter().any(|made| session.is_eventful(made)) => {
            let finding = Finding::unknown(format!(
                "It takes a guess after guess {limit}, perhaps for a new game. {advice}"
            ));
            return finding.showing(round.transcript.quote([limit, limit + 1]));
        }
        None => Finding::fail(format!("It takes more than {limit} guesses.")),
    };
    let finding = finding.showing(round.transcript.quote([made.min(limit), made.min(limit + 1)]));
    let setting = format!(
        "If that is its rule, say so in a profile: turns = {}",
        turns_given(session).unwrap_or(0)
    );
    if is_set { finding } else { finding.doubted(&setting) }
}
