//! Searching the family of faulty scorers for one that prints a given table.

mod faults;
mod probes;
mod scorer;
mod symptoms;
mod trial;

use super::{PrintedRow, PrintedTable};
use crate::mastermind::{Code, Codes};
use probes::Probe;
use scorer::Scorer;
use std::collections::HashSet;
use std::sync::OnceLock;
use trial::Trial;

/// The most scorers that are weighed against each other, and the most that are reported.
const MOST_FITS: usize = 12;
const MOST_EXPLANATIONS: usize = 4;
/// Guesses for each code when scorers are compared, and when one code is judged.
const FEW_GUESSES: usize = 60;
const MANY_GUESSES: usize = 2500;

/// One wrong decision, for the student who made it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// A short name, such as `never-used-up`.
    pub name: String,
    /// What the scorer does.
    pub account: String,
    /// Where to look.
    pub hint: String,
}

/// What is wrong with a scorer.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Diagnosis {
    /// Each set of fewest mistakes that gives both counts of every row, the likeliest first.
    pub explanations: Vec<Vec<Mistake>>,
    /// If there are several, the code whose table best tells them apart.
    pub deciding_code: Option<Code>,
    /// If there are none, what the wrong rows have in common.
    pub symptoms: Vec<String>,
    /// What is wrong with Sum, apart from the two counts.
    pub sum: Option<Mistake>,
}

impl Diagnosis {
    /// The short names of the likeliest mistakes.
    pub fn names(&self) -> Vec<&str> {
        let mistakes = self.explanations.first().into_iter().flatten().chain(&self.sum);
        mistakes.map(|mistake| mistake.name.as_str()).collect()
    }
}

/// How many of the known faults a code would let through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exposure {
    /// The faults that can leave its whole table right.
    pub hidden: usize,
    /// The faults that show with some code of its size.
    pub known: usize,
}

/// Diagnoses tables of one size. What it needs is worked out when it is first needed.
#[derive(Debug)]
pub(super) struct Diagnoser {
    codes: Codes,
    family: OnceLock<Vec<Vec<Scorer>>>,
    probes: OnceLock<Vec<Probe>>,
    single_faults: OnceLock<Vec<Scorer>>,
    searching_codes: OnceLock<Vec<Code>>,
}

impl Diagnoser {
    pub fn new(codes: Codes) -> Self {
        let (family, probes, single_faults, searching_codes) = Default::default();
        Self { codes, family, probes, single_faults, searching_codes }
    }

    fn family(&self) -> &[Vec<Scorer>] {
        self.family.get_or_init(Scorer::family)
    }

    fn probes(&self) -> &[Probe] {
        self.probes.get_or_init(|| Probe::spread(self.codes.size(), FEW_GUESSES))
    }

    /// Explains a table that has a wrong row.
    pub fn diagnose(&self, table: &PrintedTable) -> Diagnosis {
        let mut diagnosis = Diagnosis { sum: diagnose_sum(&table.rows), ..Diagnosis::default() };
        let Some(&wrong_row) = table.rows.iter().find(|row| row.miscounts(table.code)) else {
            return diagnosis;
        };
        let mut trial = Trial::new(self.codes.size(), table, wrong_row);
        let mut fitting = |level: &Vec<Scorer>| -> Vec<Scorer> {
            level.iter().copied().filter(|&scorer| trial.fits(scorer)).take(MOST_FITS).collect()
        };
        match self.family().iter().map(&mut fitting).find(|fits| !fits.is_empty()) {
            Some(fits) => self.weigh(&fits, &mut diagnosis),
            None => diagnosis.symptoms = symptoms::describe(&self.codes, table),
        }
        diagnosis
    }

    /// Keeps those of `fits` that really differ, and finds the code that shows it best.
    fn weigh(&self, fits: &[Scorer], diagnosis: &mut Diagnosis) {
        let probes = if fits.len() > 1 { self.probes() } else { &[] };
        let mut behaviours: Vec<Vec<u64>> = Vec::new();
        for &scorer in fits {
            let behaviour = probes.iter().map(|probe| probe.fingerprint(scorer)).collect();
            let explanation = mistakes(scorer);
            let is_new =
                !behaviours.contains(&behaviour) && !diagnosis.explanations.contains(&explanation);
            if is_new && behaviours.len() < MOST_EXPLANATIONS {
                behaviours.push(behaviour);
                diagnosis.explanations.push(explanation);
            }
        }
        let told_apart =
            |index: usize| behaviours.iter().map(|all| all[index]).collect::<HashSet<_>>().len();
        let best = (0..probes.len()).max_by_key(|&index| told_apart(index));
        diagnosis.deciding_code =
            best.filter(|_| behaviours.len() > 1).map(|index| probes[index].code);
    }

    /// Counts the faults that `code` can hide.
    pub fn exposure(&self, code: Code) -> Exposure {
        let singles = self.single_faults.get_or_init(|| {
            let shows = |scorer: &Scorer| self.probes().iter().any(|probe| probe.exposes(*scorer));
            self.family()[0].iter().copied().filter(shows).collect()
        });
        let probe = Probe::new(self.codes.size(), code, MANY_GUESSES);
        let count = |counts: &dyn Fn(Scorer) -> bool| {
            let entries = singles
                .iter()
                .filter(|&&scorer| counts(scorer))
                .flat_map(|scorer| scorer.entries());
            entries.map(|entry| entry.name).collect::<HashSet<_>>().len()
        };
        Exposure { hidden: count(&|scorer| !probe.exposes(scorer)), known: count(&|_| true) }
    }

    /// Picks, one at a time, the code that exposes most of the scorers that are still hidden.
    pub fn searching_codes(&self) -> &[Code] {
        self.searching_codes.get_or_init(|| {
            let probes = Probe::spread(self.codes.size(), MANY_GUESSES / 10);
            // For each scorer of one or two faults, the probes that expose it.
            let mut hidden: Vec<Vec<bool>> = (self.family().iter().take(2).flatten())
                .map(|&scorer| probes.iter().map(|probe| probe.exposes(scorer)).collect())
                .collect();
            hidden.retain(|exposed_by| exposed_by.contains(&true));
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

/// A scorer's faults, told with the names of its two sides.
fn mistakes(scorer: Scorer) -> Vec<Mistake> {
    let (walked, searched) = if scorer.walks_code { ("code", "guess") } else { ("guess", "code") };
    let fill = |text: &str| text.replace("{walked}", walked).replace("{searched}", searched);
    let mistake = |entry: &faults::FaultInfo| Mistake {
        name: fill(entry.name),
        account: fill(entry.account),
        hint: fill(entry.hint),
    };
    scorer.entries().map(mistake).collect()
}

/// Recognises a Sum that never changes, or that carries on from row to row.
fn diagnose_sum(rows: &[PrintedRow]) -> Option<Mistake> {
    // Each row's Sum, and what its two counts add up to.
    let sums = || {
        rows.iter().filter_map(|row| Some((row.sum?, row.counts[0].wrapping_add(row.counts[1]))))
    };
    let steps = || sums().zip(sums().skip(1));
    let (name, account, hint) = if sums().all(|(sum, total)| sum == total) || steps().count() < 2 {
        return None;
    } else if steps().all(|(before, after)| before.0 == after.0) {
        (
            "sum-never-set",
            "Sum is the same on every row.",
            "Work it out from the two counts for each guess, before it is printed.",
        )
    } else if steps().all(|(before, after)| after.0 == before.0.wrapping_add(after.1)) {
        (
            "sum-never-reset",
            "Sum carries on from one row to the next.",
            "Set it for each guess; do not add to it.",
        )
    } else {
        return None;
    };
    Some(Mistake { name: name.into(), account: account.into(), hint: hint.into() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mastermind::Preset;

    #[test]
    fn the_searching_codes_expose_every_scorer_that_any_probe_does() {
        let diagnoser = Diagnoser::new(Preset::Digits.rules().codes);
        let chosen: Vec<Probe> = diagnoser
            .searching_codes()
            .iter()
            .map(|&code| Probe::new(diagnoser.codes.size(), code, MANY_GUESSES))
            .collect();
        assert!(chosen.len() <= 2, "{:?}", diagnoser.searching_codes());
        for &scorer in diagnoser.family().iter().flatten() {
            let exposed = |probes: &[Probe]| probes.iter().any(|probe| probe.exposes(scorer));
            assert!(exposed(&chosen) || !exposed(diagnoser.probes()), "{:?}", mistakes(scorer));
        }
    }
}
