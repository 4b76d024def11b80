//! Dividing some codes into parts, by the answer that each gives to a guess.

use parlour_games::mastermind::{Clue, Code, Feedback, Turn};

/// The codes that give one answer to a guess.
pub struct Part {
    /// The guess and that answer.
    pub turn: Turn,
    /// How many codes give it.
    pub size: usize,
}

/// The parts that `guess` divides `codes` into, leaving out the code that is the guess itself.
pub fn parts(feedback: Feedback, codes: &[Code], guess: Code) -> Vec<Part> {
    let others = codes.iter().filter(|&&code| code != guess);
    let mut answers: Vec<Clue> = others.map(|&code| feedback.clue(code, guess)).collect();
    answers.sort_unstable();
    let part = |alike: &[Clue]| Part { turn: Turn { guess, clue: alike[0] }, size: alike.len() };
    answers.chunk_by(PartialEq::eq).map(part).collect()
}
