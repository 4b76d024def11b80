//! Drawing Mastermind's pegs, and the marks that answer them.

use super::ink::{self, BLACK, WHITE};
use super::{Line, Look, paint, spans};
use anstyle::Style;
use parlour_games::mastermind::{Code, Codes, Feedback, Turn};
use parlour_play::blocks::Peg;
use parlour_play::words::{self, Tone};
use unicode_width::UnicodeWidthChar;

/// The style of a peg in each of [`words::PEG_COLOURS`], in the same order.
const PEG_INKS: [Style; 16] = [
    ink::on(WHITE, 160),
    ink::on(WHITE, 28),
    ink::on(WHITE, 26),
    ink::on(BLACK, 220),
    ink::on(BLACK, 208),
    ink::on(WHITE, 92),
    ink::on(BLACK, 44),
    ink::on(BLACK, 212),
    ink::on(WHITE, 94),
    ink::on(BLACK, 112),
    ink::on(WHITE, 30),
    ink::on(BLACK, 141),
    ink::on(BLACK, 180),
    ink::on(WHITE, 125),
    ink::on(BLACK, 252),
    ink::on(WHITE, 238),
];

/// The style of a peg whose `colour` is one of [`words::PEG_COLOURS`].
fn colour_ink(colour: &str) -> Style {
    let index = words::PEG_COLOURS.iter().position(|&name| name == colour);
    index.map_or(ink::PLAIN, |index| PEG_INKS[index]).bold()
}

/// The style of a symbol's peg.
pub fn peg_ink(codes: &Codes, symbol: u8) -> Style {
    colour_ink(words::colour(codes, symbol))
}

/// The columns that a peg needs if it may bear any letter of `alphabet`.
pub fn width_for(alphabet: &[char]) -> usize {
    2 + alphabet.iter().filter_map(|letter| letter.width()).max().unwrap_or(1)
}

/// The columns that each peg of `codes` takes.
pub fn peg_width(codes: &Codes) -> usize {
    width_for(codes.alphabet())
}

/// One peg that is `width` columns wide: its letter on its colour.
pub fn draw(peg: &Peg, width: usize) -> Line {
    let letter = Line::from(peg.letter.to_string()).centred(width);
    paint(colour_ink(&peg.colour), letter.to_string())
}

/// What the player has noted of a peg. It shows on either side of the letter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Note {
    None,
    Crossed,
    Held,
}

/// A peg of any size, with its note. If it has several rows, its corners are left off to round it.
pub fn sized(codes: &Codes, symbol: u8, note: Note, (width, height): (usize, usize)) -> Vec<Line> {
    let style = if note == Note::Crossed { ink::on(246, 239) } else { peg_ink(codes, symbol) };
    let side = match note {
        Note::None => " ",
        Note::Crossed => "-",
        Note::Held => "=",
    };
    let face = spans![side, codes.letter(symbol).to_string(), side].centred(width).over(style);
    let edge = paint(style, " ".repeat(width - 2)).centred(width);
    (0..height).map(|y| if y == height / 2 { face.clone() } else { edge.clone() }).collect()
}

/// A code as a row of pegs.
pub fn row(codes: &Codes, code: Code) -> Line {
    let width = peg_width(codes);
    Peg::row(codes, code).iter().map(|peg| spans![draw(peg, width), " "]).collect()
}

/// Pegs as one word, each letter on its colour.
pub fn word(pegs: &[Peg]) -> Line {
    pegs.iter().map(|peg| paint(colour_ink(&peg.colour), peg.letter.to_string())).collect()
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
        words::legend(feedback).map(|(tone, meaning)| spans![mark(tone, look), " ", meaning]);
    spans![right, ", ", other]
}
