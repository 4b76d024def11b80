//! The ways of typing a guess that are worth trying on a program.

use super::super::spelling::{Spelling, letters};
use super::answer::number;
use crate::profile::Profile;
use lazy_regex::regex;
use parlour_games::mastermind::{Preset, Size};
use std::collections::BTreeSet;

/// A way of typing guesses.
pub struct Form {
    pub spelling: Spelling,
    /// Whether it rests on a guess at the program's rules, on which nobody may be failed.
    pub is_a_guess: bool,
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

    /// Whether it is one of the two games whose turns the rules fix.
    pub fn is_a_set_game(&self) -> bool {
        let ours = BTreeSet::from_iter(
            self.spelling.symbols.iter().filter_map(|it| it.to_uppercase().chars().next()),
        );
        [Preset::Digits, Preset::Beginner].map(|preset| preset.rules().codes).iter().any(|codes| {
            codes.size() == self.spelling.size
                && codes.alphabet().iter().all(|it| ours.contains(it))
        })
    }
}

/// The forms that suit `profile` and, where that is silent, the program's `opening`.
pub fn to_try(profile: &Profile, opening: &str) -> Vec<Form> {
    let given = Spelling::of(profile);
    let is_open = profile.alphabet.is_none() && profile.pegs.is_none() && !profile.gives_the_code();
    let announced = if is_open { announced(opening, given.size) } else { Vec::new() };
    let spellings = if announced.is_empty() { vec![given.clone()] } else { announced };
    // These may be colours of the code, or of the answer.
    let may_have_more = regex!(r"(?i)\b(white|black|gr[ae]y|teal|indigo)\b").is_match(opening);
    let forms = spellings.iter().flat_map(|it| it.with_each_separator(profile)).map(|spelling| {
        let form = Form {
            is_a_guess: spelling.size != given.size || spelling.symbols != given.symbols,
            spelling,
        };
        Form { is_a_guess: form.is_a_guess && (may_have_more || !form.is_a_set_game()), ..form }
    });
    forms.collect()
}

/// The codes that `opening` seems to describe, where they are otherwise of the `usual` size.
fn announced(opening: &str, usual: Size) -> Vec<Spelling> {
    let length =
        regex!(r"(?i)\b([3-8]|three|four|five|six|seven|eight)[- ](digit|peg)").captures(opening);
    let pegs = length.and_then(|it| number(&it[1])).map_or(usual.pegs(), |pegs| pegs as usize);
    let is_distinct = regex!(
        r"(?i)\b(unique|distinct|(all|are) different|different digits|(no|without|not?) (repe|dupl))"
    );
    let repeats = usual.repeats() && !is_distinct.is_match(opening);
    let named =
        regex!(r"(?i)\b(red|blue|yellow|green|purple|orange|pink|brown|cyan|violet|magenta)\b");
    let mut colours = Vec::new();
    for colour in named.find_iter(opening).map(|it| it.as_str().to_lowercase()) {
        colours.extend((!colours.contains(&colour)).then_some(colour));
    }
    let range = regex!(r"\b([01]) ?(?:-|to|and|through) ?([3-9])\b").captures_iter(opening).last();
    let alphabets = match range {
        _ if colours.len() > 3 => {
            let initials = BTreeSet::from_iter(colours.iter().map(|it| it[..1].to_uppercase()));
            vec![Vec::from_iter(initials), colours]
        }
        Some(ends) => vec![
            letters("0123456789")
                .into_iter()
                .filter(|it| (&ends[1]..=&ends[2]).contains(&&**it))
                .collect(),
        ],
        None => vec![letters("0123456789")],
    };
    alphabets
        .into_iter()
        .filter_map(|symbols| {
            Some(Spelling::new(Size::new(pegs, symbols.len(), repeats).ok()?, symbols))
        })
        .collect()
}
