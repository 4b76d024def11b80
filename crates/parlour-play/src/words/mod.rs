//! The small tools that all wording uses, and the games in words.

mod games;
pub mod genie;
pub mod memory;
mod phrase;

pub use games::*;
pub use phrase::*;
