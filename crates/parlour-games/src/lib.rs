//! The rules of Parlour's three games. Nothing here knows of terminals, files or threads.
//!
//! Each game is a [`Game`]: a secret, a view of what the player has seen, and moves.
//! A [`Playthrough`] adds the list of what the player did.
//!
//! ```
//! use parlour_games::mastermind::{Mastermind, Preset};
//! use parlour_games::{Game, Playthrough, Status};
//!
//! let rules = Preset::Digits.rules();
//! let code = rules.codes.parse("0120")?;
//! let mut game = Playthrough::new(Mastermind::new(rules, code)?);
//! for typed in ["0012", "0 1 2 0"] {
//!     game.play(game.now().read_move(typed)?)?;
//! }
//! assert_eq!((game.status(), game.now().turns()), (Status::Won, 2));
//! # Ok::<(), parlour_games::Invalid>(())
//! ```
#![forbid(unsafe_code)]
#![warn(clippy::missing_errors_doc)]

mod choice;
mod game;
pub mod genie;
mod invalid;
pub mod mastermind;
pub mod memory;
mod rng;
mod unicode;

pub use choice::{Choice, fold_case, is_printable};
pub use game::{Event, Game, Playthrough, Status};
pub use invalid::Invalid;
pub use rng::Rng;
