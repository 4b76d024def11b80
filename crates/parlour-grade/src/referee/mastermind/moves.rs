//! One guess, and what the reply to it says.

use super::super::dialog::Dialog;
use super::super::spelling::Spelling;
use super::answer::Answer;
use super::candidates::Candidates;
use super::english::{self, Clarity};
use crate::profile::{Pattern, Profile};
use lazy_regex::{Regex, regex};
use parlour_games::mastermind::{Code, Turn};
use std::collections::HashSet;

/// A guess, and what the program made of it.
pub struct Move {
    pub guess: Code,
    pub answer: Option<Answer>,
    /// Whether the reply held an answer, even if that is not believed.
    pub is_answered: bool,
    pub clarity: Clarity,
    /// Whether the answers before it allowed it to be the code, and whether they left no other.
    pub could_win: bool,
    pub must_win: bool,
    pub says_won: bool,
    pub says_lost: bool,
    /// Whether the program has ended, or says that the game has.
    pub ends_the_game: bool,
    /// The reply, and its words that are no symbols.
    pub said: String,
    pub words: HashSet<String>,
}

impl Move {
    /// Reads the reply to `guess`, which was made when so much was `known`, with `turns_left` after it or not.
    pub fn read(
        dialog: &Dialog,
        profile: &Profile,
        spelling: &Spelling,
        guess: Code,
        known: &Candidates,
        turns_left: bool,
    ) -> Self {
        let (news, pegs, could_win) = (dialog.news(), guess.pegs(), known.fit(guess));
        let (answer, clarity) = read_answer(dialog, profile, spelling, guess).unzip();
        let is_over =
            regex!(r"(?i)play again|another (game|round)|(code|secret|number|answer|it) was\b");
        let is_over = !dialog.is_waiting() || is_over.is_match(&news);
        // "Miss this one and you lose" ends nothing, so such words need more to bear them out.
        let may_be_over = is_over || !turns_left || answer.is_none_or(|it| it.is_all_right(pegs));
        let says = |own: &Option<Pattern>, usual: &Regex, is_borne_out: bool| match own {
            Some(own) => own.is_match(&news),
            None => is_borne_out && usual.is_match(&news),
        };
        let won = regex!(
            r"(?i)\byou('ve| have)? (win|won)([^\w' ]| \D| *$)|congrat|you (cracked|broke) (it|the code)"
        );
        let lost = regex!(
            r"(?im)\byou('ve| have)? los[et]( *$|[.!,]| [a-z])|(out of|no more) (turns|tries|guesses|attempts)|better luck"
        );
        let (says_won, says_lost) = (
            says(&profile.win, won, may_be_over || could_win),
            says(&profile.lose, lost, may_be_over),
        );
        let ends_the_game =
            is_over || says_won || says_lost || says(&None, regex!(r"(?i)game over"), may_be_over);
        Self {
            guess,
            // A board that is drawn again at the end may lack the last guess, or be a new game's.
            answer: answer.filter(|answer| !ends_the_game || answer.is_all_right(pegs)),
            is_answered: answer.is_some(),
            clarity: clarity.unwrap_or(Clarity::Plain),
            could_win,
            must_win: known.only() == Some(guess),
            says_won,
            says_lost,
            ends_the_game,
            words: words(&dialog.said, spelling),
            said: dialog.said.clone(),
        }
    }

    pub fn turn(&self) -> Option<Turn> {
        Some(self.answer?.to(self.guess))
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
    match profile.right.is_some() || profile.spots.is_some() {
        true => Answer::read(profile, guess.pegs(), &dialog.said).map(|it| (it, Clarity::Plain)),
        // The guess may be printed back, and its digits are no counts.
        false => english::read(guess.pegs(), &dialog.said.replace(&spelling.shown(guess), "\n")),
    }
}

/// The words of `text` that are not made of symbols.
fn words(text: &str, spelling: &Spelling) -> HashSet<String> {
    let is_a_symbol = |part: &str| spelling.symbols.iter().any(|it| it.eq_ignore_ascii_case(part));
    let words = regex!(r"\p{L}{2,}").find_iter(text).map(|word| word.as_str().to_lowercase());
    words
        .filter(|word| !is_a_symbol(word) && !word.chars().all(|it| is_a_symbol(&it.to_string())))
        .collect()
}
