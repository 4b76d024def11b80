//! The working behind a score, drawn.

use super::{Line, Look, ink, paint, pegs, spans};
use parlour_games::mastermind::{Codes, Pairing};
use parlour_play::study::Working;

/// A picture of the pairs, then a sentence for each spot of the guess.
pub fn explain(working: &Working, look: Look) -> Vec<Line> {
    let codes = &working.codes;
    // A wrong-spot pair's letter stands at both of its ends.
    let tags = |end: usize| {
        cells(codes, |spot| match working.lettered_pairs().find(|(_, spots)| spots[end] == spot) {
            Some((letter, _)) => paint(ink::GOLD, letter.to_string()),
            None if working.pairs[spot] == Pairing::Right => paint(ink::GOOD, look.pick("│", "|")),
            None => paint(ink::FAINT, look.pick("·", ".")),
        })
    };
    let picture = [
        spans!["  spot  ", cells(codes, |spot| paint(ink::FAINT, (spot + 1).to_string()))],
        spans!["  code  ", pegs::row(codes, working.code)],
        spans!["        ", tags(0)],
        spans!["        ", tags(1)],
        spans!["  guess ", pegs::row(codes, working.guess)],
        Line::default(),
    ];
    let sentences = working.sentences().into_iter().map(|sentence| spans!["  ", sentence]);
    picture.into_iter().filter(|_| look.art).chain(sentences).collect()
}

/// Something short under or over each peg.
fn cells(codes: &Codes, cell: impl Fn(usize) -> Line) -> Line {
    (0..codes.size().pegs())
        .map(|spot| spans![cell(spot).centred(pegs::peg_width(codes)), " "])
        .collect()
}
