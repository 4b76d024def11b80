//! Codes and guesses that bring out the differences between scorers.

use super::scorer::{Carried, Scorer};
use parlour_games::Rng;
use parlour_games::mastermind::{Code, Size, score};
use std::hash::{DefaultHasher, Hash, Hasher};

/// The codes on which scorers are compared.
const PROBE_CODES: usize = 40;

/// Whether any scorer treats `symbol` differently from one that `code` lacks.
pub(super) fn matters(size: Size, code: Code, symbol: u8) -> bool {
    symbol == 0
        || usize::from(symbol) + 1 == size.symbols()
        || code.symbols().any(|it| it == symbol)
}

/// A code, and guesses that meet it in many ways.
#[derive(Debug)]
pub(super) struct Probe {
    size: Size,
    pub code: Code,
    guesses: Vec<Code>,
}

impl Probe {
    /// Up to `most` guesses made of the code's symbols, the lowest, the highest and one more.
    /// Any other symbol scores like that last one.
    pub fn new(size: Size, code: Code, most: usize) -> Self {
        let highest = size.symbols() as u8 - 1;
        let matters = |&symbol: &u8| matters(size, code, symbol);
        let strangers = (0..=highest).filter(|symbol| !matters(symbol));
        let strangers = strangers.take(if size.repeats() { 1 } else { size.pegs() });
        let symbols: Vec<u8> = (0..=highest).filter(matters).chain(strangers).collect();
        let few = Size::new(size.pegs(), symbols.len(), size.repeats()).unwrap_or(size);
        let rng = &mut Rng::from_seed("guesses");
        let mut guesses: Vec<Code> = if few.count() <= most as u64 {
            few.codes().collect()
        } else {
            (0..most).map(|_| few.draw(rng)).collect()
        };
        rng.shuffle(&mut guesses);
        let spelt = |guess: Code| {
            guess.symbols().map(|index| symbols[usize::from(index)]).fold(Code::EMPTY, Code::then)
        };
        Self { size, code, guesses: guesses.into_iter().map(spelt).collect() }
    }

    /// Probes for a spread of codes, rich in repeats and in the lowest and highest symbols.
    pub fn spread(size: Size, guesses: usize) -> Vec<Self> {
        let few = size.symbols().min(size.pegs() + usize::from(!size.repeats()));
        let few = Size::new(size.pegs(), few, size.repeats()).unwrap_or(size);
        let stretch = |symbol: u8| {
            if usize::from(symbol) + 1 == few.symbols() { size.symbols() as u8 - 1 } else { symbol }
        };
        let rng = &mut Rng::from_seed("codes");
        let mut draw = |_| few.draw(rng).symbols().map(stretch).fold(Code::EMPTY, Code::then);
        (0..PROBE_CODES).map(|index| Self::new(size, draw(index), guesses)).collect()
    }

    fn scores(&self, scorer: Scorer) -> impl Iterator<Item = [i32; 2]> {
        let mut carried = Carried::default();
        self.guesses
            .iter()
            .map(move |&guess| scorer.score(self.size, self.code, guess, &mut carried))
    }

    /// Whether `scorer` gets any of these guesses wrong.
    pub fn exposes(&self, scorer: Scorer) -> bool {
        let truths = self.guesses.iter().map(|&guess| score(self.code, guess));
        self.scores(scorer).ne(truths.map(|truth| [truth.right, truth.wrong_spot].map(i32::from)))
    }

    /// A number that two scorers share only if they agree on these guesses.
    pub fn fingerprint(&self, scorer: Scorer) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.scores(scorer).for_each(|counts| counts.hash(&mut hasher));
        hasher.finish()
    }
}
