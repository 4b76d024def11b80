//! Mastermind's pegs, and the marks that answer them.

use super::ink::{self, BLACK, WHITE};
use super::{Line, Look, paint, spans};
use anstyle::Style;
use parlour_games::mastermind::{Code, Codes, Feedback, Turn};
use parlour_play::words::{self, Tone};
use unicode_width::UnicodeWidthChar;

/// Each of [`words::PEG_COLOURS`] on a terminal, and the colour of the letter on it.
const PEGS: [(u8, u8); 16] = [
    (160, WHITE),
    (28, WHITE),
    (26, WHITE),
    (220, BLACK),
    (208, BLACK),
    (92, WHITE),
    (44, BLACK),
    (212, BLACK),
    (94, WHITE),
    (112, BLACK),
    (30, WHITE),
    (141, BLACK),
    (180, BLACK),
    (125, WHITE),
    (252, BLACK),
    (238, WHITE),
];

/// The colours of a symbol's peg.
pub fn peg_ink(codes: &Codes, symbol: u8) -> Style {
    let named = words::PEG_COLOURS.iter().position(|&name| name == words::colour(codes, symbol));
    let (peg, letter) = PEGS[named.unwrap_or(symbol.into())];
    ink::on(letter, peg).bold()
}

/// The columns that each peg of `codes` takes.
pub fn peg_width(codes: &Codes) -> usize {
    2 + codes.alphabet().iter().filter_map(|letter| letter.width()).max().unwrap_or(1)
}

/// One peg: its letter on its colour.
pub fn peg(codes: &Codes, symbol: u8) -> Line {
    let letter = Line::from(codes.letter(symbol).to_string()).centred(peg_width(codes));
    paint(peg_ink(codes, symbol), letter.to_string())
}

/// What the player has noted of a peg. It shows on either side of the letter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Note {
    None,
    Crossed,
    Held,
}

/// A peg of some `size`, with its note. One of several rows has its corners off.
pub fn sized(codes: &Codes, symbol: u8, note: Note, (width, height): (usize, usize)) -> Vec<Line> {
    let style = if note == Note::Crossed { ink::on(246, 239) } else { peg_ink(codes, symbol) };
    let side = [" ", "-", "="][note as usize];
    let face = spans![side, codes.letter(symbol).to_string(), side].centred(width).over(style);
    let edge = paint(style, " ".repeat(width - 2)).centred(width);
    (0..height).map(|y| if y == height / 2 { face.clone() } else { edge.clone() }).collect()
}

/// A code as a row of pegs.
pub fn row(codes: &Codes, code: Code) -> Line {
    code.symbols().map(|symbol| spans![peg(codes, symbol), " "]).collect()
}

/// A code as one word, each letter on its colour.
pub fn word(codes: &Codes, code: Code) -> Line {
    code.symbols()
        .map(|symbol| paint(peg_ink(codes, symbol), codes.letter(symbol).to_string()))
        .collect()
}

/// One mark of an answer.
pub fn mark(tone: Tone, look: Look) -> Line {
    let style = if tone == Tone::Plain { ink::FAINT } else { ink::of_tone(tone) };
    paint(style, words::mark(tone, look.ascii))
}

/// A turn's answer as one mark a peg.
pub fn marks(turn: Turn, look: Look) -> Line {
    words::marks(turn).map(|tone| spans![mark(tone, look), " "]).collect()
}

/// What the marks mean.
pub fn legend(look: Look, feedback: Feedback) -> Line {
    let [right, other] =
        words::legend(feedback).map(|(tone, it)| spans![mark(tone, look), " ", it]);
    spans![right, ", ", other]
}
