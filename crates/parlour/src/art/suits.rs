//! The large pictures of the four usual suits, for the middle of a card.

use parlour_games::genie::Deck;

/// A suit that has a picture.
pub struct Shape {
    /// The characters by which a deck names this suit.
    glyphs: [&'static str; 2],
    pub is_red: bool,
    /// The picture for a card that is filled in with colour. Each `#` is a coloured cell.
    pub cells: [&'static str; 6],
    /// The picture for a card in outline.
    pub blocks: [&'static str; 4],
    /// The same, where only ASCII may be used.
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
