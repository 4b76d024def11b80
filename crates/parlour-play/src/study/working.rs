//! The working behind a score: which symbol pairs with which, and why the rest do not count.

use crate::words::{self, Phrase, Tone};
use parlour_games::mastermind::{Code, Codes, Feedback, Pairing, Turn, pair_up};

/// One guess, paired up with the code.
#[derive(Clone, Debug)]
pub struct Working {
    /// How the two are written.
    pub codes: Codes,
    /// The code.
    pub code: Code,
    /// The guess.
    pub guess: Code,
    /// What became of each spot of the guess.
    pub pairs: Vec<Pairing>,
}

impl Working {
    /// Pairs up `guess` with `code`.
    pub fn new(codes: Codes, code: Code, guess: Code) -> Self {
        Self { codes, code, guess, pairs: pair_up(code, guess) }
    }

    /// The score in words.
    pub fn verdict(&self) -> Phrase {
        let guess = self.guess;
        words::verdict(Turn { guess, clue: Feedback::Counts.clue(self.code, guess) })
    }

    /// Each wrong-spot pair: the letter that it goes by, its spot in the code, and in the guess.
    pub fn lettered_pairs(&self) -> impl Iterator<Item = (char, [usize; 2])> {
        let spots = self.pairs.iter().enumerate().filter_map(|(spot, pair)| match *pair {
            Pairing::WrongSpot(partner) => Some([partner, spot]),
            _ => None,
        });
        ('a'..='z').zip(spots)
    }

    /// A sentence for each spot of the guess.
    pub fn sentences(&self) -> Vec<Phrase> {
        let mut letters = self.lettered_pairs().map(|(letter, _)| letter);
        let sentence = |(spot, pair): (usize, &Pairing)| {
            let symbol = self.codes.letter(self.guess.symbol(spot));
            let about = |fate: String| {
                let subject = format!("The {symbol} in spot {} of the guess ", spot + 1);
                Phrase::new(Tone::Plain, subject).and(Tone::Plain, fate)
            };
            match *pair {
                Pairing::Right => {
                    about("is ".into()).and(Tone::Good, "right").and(Tone::Plain, ".")
                }
                Pairing::WrongSpot(partner) => {
                    about(format!("pairs with the code's spot {} (", partner + 1))
                        .and(Tone::Partly, String::from_iter(letters.next()))
                        .and(Tone::Plain, "): ")
                        .and(Tone::Partly, "wrong spot")
                        .and(Tone::Plain, ".")
                }
                Pairing::UsedUp => {
                    about(format!("does not count: every {symbol} in the code is already paired."))
                }
                Pairing::Absent => about(format!("does not count: the code has no {symbol}.")),
            }
        };
        self.pairs.iter().enumerate().map(sentence).collect()
    }
}
