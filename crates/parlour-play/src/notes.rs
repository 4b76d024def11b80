//! What a player jots down beside a game of Mastermind. The coach never reads it.

use parlour_games::Invalid;
use parlour_games::mastermind::{Codes, Size};

/// Stands for a spot that holds no peg. It cannot be a symbol.
const EMPTY: char = '.';

/// Crossed-out symbols and held pegs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// Whether each symbol is crossed out.
    pub crossed: [bool; Size::MOST_SYMBOLS as usize],
    /// The peg that each spot starts the next row with.
    pub held: [Option<u8>; Size::MOST_PEGS as usize],
}

impl Notes {
    /// The crossed-out symbols as text: `09`.
    pub(crate) fn write_crossed(&self, codes: &Codes) -> String {
        let letters = codes.alphabet().iter().zip(self.crossed);
        letters.filter(|&(_, is_crossed)| is_crossed).map(|(letter, _)| letter).collect()
    }

    /// The held pegs as text: `1..3`.
    pub(crate) fn write_held(&self, codes: &Codes) -> String {
        let held = self.held[..codes.size().pegs()].iter();
        held.map(|peg| peg.map_or(EMPTY, |symbol| codes.letter(symbol))).collect()
    }

    /// Reads the crossed-out symbols.
    pub(crate) fn read_crossed(&mut self, codes: &Codes, text: &str) -> Result<(), Invalid> {
        for letter in letters(text) {
            self.crossed[usize::from(symbol(codes, letter)?)] = true;
        }
        Ok(())
    }

    /// Reads the held pegs.
    pub(crate) fn read_held(&mut self, codes: &Codes, text: &str) -> Result<(), Invalid> {
        if letters(text).count() != codes.size().pegs() {
            return Err(Invalid::new(format!("each spot needs a symbol or \"{EMPTY}\"")));
        }
        for (spot, letter) in self.held.iter_mut().zip(letters(text)) {
            *spot = if letter == EMPTY { None } else { Some(symbol(codes, letter)?) };
        }
        Ok(())
    }
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&letter| !letter.is_whitespace() && letter != ',')
}

fn symbol(codes: &Codes, letter: char) -> Result<u8, Invalid> {
    let unknown = || format!("\"{letter}\" is not one of the symbols {}", codes.describe());
    codes.symbol(letter).ok_or_else(|| Invalid::new(unknown()))
}
