//! The coach's review.

use crate::art::{Line, hanging, ink, paint, paragraph, pegs, spans};
use parlour_play::coach::{Findings, Review};
use parlour_play::words;

/// The result against par, then the findings, wrapped to `width`.
pub fn lines(review: &Review, width: usize) -> Vec<Line> {
    let mut lines = vec![paint(ink::ACCENT, review.title()), paint(ink::STRONG, review.result())];
    lines.extend(paragraph(&review.about_par(), width));
    lines.push(Line::default());
    lines.extend(review.verdict().map(Line::from));
    match &review.findings {
        Findings::RepeatedGuesses(_) => {}
        Findings::WastedTurns(turns) => {
            lines.extend(turns.iter().map(|turn| format!("  {turn}").into()))
        }
        Findings::Guesses(rules, guesses) => {
            for (index, judged) in guesses.iter().enumerate() {
                let number = paint(ink::FAINT, format!("{:3}  ", index + 1));
                let guess = pegs::word(&rules.codes, judged.turn.guess);
                lines.push(spans![number, guess, "  ", words::verdict(judged.turn)]);
                let sentences = judged.sentences(&rules.codes);
                lines.extend(sentences.iter().flat_map(|it| hanging("", 5, it, width)));
            }
        }
    }
    lines
}
