//! The checks that every exercise has.

use crate::check::{Check, Kind};
use crate::referee::{Finding, Scorecard};

pub const BUILDS: Check = Check::new(
    "builds",
    "Hand in a program that compiles.",
    "Look at the line that the error names, and at the line before it. Search for the words after `error:`.",
);

/// The findings on a program that was not run, with this one for `builds`.
pub fn with_only_a_build(finding: Finding) -> Scorecard {
    let mut card = Scorecard::default();
    card.record(BUILDS, finding);
    card
}

pub const JUNK: Check = Check::new(
    "junk",
    "Cope with letters where a number is expected, without a crash or an endless loop.",
    "When reading a number fails, the bad text is still waiting to be read. Search for `cin.clear` and `cin.ignore`.",
);

pub const RANDOM: Check = Check {
    applies: |profile| !profile.gives_the_code(),
    ..Check::new(
        "random",
        "Pick the secret at random, so that every possible one can come up.",
        "Is the generator seeded, and only once? Can each part of the secret take every one of its values? Search for `srand` and \"rand range\".",
    )
};

pub const END_OF_INPUT: Check = Check {
    kind: Kind::Advice,
    ..Check::new(
        "end-of-input",
        "End when there is no more input, as after Ctrl-D or Ctrl-Z.",
        "After the end of input every read fails, so asking again cannot help. Search for `cin.eof`.",
    )
};
