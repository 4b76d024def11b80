//! The worker's answers to the screen that checks tables.

use parlour_play::words::Phrase;
use serde::{Deserialize, Serialize};

/// How many files are right, the verdicts on each, and the same as CSV.
#[derive(Clone, Deserialize, Serialize)]
pub struct Sheet {
    pub summary: String,
    pub verdicts: Vec<Vec<Phrase>>,
    pub csv: String,
}
