//! What a Memory player with perfect recall knows about the cards.

use crate::invalid::{Invalid, require};
use std::ops::RangeInclusive;

/// One of the two rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    /// The top row, where each turn starts.
    First,
    /// The bottom row.
    Second,
}

impl Row {
    /// `first` or `second`.
    pub fn name(self) -> &'static str {
        match self {
            Row::First => "first",
            Row::Second => "second",
        }
    }
}

/// What has been seen of one card.
#[derive(Clone, Copy, Debug, Default)]
struct CardState {
    seen: Option<u8>,
    discarded: bool,
}

/// What the player has seen. Cards are numbered from 1, along the first row and then the second.
#[derive(Clone, Debug)]
pub struct Board {
    states: Vec<CardState>,
    face_up: Option<u8>,
}

impl Board {
    pub(super) fn new(pairs: u8) -> Self {
        Self { states: vec![CardState::default(); 2 * usize::from(pairs)], face_up: None }
    }

    /// How many pairs the game has, which is the number of cards in one row.
    pub fn pairs(&self) -> u8 {
        (self.states.len() / 2) as u8
    }

    /// How many pairs have been matched and discarded.
    pub fn pairs_found(&self) -> u8 {
        self.cards(Row::First).filter(|&card| self.is_discarded(card)).count() as u8
    }

    /// The numbers of a row's cards, discarded ones too.
    pub fn cards(&self, row: Row) -> RangeInclusive<u8> {
        match row {
            Row::First => 1..=self.pairs(),
            Row::Second => self.pairs() + 1..=2 * self.pairs(),
        }
    }

    /// The row that the next card comes from.
    pub fn next_row(&self) -> Row {
        if self.face_up.is_some() { Row::Second } else { Row::First }
    }

    /// The first card of this turn, if it has been turned and the second has not.
    pub fn face_up(&self) -> Option<u8> {
        self.face_up
    }

    /// The value of a card, if it has ever been turned.
    pub fn seen(&self, card: u8) -> Option<u8> {
        self.state(card).seen
    }

    /// Whether a card has been matched.
    pub fn is_discarded(&self, card: u8) -> bool {
        self.state(card).discarded
    }

    fn state(&self, card: u8) -> CardState {
        self.states.get(usize::from(card).wrapping_sub(1)).copied().unwrap_or_default()
    }

    /// A clause for an error message that says which cards may be turned next.
    pub(super) fn describe_next_row(&self) -> String {
        let (row, cards) = (self.next_row(), self.cards(self.next_row()));
        format!("the {} row is numbered {} to {}", row.name(), cards.start(), cards.end())
    }

    /// Refuses a card that cannot be turned next.
    pub(super) fn check(&self, card: u8) -> Result<(), Invalid> {
        let in_row = self.cards(self.next_row()).contains(&card);
        require!(in_row, "{}, so {card} is not in it", self.describe_next_row());
        require!(!self.is_discarded(card), "card {card} is already matched and discarded");
        Ok(())
    }

    /// Shows a card's value. After a second card, says whether the two match.
    pub(super) fn turn_over(&mut self, card: u8, value: u8) -> Option<bool> {
        self.states[usize::from(card) - 1].seen = Some(value);
        let Some(partner) = self.face_up.take() else {
            self.face_up = Some(card);
            return None;
        };
        let matched = self.seen(partner) == Some(value);
        for card in [partner, card] {
            self.states[usize::from(card) - 1].discarded = matched;
        }
        Some(matched)
    }
}
