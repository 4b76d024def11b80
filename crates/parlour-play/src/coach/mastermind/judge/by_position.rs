//! The judge of games that are answered spot by spot.
//!
//! No spot says anything of another, so best play tries a new symbol in each, and the game lasts
//! until the slowest is found. That is exact at any size.

use super::{Judge, Outlook, Position};
use crate::coach::Figure;
use parlour_games::mastermind::{Clue, Clues, Code, Turn};

/// It needs nothing but the clues.
pub struct ByPosition;

/// The symbols that each spot may hold.
fn options(clues: &Clues) -> Vec<Vec<u8>> {
    let size = clues.rules.codes.size();
    let fits = |spot: usize, symbol: u8| {
        clues.turns.iter().all(|&Turn { guess, clue }| {
            let is_right = matches!(clue, Clue::Positions(right) if right >> spot & 1 == 1);
            is_right == (guess.symbol(spot) == symbol)
        })
    };
    let symbols = |spot| (0..size.symbols() as u8).filter(|&symbol| fits(spot, symbol)).collect();
    (0..size.pegs()).map(symbols).collect()
}

impl Judge for ByPosition {
    fn outlook(&self, position: &Position) -> Outlook {
        let lowest = options(&position.clues).into_iter().map(|symbols| symbols[0]);
        let best = Code::from_symbols(lowest).expect("a size's codes are valid");
        Outlook { best, guesses: self.guesses_with(position, best) }
    }

    fn guesses_with(&self, position: &Position, guess: Code) -> Figure {
        let options = options(&position.clues);
        let all_found_by = |turn: usize| -> f64 {
            let found = options.iter().zip(guess.symbols()).map(|(symbols, played)| {
                let tried = turn.saturating_sub(usize::from(!symbols.contains(&played)));
                (tried as f64 / symbols.len() as f64).min(1.0)
            });
            found.product()
        };
        let turns = 0..=position.clues.rules.codes.size().symbols();
        Figure::exact(turns.map(|turn| 1.0 - all_found_by(turn)).sum())
    }
}
