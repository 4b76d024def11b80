//! The rules of the genie's game: it thinks of a card, and the player guesses the suit and then the
//! value.
//!
//! ```
//! use parlour_games::Game;
//! use parlour_games::genie::{Deck, Genie, Verdict};
//!
//! let deck = Deck::standard();
//! let secret = deck.parse_card("queen of hearts")?;
//! let mut game = Genie::new(deck, secret, None)?;
//! assert_eq!(game.play(game.read_move("hea")?)?, Verdict::RightSuit);
//! assert_eq!(game.play(game.read_move("Q")?)?, Verdict::RightCard);
//! # Ok::<(), parlour_games::Invalid>(())
//! ```

mod deck;
mod deck_file;
mod deck_line;
mod game;

pub use deck::{Card, Deck};
pub use game::{Genie, GenieView, Guess, Verdict};
