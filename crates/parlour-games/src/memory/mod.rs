//! The rules of two-row Memory, in which each turn flips one card from each row to find a pair.
//!
//! ```
//! use parlour_games::Game;
//! use parlour_games::memory::{Deal, Memory};
//!
//! let mut game = Memory::new(Deal::parse("2 1 / 1 2")?);
//! assert_eq!(game.play(1)?.value, 2);
//! assert_eq!(game.play(4)?.matched, Some(true));
//! # Ok::<(), parlour_games::Invalid>(())
//! ```

mod board;
mod deal;
mod game;
mod par;

pub use board::{Board, Row};
pub use deal::Deal;
pub use game::{Flip, Memory};
pub use par::Expectations;
