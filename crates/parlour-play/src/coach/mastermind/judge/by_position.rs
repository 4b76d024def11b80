//! The judge of games that are answered spot by spot.
//!
//! No spot says anything of another, so best play tries a new symbol in each, and the game lasts
//! until the slowest is found. That is exact at any size.

use super::interface::{BestPlay, Judge};
use crate::coach::figure::Figure;
use crate::coach::mastermind::position::Position;
use parlour_games::mastermind::{Clue, Clues, Code, Turn};

/// The judge, which needs nothing but the clues.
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
    fn best_play(&self, position: &Position) -> BestPlay {
        let lowest = options(&position.clues).into_iter().map(|symbols| symbols[0]);
        let guess = Code::from_symbols(lowest).expect("a size's codes are valid");
        BestPlay { guess, guesses: self.guesses_with(position, guess) }
    }

    fn guesses_with(&self, position: &Position, guess: Code) -> Figure {
        let options = options(&position.clues);
        // This is the chance that every spot has been found after so many turns.
        let all_found_by = |turn: usize| -> f64 {
            let found = options.iter().zip(guess.symbols()).map(|(symbols, played)| {
                let tried = turn.saturating_sub(usize::from(!symbols.contains(&played)));
                (tried as f64 / symbols.len() as f64).min(1.0)
            });
            found.product()
        };
        // The mean length of a game is the sum of its chances of going on after each turn.
        let turns = 0..=position.clues.rules.codes.size().symbols();
        Figure::exact(turns.map(|turn| 1.0 - all_found_by(turn)).sum())
    }
}
