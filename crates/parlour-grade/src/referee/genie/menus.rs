//! Which menu a reply shows, and whether it is whole.

use super::super::dialog::Dialog;
use super::super::{Finding, Scorecard};
use super::menu::{Kind, Menu};
use super::wording::Phrase;
use crate::exercise::MENUS;
use lazy_regex::regex;

/// The menu of that `kind` in the latest reply, which must hold one.
pub fn menu_in(dialog: &Dialog, kind: Kind) -> Result<Menu, Finding> {
    Menu::read(kind, &dialog.said).ok_or_else(|| {
        let advice = match kind {
            Kind::Suit => " If the program asks something else first, give the answers in a profile: start = [\"y\"]",
            Kind::Value => "",
        };
        dialog.latest(Finding::unknown(format!("Parlour cannot find the menu of {}s.{advice}", kind.name())))
    })
}

/// Judges a `menu` that has just been shown. The check passes only with the second.
pub fn record_menu(card: &mut Scorecard, dialog: &Dialog, menu: &Menu) {
    let subject = format!("The menu of {}s", menu.kind.name());
    let finding = match &menu.quit {
        _ if !menu.lacks.is_empty() => {
            Finding::fail(format!("{subject} lacks {}.", menu.lacks.join(" and ")))
        }
        _ if menu.items.len() < menu.kind.items().len() => {
            Finding::unknown(format!("{subject} has items that Parlour cannot read."))
        }
        None => Finding::fail(format!("{subject} does not end with Quit.")),
        Some((_, false)) => Finding::fail(format!("{subject} has Quit before its last item.")),
        Some(_) if menu.kind == Kind::Suit => return,
        Some(_) => {
            return card.record(MENUS, Finding::pass("Both menus are whole, with Quit last."));
        }
    };
    card.record(MENUS, dialog.latest(finding));
}

/// The menu of values, if that is the reply to a suit, and `None` after a miss.
pub fn values_offered(dialog: &Dialog) -> Result<Option<Menu>, Finding> {
    let (news, has) = (dialog.news(), |kind, text| Menu::read(kind, text).is_some());
    let says_a_miss = regex!(r"(?i)wrong|again").is_match(&news);
    let is_a_miss = match has(Kind::Value, &dialog.said) {
        // After a miss it may begin again, with rules that list the values.
        true => says_a_miss && has(Kind::Suit, &dialog.said) && has(Kind::Value, &dialog.opening),
        false => says_a_miss || has(Kind::Suit, &dialog.said) || Phrase::Wrong.may_be_in(&news),
    };
    if is_a_miss || !dialog.is_waiting() {
        Ok(None)
    } else {
        menu_in(dialog, Kind::Value).map(Some)
    }
}
