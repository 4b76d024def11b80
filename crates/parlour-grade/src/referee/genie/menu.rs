//! The genie's menus, read from any layout: with numbers, letters or words to type.

use lazy_regex::regex;
use parlour_games::Choice;
use parlour_games::genie::Deck;
use std::ops::Range;

/// Words that may stand between the items of a menu.
const FILLERS: [&str; 10] =
    ["press", "enter", "type", "choose", "for", "to", "or", "and", "the", "of"];

/// One of the two menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Suit,
    Value,
}

impl Kind {
    pub fn name(self) -> &'static str {
        if self == Self::Suit { "suit" } else { "value" }
    }

    /// What the menu should offer, apart from Quit.
    pub fn items(self) -> Vec<Choice> {
        let deck = Deck::standard();
        if self == Self::Suit { deck.suits() } else { deck.values() }.to_vec()
    }
}

/// Whether `word`, in lower case, names `item` in a menu of that `kind`.
pub fn names(kind: Kind, item: &Choice, word: &str) -> bool {
    word == item.name
        || item.name.strip_suffix('s') == Some(word)
        || (kind == Kind::Value && item.label.eq_ignore_ascii_case(word))
}

/// A menu as it was printed.
#[derive(Clone, Debug)]
pub struct Menu {
    pub kind: Kind,
    /// Each item that was found, with what to type for it.
    pub items: Vec<(Choice, String)>,
    /// What to type for Quit, and whether it comes last.
    pub quit: Option<(String, bool)>,
    /// The names of the items that it surely lacks.
    pub lacks: Vec<String>,
    /// Some answers that are not on it.
    pub invalid_answers: Vec<String>,
}

struct Word {
    text: String,
    lower: String,
    line: usize,
    is_a_label: bool,
    /// The item that it names, if any.
    item: Option<Choice>,
}

impl Word {
    fn is_an_entry(&self) -> bool {
        self.item.is_some() || self.is_quit()
    }

    fn is_quit(&self) -> bool {
        ["quit", "exit"].contains(&&*self.lower)
    }
}

/// The words of `text` that may be part of a menu of that `kind`.
fn words(kind: Kind, text: &str) -> Vec<Word> {
    // "(H)earts" is a label and a name.
    let text = regex!(r"[(\[](\p{L})[)\]](\p{Ll}{2,})").replace_all(text, "$1 $1$2");
    let (items, mut all) = (kind.items(), Vec::new());
    for (line, text) in text.lines().enumerate() {
        let found = regex!(r"\B-1\b|[\p{L}\d]+").find_iter(text).map(|it| it.as_str());
        let word = |text: &str| {
            let (lower, is_a_label) =
                (text.to_lowercase(), regex!(r"^(-?\d{1,2}|\p{L})$").is_match(text));
            Word {
                item: items.iter().find(|it| names(kind, it, &lower)).cloned(),
                text: text.into(),
                lower,
                line,
                is_a_label,
            }
        };
        let mut words = Vec::from_iter(found.map(word).filter(|it| !FILLERS.contains(&&*it.lower)));
        // An item on a line of its own may have more words: "4. Clubs (black)", "0. Give up and quit".
        let name = (1..words.len()).find(|&place| words[place].is_an_entry());
        let has_one = |name: usize| {
            !words[name..].windows(2).skip(1).any(|it| it[0].is_a_label && it[1].is_an_entry())
        };
        if let Some(name) = name.filter(|&name| {
            words[0].is_a_label && (words.len() <= 6 || words[name].is_quit()) && has_one(name)
        }) {
            words.truncate(name + 1);
            words.drain(1..name);
        }
        all.extend(words);
    }
    all
}

/// The places of a menu's names among some words.
struct Run<'a> {
    kind: Kind,
    words: &'a [Word],
    places: Vec<usize>,
    has_labels: bool,
}

impl<'a> Run<'a> {
    /// The longest run of names, with a label between each two or else with none.
    fn find(kind: Kind, words: &'a [Word]) -> Option<Self> {
        let from = |start: usize, has_labels: bool| {
            let mut places: Vec<usize> = Vec::new();
            for place in (start..words.len()).step_by(1 + usize::from(has_labels)) {
                let is_new = places.iter().all(|&other| words[other].item != words[place].item);
                let is_linked = !has_labels || places.is_empty() || words[place - 1].is_a_label;
                if !(is_new && is_linked && words[place].is_an_entry()) {
                    break;
                }
                places.push(place);
            }
            Self { kind, words, places, has_labels }
        };
        // Labels can be values too, so of two runs the one with more spelt-out names is the menu.
        let weight = |run: &Self| {
            (run.places.len(), run.places.iter().filter(|&&it| !words[it].is_a_label).count())
        };
        let longest =
            |has_labels| (0..words.len()).map(|start| from(start, has_labels)).max_by_key(weight);
        [true, false]
            .into_iter()
            .filter_map(longest)
            .find(|run| 2 * run.entries().len() > kind.items().len())
    }

    /// What to type for the name in `place`: its label, on the side where the first has one, or itself.
    fn to_type(&self, place: usize) -> String {
        let label = |place: usize, side: isize| {
            let word = self.words.get(place.checked_add_signed(side)?)?;
            (self.has_labels && word.is_a_label && word.line == self.words[place].line)
                .then_some(word)
        };
        let side = if label(self.places[0], -1).is_some() { -1 } else { 1 };
        label(place, side)
            .or_else(|| label(place, -side))
            .unwrap_or(&self.words[place])
            .text
            .clone()
    }

    fn entries(&self) -> Vec<(Choice, String)> {
        self.places
            .iter()
            .filter_map(|&place| Some((self.words[place].item.clone()?, self.to_type(place))))
            .collect()
    }

    /// The words from just before the run to the end of the reply.
    fn nearby(&self) -> Range<usize> {
        self.places[0].saturating_sub(4)..self.words.len()
    }

    fn quit(&self) -> Option<(String, bool)> {
        let mut quits = self.nearby().filter(|&place| self.words[place].is_quit());
        let place =
            quits.clone().find(|&place| place >= self.places[0]).or_else(|| quits.next_back())?;
        // In a menu that is read down its columns, the last item ends some line, perhaps not the last.
        let beside = Vec::from_iter(
            self.places.iter().filter(|&&it| self.words[it].line == self.words[place].line),
        );
        let ends_a_column =
            (2..self.places.len()).contains(&beside.len()) && beside.last() == Some(&&place);
        Some((self.to_type(place), Some(&place) >= self.places.last() || ends_a_column))
    }

    fn lacks(&self) -> Vec<String> {
        let is_spelt = !self.words[self.places[0]].is_a_label;
        let may_be = |item: &Choice, word: &Word| {
            word.lower.contains(item.name.trim_end_matches('s'))
                || (!is_spelt && names(self.kind, item, &word.lower))
        };
        let is_absent =
            |item: &Choice| !self.words[self.nearby()].iter().any(|word| may_be(item, word));
        self.kind.items().into_iter().filter(is_absent).map(|item| item.name).collect()
    }

    /// One answer that is far from every label and, if all are numbers, the next number.
    fn invalid_answers(&self) -> Vec<String> {
        let numbers =
            Vec::from_iter(self.entries().iter().filter_map(|it| it.1.parse::<i16>().ok()));
        let shown = Vec::from_iter(
            self.words[self.nearby()].iter().filter_map(|it| it.text.parse::<i16>().ok()),
        );
        let is_numbered = numbers.len() == self.kind.items().len();
        // A program whose labels are single characters may read "-1" as two answers.
        let reads_numbers = numbers.contains(&10);
        let next = shown
            .iter()
            .max()
            .filter(|&&it| is_numbered && it < 20 && !numbers.contains(&0))
            .map(|it| it + 1);
        let below = (reads_numbers && !shown.contains(&-1)).then_some(-1);
        let far = if is_numbered || reads_numbers { "87" } else { "z" };
        [far.into()]
            .into_iter()
            .chain(next.into_iter().chain(below).map(|it| it.to_string()))
            .collect()
    }
}

impl Menu {
    /// The menu of that `kind` in `text`, if more than half of it is there.
    pub fn read(kind: Kind, text: &str) -> Option<Self> {
        let words = words(kind, text);
        let run = Run::find(kind, &words)?;
        Some(Self {
            kind,
            items: run.entries(),
            quit: run.quit(),
            lacks: run.lacks(),
            invalid_answers: run.invalid_answers(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(kind: Kind, text: &str) -> String {
        let menu = Menu::read(kind, text).unwrap();
        Vec::from_iter(menu.items.into_iter().map(|it| it.1).chain(menu.quit.map(|it| it.0)))
            .join(" ")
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
            assert_eq!(typed(Kind::Suit, text), labels);
        }
    }

    #[test]
    fn quit_is_last_at_the_foot_of_the_last_column() {
        let is_last = |text| Menu::read(Kind::Suit, text).unwrap().quit.unwrap().1;
        assert!(is_last("1 hearts   4 spades\n2 diamonds 5 quit\n3 clubs"));
        assert!(!is_last("0 quit\n1 hearts\n2 diamonds\n3 clubs\n4 spades"));
        assert!(!is_last("1 hearts 2 diamonds 0 quit 3 clubs 4 spades"));
    }

    #[test]
    fn an_item_for_testers_is_no_invalid_answer() {
        let menu =
            Menu::read(Kind::Suit, "1 hearts 2 diamonds 3 clubs 4 spades 5 show the card 0 quit");
        assert_eq!(menu.unwrap().invalid_answers, ["87", "6"]);
    }

    #[test]
    fn values_in_digits_are_told_from_their_labels() {
        let items = "2 3 4 5 6 7 8 9 10 Jack Queen King Ace Quit".split(' ');
        let numbered = String::from_iter(
            items.clone().zip(1..).map(|(name, label)| format!("{label}) {name}\n")),
        );
        assert_eq!(typed(Kind::Value, &numbered), "1 2 3 4 5 6 7 8 9 10 11 12 13 14");
        assert_eq!(
            typed(Kind::Value, &Vec::from_iter(items).join(", ")),
            "2 3 4 5 6 7 8 9 10 Jack Queen King Ace Quit"
        );
        assert_eq!(
            Menu::read(Kind::Value, &numbered.replace("13) Ace\n", "")).unwrap().lacks,
            ["ace"]
        );
        assert!(Menu::read(Kind::Value, "1 hearts 2 diamonds 3 clubs 4 spades 0 Quit").is_none());
    }
}
