//! The ways in which a menu's items may be typed: by label, by number, by name or by initial.

use super::menu::{Item, Menu};

/// A way of typing an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    /// The number or letter that stands beside it.
    Label,
    /// Its place in the list, counted from this number.
    NumberFrom(usize),
    /// Its name as it is shown.
    Name,
    LowerCase,
    UpperCase,
    Initial,
}

/// A menu, with one way of typing its items.
#[derive(Clone, Debug)]
pub struct Keys {
    pub menu: Menu,
    pub typing: Typing,
    /// What to type for each item.
    pub items: Vec<String>,
    /// Whether the program itself offers this way. If not, Parlour has only guessed at it.
    pub is_offered: bool,
}

impl Keys {
    /// The ways that are worth trying at `menu`, the likeliest first. Of those that it offers, the
    /// one that has `worked` at another menu is the likeliest.
    pub fn candidates(menu: &Menu, worked: Option<Typing>) -> Vec<Self> {
        let names = [Typing::Name, Typing::LowerCase, Typing::UpperCase];
        let offered = match menu.range_start {
            _ if menu.items.iter().all(|item| item.label.is_some()) => vec![Typing::Label],
            Some(first) => vec![Typing::NumberFrom(first)],
            None => names.to_vec(),
        };
        // A list of values that begins with the two may be numbered by the cards' own numbers.
        let first = if menu.items[0].choice.name == "two" { 2 } else { 1 };
        let others = [Typing::NumberFrom(first), Typing::NumberFrom(1), Typing::Initial];
        let mut typings = [&offered[..], &names, &others].concat();
        typings.sort_by_key(|&typing| (!offered.contains(&typing), Some(typing) != worked));

        let mut all: Vec<Self> = Vec::new();
        for typing in typings {
            let items: Vec<String> = menu
                .items
                .iter()
                .enumerate()
                .map(|(place, item)| key(typing, place, item))
                .collect();
            let is_ambiguous = (1..items.len()).any(|place| items[..place].contains(&items[place]));
            if !is_ambiguous && all.iter().all(|other| other.items != items) {
                let is_offered = offered.contains(&typing);
                all.push(Self { menu: menu.clone(), typing, items, is_offered });
            }
        }
        all
    }

    /// What to type for Quit, if the menu has it.
    pub fn quit(&self) -> Option<String> {
        let quit = self.menu.quit.as_ref()?;
        Some(match (&quit.label, self.typing) {
            (Some(label), _) => label.clone(),
            (None, Typing::NumberFrom(first)) => (first + self.items.len()).to_string(),
            (None, typing) => spell(typing, &quit.name),
        })
    }

    /// An answer of the same sort as the items, which is far from all of them.
    pub fn nonsense(&self) -> &'static str {
        if self.numbers().len() == self.items.len() { "87" } else { "z" }
    }

    /// [`Keys::nonsense`] and, where it is safe, the numbers just outside those of the items.
    pub fn invalid_answers(&self) -> Vec<String> {
        let numbers = self.numbers();
        let mut answers = vec![self.nonsense().to_string()];
        if numbers.len() < self.items.len() {
            return answers;
        }
        let quit = self.quit().and_then(|quit| quit.parse().ok());
        let shown: Vec<i16> = [&numbers[..], &self.menu.numbers_nearby, quit.as_slice()].concat();
        answers.extend(
            shown.iter().max().filter(|&&last| last < 20).map(|last| (last + 1).to_string()),
        );
        // A program whose labels are single characters may read "-1" as two answers.
        if numbers.contains(&10) && !shown.contains(&-1) {
            answers.push("-1".into());
        }
        answers
    }

    fn numbers(&self) -> Vec<i16> {
        self.items.iter().filter_map(|key| key.parse().ok()).collect()
    }
}

fn key(typing: Typing, place: usize, item: &Item) -> String {
    match (typing, &item.label) {
        (Typing::Label, Some(label)) => label.clone(),
        (Typing::NumberFrom(first), _) => (first + place).to_string(),
        _ => spell(typing, &item.name),
    }
}

fn spell(typing: Typing, name: &str) -> String {
    match typing {
        Typing::LowerCase => name.to_lowercase(),
        Typing::UpperCase => name.to_uppercase(),
        Typing::Initial if name.starts_with(char::is_alphabetic) => name.chars().take(1).collect(),
        _ => name.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The likeliest keys of the menu in `text`, with the one for Quit.
    fn typed(text: &str) -> String {
        let keys = Keys::candidates(&Menu::asked_in(text).unwrap(), None).remove(0);
        keys.items.iter().cloned().chain(keys.quit()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn suits_are_typed_as_the_menu_offers() {
        for (text, keys) in [
            (
                "Hearts, diamonds, clubs or spades?\n1. Hearts\n2. Diamonds\n3. Clubs\n4. Spades\n0. Quit",
                "1 2 3 4 0",
            ),
            (
                "1 Hearts (red)\n2 Diamonds (red)\n3 Clubs\n4 Spades\n-1 Give up and quit",
                "1 2 3 4 -1",
            ),
            ("(H)earts (D)iamonds (C)lubs (S)pades (Q)uit: ", "H D C S Q"),
            (
                "Press a for clubs\nPress b for hearts\nPress c for spades\nPress d for diamonds\nOr e to quit",
                "a b c d e",
            ),
            ("Hearts [1]\nDiamonds [2]\nClubs [3]\nSpades [4]\nQuit [5]", "1 2 3 4 5"),
            (
                "- hearts\n- diamonds\n- clubs\n- spades\n- quit",
                "hearts diamonds clubs spades quit",
            ),
            ("0 ♥  1 ♦  2 ♣  3 ♠  4 Leave", "0 1 2 3 4"),
            ("input 1~4 (Club, Diamond, Heart, Spade): ", "1 2 3 4"),
            ("input 1~4 (Club, Diamond, ...): ", "1 2 3 4"),
            ("Hearts, Diamonds, Clubs, Spades, Quit\nYour choice (1 to 5): ", "1 2 3 4 5"),
        ] {
            assert_eq!(typed(text), keys);
        }
    }

    #[test]
    fn values_in_digits_are_told_from_their_labels() {
        let items = "2 3 4 5 6 7 8 9 10 Jack Queen King Ace Quit";
        let numbered: String =
            items.split(' ').zip(1..).map(|(name, label)| format!("{label}) {name}\n")).collect();
        assert_eq!(typed(&numbered), "1 2 3 4 5 6 7 8 9 10 11 12 13 14");
        assert_eq!(typed(&items.replace(' ', ", ")), items);
    }

    #[test]
    fn values_may_all_be_numbers() {
        let all = "1 2 3 4 5 6 7 8 9 10 11 12 13 14";
        let bare: String = (1..=13).map(|value| format!("{value}\n")).collect();
        assert_eq!(typed(&(bare + "14. Quit")), all);
        let labelled: String = (1..=13).map(|label| format!("{label}. {}\n", label + 1)).collect();
        assert_eq!(typed(&(labelled + "14. Quit")), all);
    }

    #[test]
    fn an_item_for_testers_is_no_invalid_answer() {
        let menu = Menu::asked_in("1 hearts 2 diamonds 3 clubs 4 spades 5 show the card 0 quit");
        assert_eq!(Keys::candidates(&menu.unwrap(), None)[0].invalid_answers(), ["87", "6"]);
    }
}
