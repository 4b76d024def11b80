//! The checks that only the genie's game has.

use crate::check::Check;
use crate::exercises::common_checks;

pub const MENUS: Check = Check::new(
    "menus",
    "The menus show every suit and value, with Quit last.",
    "Build each menu from its whole list, and print Quit after the loop.",
);

pub const INVALID: Check = Check::new(
    "invalid",
    "An invalid answer is called invalid, and the menu is shown again.",
    "The menu, the question and the test of the answer belong in one loop.",
);

/// The genie's handout asks more than the others do: letters are an invalid answer like any other.
pub const JUNK: Check = Check {
    rule: "Letters are called invalid too, and bring no flood, hang or crash.",
    ..common_checks::JUNK
};

pub const QUIT: Check = Check::new(
    "quit",
    "Quit ends the game with thanks.",
    "Quit is no guess. Test for it at both menus, before the answer is compared with the card.",
);

pub const WRONG: Check = Check::new(
    "wrong",
    "A wrong suit or value is called wrong.",
    "Compare the suit as soon as it is chosen, and then the value.",
);

pub const WINS: Check = Check::new(
    "wins",
    "Some card wins, and is shown on one line.",
    "Are the answer and the secret the same kind of thing, counted from the same start?",
);
