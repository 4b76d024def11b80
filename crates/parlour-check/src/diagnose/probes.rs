//! Small test tables that bring out the differences between scorers.

use super::scorer::Scorer;
use super::simulate::CarriedOver;
use parlour_games::Rng;
use parlour_games::mastermind::{Code, Size, score};
use std::hash::{DefaultHasher, Hash, Hasher};

/// On how many codes scorers are compared.
const PROBE_CODES: usize = 40;

/// Whether `symbol` is in `code`, or is the lowest or the highest, which some faults single out.
///
/// Nearly every scorer treats all the other symbols alike, so one of them can stand for the rest.
/// The exceptions are in [`super::formula::Formula::tells_absent_symbols_apart`].
pub(super) fn is_significant(size: Size, code: Code, symbol: u8) -> bool {
    symbol == 0
        || usize::from(symbol) + 1 == size.symbols()
        || code.symbols().any(|other| other == symbol)
}

/// A code, and a fixed sample of guesses that have symbols in common with it in many ways.
#[derive(Debug)]
pub(super) struct Probe {
    size: Size,
    pub code: Code,
    guesses: Vec<Code>,
}

impl Probe {
    /// A probe for `code` with up to `most_guesses`.
    ///
    /// The guesses use the significant symbols and just one other, or enough others to fill a guess
    /// if symbols may not repeat.
    pub fn new(size: Size, code: Code, most_guesses: usize) -> Self {
        let (mut symbols, others): (Vec<u8>, Vec<u8>) =
            (0..size.symbols() as u8).partition(|&symbol| is_significant(size, code, symbol));
        symbols.extend(others.iter().take(if size.repeats() { 1 } else { size.pegs() }));

        // Each guess is first made as a code of indexes into `symbols`.
        let reduced = Size::new(size.pegs(), symbols.len(), size.repeats()).unwrap_or(size);
        let rng = &mut Rng::from_seed("guesses");
        let mut guesses: Vec<Code> = if reduced.count() <= most_guesses as u64 {
            reduced.codes().collect()
        } else {
            (0..most_guesses).map(|_| reduced.draw(rng)).collect()
        };
        rng.shuffle(&mut guesses);
        for guess in &mut guesses {
            let looked_up = guess.symbols().map(|index| symbols[usize::from(index)]);
            *guess = looked_up.fold(Code::EMPTY, Code::then);
        }
        Self { size, code, guesses }
    }

    /// Probes for a fixed sample of codes.
    ///
    /// The codes use only the lowest few symbols and the highest. That makes them rich in repeats
    /// and in the symbols that faults single out.
    pub fn for_many_codes(size: Size, most_guesses: usize) -> Vec<Self> {
        let symbols_used = size.symbols().min(size.pegs() + usize::from(!size.repeats()));
        let reduced = Size::new(size.pegs(), symbols_used, size.repeats()).unwrap_or(size);
        let last_to_highest = |symbol: u8| {
            let is_last = usize::from(symbol) + 1 == reduced.symbols();
            if is_last { size.symbols() as u8 - 1 } else { symbol }
        };
        let rng = &mut Rng::from_seed("codes");
        let mut probes = Vec::new();
        for _ in 0..PROBE_CODES {
            let code =
                reduced.draw(rng).symbols().map(last_to_highest).fold(Code::EMPTY, Code::then);
            probes.push(Self::new(size, code, most_guesses));
        }
        probes
    }

    /// The two counts that `scorer` prints for each guess in turn.
    fn scores(&self, scorer: Scorer) -> impl Iterator<Item = [i32; 2]> {
        let mut carried = CarriedOver::default();
        self.guesses
            .iter()
            .map(move |&guess| scorer.score(self.size, self.code, guess, &mut carried))
    }

    /// Whether `scorer` gets any of these guesses wrong.
    pub fn exposes(&self, scorer: Scorer) -> bool {
        let truths = self.guesses.iter().map(|&guess| score(self.code, guess));
        self.scores(scorer).ne(truths.map(|truth| [truth.right, truth.wrong_spot].map(i32::from)))
    }

    /// A hash of what `scorer` prints for these guesses. Scorers that agree on them share it.
    pub fn fingerprint(&self, scorer: Scorer) -> u64 {
        let mut hasher = DefaultHasher::new();
        for counts in self.scores(scorer) {
            counts.hash(&mut hasher);
        }
        hasher.finish()
    }
}

#[cfg(test)]
mod tests {
    use super::super::formula::Formula;
    use super::super::generate;
    use super::*;

    #[test]
    fn insignificant_symbols_are_alike_to_every_scorer_that_does_not_say_otherwise() {
        let size = Size::new(4, 7, true).unwrap();
        let code = Code::from_symbols([3, 1, 3, 0]).unwrap();
        let stand_in = |symbol| if is_significant(size, code, symbol) { symbol } else { 2 };
        for scorer in generate::with_one_mistake() {
            if scorer.formula().is_some_and(Formula::tells_absent_symbols_apart) {
                continue;
            }
            let score = |guess| scorer.score(size, code, guess, &mut CarriedOver::default());
            for guess in size.codes().step_by(5) {
                let alike = Code::from_symbols(guess.symbols().map(stand_in)).unwrap();
                assert_eq!(score(guess), score(alike), "{scorer:?}");
            }
        }
    }
}
