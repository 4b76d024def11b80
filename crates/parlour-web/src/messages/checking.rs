//! The worker's answers to the screen that checks tables.

use parlour_play::blocks::Block;
use parlour_play::words::Phrase;
use serde::{Deserialize, Serialize};

/// The report on a lone output, or some lines of the sheet for several.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Checked {
    /// The report, or what stands over the sheet.
    pub report: Vec<Block>,
    /// For each output, its name and then the verdicts on its tables.
    pub lines: Vec<Vec<Phrase>>,
    /// The same lines as CSV.
    pub csv: String,
}

impl Checked {
    /// Adds the lines of a `later` part, whose report covers the earlier lines too.
    pub fn join(&mut self, later: Self) {
        self.report = later.report;
        self.lines.extend(later.lines);
        self.csv += &later.csv;
    }
}
