//! One guess at the genie's card, in a run of its own.

use super::menu::Menu;
use super::menu_words::MenuKind;
use super::shown_menus::{judge_menu, values_offered};
use super::wording::Message;
use crate::referee::{Dialog, DialogLine, Finding, Obstacle, Referee, Seed};
use lazy_regex::regex;
use parlour_games::Choice;
use parlour_games::genie::Deck;

/// A guess, as places in the two menus, and what came of it.
pub struct Attempt {
    pub suit: usize,
    /// The value, if the program took the suit and asked for one.
    pub value: Option<usize>,
    pub has_won: bool,
    /// Whether the last reply says what it must of a win or a miss.
    pub wording: Finding,
    /// Whether the last reply has the words of both a win and a miss.
    pub is_ambiguous: bool,
    /// Whether the program was still waiting for input at the end.
    pub is_waiting: bool,
    pub dialog: Vec<DialogLine>,
}

impl Attempt {
    /// Guesses `suit` from the menu of `suits` and then, if asked, `value` or a random one.
    pub fn make(
        referee: &mut Referee,
        suits: &Menu,
        suit: usize,
        value: Option<usize>,
    ) -> Result<Self, Obstacle> {
        let profile = referee.profile;
        let mut dialog = Dialog::open(referee.program, profile, Seed::draw(referee.rng), "")?;
        dialog.say(&suits.items[suit].to_type);
        dialog.expect_good_behaviour()?;
        let mut chosen = None;
        if let Some(values) = values_offered(&dialog)? {
            judge_menu(&mut referee.card, &dialog, &values);
            let place = value
                .filter(|&place| place < values.items.len())
                .unwrap_or_else(|| referee.rng.below(values.items.len()));
            dialog.say(&values.items[place].to_type);
            dialog.expect_good_behaviour()?;
            chosen = Some((place, values.items[place].choice.clone()));
        }

        let reply = dialog.new_lines();
        let says = |message: Message| message.is_in(profile, &reply);
        // Both "Congratulations on the suit, but the value is wrong" and "Congratulations! 0 wrong
        // guesses" have the words of a win and of a miss. Only plainer words make that a win.
        let is_ambiguous = says(Message::Win) && says(Message::Wrong);
        let seems_won = if says(Message::Wrong) {
            is_ambiguous && regex!(r"(?i)(is|wish) granted|you (win|won)\b").is_match(&reply)
        } else {
            says(Message::Win) || Message::Win.may_be_in(&reply)
        };
        let wording =
            match &chosen {
                Some((_, value)) if seems_won => {
                    judge_win(&dialog, says(Message::Win), &suits.items[suit].choice, value)
                }
                _ if says(Message::Wrong) => {
                    Finding::pass("It says so of a wrong suit and a wrong value.")
                }
                _ if says(Message::Invalid) => {
                    let finding =
                        Finding::unknown("It refuses what Parlour took for an item of its menu.");
                    return Err(dialog.with_steps_from(dialog.step() - 1, finding).into());
                }
                Some(_) => dialog
                    .with_latest_step(Message::Wrong.missing_from(&reply, "after a wrong value")),
                None => dialog
                    .with_latest_step(Message::Wrong.missing_from(&reply, "after a wrong suit")),
            };
        Ok(Self {
            suit,
            has_won: seems_won && chosen.is_some(),
            value: chosen.map(|(place, _)| place),
            wording,
            is_ambiguous,
            is_waiting: dialog.is_waiting(),
            dialog: dialog.transcript.quote(1..=dialog.step()),
        })
    }

    /// Whether the `other` attempt made the same guess, with another result.
    pub fn contradicts(&self, other: &Self) -> bool {
        let differs_in_suit = self.value.is_some() != other.value.is_some();
        let differs_in_value = self.value == other.value && self.has_won != other.has_won;
        self.suit == other.suit && (differs_in_suit || differs_in_value)
    }
}

/// Judges the reply to the winning `suit` and `value`. It must congratulate, and show the card.
fn judge_win(dialog: &Dialog, congratulates: bool, suit: &Choice, value: &Choice) -> Finding {
    let deck = Deck::standard();
    let glyph =
        deck.suits().iter().position(|other| other == suit).and_then(|place| deck.glyph(place));
    let shows_the_card = |line: &str| {
        let names = |kind: MenuKind, item: &Choice| {
            let mut words = regex!(r"\p{L}+|\d+").find_iter(line);
            words.any(|word| kind.is_named_by(item, &word.as_str().to_lowercase()))
        };
        let has_the_glyph = glyph.is_some_and(|glyph| line.contains(glyph));
        (names(MenuKind::Suit, suit) || has_the_glyph) && names(MenuKind::Value, value)
    };
    let card = format!("The {} of {}", value.name, suit.name);
    if !dialog.said.lines().any(shows_the_card) {
        let why = format!("{card} wins, but no line shows both its value and its suit.");
        dialog.with_latest_step(Finding::fail(why))
    } else if congratulates {
        Finding::pass(format!("{card} won."))
    } else {
        dialog.with_latest_step(Message::Win.missing_from(&dialog.new_lines(), "to the winner"))
    }
}
