//! The rules of Mastermind: codes, scores, the game, and the table of every guess with its answer key.
//!
//! ```
//! use parlour_games::mastermind::{Preset, score};
//!
//! let codes = Preset::Digits.rules().codes;
//! let result = score(codes.parse("0120")?, codes.parse("0012")?);
//! assert_eq!((result.right, result.wrong_spot), (1, 3));
//! # Ok::<(), parlour_games::Invalid>(())
//! ```

pub mod answers;
mod code;
mod game;
mod notation;
mod rules;
mod score;
mod size;
mod table;

pub use code::Code;
pub use game::{Clue, Clues, Mastermind, Turn};
pub use notation::Codes;
pub use rules::{Feedback, Preset, Rules};
pub use score::{Pairing, Score, pair_up, score};
pub use size::Size;
pub use table::{Column, Table, Tally};
