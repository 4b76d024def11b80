//! The checks that only Memory has.

use crate::check::Check;

pub const DEAL: Check = Check::new(
    "deal",
    "Each row holds 1 to 10, and cards stay put.",
    "Ten draws can repeat a value; a shuffle cannot. Deal once, before the first turn.",
);

pub const MATCHES: Check = Check::new(
    "matches",
    "Equal values match, and no others.",
    "Are the two values that are compared the two that were shown?",
);

pub const BOARD: Check = Check::new(
    "board",
    "The board shows each card's number, or X once it is discarded.",
    "A card's number and its index differ, and by another amount in the second row.",
);

pub const DISCARDED: Check = Check::new(
    "discarded",
    "A discarded card cannot be played again.",
    "An X on the board does not stop anyone from typing that number. Look before you turn a card.",
);

pub const RANGE: Check = Check::new(
    "range",
    "A number that is not in the row is refused, and asked for again.",
    "Test both ends of the row before the number is used as an index.",
);

pub const FINISHES: Check = Check::new(
    "finishes",
    "The game ends after the tenth pair, and not before.",
    "What does the loop count: turns, cards or pairs? Follow it through the last pair.",
);

pub const LAYOUT: Check = Check::new(
    "layout",
    "The layout is the sample's.",
    "Cells are two wide with one space between them. Spaces and line breaks count.",
);
