//! What follows from some clues: as data, in words and as JSON.

use crate::words::{self, counted};
use parlour_games::Invalid;
use parlour_games::mastermind::{Clue, Code, Codes, Turn};
use parlour_solver::{Conflict, Correction};
use serde::{Serialize, Serializer};
use std::cmp::Reverse;
use std::collections::HashSet;

/// So many corrections are put into words, or more if there are more clues that could be the slip.
const MOST_CORRECTIONS: usize = 3;

/// The position after some clues, and what to play in it.
#[derive(Clone, Debug)]
pub struct Advice {
    pub(super) codes: Codes,
    pub(super) clues: Vec<Turn>,
    pub(super) remaining: usize,
    /// The remaining codes, if they are few.
    pub(super) listed: Option<Vec<Code>>,
    pub(super) guess: Option<Code>,
    /// Whether the stored strategy had no guess for these clues.
    pub(super) is_off_the_tree: bool,
    /// Whether an optimal search ran out of time.
    pub(super) is_unproven: bool,
    pub(super) conflict: Option<Conflict>,
    /// The [`likeliest_corrections`] of the conflict.
    pub(super) corrections: Vec<Correction>,
}

/// The likeliest corrections of one score that would mend a `conflict`, with one at least for each clue
/// that could be the slip. The more codes a correction leaves, the likelier it is.
pub(super) fn likeliest_corrections(conflict: &Conflict) -> Vec<Correction> {
    let mut all = conflict.corrections.clone();
    all.sort_by_key(|correction| Reverse(correction.codes));
    let mut clues = HashSet::new();
    let (mut chosen, others): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|correction| clues.insert(correction.clue));
    chosen.extend(others.into_iter().take(MOST_CORRECTIONS.saturating_sub(clues.len())));
    chosen.sort_by_key(|correction| Reverse(correction.codes));
    chosen
}

impl Advice {
    /// The guess to play, unless the clues contradict each other.
    pub fn guess(&self) -> Option<Code> {
        self.guess
    }

    /// The codes of its game.
    pub fn codes(&self) -> &Codes {
        &self.codes
    }

    /// The guesses so far, with their scores.
    pub fn clues(&self) -> &[Turn] {
        &self.clues
    }

    /// The code, once a guess has been scored as right and no other clue denies it.
    pub fn found(&self) -> Option<Code> {
        self.clues.last().filter(|turn| turn.wins()).and(self.guess)
    }

    /// What Parlour says last, once it has found the code.
    pub fn found_sentence(&self) -> Option<String> {
        self.found().map(|_| format!("Found it, in {}!", counted(self.clues.len(), "guess")))
    }

    /// Where the game stands: that the code is found, or else [`Advice::position`].
    pub fn status(&self) -> Vec<String> {
        self.found_sentence().map_or_else(|| self.position(), |sentence| vec![sentence])
    }

    /// As [`Advice::status`], for a front end that lists the [`Advice::corrections`] in its own way.
    pub fn status_without_corrections(&self) -> Vec<String> {
        self.found_sentence().map_or_else(|| self.summary(), |sentence| vec![sentence])
    }

    /// The guess that waits for its score, or why none does.
    pub fn awaited_guess(&self) -> Result<Code, Invalid> {
        match self.found() {
            Some(_) => Err(Invalid::new("the code is found")),
            None => self.guess.ok_or(Invalid::new("the clues contradict each other")),
        }
    }

    /// The clue at `index` as text: `0123=1,2`.
    fn clue(&self, index: usize) -> String {
        match self.clues[index] {
            Turn { guess, clue: Clue::Counts(score) } => words::clue(&self.codes, guess, score),
            Turn { guess, .. } => self.codes.spell(guess),
        }
    }

    fn listed_codes(&self) -> Option<Vec<String>> {
        Some(self.listed.as_ref()?.iter().map(|&code| self.codes.spell(code)).collect())
    }

    fn conflicting(&self, conflict: &Conflict) -> Vec<String> {
        conflict.clues.iter().map(|&index| self.clue(index)).collect()
    }

    /// How many codes remain and which, or else why none does, with a line for each correction.
    pub fn position(&self) -> Vec<String> {
        let in_words = |&Correction { clue, score, codes, .. }: &Correction| {
            let (clue, codes) = (self.clue(clue), counted(codes, "code"));
            format!("  {clue} -> {},{} ({codes})", score.right, score.wrong_spot)
        };
        self.summary().into_iter().chain(self.corrections.iter().map(in_words)).collect()
    }

    /// The position, up to the sentence that introduces the corrections.
    fn summary(&self) -> Vec<String> {
        if let Some(conflict) = &self.conflict {
            return self.explain(conflict);
        }
        let list = self.listed_codes().map_or(".".into(), |codes| format!(": {}", codes.join(" ")));
        let mut sentences =
            vec![format!("{} still possible{list}", counted(self.remaining, "code"))];
        if self.is_off_the_tree {
            sentences
                .push("The game has left the stored strategy, so the guess is by entropy.".into());
        }
        if self.is_unproven {
            sentences.push("The time ran out, so the guess is only the best found.".into());
        }
        sentences
    }

    /// The changes of one score to offer, likeliest first. There are none unless the clues conflict.
    pub fn corrections(&self) -> &[Correction] {
        &self.corrections
    }

    /// Which clues contradict each other, and whether a single wrong score could explain that.
    fn explain(&self, conflict: &Conflict) -> Vec<String> {
        let contradiction = match self.conflicting(conflict).as_slice() {
            [only] => format!("No code fits: {only} cannot be."),
            all => format!("No code fits: these clues contradict each other: {}", all.join(" ")),
        };
        let remedy = match conflict.corrections.len() {
            0 => "No single correction mends them: more than one score is wrong.".into(),
            all if all == self.corrections.len() => {
                "Any one of these corrections would mend them:".into()
            }
            all => format!("The likeliest of {all} corrections that would mend them:"),
        };
        vec![contradiction, remedy]
    }

    /// The position, then the guess.
    pub fn sentences(&self) -> Vec<String> {
        let guess = self.guess.map(|guess| format!("Guess {}.", self.codes.spell(guess)));
        self.position().into_iter().chain(guess).collect()
    }
}

/// The JSON form of [`Advice`], with its codes spelled out.
#[derive(Serialize)]
struct SpelledAdvice {
    remaining: usize,
    guess: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    off_the_tree: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    out_of_time: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    codes: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    conflict: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    corrections: Option<Vec<SpelledCorrection>>,
}

#[derive(Serialize)]
struct SpelledCorrection {
    clue: String,
    instead: String,
    remaining: u64,
}

impl Serialize for Advice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let spell = |correction: &Correction| SpelledCorrection {
            clue: self.clue(correction.clue),
            instead: words::clue(&self.codes, self.clues[correction.clue].guess, correction.score),
            remaining: correction.codes,
        };
        let conflict = self.conflict.as_ref();
        let spelled = SpelledAdvice {
            remaining: self.remaining,
            guess: self.guess.map(|guess| self.codes.spell(guess)),
            off_the_tree: self.is_off_the_tree,
            out_of_time: self.is_unproven,
            codes: self.listed_codes(),
            conflict: conflict.map(|conflict| self.conflicting(conflict)),
            corrections: conflict.map(|conflict| conflict.corrections.iter().map(spell).collect()),
        };
        spelled.serialize(serializer)
    }
}
