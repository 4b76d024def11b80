//! Three hints a turn: how many codes remain, something certain, then a good guess.

use super::Remaining;
use super::good_play::good_guess;
use parlour_games::mastermind::{Clues, Code, Codes};
use parlour_solver::{Deduction, Fact, Kernel};
use std::fmt;

#[derive(Clone, Copy, Debug)]
enum Help {
    Remaining(Remaining),
    Certain(Option<Fact>),
    Guess(Option<Code>),
}

/// One hint, with the codes that it is spelled in.
#[derive(Clone, Copy, Debug)]
pub struct Hint {
    codes: Codes,
    help: Help,
}

impl Hint {
    pub(super) fn new(clues: &Clues, level: usize, kernel: Kernel) -> Self {
        let codes = clues.rules.codes;
        let deduction = Deduction::new(codes.size(), &clues.turns);
        let help = match level {
            0 => Help::Remaining((&deduction).into()),
            1 => Help::Certain(deduction.facts.first().copied()),
            _ => Help::Guess(good_guess(clues, &deduction, kernel)),
        };
        Self { codes, help }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |symbol| self.codes.letter(symbol);
        match self.help {
            Help::Remaining(remaining) => {
                let words = remaining.to_string();
                write!(f, "{}{} still possible.", words[..1].to_uppercase(), &words[1..])
            }
            Help::Certain(None) => write!(f, "No symbol is certainly in, out or placed yet."),
            Help::Certain(Some(Fact::Placed(spot, symbol))) => {
                write!(f, "Spot {} holds {}.", spot + 1, letter(symbol))
            }
            Help::Certain(Some(Fact::Out(symbol))) => {
                write!(f, "The code has no {}.", letter(symbol))
            }
            Help::Certain(Some(Fact::In(symbol))) => {
                write!(f, "The code holds {} somewhere.", letter(symbol))
            }
            Help::Certain(Some(Fact::NotAt(spot, symbol))) => {
                write!(f, "Spot {} does not hold {}.", spot + 1, letter(symbol))
            }
            Help::Guess(Some(guess)) => write!(f, "A good guess is {}.", self.codes.spell(guess)),
            Help::Guess(None) => write!(f, "No code fits the clues."),
        }
    }
}
