//! Mastermind's pegs, and the marks that answer them.

use super::ink::{self, BLACK, WHITE};
use super::{Line, Look, paint, spans};
use anstyle::Style;
use parlour_games::mastermind::{Clue, Code, Codes, Feedback, Turn};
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

/// The marks for right, for right in the wrong spot, and for neither.
fn mark_set(look: Look) -> [Line; 3] {
    let [right, wrong_spot, neither] = look.pick(["●", "○", "·"], ["X", "o", "."]);
    [paint(ink::GOOD, right), paint(ink::GOLD, wrong_spot), paint(ink::FAINT, neither)]
}

/// A turn's answer as one mark a peg.
pub fn marks(turn: Turn, look: Look) -> Line {
    let set = mark_set(look);
    let kind = |spot: u8| match turn.clue {
        Clue::Counts(score) if spot < score.right => 0,
        Clue::Counts(score) if spot < score.sum() => 1,
        Clue::Positions(right) if right >> spot & 1 == 1 => 0,
        _ => 2,
    };
    (0..turn.guess.pegs() as u8).map(|spot| spans![set[kind(spot)].clone(), " "]).collect()
}

/// What the marks mean.
pub fn legend(look: Look, feedback: Feedback) -> Line {
    let [right, wrong_spot, neither] = mark_set(look);
    if feedback == Feedback::Counts {
        spans![right, " right, ", wrong_spot, " wrong spot"]
    } else {
        spans![right, " right, ", neither, " wrong"]
    }
}
