//! A standard form for positions, so that one line of a book serves all that are equivalent.
//!
//! Positions are equivalent if they differ only in the names of their symbols, the order of their
//! spots and the order of their first two clues.

use parlour_games::mastermind::{Clue, Code, Size, Turn};
use std::fmt;

const PEGS: usize = 4;

/// Clues of four pegs, relabelled so that they are as low as they can be.
pub struct StandardForm {
    pub clues: Vec<Turn>,
    /// The original spot for each of its spots.
    spots: [usize; PEGS],
    /// The original symbol for each of its symbols.
    symbols: Vec<u8>,
}

impl StandardForm {
    /// The standard form of `clues`.
    pub fn of(clues: &[Turn]) -> Self {
        let mut swapped = clues.to_vec();
        swapped[..clues.len().min(2)].reverse();
        // The codes of four symbols without repeats are the orders of four spots.
        let orders = Size::new(PEGS, PEGS, false).into_iter().flat_map(Size::codes);
        let forms = orders.flat_map(|order| {
            let spots = std::array::from_fn(|spot| order.symbol(spot).into());
            [clues, &swapped].map(|clues| Self::with_spots(clues, spots))
        });
        let sort_key = |form: &Self| -> Vec<_> {
            form.clues.iter().map(|turn| (turn.guess, turn.clue)).collect()
        };
        forms.min_by_key(sort_key).expect("four spots have an order")
    }

    /// Relabels `clues` with their `spots` in this order, and their symbols numbered as they come up.
    fn with_spots(clues: &[Turn], spots: [usize; PEGS]) -> Self {
        let mut symbols = Vec::new();
        let mut number = |symbol: u8| {
            if !symbols.contains(&symbol) {
                symbols.push(symbol);
            }
            symbols.iter().take_while(|&&earlier| earlier != symbol).count() as u8
        };
        let relabel = |turn: &Turn| {
            let guess = Code::from_symbols(spots.map(|spot| number(turn.guess.symbol(spot))))?;
            Some(Turn { guess, ..*turn })
        };
        let clues = clues.iter().filter_map(relabel).collect();
        // The symbols that have not been played get the numbers that are left.
        for symbol in 0..Size::MOST_SYMBOLS {
            number(symbol);
        }
        Self { clues, spots, symbols }
    }

    /// What a `guess` in this form is in the position that it was made from.
    pub fn restore(&self, guess: Code) -> Option<Code> {
        let mut restored = [0; PEGS];
        for (spot, symbol) in self.spots.into_iter().zip(guess.symbols()) {
            restored[spot] = self.symbols[usize::from(symbol)];
        }
        Code::from_symbols(restored)
    }
}

/// It is written as its key in a book: `start 0123=0,1 0456=1,0`.
impl fmt::Display for StandardForm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("start")?;
        self.clues.iter().try_for_each(|Turn { guess, clue }| match clue {
            Clue::Counts(score) => write!(f, " {guess:?}={},{}", score.right, score.wrong_spot),
            Clue::Positions(right) => write!(f, " {guess:?}={right:b}"),
        })
    }
}
