//! A game against the genie in progress.

use super::{Card, Deck};
use crate::game::still_playing;
use crate::invalid::{Invalid, require};
use crate::{Choice, Game, Status};

/// An answer to one of the two menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// An index into [`Deck::suits`].
    Suit(usize),
    /// An index into [`Deck::values`].
    Value(usize),
}

/// What the genie says to a [`Guess`]. All but `RightSuit` complete a try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The card is of another suit.
    WrongSuit,
    /// The suit is right, and the value is guessed next.
    RightSuit,
    /// The card has another value.
    WrongValue,
    /// The value is right too, so the player wins.
    RightCard,
}

/// What the player knows of the genie's card.
#[derive(Clone, Debug)]
pub struct GenieView {
    deck: Deck,
    tries: Option<u32>,
    suit: Option<usize>,
    misses: Vec<Guess>,
}

impl GenieView {
    /// The deck that the card came from.
    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    /// The tries allowed, if they are limited.
    pub fn tries(&self) -> Option<u32> {
        self.tries
    }

    /// The card's suit, once it is found.
    pub fn suit(&self) -> Option<usize> {
        self.suit
    }

    /// The wrong guesses, each once, in order.
    pub fn misses(&self) -> &[Guess] {
        &self.misses
    }

    /// What the player chooses from next: the suits until the suit is found, and then the values.
    pub fn menu(&self) -> &[Choice] {
        if self.suit.is_some() { self.deck.values() } else { self.deck.suits() }
    }

    /// The guess that an index into [`GenieView::menu`] stands for.
    pub fn guess(&self, index: usize) -> Guess {
        if self.suit.is_some() { Guess::Value(index) } else { Guess::Suit(index) }
    }
}

/// A game against the genie.
#[derive(Clone, Debug)]
pub struct Genie {
    secret: Card,
    won: bool,
    turns: u32,
    view: GenieView,
}

impl Genie {
    /// A game for the card `secret`, with a limit on the tries or none.
    ///
    /// # Errors
    /// If the card is not in the deck, or there are no tries.
    pub fn new(deck: Deck, secret: Card, tries: Option<u32>) -> Result<Self, Invalid> {
        let in_deck = secret.suit < deck.suits().len() && secret.value < deck.values().len();
        require!(in_deck, "the card is not in the deck");
        require!(tries != Some(0), "the player needs at least one try");
        let view = GenieView { deck, tries, suit: None, misses: Vec::new() };
        Ok(Self { secret, won: false, turns: 0, view })
    }

    /// The genie's card.
    pub fn secret(&self) -> Card {
        self.secret
    }
}

impl Game for Genie {
    type Move = Guess;
    type Outcome = Verdict;
    type View = GenieView;

    fn view(&self) -> &GenieView {
        &self.view
    }

    fn read_move(&self, text: &str) -> Result<Guess, Invalid> {
        Choice::pick(self.view.menu(), text).map(|index| self.view.guess(index))
    }

    fn write_move(&self, guess: Guess) -> String {
        let (menu, index) = match guess {
            Guess::Suit(index) => (self.view.deck.suits(), index),
            Guess::Value(index) => (self.view.deck.values(), index),
        };
        // The name is clearer than the label, but cannot be used if it is another item's label.
        let Choice { label, name } = &menu[index];
        if Choice::pick(menu, name) == Ok(index) { name.clone() } else { label.clone() }
    }

    fn play(&mut self, guess: Guess) -> Result<Verdict, Invalid> {
        still_playing(self.status())?;
        let (Guess::Suit(index) | Guess::Value(index)) = guess;
        let on_menu = guess == self.view.guess(index) && index < self.view.menu().len();
        require!(on_menu, "that is not on the menu");
        let verdict = match guess {
            Guess::Suit(suit) if suit == self.secret.suit => Verdict::RightSuit,
            Guess::Value(value) if value == self.secret.value => Verdict::RightCard,
            Guess::Suit(_) => Verdict::WrongSuit,
            Guess::Value(_) => Verdict::WrongValue,
        };
        match verdict {
            Verdict::RightSuit => self.view.suit = Some(index),
            Verdict::RightCard => self.won = true,
            _ if self.view.misses.contains(&guess) => {}
            Verdict::WrongSuit | Verdict::WrongValue => self.view.misses.push(guess),
        }
        if verdict != Verdict::RightSuit {
            self.turns += 1;
        }
        Ok(verdict)
    }

    fn status(&self) -> Status {
        if self.won {
            Status::Won
        } else if self.view.tries == Some(self.turns()) {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    fn turns(&self) -> u32 {
        self.turns
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(tries: Option<u32>) -> Genie {
        Genie::new(Deck::standard(), Card { suit: 2, value: 5 }, tries).unwrap()
    }

    #[test]
    fn a_right_suit_is_kept_and_costs_no_try() {
        let mut game = game(Some(3));
        assert_eq!(game.play(Guess::Suit(0)), Ok(Verdict::WrongSuit));
        assert_eq!(game.play(Guess::Suit(2)), Ok(Verdict::RightSuit));
        assert_eq!(game.play(Guess::Value(0)), Ok(Verdict::WrongValue));
        assert_eq!((game.view().suit(), game.view().tries()), (Some(2), Some(3)));
        assert_eq!(game.view().misses(), [Guess::Suit(0), Guess::Value(0)]);
        assert_eq!(game.play(game.read_move("7").unwrap()), Ok(Verdict::RightCard));
        assert_eq!((game.status(), game.turns()), (Status::Won, 3));
    }

    #[test]
    fn a_repeated_miss_costs_a_try_and_is_listed_once() {
        let mut game = game(None);
        game.play(Guess::Suit(0)).unwrap();
        game.play(Guess::Suit(0)).unwrap();
        assert_eq!((game.turns(), game.view().misses()), (2, &[Guess::Suit(0)][..]));
    }

    #[test]
    fn the_tries_run_out() {
        let mut game = game(Some(1));
        game.play(Guess::Suit(0)).unwrap();
        assert_eq!(game.status(), Status::Lost);
        assert!(game.play(Guess::Suit(2)).is_err());
    }

    #[test]
    fn what_is_not_on_the_menu_is_refused() {
        let mut game = game(None);
        assert!(game.play(Guess::Value(1)).is_err() && game.play(Guess::Suit(4)).is_err());
        assert_eq!(game.turns(), 0);
        for (suit, value, tries) in [(4, 0, 1), (0, 13, 1), (0, 0, 0)] {
            assert!(Genie::new(Deck::standard(), Card { suit, value }, Some(tries)).is_err());
        }
    }

    #[test]
    fn a_move_is_written_by_name_unless_a_label_hides_it() {
        let deck = Deck::parse("suits: 2, cups\nvalues: 1").unwrap();
        let game = Genie::new(deck, Card { suit: 0, value: 0 }, None).unwrap();
        assert_eq!([0, 1].map(|suit| game.write_move(Guess::Suit(suit))), ["1", "cups"]);
    }
}
