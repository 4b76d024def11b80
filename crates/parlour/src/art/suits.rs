//! The shapes of the four suits.

use parlour_games::genie::Deck;

/// A suit that has a picture.
pub struct Shape {
    glyphs: [&'static str; 2],
    pub is_red: bool,
    /// For filling in with colour, a cell for each `#`.
    pub cells: [&'static str; 6],
    /// For a card in outline.
    pub blocks: [&'static str; 4],
    pub ascii: [&'static str; 4],
}

#[rustfmt::skip]
const SHAPES: [Shape; 4] = [
    Shape {
        glyphs: ["♥", "♡"],
        is_red: true,
        cells: [" ###   ### ",
                "##### #####",
                "###########",
                " ######### ",
                "   #####   ",
                "     #     "],
        blocks: ["▄██▄ ▄██▄",
                 "█████████",
                 " ▀█████▀ ",
                 "   ▀█▀   "],
        ascii: [r" .-. .-. ",
                r"(   '   )",
                r" '.   .' ",
                r"   '.'   "],
    },
    Shape {
        glyphs: ["♦", "♢"],
        is_red: true,
        cells: ["     #     ",
                "   #####   ",
                " ######### ",
                " ######### ",
                "   #####   ",
                "     #     "],
        blocks: ["   ▄█▄   ",
                 " ▄█████▄ ",
                 " ▀█████▀ ",
                 "   ▀█▀   "],
        ascii: [r"   /\   ",
                r"  /  \  ",
                r"  \  /  ",
                r"   \/   "],
    },
    Shape {
        glyphs: ["♣", "♧"],
        is_red: false,
        cells: ["   #####   ",
                "   #####   ",
                "###  #  ###",
                "###########",
                "###  #  ###",
                "    ###    "],
        blocks: ["   ▄███▄   ",
                 " ▄▄ ▀█▀ ▄▄ ",
                 "████▄█▄████",
                 " ▀▀ ▄█▄ ▀▀ "],
        ascii: [r"    _    ",
                r"  _( )_  ",
                r" (_)|(_) ",
                r"   /_\   "],
    },
    Shape {
        glyphs: ["♠", "♤"],
        is_red: false,
        cells: ["     #     ",
                "   #####   ",
                " ######### ",
                "###########",
                " ### # ### ",
                "    ###    "],
        blocks: ["   ▄█▄   ",
                 " ▄█████▄ ",
                 "█████████",
                 " ▀▀▄█▄▀▀ "],
        ascii: [r"   .^.   ",
                r" .'   '. ",
                r"(___.___)",
                r"   /_\   "],
    },
];

/// The shape of a suit of `deck`, if it is one of the four.
pub fn shape(deck: &Deck, suit: usize) -> Option<&'static Shape> {
    let glyph = deck.glyph(suit)?;
    SHAPES.iter().find(|shape| shape.glyphs.contains(&glyph))
}
