//! The genie's menus, read from any layout: with numbers, letters or words to type.

use super::menu_words::{MenuKind, Word, words};
use parlour_games::Choice;
use std::ops::Range;

/// A menu as it was printed.
#[derive(Clone, Debug)]
pub struct Menu {
    pub kind: MenuKind,
    /// The items that were found.
    pub items: Vec<Item>,
    pub quit: Option<Quit>,
    /// The names of the items that it surely lacks.
    pub lacks: Vec<String>,
    /// Some answers that are not on it.
    pub invalid_answers: Vec<String>,
}

/// A suit or a value on a menu.
#[derive(Clone, Debug)]
pub struct Item {
    pub choice: Choice,
    pub to_type: String,
}

/// A menu's way to quit.
#[derive(Clone, Debug)]
pub struct Quit {
    pub to_type: String,
    pub is_last: bool,
}

impl Menu {
    /// The menu of that `kind` in `text`, if more than half of it is there.
    pub fn read(kind: MenuKind, text: &str) -> Option<Self> {
        let words = words(kind, text);
        let list = NameList::find(kind, &words)?;
        Some(Self {
            kind,
            items: list.items(),
            quit: list.quit(),
            lacks: list.lacks(),
            invalid_answers: list.invalid_answers(),
        })
    }
}

/// The names of a menu's entries, where they follow each other among the words of a reply.
struct NameList<'a> {
    kind: MenuKind,
    words: &'a [Word],
    /// The place of each name among the words.
    places: Vec<usize>,
    /// Whether a label stands between each two names.
    has_labels: bool,
}

impl<'a> NameList<'a> {
    /// The longest list that has over half of the items. One with labels is preferred.
    fn find(kind: MenuKind, words: &'a [Word]) -> Option<Self> {
        // A label such as 2 can be a value too, so of two lists of one length, the one with more
        // names that are spelt out is the menu.
        let weight = |list: &Self| {
            let spelt_out = list.places.iter().filter(|&&place| !words[place].is_a_label);
            (list.places.len(), spelt_out.count())
        };
        let longest = |has_labels: bool| {
            let lists =
                (0..words.len()).map(|start| Self::starting_at(kind, words, start, has_labels));
            lists.max_by_key(weight)
        };
        [true, false]
            .into_iter()
            .filter_map(longest)
            .find(|list| 2 * list.items().len() > kind.items().len())
    }

    /// The list that begins with the word at `start`. It ends before any name is repeated.
    fn starting_at(kind: MenuKind, words: &'a [Word], start: usize, has_labels: bool) -> Self {
        let mut places: Vec<usize> = Vec::new();
        for place in (start..words.len()).step_by(if has_labels { 2 } else { 1 }) {
            let is_new = places.iter().all(|&other| words[other].item != words[place].item);
            let follows_on = !has_labels || places.is_empty() || words[place - 1].is_a_label;
            if !(is_new && follows_on && words[place].is_an_entry()) {
                break;
            }
            places.push(place);
        }
        Self { kind, words, places, has_labels }
    }

    /// What to type for the name in `place`: its label, or else the name itself. With a label on
    /// both sides, its own is on the side where the first name has one.
    fn to_type(&self, place: usize) -> String {
        const BEFORE: isize = -1;
        const AFTER: isize = 1;
        let label = |place: usize, side: isize| {
            let word = self.words.get(place.checked_add_signed(side)?)?;
            (self.has_labels && word.is_a_label && word.line == self.words[place].line)
                .then_some(word)
        };
        let side = if label(self.places[0], BEFORE).is_some() { BEFORE } else { AFTER };
        let word = label(place, side).or_else(|| label(place, -side));
        word.unwrap_or(&self.words[place]).text.clone()
    }

    fn items(&self) -> Vec<Item> {
        let item = |&place: &usize| {
            Some(Item { choice: self.words[place].item.clone()?, to_type: self.to_type(place) })
        };
        self.places.iter().filter_map(item).collect()
    }

    /// The places of the words from just before the list to the end of the reply.
    fn nearby(&self) -> Range<usize> {
        self.places[0].saturating_sub(4)..self.words.len()
    }

    /// The first Quit from the start of the list on, or else the last one just before it.
    fn quit(&self) -> Option<Quit> {
        let mut quits = self.nearby().filter(|&place| self.words[place].is_quit());
        let place =
            quits.clone().find(|&place| place >= self.places[0]).or_else(|| quits.next_back())?;
        // In a menu that is read down its columns, the last item ends some line, perhaps not the last.
        let line = self.words[place].line;
        let on_its_line: Vec<usize> =
            self.places.iter().copied().filter(|&other| self.words[other].line == line).collect();
        let ends_a_column = (2..self.places.len()).contains(&on_its_line.len())
            && on_its_line.last() == Some(&place);
        let is_last = self.places.iter().all(|&other| other <= place) || ends_a_column;
        Some(Quit { to_type: self.to_type(place), is_last })
    }

    /// The names of the items that no word nearby could stand for.
    fn lacks(&self) -> Vec<String> {
        let is_spelt_out = !self.words[self.places[0]].is_a_label;
        let may_name = |item: &Choice, word: &Word| {
            word.lower_case.contains(item.name.trim_end_matches('s'))
                || (!is_spelt_out && self.kind.is_named_by(item, &word.lower_case))
        };
        let is_absent =
            |item: &Choice| !self.words[self.nearby()].iter().any(|word| may_name(item, word));
        self.kind.items().into_iter().filter(is_absent).map(|item| item.name).collect()
    }

    /// One answer that is far from every label and, where it is safe, the numbers just outside them.
    fn invalid_answers(&self) -> Vec<String> {
        let labels: Vec<i16> =
            self.items().iter().filter_map(|item| item.to_type.parse().ok()).collect();
        let numbers_nearby: Vec<i16> =
            self.words[self.nearby()].iter().filter_map(|word| word.text.parse().ok()).collect();
        let is_numbered = labels.len() == self.kind.items().len();
        // A program whose labels are single characters may read "-1" as two answers.
        let reads_whole_numbers = labels.contains(&10);

        let far = if is_numbered || reads_whole_numbers { "87" } else { "z" };
        let mut answers = vec![far.to_string()];
        if let Some(&highest) = numbers_nearby.iter().max()
            && is_numbered
            && highest < 20
            && !labels.contains(&0)
        {
            answers.push((highest + 1).to_string());
        }
        if reads_whole_numbers && !numbers_nearby.contains(&-1) {
            answers.push("-1".into());
        }
        answers
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(kind: MenuKind, text: &str) -> String {
        let menu = Menu::read(kind, text).unwrap();
        let items = menu.items.into_iter().map(|item| item.to_type);
        items.chain(menu.quit.map(|quit| quit.to_type)).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn suits_are_found_with_labels_on_either_side_or_none() {
        for (text, labels) in [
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
        ] {
            assert_eq!(typed(MenuKind::Suit, text), labels);
        }
    }

    #[test]
    fn quit_is_last_at_the_foot_of_the_last_column() {
        let is_last = |text| Menu::read(MenuKind::Suit, text).unwrap().quit.unwrap().is_last;
        assert!(is_last("1 hearts   4 spades\n2 diamonds 5 quit\n3 clubs"));
        assert!(!is_last("0 quit\n1 hearts\n2 diamonds\n3 clubs\n4 spades"));
        assert!(!is_last("1 hearts 2 diamonds 0 quit 3 clubs 4 spades"));
    }

    #[test]
    fn an_item_for_testers_is_no_invalid_answer() {
        let menu = Menu::read(
            MenuKind::Suit,
            "1 hearts 2 diamonds 3 clubs 4 spades 5 show the card 0 quit",
        );
        assert_eq!(menu.unwrap().invalid_answers, ["87", "6"]);
    }

    #[test]
    fn values_in_digits_are_told_from_their_labels() {
        let items = "2 3 4 5 6 7 8 9 10 Jack Queen King Ace Quit".split(' ');
        let numbered: String =
            items.clone().zip(1..).map(|(name, label)| format!("{label}) {name}\n")).collect();
        assert_eq!(typed(MenuKind::Value, &numbered), "1 2 3 4 5 6 7 8 9 10 11 12 13 14");
        assert_eq!(
            typed(MenuKind::Value, &items.collect::<Vec<_>>().join(", ")),
            "2 3 4 5 6 7 8 9 10 Jack Queen King Ace Quit"
        );
        assert_eq!(
            Menu::read(MenuKind::Value, &numbered.replace("13) Ace\n", "")).unwrap().lacks,
            ["ace"]
        );
        assert!(
            Menu::read(MenuKind::Value, "1 hearts 2 diamonds 3 clubs 4 spades 0 Quit").is_none()
        );
    }
}
