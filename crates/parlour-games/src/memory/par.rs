//! Works out best play in Memory with perfect recall, and how many turns it takes on average.
//!
//! A pair is *known* once both its cards have been seen, and then takes exactly one turn. What the
//! other pairs take depends only on how many of them there are of each kind.

use super::{Board, Row};
use std::collections::HashMap;

/// How many pairs are not yet known, by which of their two cards has been seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct UnknownPairs {
    neither: u8,
    first_only: u8,
    second_only: u8,
}

impl UnknownPairs {
    /// The unknown pairs on `board`, and the number of pairs that are known but not yet matched.
    fn of(board: &Board) -> (Self, u8) {
        let left = |row: Row| board.cards(row).filter(|&card| !board.is_discarded(card));
        let seen = |row: Row| left(row).filter(|&card| board.seen(card).is_some()).count() as u8;
        let known = left(Row::First).filter_map(|card| board.known_partner(card)).count() as u8;
        let (first_only, second_only) = (seen(Row::First) - known, seen(Row::Second) - known);
        let neither = board.pairs() - board.pairs_found() - known - first_only - second_only;
        (Self { neither, first_only, second_only }, known)
    }
}

/// Works out how many more turns a game takes on average, with perfect recall and best play.
///
/// It caches its results, so one should be used for many boards.
#[derive(Debug, Default)]
pub struct Expectations(HashMap<UnknownPairs, f64>);

impl Expectations {
    /// The average number of turns that `board` still takes, including any that is half played.
    pub fn turns_left(&mut self, board: &Board) -> f64 {
        board.best_card().map_or(0.0, |card| self.turns_left_with(board, card))
    }

    /// As [`Expectations::turns_left`], if the next move is `card`, which must be allowed.
    pub fn turns_left_with(&mut self, board: &Board, card: u8) -> f64 {
        let (pairs, known) = UnknownPairs::of(board);
        let is_seen = board.seen(card).is_some();
        // These are the turns that are left apart from the one that each known pair takes.
        let rest = if let Some(first) = board.face_up() {
            match board.known_partner(first) {
                Some(partner) if partner == card => self.best(pairs),
                _ if is_seen => 1.0 + self.best(pairs),
                Some(_) => 1.0 + self.after_unseen_second(pairs),
                None => self.starting_seen(pairs),
            }
        } else if !is_seen {
            self.starting_unseen(pairs)
        } else if board.known_partner(card).is_some() {
            self.best(pairs)
        } else {
            self.starting_seen(pairs)
        };
        f64::from(known) + rest
    }

    /// The average number of turns that these `pairs` take with best play.
    fn best(&mut self, pairs: UnknownPairs) -> f64 {
        if pairs.neither + pairs.first_only + pairs.second_only == 0 {
            return 0.0;
        }
        if let Some(&cached) = self.0.get(&pairs) {
            return cached;
        }
        let best = self.starting_unseen(pairs).min(self.starting_seen(pairs));
        self.0.insert(pairs, best);
        best
    }

    /// The average number of turns if the next starts with an unseen card. It is infinite if there
    /// is no such card.
    fn starting_unseen(&mut self, pairs: UnknownPairs) -> f64 {
        let UnknownPairs { neither, first_only, second_only } = pairs;
        if neither + second_only == 0 {
            return f64::INFINITY;
        }
        let mut turns = 0.0;
        if second_only > 0 {
            // Its partner has been seen, so it is matched at once.
            turns += f64::from(second_only)
                * (1.0 + self.best(UnknownPairs { second_only: second_only - 1, ..pairs }));
        }
        if neither > 0 {
            let seen_now =
                UnknownPairs { neither: neither - 1, first_only: first_only + 1, second_only };
            turns += f64::from(neither) * self.starting_seen(seen_now);
        }
        turns / f64::from(neither + second_only)
    }

    /// The average number of turns if the next starts with a seen card whose partner is unseen, and
    /// then tries an unseen card. It is infinite if there is no such card to start with.
    fn starting_seen(&mut self, pairs: UnknownPairs) -> f64 {
        if pairs.first_only == 0 {
            return f64::INFINITY;
        }
        // The last term is the chance that the second card is the partner, which saves a turn.
        1.0 + self.after_unseen_second(pairs) - 1.0 / f64::from(pairs.neither + pairs.first_only)
    }

    /// The average number of turns that are left after turning an unseen card of the second row.
    fn after_unseen_second(&mut self, pairs: UnknownPairs) -> f64 {
        let UnknownPairs { neither, first_only, second_only } = pairs;
        let mut turns = 0.0;
        if first_only > 0 {
            // It is a seen card's partner, and that pair takes one turn.
            turns += f64::from(first_only)
                * (1.0 + self.best(UnknownPairs { first_only: first_only - 1, ..pairs }));
        }
        if neither > 0 {
            let seen_now =
                UnknownPairs { neither: neither - 1, first_only, second_only: second_only + 1 };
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
        Expectations::default().best(UnknownPairs {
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
