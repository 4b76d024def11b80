//! Opening books: proven best play where the proof takes too long to wait for.
//!
//! A book has every such position of up to two clues, and those that best play leads to from them.
//! Each line holds a position in [`StandardForm`] and its [`Entry`].

mod standard_form;
#[cfg(test)]
mod tests;

use parlour_games::mastermind::{Code, Codes, Preset, Size, Turn};
use parlour_solver::Guesses;
use standard_form::StandardForm;

/// Best play for one game.
#[derive(Clone, Copy)]
pub struct Book {
    rules: Preset,
    guesses: Guesses,
    text: &'static str,
}

/// Best play from one position.
#[derive(Clone, Copy)]
pub struct Entry {
    /// The fewest guesses that the position's codes can take in all.
    pub total: u64,
    /// A guess that achieves that total.
    pub guess: Code,
}

macro_rules! book {
    ($rules:ident, $guesses:ident, $file:literal) => {
        Book {
            rules: Preset::$rules,
            guesses: Guesses::$guesses,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/books/", $file)),
        }
    };
}

const BOOKS: [Book; 4] = [
    book!(Bulls, Possible, "bulls-hard.txt"),
    book!(Bulls, Any, "bulls.txt"),
    book!(Digits, Possible, "digits-hard.txt"),
    book!(Digits, Any, "digits.txt"),
];

impl Book {
    /// The book for a game of `size` that allows only `guesses`, if there is one.
    pub fn of(size: Size, guesses: Guesses) -> Option<Self> {
        BOOKS.into_iter().find(|book| (book.size(), book.guesses) == (size, guesses))
    }

    fn size(self) -> Size {
        self.rules.rules().codes.size()
    }

    /// Best play after `clues`, if the position is in the book.
    pub fn look_up(self, clues: &[Turn]) -> Option<Entry> {
        let form = StandardForm::of(&self.informative_clues(clues));
        let key = format!("{form}: ");
        let entry = self.text.lines().find_map(|line| line.strip_prefix(&key))?;
        let (total, guess) = entry.split_once(' ')?;
        let guess = Codes::numbered(self.size()).parse(guess).ok()?;
        Some(Entry { total: total.parse().ok()?, guess: form.restore(guess)? })
    }

    /// The clues that ruled out something when they came.
    fn informative_clues(self, clues: &[Turn]) -> Vec<Turn> {
        let mut codes: Vec<Code> = self.size().codes().collect();
        let narrows = |turn: &Turn| codes.extract_if(.., |code| !turn.allows(*code)).count() > 0;
        clues.iter().copied().filter(narrows).collect()
    }
}
