//! A reply of the genie's, in a form in which it can be compared with another.

use super::menu::Menu;
use super::menu_words::{MenuKind, is_a_card_word};
use crate::exercises::cards::text::{answer_to_confirm, answer_to_go_on, outline};
use crate::referee::Dialog;
use lazy_regex::regex;
use std::collections::BTreeSet;

/// What is left of a reply without the cards that it names, its numbers and its pictures. The
/// replies to two wrong guesses have the same gist, whichever cards were guessed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gist {
    lines: BTreeSet<Vec<String>>,
    pub is_waiting: bool,
}

/// The reply to an answer at a menu.
#[derive(Clone, Debug)]
pub struct Reply {
    /// All that was printed.
    pub said: String,
    /// Its lines that are not in the opening, so that rules that are printed again are left out.
    pub news: String,
    pub gist: Gist,
    /// The menu at which the program now waits.
    pub menu: Option<Menu>,
}

impl Reply {
    /// Types `answer`, confirms it if the program asks, and reads the reply.
    pub fn to(dialog: &mut Dialog, answer: &str) -> Self {
        dialog.say(answer);
        let (mut said, mut news) = (dialog.said.clone(), dialog.new_lines());
        let is_a_verdict =
            regex!(r"(?i)again|another|\bmore\b|retry|continue|keep|wish|wrong|sorry");
        if dialog.is_waiting()
            && !is_a_verdict.is_match(&said)
            && Menu::asked_in(&said).is_none()
            && let Some(yes) = answer_to_confirm(&said)
        {
            dialog.say(yes);
            said = format!("{said}\n{}", dialog.said);
            news += &dialog.new_lines();
        }
        let lines = said.lines().map(gist_of).filter(|words| !words.is_empty()).collect();
        let gist = Gist { lines, is_waiting: dialog.is_waiting() };
        Self { said, news, gist, menu: menu_asked(dialog) }
    }

    /// Whether the program now waits at a menu of that `kind`.
    pub fn asks_for(&self, kind: MenuKind) -> bool {
        self.menu.as_ref().is_some_and(|menu| menu.kind == kind)
    }

    /// Its new lines that the `other` reply does not have.
    pub fn lines_not_in(&self, other: &Self) -> String {
        let is_its_own = |line: &&str| !other.gist.lines.contains(&gist_of(line));
        self.news.lines().filter(is_its_own).flat_map(|line| [line, "\n"]).collect()
    }
}

/// Accepts an offer to go on, if one is made, and gives the menu at which the program then waits.
pub fn return_to_a_menu(dialog: &mut Dialog) -> Option<Menu> {
    if dialog.is_waiting() && menu_asked(dialog).is_none() {
        let answer = answer_to_go_on(&dialog.said)?;
        dialog.say(answer);
    }
    menu_asked(dialog)
}

fn menu_asked(dialog: &Dialog) -> Option<Menu> {
    if dialog.is_waiting() { Menu::asked_in(&dialog.said) } else { None }
}

/// The words of a line, but for those that may be a card or an echo of its label.
fn gist_of(line: &str) -> Vec<String> {
    let is_kept = |word: &String| word.chars().count() > 1 && !is_a_card_word(word);
    outline(line).into_iter().filter(is_kept).collect()
}
