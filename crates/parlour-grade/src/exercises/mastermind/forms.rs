//! The ways of typing a guess that are worth trying on a program.

use super::answer::number;
use crate::exercises::codes::{Spelling, letters};
use crate::profile::Profile;
use lazy_regex::regex;
use parlour_games::mastermind::{Preset, Size};
use std::collections::BTreeSet;

/// A way of typing guesses.
pub struct Form {
    pub spelling: Spelling,
    /// Whether Parlour has only guessed these rules, so that nobody may be failed on them.
    pub is_guessed: bool,
}

impl Form {
    /// The lines of a profile that give this form.
    pub fn as_settings(&self) -> String {
        let Spelling { size, symbols, separator } = &self.spelling;
        let repeats = if size.repeats() { "" } else { ", repeats = false" };
        format!(
            "pegs = {}, alphabet = {:?}{repeats} and separator = {separator:?}",
            size.pegs(),
            symbols.join(" ")
        )
    }

    /// Whether it is one of the two games that the exercises set: 0000 to 9999, or the five colours.
    pub fn is_a_standard_game(&self) -> bool {
        let Spelling { size, symbols, .. } = &self.spelling;
        let initials: BTreeSet<char> =
            symbols.iter().filter_map(|symbol| symbol.to_uppercase().chars().next()).collect();
        [Preset::Digits, Preset::Beginner].map(|preset| preset.rules().codes).iter().any(|codes| {
            codes.size() == *size && codes.alphabet().iter().all(|letter| initials.contains(letter))
        })
    }
}

/// The forms that suit `profile` and, where that is silent, the program's `opening`.
pub fn to_try(profile: &Profile, opening: &str) -> Vec<Form> {
    let given = Spelling::of(profile);
    let is_silent =
        profile.alphabet.is_none() && profile.pegs.is_none() && !profile.gives_the_code();
    let mut spellings = if is_silent { announced(opening, given.size) } else { Vec::new() };
    if spellings.is_empty() {
        spellings.push(given.clone());
    }
    // These may be further colours of the code, or only those of the answer's pegs.
    let may_have_more_colours =
        regex!(r"(?i)\b(white|black|gr[ae]y|teal|indigo)\b").is_match(opening);
    let form = |spelling: Spelling| {
        let is_as_given = spelling.size == given.size && spelling.symbols == given.symbols;
        let mut form = Form { spelling, is_guessed: false };
        form.is_guessed = !is_as_given && (may_have_more_colours || !form.is_a_standard_game());
        form
    };
    spellings.iter().flat_map(|spelling| spelling.with_each_separator(profile)).map(form).collect()
}

/// The codes that `opening` seems to describe. What it does not mention is as in the `usual` size.
fn announced(opening: &str, usual: Size) -> Vec<Spelling> {
    let pegs = regex!(r"(?i)\b([3-8]|three|four|five|six|seven|eight)[- ](digit|peg)")
        .captures(opening)
        .and_then(|groups| number(&groups[1]))
        .map_or(usual.pegs(), |pegs| pegs as usize);
    let forbids_repeats = regex!(
        r"(?i)\b(unique|distinct|(all|are) different|different digits|(no|without|not?) (repe|dupl))"
    );
    let repeats = usual.repeats() && !forbids_repeats.is_match(opening);
    let spelling = |symbols: Vec<String>| {
        Some(Spelling::new(Size::new(pegs, symbols.len(), repeats).ok()?, symbols))
    };
    announced_alphabets(opening).into_iter().filter_map(spelling).collect()
}

/// The colours that `opening` names, by their initials and in full, or else its range of digits.
fn announced_alphabets(opening: &str) -> Vec<Vec<String>> {
    let mut colours = Vec::new();
    let names =
        regex!(r"(?i)\b(red|blue|yellow|green|purple|orange|pink|brown|cyan|violet|magenta)\b");
    for colour in names.find_iter(opening).map(|found| found.as_str().to_lowercase()) {
        if !colours.contains(&colour) {
            colours.push(colour);
        }
    }
    if colours.len() > 3 {
        let initials: BTreeSet<String> =
            colours.iter().map(|name| name[..1].to_uppercase()).collect();
        return vec![initials.into_iter().collect(), colours];
    }
    let mut digits = letters("0123456789");
    if let Some(ends) =
        regex!(r"\b([01]) ?(?:-|to|and|through) ?([3-9])\b").captures_iter(opening).last()
    {
        digits.retain(|digit| (&ends[1]..=&ends[2]).contains(&digit.as_str()));
    }
    vec![digits]
}
