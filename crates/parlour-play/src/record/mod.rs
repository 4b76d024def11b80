//! The player's record: one line for each finished game, and their sums.

mod cells;
mod days;
mod figures;
mod games;
mod line;
mod standing;
mod stats;

pub use days::DailyResults;
pub use figures::Figures;
pub use games::{Change, Record};
pub use line::FinishedGame;
pub use standing::Standing;
pub use stats::Stats;

/// The largest record that is read. It has room for three million games.
pub const LARGEST_MEGABYTES: usize = 300;
