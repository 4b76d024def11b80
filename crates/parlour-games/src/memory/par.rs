//! Best play with perfect recall, and the turns that it takes on average.

use super::{Board, Row};
use std::collections::HashMap;

/// The pairs that are not yet known, by which of their cards have been seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Unknown {
    neither: u8,
    first_only: u8,
    second_only: u8,
}

impl Unknown {
    /// Those of `board`, and the number of pairs that are known but not yet matched.
    fn of(board: &Board) -> (Self, u8) {
        let left = |row: Row| board.cards(row).filter(|&card| !board.is_discarded(card));
        let seen = |row: Row| left(row).filter(|&card| board.seen(card).is_some()).count() as u8;
        let known = left(Row::First).filter_map(|card| board.known_partner(card)).count() as u8;
        let (first_only, second_only) = (seen(Row::First) - known, seen(Row::Second) - known);
        let neither = board.pairs() - board.pairs_found() - known - first_only - second_only;
        (Self { neither, first_only, second_only }, known)
    }
}

/// The turns that boards still take on average, with perfect recall and best play. What is worked
/// out for one board serves the next.
#[derive(Debug, Default)]
pub struct Expectations(HashMap<Unknown, f64>);

impl Expectations {
    /// The turns that `board` still takes. One that has begun is among them.
    pub fn turns_left(&mut self, board: &Board) -> f64 {
        board.best_card().map_or(0.0, |card| self.turns_left_with(board, card))
    }

    /// As [`Expectations::turns_left`], if the next move is `card`, which must be allowed.
    pub fn turns_left_with(&mut self, board: &Board, card: u8) -> f64 {
        let (pairs, known) = Unknown::of(board);
        let is_seen = board.seen(card).is_some();
        let rest = match board.face_up().map(|first| board.known_partner(first)) {
            None if !is_seen => self.starting_unseen(pairs),
            None if board.known_partner(card).is_some() => self.best(pairs),
            None => self.starting_seen(pairs),
            Some(Some(partner)) if partner == card => self.best(pairs),
            Some(_) if is_seen => 1.0 + self.best(pairs),
            Some(None) => self.starting_seen(pairs),
            Some(Some(_)) => 1.0 + self.after_unseen_second(pairs),
        };
        f64::from(known) + rest
    }

    fn best(&mut self, pairs: Unknown) -> f64 {
        if pairs.neither + pairs.first_only + pairs.second_only == 0 {
            return 0.0;
        }
        if let Some(&known) = self.0.get(&pairs) {
            return known;
        }
        let best = self.starting_unseen(pairs).min(self.starting_seen(pairs));
        self.0.insert(pairs, best);
        best
    }

    /// The turn starts with a card that has not been seen.
    fn starting_unseen(&mut self, pairs: Unknown) -> f64 {
        let Unknown { neither, first_only, second_only } = pairs;
        if neither + second_only == 0 {
            return f64::INFINITY;
        }
        let mut turns = 0.0;
        if second_only > 0 {
            // Its partner has been seen, so it is matched at once.
            turns += f64::from(second_only)
                * (1.0 + self.best(Unknown { second_only: second_only - 1, ..pairs }));
        }
        if neither > 0 {
            let seen_now =
                Unknown { neither: neither - 1, first_only: first_only + 1, second_only };
            turns += f64::from(neither) * self.starting_seen(seen_now);
        }
        turns / f64::from(neither + second_only)
    }

    /// The turn starts with a card whose partner has not been seen, and tries an unseen one.
    fn starting_seen(&mut self, pairs: Unknown) -> f64 {
        if pairs.first_only == 0 {
            return f64::INFINITY;
        }
        // If that is the partner, the pair needs no turn of its own.
        1.0 + self.after_unseen_second(pairs) - 1.0 / f64::from(pairs.neither + pairs.first_only)
    }

    /// The turns that are left once an unseen card of the second row has been looked at.
    fn after_unseen_second(&mut self, pairs: Unknown) -> f64 {
        let Unknown { neither, first_only, second_only } = pairs;
        let mut turns = 0.0;
        if first_only > 0 {
            // It is a seen card's partner, and that pair takes one turn.
            turns += f64::from(first_only)
                * (1.0 + self.best(Unknown { first_only: first_only - 1, ..pairs }));
        }
        if neither > 0 {
            let seen_now =
                Unknown { neither: neither - 1, first_only, second_only: second_only + 1 };
            turns += f64::from(neither) * self.best(seen_now);
        }
        turns / f64::from(neither + first_only)
    }
}

impl Board {
    /// The turns that a whole game takes on average, with perfect recall and best play.
    ///
    /// ```
    /// use parlour_games::Game;
    /// use parlour_games::memory::{Deal, Memory};
    ///
    /// assert_eq!(Memory::new(Deal::parse("1 2 / 2 1")?).view().par(), 2.5);
    /// # Ok::<(), parlour_games::Invalid>(())
    /// ```
    pub fn par(&self) -> f64 {
        Expectations::default().best(Unknown {
            neither: self.pairs(),
            first_only: 0,
            second_only: 0,
        })
    }

    /// The card of the other row that matches `card`, if both have been seen.
    pub fn known_partner(&self, card: u8) -> Option<u8> {
        let other_row =
            if self.cards(Row::First).contains(&card) { Row::Second } else { Row::First };
        let value = self.seen(card)?;
        self.cards(other_row).find(|&other| self.seen(other) == Some(value))
    }

    /// The best card to turn next, unless the game is over.
    pub fn best_card(&self) -> Option<u8> {
        let left = |row: Row| self.cards(row).filter(|&card| !self.is_discarded(card));
        let unseen = |row: Row| left(row).find(|&card| self.seen(card).is_none());
        if let Some(card) = self.face_up() {
            return self.known_partner(card).or_else(|| unseen(Row::Second));
        }
        // An unseen card may match one already seen, so it is never a worse start than a seen one.
        let known = left(Row::First).find(|&card| self.known_partner(card).is_some());
        known.or_else(|| unseen(Row::First)).or_else(|| left(Row::First).next())
    }
}
