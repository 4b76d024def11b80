//! Whether games end as they should: at the code, or when the turns are used up.

use super::moves::Move;
use super::round::Round;
use super::session::Session;
use crate::referee::Finding;
use lazy_regex::regex;

/// Judges `wins`. Unless the `scorer_is_right`, Parlour cannot be sure which guess is the code, so
/// no game can fail the check.
pub fn judge_wins(session: &Session, scorer_is_right: bool) -> Finding {
    session
        .rounds
        .iter()
        .filter(|round| round.obstacle.is_none())
        .filter_map(|round| judge_win_in(session, round))
        .filter(|finding| scorer_is_right || !finding.is_fail())
        .max_by_key(|finding| finding.outcome)
        .unwrap_or_else(|| Finding::unknown("Parlour could not find the code in any game."))
}

/// What `round` shows about winning, if anything.
fn judge_win_in(session: &Session, round: &Round) -> Option<Finding> {
    let last = round.last();
    let guess = session.form.spelling.shown(last.guess);
    let fail = |moves: usize, why: String| Some(round.with_last_moves(moves, Finding::fail(why)));
    let turns = turns_given(session).or(session.limit);
    let had_turns_left = turns.is_none_or(|turns| round.moves.len() < turns);
    if !last.could_win {
        let why = format!("It lets {guess} win, though by its own answers that is not the code.");
        return if last.says_won && had_turns_left { fail(round.moves.len(), why) } else { None };
    }

    let is_the_code = last.must_win || last.is_all_right();
    // Where the reply also speaks of a win, only the plainest words are taken for a loss.
    let says_lost = last.says_lost
        && (!last.says_won || regex!(r"(?im)^\W*(sorry\W+)?you los[et][.!]").is_match(&last.said));
    if is_the_code && (says_lost || (!had_turns_left && ends_like_a_loss(session, last))) {
        let shown = if last.is_all_right() { 1 } else { round.moves.len() };
        let why = format!(
            "By its own answers {guess} is the code, and yet the game ends as a lost one does."
        );
        return fail(shown, why);
    }
    if last.is_all_right() && !last.ends_the_game && !session.has_unusual_words(last) {
        return fail(1, format!("It calls every spot of {guess} right, and the game goes on."));
    }
    // In words that Parlour does not know, an end counts as a win only if there were turns left.
    let has_ended =
        (last.ends_the_game && !last.says_lost) || (is_the_code && session.has_unusual_words(last));
    (last.says_won || (had_turns_left && has_ended)).then(|| Finding::pass("The code wins."))
}

/// Whether the reply to `made` is like the end of a lost game, and unlike that of an early win.
fn ends_like_a_loss(session: &Session, made: &Move) -> bool {
    let is_like_a_loss = |made: &Move| {
        let has_the_words_of = |lost: &Round| made.words.is_subset(&lost.last().words);
        made.says_lost || (made.ends_the_game && lost_rounds(session).any(has_the_words_of))
    };
    let turns = turns_given(session).unwrap_or(0);
    let early_wins: Vec<&Move> = session
        .rounds
        .iter()
        .filter(|round| round.moves.len() < turns && round.last().could_win)
        .map(Round::last)
        .collect();
    !early_wins.is_empty() && !early_wins.into_iter().any(is_like_a_loss) && is_like_a_loss(made)
}

/// The games in which Parlour missed until the end.
fn lost_rounds(session: &Session) -> impl Iterator<Item = &Round> {
    session.rounds.iter().filter(|round| {
        round.obstacle.is_none() && !round.last().could_win && !round.last().says_won
    })
}

/// The guess at which the lost games ended, if at least two did and all agree.
fn turns_given(session: &Session) -> Option<usize> {
    let length = |round: &Round| match &round.moves[..] {
        // The last guess may have been typed at "Play again?" in another language.
        [.., before, last]
            if !last.is_answered
                && session.has_unusual_words(before)
                && Some(round.moves.len()) != session.limit =>
        {
            round.moves.len() - 1
        }
        moves => moves.len(),
    };
    let lengths: Vec<usize> =
        lost_rounds(session).filter(|round| round.last().ends_the_game).map(length).collect();
    let (&first, others) = lengths.split_first()?;
    (first > 2 && !others.is_empty() && others.iter().all(|&other| other == first)).then_some(first)
}

/// Judges `turns`. If the `limit` `is_required` by the rules or a profile, any other fails.
/// Otherwise the program may also give the number of turns that it announces.
pub fn judge_turns(session: &Session, limit: usize, is_required: bool) -> Finding {
    let longest =
        lost_rounds(session).max_by_key(|round| (round.last().ends_the_game, round.moves.len()));
    let Some(round) = longest else {
        return Finding::unknown("Parlour could not play a game to its end.");
    };
    let guesses = round.moves.len();
    let opening = round.transcript.quote([0]);
    let is_announced = |turns: usize| {
        let mut numbers = opening.iter().flat_map(|line| regex!(r"\d+").find_iter(&line.printed));
        numbers.any(|number| number.as_str().parse() == Ok(turns))
    };
    let advice = "If a game is over here, say how it ends: lose = '...'";
    let given = turns_given(session);
    let why = match given {
        Some(turns) if turns == limit || (!is_required && is_announced(turns)) => {
            return Finding::pass(format!("It gives {turns} turns."));
        }
        Some(turns) => format!("It ends the game at guess {turns}, not {limit}."),
        None if guesses <= limit => {
            let why = format!("Parlour could not follow a game past guess {guesses}. {advice}");
            return round.with_last_moves(2, Finding::unknown(why));
        }
        None if round.moves[..limit].iter().any(|made| session.has_unusual_words(made)) => {
            let why =
                format!("It takes a guess after guess {limit}, perhaps for a new game. {advice}");
            return Finding::unknown(why).showing(round.transcript.quote([limit, limit + 1]));
        }
        None => format!("It takes more than {limit} guesses."),
    };
    let evidence = round.transcript.quote([guesses.min(limit), guesses.min(limit + 1)]);
    let finding = Finding::fail(why).showing(evidence);
    if is_required {
        finding
    } else {
        let turns = given.unwrap_or(0);
        finding.doubted(&format!("If that is its rule, say so in a profile: turns = {turns}"))
    }
}
