//! The faulty scorers that the checker knows, and cached facts about how they behave at one size.

use super::cache::Cache;
use super::exposure::Exposure;
use super::faults::FaultSet;
use super::generate::{self, MOST_MISTAKES};
use super::probes::Probe;
use super::scorer::Scorer;
use parlour_games::mastermind::{Code, Size};
use std::collections::HashSet;
use std::sync::OnceLock;

/// How many guesses each of the probes has on which scorers are compared.
const GUESSES_TO_COMPARE_SCORERS: usize = 120;
/// How many guesses are used to find which faults one code exposes.
const GUESSES_TO_JUDGE_A_CODE: usize = 2500;

/// Every scorer that the search may try. Each part is worked out when it is first needed, so that
/// checking a correct table stays quick.
#[derive(Debug)]
pub(crate) struct KnownScorers {
    size: Size,
    /// The scorers with one mistake, those with two, and so on.
    by_mistakes: [OnceLock<Vec<Scorer>>; MOST_MISTAKES],
    probes: OnceLock<Vec<Probe>>,
    single_faults: OnceLock<Vec<Scorer>>,
    searching_codes: OnceLock<Vec<Code>>,
    exposures: Cache<Code, Exposure>,
    fingerprints: Cache<Scorer, Vec<u64>>,
}

impl KnownScorers {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            by_mistakes: Default::default(),
            probes: OnceLock::new(),
            single_faults: OnceLock::new(),
            searching_codes: OnceLock::new(),
            exposures: Cache::new(),
            fingerprints: Cache::new(),
        }
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    /// The scorers that have this many `mistakes`, from 1 to [`MOST_MISTAKES`], likeliest first.
    pub(super) fn with_mistakes(&self, mistakes: usize) -> &[Scorer] {
        self.by_mistakes[mistakes - 1].get_or_init(|| {
            if mistakes == 1 {
                generate::with_one_mistake()
            } else {
                generate::with_another_mistake(self.with_mistakes(mistakes - 1), mistakes)
            }
        })
    }

    /// The probes on which scorers are compared with each other.
    pub(super) fn probes(&self) -> &[Probe] {
        self.probes.get_or_init(|| Probe::for_many_codes(self.size, GUESSES_TO_COMPARE_SCORERS))
    }

    /// The fingerprint of `scorer` on each of the probes.
    pub(super) fn fingerprints(&self, scorer: Scorer) -> Vec<u64> {
        self.fingerprints.get_or_compute(scorer, |&scorer| {
            self.probes().iter().map(|probe| probe.fingerprint(scorer)).collect()
        })
    }

    /// The scorers whose only mistake is a fault from the catalogue that some probe exposes.
    fn single_faults(&self) -> &[Scorer] {
        self.single_faults.get_or_init(|| {
            let is_exposed = |scorer| self.probes().iter().any(|probe| probe.exposes(scorer));
            let scorers = self.with_mistakes(1).iter().copied();
            scorers.filter(|&scorer| scorer.formula().is_none() && is_exposed(scorer)).collect()
        })
    }

    /// Counts the faults that `code` hides in at least one style of scorer.
    pub fn exposure(&self, code: Code) -> Exposure {
        self.exposures.get_or_compute(lowest_equivalent(self.size, code), |&code| {
            let probe = Probe::new(self.size, code, GUESSES_TO_JUDGE_A_CODE);
            let scorers = self.single_faults().iter();
            let known: HashSet<FaultSet> = scorers.clone().map(|scorer| scorer.faults).collect();
            let unexposed = scorers.filter(|&&scorer| !probe.exposes(scorer));
            let hidden: HashSet<FaultSet> = unexposed.map(|scorer| scorer.faults).collect();
            Exposure { hidden: hidden.len(), known: known.len() }
        })
    }

    /// A few codes that between them expose every single fault. They are chosen greedily: each is
    /// the probe's code that exposes most of the scorers that are still hidden.
    pub fn searching_codes(&self) -> &[Code] {
        self.searching_codes.get_or_init(|| {
            let probes = self.probes();
            let exposed_by = |&scorer| probes.iter().map(|probe| probe.exposes(scorer)).collect();
            // For each scorer that is still hidden, this says whether each probe exposes it.
            let mut hidden: Vec<Vec<bool>> = self.single_faults().iter().map(exposed_by).collect();
            let mut codes = Vec::new();
            while !hidden.is_empty() {
                let scorers_exposed =
                    |&probe: &usize| hidden.iter().filter(|exposed_by| exposed_by[probe]).count();
                let best = (0..probes.len()).max_by_key(scorers_exposed).unwrap_or_default();
                codes.push(probes[best].code);
                hidden.retain(|exposed_by| !exposed_by[best]);
            }
            codes
        })
    }
}

/// The lowest code that hides the same faults as `code`, so that such codes share a cache entry.
///
/// Faults single out only the lowest and the highest symbol. The others can be renamed freely, and
/// are numbered from 1 in the order in which they first appear.
fn lowest_equivalent(size: Size, code: Code) -> Code {
    let mut seen = Vec::new();
    let mut lowest = Code::EMPTY;
    for symbol in code.symbols() {
        let renamed = if symbol == 0 || usize::from(symbol) + 1 == size.symbols() {
            symbol
        } else if let Some(index) = seen.iter().position(|&other| other == symbol) {
            index as u8 + 1
        } else {
            seen.push(symbol);
            seen.len() as u8
        };
        lowest = lowest.then(renamed);
    }
    lowest
}

#[cfg(test)]
mod tests {
    use super::*;
    use parlour_games::mastermind::Preset;

    #[test]
    fn the_searching_codes_expose_every_single_mistake_that_any_probe_does() {
        let known = KnownScorers::new(Preset::Digits.rules().codes.size());
        let probe = |&code: &Code| Probe::new(known.size, code, GUESSES_TO_JUDGE_A_CODE);
        let chosen: Vec<Probe> = known.searching_codes().iter().map(probe).collect();
        assert!(chosen.len() <= 2, "{:?}", known.searching_codes());
        for &scorer in known.with_mistakes(1) {
            let exposed = |probes: &[Probe]| probes.iter().any(|probe| probe.exposes(scorer));
            assert!(exposed(&chosen) || !exposed(known.probes()), "{scorer:?}");
        }
    }
}
