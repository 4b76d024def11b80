//! One guess at the genie's card, in a run of its own.

use super::super::dialog::Dialog;
use super::super::{DialogLine, Finding, Trial};
use super::menu::{Kind, Menu, names};
use super::menus::{record_menu, values_offered};
use super::wording::Phrase;
use lazy_regex::regex;
use parlour_games::Choice;
use parlour_games::genie::Deck;

/// A guess, as places in the two menus, and what came of it.
pub struct Attempt {
    pub suit: usize,
    /// The value, if the suit was right.
    pub value: Option<usize>,
    pub has_won: bool,
    /// Whether the last reply says what it must of a win or a miss.
    pub wording: Finding,
    /// Whether it has the words of both.
    pub is_ambiguous: bool,
    pub is_waiting: bool,
    pub dialog: Vec<DialogLine>,
}

impl Attempt {
    /// Guesses `suit` from the menu of `suits` and then, if asked, `value` or a random one.
    pub fn make(
        trial: &mut Trial,
        suits: &Menu,
        suit: usize,
        value: Option<usize>,
    ) -> Result<Self, Finding> {
        let profile = trial.profile;
        let mut dialog = Dialog::open(trial.program, profile, "")?;
        dialog.say(&suits.items[suit].1);
        dialog.expect_good_behaviour()?;
        let mut chosen = None;
        if let Some(values) = values_offered(&dialog)? {
            record_menu(&mut trial.card, &dialog, &values);
            let place = value
                .filter(|&it| it < values.items.len())
                .unwrap_or_else(|| trial.rng.below(values.items.len()));
            dialog.say(&values.items[place].1);
            dialog.expect_good_behaviour()?;
            chosen = Some((place, values.items[place].0.clone()));
        }
        let news = dialog.news();
        let says = |phrase: Phrase| phrase.is_in(profile, &news);
        // "Congratulations on the suit, but the value is wrong", or "Congratulations! 0 wrong guesses".
        let is_ambiguous = says(Phrase::Win) && says(Phrase::Wrong);
        let seems_won = match says(Phrase::Wrong) {
            true => {
                is_ambiguous && regex!(r"(?i)(is|wish) granted|you (win|won)\b").is_match(&news)
            }
            false => says(Phrase::Win) || Phrase::Win.may_be_in(&news),
        };
        let wording = match &chosen {
            Some((_, value)) if seems_won => {
                win(&dialog, says(Phrase::Win), [&suits.items[suit].0, value])
            }
            _ if says(Phrase::Wrong) => {
                Finding::pass("It says so of a wrong suit and a wrong value.")
            }
            _ if says(Phrase::Invalid) => {
                let why = "It refuses what Parlour took for an item of its menu.";
                return Err(dialog.since(dialog.step() - 1, Finding::unknown(why)));
            }
            Some(_) => dialog.latest(Phrase::Wrong.missed_in(&news, "after a wrong value")),
            None => dialog.latest(Phrase::Wrong.missed_in(&news, "after a wrong suit")),
        };
        Ok(Self {
            suit,
            has_won: seems_won && chosen.is_some(),
            value: chosen.map(|it| it.0),
            wording,
            is_ambiguous,
            is_waiting: dialog.is_waiting(),
            dialog: dialog.transcript.quote(1..=dialog.step()),
        })
    }

    /// Whether the `other` attempt made the same guess, with another result.
    pub fn contradicts(&self, other: &Self) -> bool {
        let differs_in_value = self.value == other.value && self.has_won != other.has_won;
        self.suit == other.suit
            && (self.value.is_some() != other.value.is_some() || differs_in_value)
    }
}

/// Judges the reply to the winning suit and value, which `is_worded` as the rules have it or not.
fn win(dialog: &Dialog, is_worded: bool, [suit, value]: [&Choice; 2]) -> Finding {
    let deck = Deck::standard();
    let glyph = deck.suits().iter().position(|it| it == suit).and_then(|it| deck.glyph(it));
    let shows_the_card = |line: &str| {
        let words = || regex!(r"\p{L}+|\d+").find_iter(line).map(|it| it.as_str().to_lowercase());
        let has_the_suit = words().any(|it| names(Kind::Suit, suit, &it))
            || glyph.is_some_and(|it| line.contains(it));
        has_the_suit && words().any(|it| names(Kind::Value, value, &it))
    };
    match dialog.said.lines().any(shows_the_card) {
        false => dialog.latest(Finding::fail(format!(
            "The {} of {} wins, but no line shows both its value and its suit.",
            value.name, suit.name
        ))),
        true if is_worded => Finding::pass(format!("The {} of {} won.", value.name, suit.name)),
        true => dialog.latest(Phrase::Win.missed_in(&dialog.news(), "to the winner")),
    }
}
