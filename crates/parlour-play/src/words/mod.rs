//! Wording that the front ends share: plurals and tones, and what each game says.

mod games;
pub mod genie;
pub mod memory;
mod phrase;

pub use games::*;
pub use phrase::*;
