//! How a guess divides some codes.

use parlour_games::mastermind::{Code, Feedback, Turn};

/// Each answer that `guess` can get from `codes` short of winning, and from how many.
pub fn parts(feedback: Feedback, codes: &[Code], guess: Code) -> Vec<(Turn, usize)> {
    let others = codes.iter().filter(|&&code| code != guess);
    let mut answers = Vec::from_iter(others.map(|&code| feedback.clue(code, guess)));
    answers.sort_unstable();
    answers.chunk_by(PartialEq::eq).map(|it| (Turn { guess, clue: it[0] }, it.len())).collect()
}
