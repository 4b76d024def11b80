//! The request of "I guess your code".

use super::reply::Failure;
use crate::messages::{Advice, MOST_SOLVED};
use parlour_play::assist::{coached_advice, read_clues};
use parlour_play::link::Link;
use parlour_solver::{Correction, Kernel};

/// What to guess after the clues of `link`.
pub fn advise(link: &Link) -> Result<Advice, Failure> {
    let codes = link.codes()?;
    if codes.size().count() > MOST_SOLVED {
        return Err(
            format!("past {MOST_SOLVED} codes, run {}", link.command(&Link::RULES, &[])).into()
        );
    }
    let clues = read_clues(&codes, link.text("clues").unwrap_or_default())?;
    let advice = coached_advice(codes, clues, Kernel::best())?;
    let as_counts =
        |&Correction { clue, score, .. }: &Correction| (clue, [score.right, score.wrong_spot]);
    Ok(Advice {
        guess: advice.awaited_guess().ok().map(|guess| codes.spell(guess)),
        is_found: advice.found().is_some(),
        corrections: advice.corrections().iter().map(as_counts).collect(),
        sentences: advice.status_without_corrections(),
    })
}
