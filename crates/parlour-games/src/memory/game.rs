//! A game of Memory in progress. A move flips one card, so a turn is two moves.

use super::{Board, Deal};
use crate::game::still_playing;
use crate::invalid::{Invalid, quoted};
use crate::{Game, Status, fold_case};

/// What turning a card showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flip {
    /// The card's number.
    pub card: u8,
    /// Its value.
    pub value: u8,
    /// For the second card of a turn, whether it matches the first.
    pub matched: Option<bool>,
}

/// A game of Memory.
#[derive(Clone, Debug)]
pub struct Memory {
    deal: Deal,
    board: Board,
    turns: u32,
}

impl Memory {
    /// A game with every card of `deal` face down.
    pub fn new(deal: Deal) -> Self {
        Self { board: Board::new(deal.pairs()), deal, turns: 0 }
    }

    /// The values of all the cards.
    pub fn secret(&self) -> &Deal {
        &self.deal
    }
}

impl Game for Memory {
    /// The number of the card to turn.
    type Move = u8;
    type Outcome = Flip;
    type View = Board;

    fn view(&self) -> &Board {
        &self.board
    }

    fn read_move(&self, text: &str) -> Result<u8, Invalid> {
        let card = fold_case(text).parse().map_err(|_| {
            Invalid::new(format!(
                "{} is not a card; {}",
                quoted(text.trim()),
                self.board.describe_next_row()
            ))
        })?;
        self.board.check(card)?;
        Ok(card)
    }

    fn write_move(&self, card: u8) -> String {
        card.to_string()
    }

    fn play(&mut self, card: u8) -> Result<Flip, Invalid> {
        still_playing(self.status())?;
        self.board.check(card)?;
        let value = self.deal.value(card);
        let matched = self.board.turn_over(card, value);
        if matched.is_some() {
            self.turns += 1;
        }
        Ok(Flip { card, value, matched })
    }

    fn status(&self) -> Status {
        if self.board.pairs_found() == self.board.pairs() { Status::Won } else { Status::Playing }
    }

    fn turns(&self) -> u32 {
        self.turns
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turn_is_two_flips_and_a_match_is_discarded() {
        let mut game = Memory::new(Deal::parse("1 2 / 2 1").unwrap());
        assert_eq!(game.play(1), Ok(Flip { card: 1, value: 1, matched: None }));
        assert_eq!((game.view().face_up(), game.turns()), (Some(1), 0));
        assert_eq!(game.play(3), Ok(Flip { card: 3, value: 2, matched: Some(false) }));
        assert_eq!([1, 2, 3].map(|card| game.view().seen(card)), [Some(1), None, Some(2)]);
        let matches = [2, 3, 1, 4].map(|card| game.play(card).unwrap().matched);
        assert_eq!(matches, [None, Some(true), None, Some(true)]);
        assert_eq!((game.status(), game.turns()), (Status::Won, 3));
        assert_eq!(game.write_move(4), "4");
    }

    #[test]
    fn a_bad_card_is_explained() {
        let mut game = Memory::new(Deal::parse("1 2 / 1 2").unwrap());
        game.play(1).unwrap();
        game.play(3).unwrap();
        let refusal = |game: &Memory, text| game.read_move(text).unwrap_err().to_string();
        assert_eq!(refusal(&game, "1"), "card 1 is already matched and discarded");
        assert_eq!(refusal(&game, "4"), "the first row is numbered 1 to 2, so 4 is not in it");
        game.play(game.read_move(" 2 ").unwrap()).unwrap();
        assert_eq!(refusal(&game, "x"), "\"x\" is not a card; the second row is numbered 3 to 4");
    }
}
