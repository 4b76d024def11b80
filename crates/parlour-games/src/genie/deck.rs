//! The deck that the genie draws from: its suits, its values, and the cards that they make.

use crate::invalid::{Invalid, quoted};
use crate::{Choice, Rng, fold_case};

/// The standard suits, with their glyphs.
pub(super) const STANDARD_SUITS: [(&str, &str); 4] =
    [("hearts", "♥"), ("diamonds", "♦"), ("clubs", "♣"), ("spades", "♠")];

/// The standard values, with their labels.
pub(super) const STANDARD_VALUES: [(&str, &str); 13] = [
    ("two", "2"),
    ("three", "3"),
    ("four", "4"),
    ("five", "5"),
    ("six", "6"),
    ("seven", "7"),
    ("eight", "8"),
    ("nine", "9"),
    ("ten", "10"),
    ("jack", "J"),
    ("queen", "Q"),
    ("king", "K"),
    ("ace", "A"),
];

/// A card, as indexes into its deck's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    /// An index into [`Deck::suits`].
    pub suit: usize,
    /// An index into [`Deck::values`].
    pub value: usize,
}

/// The suits and values that the genie draws from. Neither list is empty or has a duplicate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    suits: Vec<Choice>,
    glyphs: Vec<Option<String>>,
    values: Vec<Choice>,
}

impl Deck {
    /// A deck from lists that have been checked: suits with their glyphs, and labelled values.
    pub(super) fn new(suits: Vec<(String, Option<String>)>, values: Vec<Choice>) -> Self {
        let (names, glyphs): (Vec<_>, _) = suits.into_iter().unzip();
        let suits = names.iter().zip(1..).map(|(name, number)| Choice::new(number, name)).collect();
        Self { suits, glyphs, values }
    }

    /// The deck of 52 cards.
    pub fn standard() -> Self {
        Self::new(
            STANDARD_SUITS.map(|(name, glyph)| (name.into(), Some(glyph.into()))).into(),
            STANDARD_VALUES.map(|(name, label)| Choice::new(label, name)).into(),
        )
    }

    /// The suits, labelled from 1.
    pub fn suits(&self) -> &[Choice] {
        &self.suits
    }

    /// The values, with their labels.
    pub fn values(&self) -> &[Choice] {
        &self.values
    }

    /// The symbol for a suit, such as ♥, if it has one.
    pub fn glyph(&self, suit: usize) -> Option<&str> {
        self.glyphs.get(suit)?.as_deref()
    }

    /// A card at random. Its suit and its value are drawn independently.
    pub fn draw(&self, rng: &mut Rng) -> Card {
        Card { suit: rng.below(self.suits.len()), value: rng.below(self.values.len()) }
    }

    /// A card of this deck in words: `queen of hearts`.
    pub fn name(&self, card: Card) -> String {
        format!("{} of {}", self.values[card.value].name, self.suits[card.suit].name)
    }

    /// Reads `queen of hearts`, or anything that the two menus would take on either side of `of`.
    ///
    /// # Errors
    /// If the text names no card of this deck.
    pub fn parse_card(&self, text: &str) -> Result<Card, Invalid> {
        let typed = fold_case(text);
        let example = quoted(&self.name(Card { suit: 0, value: 0 }));
        let mut reading = Err(Invalid::new(format!("a card is written like {example}")));
        // A name may itself contain "of", so the text is split at each one in turn.
        for (start, of) in typed.match_indices(" of ") {
            reading = self.pick_card(&typed[..start], &typed[start + of.len()..]);
            if reading.is_ok() {
                break;
            }
        }
        reading.map_err(|why| Invalid::new(format!("{} is not in the deck: {why}", quoted(text))))
    }

    fn pick_card(&self, value: &str, suit: &str) -> Result<Card, Invalid> {
        let value = pick_by_name_first(&self.values, value)?;
        let suit = pick_by_name_first(&self.suits, suit)?;
        Ok(Card { suit, value })
    }

    /// The mean number of guesses for a player who never repeats one: each wrong suit and each
    /// wrong value comes before the right one half of the time.
    ///
    /// ```
    /// assert_eq!(parlour_games::genie::Deck::standard().par(), 8.5);
    /// ```
    pub fn par(&self) -> f64 {
        let wrong_choices = (self.suits.len() - 1) + (self.values.len() - 1);
        1.0 + wrong_choices as f64 / 2.0
    }
}

/// Picks as [`Choice::pick`] does, except that a name is preferred to a label. That way, the text
/// from [`Deck::name`] always reads back as the same card.
fn pick_by_name_first(list: &[Choice], typed: &str) -> Result<usize, Invalid> {
    let named = list.iter().position(|item| fold_case(&item.name) == typed);
    named.map_or_else(|| Choice::pick(list, typed), Ok)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_are_read_by_name_or_label() {
        let deck = Deck::standard();
        for text in ["queen of hearts", " Q  OF Hea"] {
            assert_eq!(deck.parse_card(text), Ok(Card { suit: 0, value: 10 }));
        }
        let refusal = |text| deck.parse_card(text).unwrap_err().to_string();
        assert!(refusal("queen").contains("written like \"two of hearts\""));
        assert!(refusal("queen of cups").contains("\"cups\" is not on the menu"));
    }

    #[test]
    fn every_card_reads_back_from_its_name() {
        let deck = Deck::parse("suits: 2, 1, isle of man\nvalues: man of war, 7").unwrap();
        for (suit, value) in [(0, 0), (1, 1), (2, 0), (2, 1)] {
            let card = Card { suit, value };
            assert_eq!(deck.parse_card(&deck.name(card)), Ok(card));
        }
    }
}
