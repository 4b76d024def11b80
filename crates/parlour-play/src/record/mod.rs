//! The player's record: one line for each finished game, and their sums.

mod figures;
mod import;
mod line;
mod standing;
mod stats;

pub use figures::Figures;
pub use import::Import;
pub use line::FinishedGame;
pub use standing::Standing;
pub use stats::Stats;

/// The largest record that is read. It has room for four million games.
pub const LARGEST_MEGABYTES: usize = 300;
