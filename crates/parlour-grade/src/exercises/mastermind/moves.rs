//! One guess, and what the reply to it says.

use super::answer::Answer;
use super::candidates::Candidates;
use super::english::{self, Clarity};
use crate::exercises::codes::Spelling;
use crate::profile::Profile;
use crate::referee::Dialog;
use lazy_regex::{Lazy, Regex, lazy_regex, regex};
use parlour_games::mastermind::{Code, Turn};
use std::collections::HashSet;

/// Words that come only after a game.
static AFTER_A_GAME: Lazy<Regex> =
    lazy_regex!(r"(?i)play again|another (game|round)|(code|secret|number|answer|it) was\b");
/// Words of a win and of a loss, which a program may also use to explain its rules.
static WON: Lazy<Regex> = lazy_regex!(
    r"(?i)\byou('ve| have)? (win|won)([^\w' ]| \D| *$)|congrat|you (cracked|broke) (it|the code)"
);
static LOST: Lazy<Regex> = lazy_regex!(
    r"(?im)\byou('ve| have)? los[et]( *$|[.!,]| [a-z])|(out of|no more) (turns|tries|guesses|attempts)|better luck"
);

/// A guess, and what the program made of it.
pub struct Move {
    pub guess: Code,
    /// The answer, if there is one that can be believed.
    pub answer: Option<Answer>,
    /// Whether the reply held an answer, even if that is not believed.
    pub is_answered: bool,
    pub clarity: Clarity,
    /// Whether the answers before it allowed it to be the code.
    pub could_win: bool,
    /// Whether they allowed no other code.
    pub must_win: bool,
    pub says_won: bool,
    pub says_lost: bool,
    /// Whether the program has ended, or says that the game has.
    pub ends_the_game: bool,
    /// The reply.
    pub said: String,
    /// The words of the reply that are no symbols.
    pub words: HashSet<String>,
}

impl Move {
    /// Reads the reply to `guess`. The `candidates` are those from before the guess.
    pub fn read(
        dialog: &Dialog,
        profile: &Profile,
        spelling: &Spelling,
        guess: Code,
        candidates: &Candidates,
        has_turns_left: bool,
    ) -> Self {
        let (reply, pegs, could_win) =
            (dialog.new_lines(), guess.pegs(), candidates.contains(guess));
        let (answer, clarity) = read_answer(dialog, profile, spelling, guess).unzip();
        let is_surely_over = !dialog.is_waiting() || AFTER_A_GAME.is_match(&reply);
        // "Miss this one and you lose" ends nothing, so the usual words count only where the game
        // may be over. A profile's words always count.
        let may_be_over = is_surely_over
            || !has_turns_left
            || answer.is_none_or(|answer| answer.is_all_right(pegs));
        let says_won = match &profile.win {
            Some(win) => win.is_match(&reply),
            None => (may_be_over || could_win) && WON.is_match(&reply),
        };
        let says_lost = match &profile.lose {
            Some(lose) => lose.is_match(&reply),
            None => may_be_over && LOST.is_match(&reply),
        };
        let says_game_over = may_be_over && regex!(r"(?i)game over").is_match(&reply);
        let ends_the_game = is_surely_over || says_won || says_lost || says_game_over;
        Self {
            guess,
            // A board that is drawn again at the end may lack the last guess, or be a new game's.
            answer: answer.filter(|answer| !ends_the_game || answer.is_all_right(pegs)),
            is_answered: answer.is_some(),
            clarity: clarity.unwrap_or(Clarity::Plain),
            could_win,
            must_win: candidates.only() == Some(guess),
            says_won,
            says_lost,
            ends_the_game,
            words: words(&dialog.said, spelling),
            said: dialog.said.clone(),
        }
    }

    pub fn turn(&self) -> Option<Turn> {
        Some(self.answer?.to_turn(self.guess))
    }

    pub fn is_all_right(&self) -> bool {
        self.answer.is_some_and(|answer| answer.is_all_right(self.guess.pegs()))
    }

    pub fn lets_play_go_on(&self) -> bool {
        !self.ends_the_game && self.answer.is_some() && !self.is_all_right()
    }
}

/// The answer to `guess`, which is the latest move of `dialog`.
pub fn read_answer(
    dialog: &Dialog,
    profile: &Profile,
    spelling: &Spelling,
    guess: Code,
) -> Option<(Answer, Clarity)> {
    if profile.right.is_some() || profile.spots.is_some() {
        Some((Answer::read(profile, guess.pegs(), &dialog.said)?, Clarity::Plain))
    } else {
        // The guess may be printed back, and its digits are no counts.
        english::read(guess.pegs(), &dialog.said.replace(&spelling.shown(guess), "\n"))
    }
}

/// The words of `text` that are neither a symbol nor made of symbols.
fn words(text: &str, spelling: &Spelling) -> HashSet<String> {
    let is_a_code =
        |word: &str| word.chars().all(|letter| spelling.is_a_symbol(&letter.to_string()));
    let words = regex!(r"\p{L}{2,}").find_iter(text).map(|word| word.as_str().to_lowercase());
    words.filter(|word| !spelling.is_a_symbol(word) && !is_a_code(word)).collect()
}
