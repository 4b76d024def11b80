//! The checks that only the game of Mastermind has.

use crate::check::Check;
use crate::exercises::mistakes::SCORING_HINT;

pub const SCORES: Check = Check::new("scores", "Every guess gets the right answer.", SCORING_HINT);

pub const WINS: Check = Check::new(
    "wins",
    "The code wins and ends the game, and no other guess does.",
    "When is a guess the code? Follow the loop when that happens on the last turn, too.",
);

pub const TURNS: Check = Check {
    applies: |profile| profile.turns != Some(0),
    ..Check::new(
        "turns",
        "It gives as many turns as it promises.",
        "Count the rounds of the loop by hand: where does it start, and does it include its end?",
    )
};
