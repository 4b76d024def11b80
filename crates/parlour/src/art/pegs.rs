//! Mastermind's pegs, and the marks that answer them.

use super::ink::{self, BLACK, WHITE};
use super::{Line, Look, paint, spans};
use anstyle::Style;
use parlour_games::mastermind::{Code, Codes, Feedback, Turn};
use parlour_play::words::{self, Tone};
use unicode_width::UnicodeWidthChar;

/// Each peg's name, its colour, and the colour of the letter on it.
const PEGS: [(&str, u8, u8); 16] = [
    ("red", 160, WHITE),
    ("green", 28, WHITE),
    ("blue", 26, WHITE),
    ("yellow", 220, BLACK),
    ("orange", 208, BLACK),
    ("purple", 92, WHITE),
    ("cyan", 44, BLACK),
    ("pink", 212, BLACK),
    ("brown", 94, WHITE),
    ("lime", 112, BLACK),
    ("teal", 30, WHITE),
    ("lilac", 141, BLACK),
    ("sand", 180, BLACK),
    ("wine", 125, WHITE),
    ("white", 252, BLACK),
    ("black", 238, WHITE),
];

/// The colours of a symbol's peg.
pub fn peg_ink(codes: &Codes, symbol: u8) -> Style {
    let colour = codes.colours().map(|colours| colours[usize::from(symbol)]);
    let named = PEGS.iter().find(|(name, ..)| Some(*name) == colour);
    let &(_, peg, letter) = named.unwrap_or(&PEGS[usize::from(symbol)]);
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
    let (tone, meaning) = match feedback {
        Feedback::Counts => (Tone::Partly, " wrong spot"),
        Feedback::Positions => (Tone::Plain, " wrong"),
    };
    spans![mark(Tone::Good, look), " right, ", mark(tone, look), meaning]
}
