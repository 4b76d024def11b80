//! The explanation of a score: which symbol pairs with which, and why the rest do not count.

use crate::blocks::{Pair, PairingDiagram, Peg};
use crate::words::{self, Phrase, Tone};
use parlour_games::mastermind::{Code, Codes, Feedback, Pairing, Turn, pair_up};

/// Why one guess scores as it does against one code.
#[derive(Clone, Debug)]
pub struct ScoreExplanation {
    codes: Codes,
    code: Code,
    guess: Code,
}

impl ScoreExplanation {
    /// Explains the score of `guess` against `code`.
    pub fn new(codes: Codes, code: Code, guess: Code) -> Self {
        Self { codes, code, guess }
    }

    /// The score in words.
    pub fn verdict(&self) -> Phrase {
        let guess = self.guess;
        words::verdict(Turn { guess, clue: Feedback::Counts.clue(self.code, guess) })
    }

    /// The pairs that make up the score, with a sentence for each spot of the guess.
    pub fn diagram(&self) -> PairingDiagram {
        let (mut pairs, mut sentences) = (Vec::new(), Vec::new());
        let mut letters = 'a'..='z';
        for (guess_spot, pairing) in pair_up(self.code, self.guess).into_iter().enumerate() {
            let symbol = self.codes.letter(self.guess.symbol(guess_spot));
            let start = |predicate: &str| {
                let spot = guess_spot + 1;
                Phrase::from(format!("The {symbol} in spot {spot} of the guess {predicate}"))
            };
            let sentence = match pairing {
                Pairing::Right => {
                    pairs.push(Pair { code_spot: guess_spot, guess_spot, letter: None });
                    start("is ").and(Tone::Good, "right").and(Tone::Plain, ".")
                }
                Pairing::WrongSpot(code_spot) => {
                    let letter =
                        letters.next().expect("a code has fewer spots than there are letters");
                    pairs.push(Pair { code_spot, guess_spot, letter: Some(letter) });
                    start(&format!("pairs with the code's spot {} (", code_spot + 1))
                        .and(Tone::Partly, letter)
                        .and(Tone::Plain, "): ")
                        .and(Tone::Partly, "wrong spot")
                        .and(Tone::Plain, ".")
                }
                Pairing::UsedUp => {
                    start(&format!("does not count: every {symbol} in the code is already paired."))
                }
                Pairing::Absent => start(&format!("does not count: the code has no {symbol}.")),
            };
            sentences.push(sentence);
        }
        PairingDiagram {
            code: Peg::row(&self.codes, self.code),
            guess: Peg::row(&self.codes, self.guess),
            alphabet: self.codes.alphabet().to_vec(),
            pairs,
            sentences,
        }
    }
}
