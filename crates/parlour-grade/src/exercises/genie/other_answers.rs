//! What a menu does with answers that are no guess: invalid ones, letters, and Quit.

use super::checks::{INVALID, MENUS, QUIT};
use super::menu::Menu;
use super::menu_words::MenuKind;
use super::shown_menus::values_offered;
use super::wording::Message;
use crate::check::Check;
use crate::exercises::bad_input;
use crate::exercises::common_checks::JUNK;
use crate::profile::Profile;
use crate::referee::{Dialog, Finding, Obstacle, Referee, runs_to_rule_out};

/// Judges a run that is at a menu.
type MenuTest = fn(Dialog, &Menu, &Profile) -> Finding;

/// Makes each test at both menus. The `right_suit` is the first to be tried on the way to the values.
pub fn judge(referee: &mut Referee, suits: &Menu, mut right_suit: Option<usize>) {
    let profile = referee.profile;
    let tests: [(Check, MenuTest); 3] =
        [(INVALID, invalid), (QUIT, quit), (JUNK, |dialog, _, _| bad_input::junk(dialog, "xyz"))];
    for (check, test) in tests {
        let at_the_suits = referee.open().map(|dialog| test(dialog, suits, profile));
        referee.card.record_attempt(check, at_the_suits);
        if !referee.card.has_failed(check) {
            let at_the_values = test_at_the_values(referee, suits, &mut right_suit, test);
            referee.card.record_attempt(check, at_the_values);
        }
    }
}

/// Guesses suits until a run shows the values, and has `test` judge that run.
fn test_at_the_values(
    referee: &mut Referee,
    suits: &Menu,
    right_suit: &mut Option<usize>,
    test: MenuTest,
) -> Result<Finding, Obstacle> {
    const CHANCE_OF_A_WRONG_SUIT: f64 = 0.75;
    let profile = referee.profile;
    for _ in 0..runs_to_rule_out(CHANCE_OF_A_WRONG_SUIT) {
        let suit = right_suit.take().unwrap_or_else(|| referee.rng.below(suits.items.len()));
        let mut dialog = referee.open()?;
        dialog.say(&suits.items[suit].to_type);
        dialog.expect_good_behaviour()?;
        if let Some(values) = values_offered(&dialog)? {
            *right_suit = Some(suit);
            return Ok(test(dialog, &values, profile));
        }
    }
    Err(Obstacle::unknown("Parlour could not reach the menu of values."))
}

/// Types each of the invalid answers.
fn invalid(mut dialog: Dialog, menu: &Menu, profile: &Profile) -> Finding {
    let shows_the_menu =
        |dialog: &Dialog| dialog.is_waiting() && Menu::read(menu.kind, &dialog.said).is_some();
    let says_invalid = |dialog: &Dialog| Message::Invalid.is_in(profile, &dialog.new_lines());
    for answer in &menu.invalid_answers {
        dialog.say(answer);
        let when = format!("when {answer} is typed at the menu of {}s", menu.kind.name());
        if let Err(obstacle) = dialog.expect_good_behaviour() {
            return obstacle.finding;
        }
        if !shows_the_menu(&dialog) {
            let why = format!("It does not show the menu again {when}.");
            let finding = dialog.with_latest_step(Finding::fail(why));
            dialog.say("");
            return if shows_the_menu(&dialog) && !says_invalid(&dialog) {
                finding.doubted("But it may only be waiting for Enter.")
            } else {
                finding
            };
        }
        if !says_invalid(&dialog) {
            let finding = Message::Invalid.missing_from(&dialog.new_lines(), &when);
            return dialog.with_latest_step(finding);
        }
    }
    Finding::pass("It says so at both menus, and shows them again.")
}

/// Chooses Quit.
fn quit(mut dialog: Dialog, menu: &Menu, profile: &Profile) -> Finding {
    let Some(quit) = &menu.quit else { return Finding::not_run(Some(MENUS)) };
    dialog.say(&quit.to_type);
    let (first_step, said, reply) = (dialog.step(), dialog.said.clone(), dialog.new_lines());
    let when = format!("after Quit at the menu of {}s", menu.kind.name());
    let asks_again = dialog.is_waiting()
        && [MenuKind::Suit, MenuKind::Value].iter().any(|&kind| Menu::read(kind, &said).is_some());
    let says_thanks = Message::Thanks.is_in(profile, &said);
    let says_instead = |message: Message| !says_thanks && message.is_in(profile, &reply);
    if says_thanks && dialog.is_waiting() && !asks_again {
        // It may only be keeping its window open until Enter is pressed.
        dialog.say("");
    }
    // A label is surely what to type. The word itself may not be.
    let typed_a_word = quit.to_type.len() > 2;
    let finding = match dialog.expect_good_behaviour() {
        Err(obstacle) => obstacle.finding,
        Ok(()) if typed_a_word && says_instead(Message::Invalid) => {
            Finding::unknown("It refuses what Parlour took for the way to quit.")
        }
        Ok(()) if asks_again => Finding::fail(format!("It shows a menu {when}.")),
        Ok(()) if says_instead(Message::Wrong) => {
            Finding::fail(format!("It says \"wrong\" {when}."))
        }
        Ok(()) if dialog.is_waiting() => Finding::unknown(format!(
            "It asks more {when}. A profile can answer: replies = [['Sure', \"y\"]]"
        )),
        Ok(()) if says_thanks => return Finding::pass("It ends with a thank you at both menus."),
        Ok(()) => Message::Thanks.missing_from(&said, &when),
    };
    dialog.with_steps_from(first_step, finding)
}
