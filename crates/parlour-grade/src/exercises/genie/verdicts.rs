//! Telling a win from a miss and a refusal, by comparing the replies to many values.
//!
//! Twelve values in thirteen are wrong, so the usual reply is a miss, whatever its words. A refusal
//! is the reply that nonsense gets. The win is the reply that is unlike both.

use super::player::Guess;
use super::reply::{Gist, Reply};
use super::wording::{Message, is_a_sure_miss, is_a_sure_win};
use crate::profile::Profile;
use std::collections::BTreeMap;

/// What a reply to a guess is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    WrongSuit,
    WrongValue,
    Win,
    Refusal,
    /// It is unlike the usual miss, but is not known to be a win.
    Unclear,
}

/// What has been learnt of a program's replies to a value.
pub struct Verdicts {
    /// A guess that got the usual reply.
    pub usual: Guess,
    refusal: Gist,
    /// The gist of a win that is known only by being rare.
    rare_win: Option<Gist>,
}

impl Verdicts {
    /// Learns from some `guesses` of a value, if there are any, and from the `refusal` of nonsense.
    pub fn learn(guesses: &[&Guess], refusal: &Reply) -> Option<Self> {
        // A program that lets many values win has a plain win as its commonest reply.
        let has_a_sure_miss = guesses.iter().any(|guess| is_a_sure_miss(&guess.reply.news));
        let may_be_the_miss = |alike: &Vec<&Guess>| {
            let words = &alike[0].reply.news;
            !has_a_sure_miss || is_a_sure_miss(words) || !is_a_sure_win(words)
        };
        let usual =
            by_gist(guesses).into_values().filter(may_be_the_miss).max_by_key(Vec::len)?[0].clone();
        Some(Self { usual, refusal: refusal.gist.clone(), rare_win: None })
    }

    /// Takes the rarest of the unclear replies among the `guesses` for the win, if it is rare enough
    /// and no other is as rare. This finds a win in any words, and in any language.
    pub fn learn_a_rare_win(&mut self, profile: &Profile, guesses: &[&Guess]) {
        let mut unclear: Vec<Vec<&Guess>> = by_gist(guesses)
            .into_values()
            .filter(|alike| self.of(profile, alike[0]) == Verdict::Unclear)
            .collect();
        unclear.sort_by_key(Vec::len);
        if let Some((rarest, others)) = unclear.split_first()
            && 4 * rarest.len() <= guesses.len()
            && others.iter().all(|other| other.len() > rarest.len())
        {
            self.rare_win = Some(rarest[0].reply.gist.clone());
        }
    }

    /// Whether values get another reply than nonsense does, which shows that the program takes them.
    pub fn tells_values_from_nonsense(&self) -> bool {
        self.usual.reply.gist != self.refusal
    }

    /// What the reply to `guess` is. Where several replies are unlike the usual one, as when the
    /// genie gives hints or varies its taunts, plain words tell those apart.
    pub fn of(&self, profile: &Profile, guess: &Guess) -> Verdict {
        let gist = &guess.reply.gist;
        if !guess.has_a_value {
            return Verdict::WrongSuit;
        } else if *gist == self.usual.reply.gist {
            return Verdict::WrongValue;
        } else if *gist == self.refusal && gist.is_waiting {
            return Verdict::Refusal;
        } else if self.rare_win.as_ref() == Some(gist) {
            return Verdict::Win;
        }
        let words = self.own_words(guess);
        match (Message::Win.is_in(profile, &words), is_a_sure_miss(&words)) {
            (true, false) => Verdict::Win,
            (false, true) => Verdict::WrongValue,
            _ => Verdict::Unclear,
        }
    }

    /// The lines of the reply to `guess` that the usual miss does not have.
    pub fn own_words(&self, guess: &Guess) -> String {
        guess.reply.lines_not_in(&self.usual.reply)
    }
}

fn by_gist<'a>(guesses: &[&'a Guess]) -> BTreeMap<&'a Gist, Vec<&'a Guess>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &guess in guesses {
        groups.entry(&guess.reply.gist).or_default().push(guess);
    }
    groups
}
