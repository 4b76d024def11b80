//! How much a right table proves, and which codes prove most.

use super::Diagnoser;
use super::probes::Probe;
use super::scorer::Scorer;
use parlour_games::mastermind::{Code, Size};
use std::collections::HashSet;

/// Guesses when one code is judged.
const MANY_GUESSES: usize = 2500;

/// How many of the known faults a code would let through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exposure {
    /// The faults that can leave its whole table right.
    pub hidden: usize,
    /// The faults that show with some code of its size.
    pub known: usize,
}

impl Exposure {
    /// Whether the code hides more than a tenth of the known faults, as any without a repeat does.
    pub fn is_weak(self) -> bool {
        10 * self.hidden > self.known
    }
}

impl Diagnoser {
    /// The scorers with one fault from the catalogue that some code exposes.
    fn single_faults(&self) -> &[Scorer] {
        self.single_faults.get_or_init(|| {
            let shows = |scorer: &Scorer| {
                scorer.formula().is_none()
                    && self.probes().iter().any(|probe| probe.exposes(*scorer))
            };
            self.family.with(1).iter().copied().filter(shows).collect()
        })
    }

    /// Counts the faults that `code` can hide.
    pub fn exposure(&self, code: Code) -> Exposure {
        let size = self.codes.size();
        self.exposures.get(pattern(size, code), |&code| {
            let probe = Probe::new(size, code, MANY_GUESSES);
            let count = |counts: &dyn Fn(Scorer) -> bool| {
                let scorers = self.single_faults().iter().filter(|&&scorer| counts(scorer));
                scorers.map(|scorer| scorer.faults).collect::<HashSet<_>>().len()
            };
            Exposure { hidden: count(&|scorer| !probe.exposes(scorer)), known: count(&|_| true) }
        })
    }

    /// Picks, one at a time, the code that exposes most of the scorers that are still hidden.
    pub fn searching_codes(&self) -> &[Code] {
        self.searching_codes.get_or_init(|| {
            let probes = self.probes();
            // For each scorer, the probes that expose it.
            let mut hidden: Vec<Vec<bool>> = (self.single_faults().iter())
                .map(|&scorer| probes.iter().map(|probe| probe.exposes(scorer)).collect())
                .collect();
            let mut codes = Vec::new();
            while !hidden.is_empty() {
                let exposed =
                    |index: &usize| hidden.iter().filter(|exposed_by| exposed_by[*index]).count();
                let best = (0..probes.len()).max_by_key(exposed).unwrap_or_default();
                codes.push(probes[best].code);
                hidden.retain(|exposed_by| !exposed_by[best]);
            }
            codes
        })
    }
}

/// The lowest code that hides the same faults: only its lowest and highest symbols are special.
fn pattern(size: Size, code: Code) -> Code {
    let mut seen = Vec::new();
    let renamed = |symbol: u8| {
        if symbol == 0 || usize::from(symbol) + 1 == size.symbols() {
            return symbol;
        }
        seen.extend((!seen.contains(&symbol)).then_some(symbol));
        1 + seen.iter().take_while(|&&it| it != symbol).count() as u8
    };
    code.symbols().map(renamed).fold(Code::EMPTY, Code::then)
}

#[cfg(test)]
mod tests {
    use super::*;
    use parlour_games::mastermind::Preset;

    #[test]
    fn the_searching_codes_expose_every_single_mistake_that_any_probe_does() {
        let diagnoser = Diagnoser::new(Preset::Digits.rules().codes);
        let probe = |&code: &Code| Probe::new(diagnoser.codes.size(), code, MANY_GUESSES);
        let chosen: Vec<Probe> = diagnoser.searching_codes().iter().map(probe).collect();
        assert!(chosen.len() <= 2, "{:?}", diagnoser.searching_codes());
        for &scorer in diagnoser.family.with(1) {
            let exposed = |probes: &[Probe]| probes.iter().any(|probe| probe.exposes(scorer));
            assert!(exposed(&chosen) || !exposed(diagnoser.probes()), "{scorer:?}");
        }
    }
}
