//! The genie's menus, read from any layout. What to type at one is for `keys` to say.

use super::menu_words::{MenuKind, Word, is_numbered, words};
use lazy_regex::regex;
use parlour_games::Choice;
use std::ops::Range;

/// The most lines with words that may stand between a menu and the cursor.
const MOST_LINES_AFTER: usize = 8;

/// A menu as it was printed.
#[derive(Clone, Debug)]
pub struct Menu {
    pub kind: MenuKind,
    /// The items that were found.
    pub items: Vec<Item>,
    /// Whether the items were listed. If there was only a range of numbers, they are in their usual order.
    pub is_listed: bool,
    pub quit: Option<Quit>,
    /// Whether it has words that may stand for Quit.
    pub may_have_a_way_out: bool,
    /// The names of the items that it surely lacks.
    pub lacks: Vec<String>,
    /// The first number of a range such as "1-4" that has a number for each item.
    pub range_start: Option<usize>,
    /// The numbers in and around it, any of which may be something to type.
    pub numbers_nearby: Vec<i16>,
    /// The line of the reply on which it ends.
    last_line: usize,
}

/// A suit or a value on a menu.
#[derive(Clone, Debug)]
pub struct Item {
    pub choice: Choice,
    /// Its name as it is shown.
    pub name: String,
    /// The number or letter beside it.
    pub label: Option<String>,
}

/// A menu's way to quit.
#[derive(Clone, Debug)]
pub struct Quit {
    pub name: String,
    pub label: Option<String>,
    pub is_last: bool,
}

impl Menu {
    /// The menu with which `text` ends. More than half of its items must be there, or else a range
    /// of numbers for them.
    pub fn asked_in(text: &str) -> Option<Self> {
        let kinds = [MenuKind::Suit, MenuKind::Value];
        let listed = kinds.into_iter().filter_map(|kind| Self::listed(kind, text));
        listed
            .max_by_key(|menu| menu.last_line)
            .or_else(|| kinds.into_iter().find_map(|kind| Self::unlisted(kind, text)))
    }

    /// Whether every suit, or every value, has been found on it.
    pub fn is_whole(&self) -> bool {
        self.items.len() == self.kind.items().len()
    }

    fn listed(kind: MenuKind, text: &str) -> Option<Self> {
        let words = words(kind, text);
        let list = NameList::find(kind, &words)?;
        let last_line = words[*list.places.last()?].line;
        // A list that is followed by much else, or by a menu of other things, is part of the rules.
        let after: Vec<&str> = text
            .lines()
            .skip(last_line + 1)
            .filter(|line| line.contains(char::is_alphabetic))
            .collect();
        let labelled = after.iter().filter(|line| regex!(r"^\W*\w[.):\]]").is_match(line)).count();
        if after.len() > MOST_LINES_AFTER || (!list.has_labels && labelled > 1) {
            return None;
        }
        let nearby = &words[list.nearby()];
        let way_out = regex!("^(stop|end|give|cancel|back|done|bye|goodbye|q|return|away|close)$");
        Some(Self {
            kind,
            items: list.items(),
            is_listed: true,
            quit: list.quit(),
            may_have_a_way_out: nearby.iter().any(|word| way_out.is_match(&word.lower_case)),
            lacks: list.lacks(),
            range_start: range_start(kind, text),
            numbers_nearby: nearby.iter().filter_map(|word| word.text.parse().ok()).collect(),
            last_line,
        })
    }

    /// The menu of a question such as "Suit (1-4)?".
    fn unlisted(kind: MenuKind, text: &str) -> Option<Self> {
        let names_a_suit =
            regex!(r"(?i)\b(suit|heart|diamond|club|spade)").is_match(question(text));
        let first = range_start(kind, text).filter(|_| kind == MenuKind::Value || names_a_suit)?;
        let mut choices = kind.items();
        if kind == MenuKind::Value && first != 2 {
            choices.rotate_right(1);
        }
        let item = |choice: Choice| Item { name: choice.name.clone(), choice, label: None };
        Some(Self {
            kind,
            items: choices.into_iter().map(item).collect(),
            is_listed: false,
            quit: None,
            may_have_a_way_out: false,
            lacks: Vec::new(),
            range_start: Some(first),
            numbers_nearby: Vec::new(),
            last_line: 0,
        })
    }
}

/// The last two lines of `text`, in which it asks its question.
fn question(text: &str) -> &str {
    let text = text.trim_end();
    &text[text.rmatch_indices('\n').nth(1).map_or(0, |(place, _)| place)..]
}

/// The first number of a range in the question of `text`, if it has a number for each item of that
/// `kind`, and perhaps one for Quit.
fn range_start(kind: MenuKind, text: &str) -> Option<usize> {
    let count = kind.items().len();
    let mut ranges =
        regex!(r"\b([012])\s*(?:[-~–]|\.\.+|to|through|and)\s*(\d+)").captures_iter(question(text));
    ranges.find_map(|range| {
        let (first, last): (usize, usize) = (range[1].parse().ok()?, range[2].parse().ok()?);
        (first + count - 1..=first + count).contains(&last).then_some(first)
    })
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
    /// The longest list that has over half of the items. Of two as long, it is the one with labels.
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
        let best =
            [false, true].into_iter().filter_map(longest).max_by_key(|list| list.items().len());
        best.filter(|list| 2 * list.items().len() > kind.items().len())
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

    /// The label of the name in `place`. With a label on both sides, its own is on the side where
    /// the first name has one.
    fn label(&self, place: usize) -> Option<String> {
        const BEFORE: isize = -1;
        const AFTER: isize = 1;
        let label = |place: usize, side: isize| {
            let beside = place.checked_add_signed(side)?;
            let word = self.words.get(beside)?;
            // Even after a list with no labels, the question may offer "0 to quit".
            let may_be_one =
                self.has_labels || !(self.places.contains(&place) || self.places.contains(&beside));
            (may_be_one && word.is_a_label && word.line == self.words[place].line).then_some(word)
        };
        let side = if label(self.places[0], BEFORE).is_some() { BEFORE } else { AFTER };
        label(place, side).or_else(|| label(place, -side)).map(|word| word.text.clone())
    }

    fn items(&self) -> Vec<Item> {
        let item = |&place: &usize| {
            let word = &self.words[place];
            Some(Item {
                choice: word.item.clone()?,
                name: word.text.clone(),
                label: self.label(place),
            })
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
        Some(Quit { name: self.words[place].text.clone(), label: self.label(place), is_last })
    }

    /// The names of the items that no word nearby could stand for, even misspelt.
    fn lacks(&self) -> Vec<String> {
        let is_spelt_out = self.places.iter().all(|&place| !self.words[place].is_a_label);
        let has_only_numbers = self.items().iter().all(|item| item.name.parse::<u8>().is_ok());
        let may_name = |item: &Choice, word: &Word| {
            let is_another_item = word.item.as_ref().is_some_and(|other| other != item);
            word.lower_case.contains(item.name.trim_end_matches('s'))
                || (word.lower_case.starts_with(&item.name[..2]) && !is_another_item)
                || (has_only_numbers && is_numbered(item, &word.text))
                || (item.name == "two" && word.lower_case == "deuce")
                || ((!is_spelt_out || !self.has_labels)
                    && self.kind.is_named_by(item, &word.lower_case))
        };
        let is_absent = |item: &Choice| {
            self.items().iter().all(|listed| listed.choice != *item)
                && !self.words[self.nearby()].iter().any(|word| may_name(item, word))
        };
        self.kind.items().into_iter().filter(is_absent).map(|item| item.name).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quit_is_last_at_the_foot_of_the_last_column() {
        let is_last = |text| Menu::asked_in(text).unwrap().quit.unwrap().is_last;
        assert!(is_last("1 hearts   4 spades\n2 diamonds 5 quit\n3 clubs"));
        assert!(!is_last("0 quit\n1 hearts\n2 diamonds\n3 clubs\n4 spades"));
        assert!(!is_last("1 hearts 2 diamonds 0 quit 3 clubs 4 spades"));
    }

    #[test]
    fn a_misspelt_item_is_not_lacking() {
        let lacks = |text| Menu::asked_in(text).unwrap().lacks;
        assert_eq!(lacks("1 hearts\n2 clubs\n3 spades\n4 quit"), ["diamonds"]);
        assert_eq!(lacks("1 hearts\n2 clubs\n3 spades\n4 dimonds\n5 quit"), [""; 0]);
    }

    #[test]
    fn a_list_in_the_rules_is_no_menu() {
        let rules = "The suits are hearts, diamonds, clubs and spades.\n";
        assert!(Menu::asked_in(&format!("{rules}1. Play\n2. Help\n3. Quit\n> ")).is_none());
    }
}
