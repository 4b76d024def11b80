//! The picture of how the pegs of a guess pair with those of a code.

use super::{Line, Look, ink, paint, pegs, spans};
use parlour_play::blocks::{Pair, PairingDiagram, Peg};

/// The picture of the pairs if pictures are wanted, and then a sentence for each spot of the guess.
pub fn draw(diagram: &PairingDiagram, look: Look) -> Vec<Line> {
    let mut lines = if look.art { picture(diagram, look) } else { Vec::new() };
    lines.extend(diagram.sentences.iter().map(|sentence| spans!["  ", sentence]));
    lines
}

/// The code over the guess. A line joins a right pair, and any other has its letter at both ends.
fn picture(diagram: &PairingDiagram, look: Look) -> Vec<Line> {
    let width = pegs::width_for(&diagram.alphabet);
    let row = |cell: &dyn Fn(usize) -> Line| -> Line {
        (0..diagram.code.len()).map(|spot| spans![cell(spot).centred(width), " "]).collect()
    };
    let peg_row = |pegs: &[Peg]| row(&|spot| pegs::draw(&pegs[spot], width));
    let link_row = |end: fn(&Pair) -> usize| {
        row(&|spot| match diagram.pairs.iter().find(|pair| end(pair) == spot) {
            Some(Pair { letter: Some(letter), .. }) => paint(ink::GOLD, letter.to_string()),
            Some(_) => paint(ink::GOOD, look.pick("│", "|")),
            None => paint(ink::FAINT, look.pick("·", ".")),
        })
    };
    vec![
        spans!["  spot  ", row(&|spot| paint(ink::FAINT, (spot + 1).to_string()))],
        spans!["  code  ", peg_row(&diagram.code)],
        spans!["        ", link_row(|pair| pair.code_spot)],
        spans!["        ", link_row(|pair| pair.guess_spot)],
        spans!["  guess ", peg_row(&diagram.guess)],
        Line::default(),
    ]
}
