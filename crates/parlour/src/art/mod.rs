//! Styled text, and the pictures that are made of it, for the dialogs and the full screen alike.

pub mod cards;
pub mod chart;
mod digits;
pub mod genie;
pub mod ink;
mod line;
mod look;
pub mod pairing;
pub mod pegs;
pub mod posters;
mod suits;
pub mod tiles;

pub(crate) use line::spans;
pub use line::{Line, hanging, paint, paragraph};
pub use look::Look;
