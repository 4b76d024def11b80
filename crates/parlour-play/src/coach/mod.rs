//! The coach, which gives hints, works out par and reviews games.
//!
//! All three measure against the same best play. The coach uses only what the player has seen,
//! never the secret.

mod coached;
mod figure;
pub mod genie;
mod headline;
mod judged_move;
mod label;
pub mod mastermind;
pub mod memory;
mod practice;
mod report;
mod review;

pub use coached::{CoachGame, Coached, JudgedGame};
pub use figure::Figure;
pub use judged_move::JudgedMove;
pub use label::MoveLabel;
pub use practice::practice;
pub use review::Review;
