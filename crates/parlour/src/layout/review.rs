//! The coach's review.

use crate::art::{Line, ink, paint, pegs, spans};
use parlour_play::coach::{JudgedMove, Review};

/// The result against par, then each move that there is something to say of, wrapped to `width`.
pub fn lines(review: &Review, width: usize) -> Vec<Line> {
    let mut lines = vec![paint(ink::ACCENT, review.title()), paint(ink::STRONG, review.result())];
    lines.extend(review.verdict().map(Line::from));
    for judged in review.notable_moves() {
        lines.extend([Line::default(), heading(review, judged)]);
        lines.push(spans!["     ", paint(ink::STRONG, judged.figures())]);
        lines.extend(judged.remarks.iter().map(|remark| spans!["     ", remark.clone()]));
    }
    lines.push(Line::default());
    lines.extend(review.other_moves().map(Line::from));
    lines.push(paint(ink::FAINT, review.key()));
    lines.into_iter().flat_map(|line| line.wrapped(width)).collect()
}

fn heading(review: &Review, judged: &JudgedMove) -> Line {
    let as_pegs = |codes| Some(pegs::word(codes, codes.parse(&judged.guess).ok()?));
    let (turn, answer) = (judged.turn, judged.answer.clone());
    match review.codes.as_ref().and_then(as_pegs) {
        Some(pegs) => spans![paint(ink::FAINT, format!("{turn:3}  ")), pegs, "  ", answer],
        None => spans![format!("  Turn {turn}: {} ", judged.guess), answer],
    }
}
