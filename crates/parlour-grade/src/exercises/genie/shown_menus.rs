//! Which menu a reply shows, and whether it is whole.

use super::checks::MENUS;
use super::menu::Menu;
use super::menu_words::MenuKind;
use super::wording::Message;
use crate::referee::{Dialog, Finding, Obstacle, Scorecard};
use lazy_regex::regex;

/// The menu of that `kind` in the latest reply, which must hold one.
pub fn expect_menu(dialog: &Dialog, kind: MenuKind) -> Result<Menu, Obstacle> {
    Menu::read(kind, &dialog.said).ok_or_else(|| {
        let mut why = format!("Parlour cannot find the menu of {}s.", kind.name());
        if kind == MenuKind::Suit {
            why += r#" If the program asks something else first, give the answers in a profile: start = ["y"]"#;
        }
        dialog.with_latest_step(Finding::unknown(why)).into()
    })
}

/// Judges a `menu` that has just been shown. Either menu can fail the check `menus`, but it passes
/// only once the menu of values has been seen.
pub fn judge_menu(card: &mut Scorecard, dialog: &Dialog, menu: &Menu) {
    let subject = format!("The menu of {}s", menu.kind.name());
    let finding = match &menu.quit {
        _ if !menu.lacks.is_empty() => {
            Finding::fail(format!("{subject} lacks {}.", menu.lacks.join(" and ")))
        }
        _ if menu.items.len() < menu.kind.items().len() => {
            Finding::unknown(format!("{subject} has items that Parlour cannot read."))
        }
        None => Finding::fail(format!("{subject} does not end with Quit.")),
        Some(quit) if !quit.is_last => {
            Finding::fail(format!("{subject} has Quit before its last item."))
        }
        Some(_) if menu.kind == MenuKind::Suit => return,
        Some(_) => {
            return card.record(MENUS, Finding::pass("Both menus are whole, with Quit last."));
        }
    };
    card.record(MENUS, dialog.with_latest_step(finding));
}

/// The menu of values, if that is the reply to a suit, and `None` after a miss.
pub fn values_offered(dialog: &Dialog) -> Result<Option<Menu>, Obstacle> {
    let reply = dialog.new_lines();
    let has_menu = |kind: MenuKind, text: &str| Menu::read(kind, text).is_some();
    let says_a_miss = regex!(r"(?i)wrong|again").is_match(&reply);
    let shows_suits = || has_menu(MenuKind::Suit, &dialog.said);
    let is_a_miss = if has_menu(MenuKind::Value, &dialog.said) {
        // After a miss the game may begin again, with rules that list the values.
        says_a_miss && shows_suits() && has_menu(MenuKind::Value, &dialog.opening)
    } else {
        says_a_miss || shows_suits() || Message::Wrong.may_be_in(&reply)
    };
    if is_a_miss || !dialog.is_waiting() {
        Ok(None)
    } else {
        expect_menu(dialog, MenuKind::Value).map(Some)
    }
}
