//! The checks that only the table has.

use crate::check::Check;
use crate::exercises::mistakes::SCORING_HINT;

pub const ROWS: Check = Check::new(
    "rows",
    "The table has one row for every guess.",
    "Do the loops include their first and their last value?",
);

pub const SCORES: Check = Check::new("scores", "Every row has the right counts.", SCORING_HINT);

pub const TALLIES: Check = Check::new(
    "tallies",
    "It prints tallies that agree with the answer key.",
    "Each row adds one to one tally of each column, and all start at zero. Put wrong rows right first.",
);
