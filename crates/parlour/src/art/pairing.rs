//! The working behind a score: which symbol pairs with which, and why the rest do not count.

use super::{Line, Look, ink, paint, pegs, spans};
use parlour_games::mastermind::{Code, Codes, Pairing, pair_up};

/// A picture of the pairs, then a sentence for each spot of the guess.
pub fn explain(codes: &Codes, code: Code, guess: Code, look: Look) -> Vec<Line> {
    let pairs = pair_up(code, guess);
    let moves: Vec<(usize, usize)> = (pairs.iter().enumerate())
        .filter_map(|(spot, pair)| match *pair {
            Pairing::WrongSpot(partner) => Some((spot, partner)),
            _ => None,
        })
        .collect();
    // Each wrong-spot pair has a letter, which stands at both of its ends.
    let letter = |index: usize| paint(ink::GOLD, char::from(b'a' + index as u8).to_string());
    let tags = |end: fn(&(usize, usize)) -> usize| {
        cells(codes, |spot| match moves.iter().position(|pair| end(pair) == spot) {
            Some(index) => letter(index),
            None if pairs[spot] == Pairing::Right => paint(ink::GOOD, look.pick("│", "|")),
            None => paint(ink::FAINT, look.pick("·", ".")),
        })
    };
    let mut lines = vec![
        spans!["  spot  ", cells(codes, |spot| paint(ink::FAINT, (spot + 1).to_string()))],
        spans!["  code  ", pegs::row(codes, code)],
        spans!["        ", tags(|pair| pair.1)],
        spans!["        ", tags(|pair| pair.0)],
        spans!["  guess ", pegs::row(codes, guess)],
        Line::default(),
    ];
    if !look.art {
        lines.clear();
    }
    for (spot, pair) in pairs.iter().enumerate() {
        let symbol = codes.letter(guess.symbol(spot));
        let fate = match *pair {
            Pairing::Right => spans!["is ", paint(ink::GOOD, "right"), "."],
            Pairing::WrongSpot(partner) => spans![
                format!("pairs with the code's spot {} (", partner + 1),
                letter(moves.iter().take_while(|pair| pair.0 < spot).count()),
                "): ",
                paint(ink::GOLD, "wrong spot"),
                ".",
            ],
            Pairing::UsedUp => {
                format!("does not count: every {symbol} in the code is already paired.").into()
            }
            Pairing::Absent => format!("does not count: the code has no {symbol}.").into(),
        };
        lines.push(spans![format!("  The {symbol} in spot {} of the guess ", spot + 1), fate]);
    }
    lines
}

/// Something short under or over each peg.
fn cells(codes: &Codes, cell: impl Fn(usize) -> Line) -> Line {
    (0..codes.size().pegs())
        .map(|spot| spans![cell(spot).centred(pegs::peg_width(codes)), " "])
        .collect()
}
