//! The coach's review.

use crate::art::{Line, ink, paint, pegs, spans};
use parlour_play::coach::{JudgedMove, Review};

/// The result against par, then each move that there is something to say of, wrapped to `width`.
pub fn lines(review: &Review, width: usize) -> Vec<Line> {
    let mut lines = vec![paint(ink::ACCENT, review.title()), paint(ink::STRONG, review.result())];
    lines.extend(review.verdict().map(Line::from));
    for judged in review.moves.iter().filter(|judged| !judged.remarks.is_empty()) {
        lines.extend([Line::default(), heading(review, judged)]);
        lines.push(spans!["     ", paint(ink::STRONG, judged.figures())]);
        lines.extend(judged.remarks.iter().map(|remark| spans!["     ", remark.clone()]));
    }
    lines.extend([Line::default(), paint(ink::FAINT, review.key())]);
    lines.into_iter().flat_map(|line| line.wrapped(width)).collect()
}

fn heading(review: &Review, judged: &JudgedMove) -> Line {
    let as_pegs = |codes| Some(pegs::word(codes, codes.parse(&judged.guess).ok()?));
    let guess = review.codes.as_ref().and_then(as_pegs).unwrap_or(judged.guess.as_str().into());
    spans![paint(ink::FAINT, format!("{:3}  ", judged.turn)), guess, "  ", judged.answer.clone()]
}
