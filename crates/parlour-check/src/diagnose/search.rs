//! Finds the simplest scorers that print a program's tables, and judges whether one is certain.

use super::generate::MOST_MISTAKES;
use super::known_scorers::KnownScorers;
use super::matcher::TableMatcher;
use super::scorer::Scorer;
use crate::diagnosis::Mistake;
use crate::read::PrintedTable;
use parlour_games::mastermind::{Code, score};
use std::collections::HashSet;

/// The most explanations that are reported.
const MOST_EXPLANATIONS: usize = 4;

/// The most mistakes that are named on scattered rows, which three could fit by chance.
const MOST_MISTAKES_IN_A_SAMPLE: usize = 2;

/// The scorers that a search found.
pub(super) struct MatchingScorers {
    /// Scorers that print the tables, the simplest first. No two behave alike on every code.
    pub scorers: Vec<Scorer>,
    pub is_certain: bool,
    /// If the result is not certain, the unchecked code whose table would help most.
    pub deciding_code: Option<Code>,
}

/// Finds the scorers with the fewest mistakes that print all the `tables`.
///
/// The result is certain only if there is just one, no other prints the tables even with one
/// mistake more, and the tables are for enough strong codes.
pub(super) fn search_together(known: &KnownScorers, tables: &[PrintedTable]) -> MatchingScorers {
    let mut search = ScorerSearch::new(known, tables);
    for mistakes in 1..=MOST_MISTAKES {
        search.try_scorers(mistakes);
        if search.explanations.is_empty() {
            continue;
        }
        if let [only] = &search.explanations[..]
            && mistakes < MOST_MISTAKES
            && strong_codes(known, tables) >= codes_needed(only.scorer, mistakes)
        {
            search.try_scorers(mistakes + 1);
            if search.explanations.len() == 1 {
                return search.into_certain_result();
            }
        }
        break;
    }
    search.into_uncertain_result(tables)
}

/// The mistakes of the likeliest scorer that prints all the `tables`, which may have few rows.
pub(crate) fn mistakes_that_fit(known: &KnownScorers, tables: &[PrintedTable]) -> Vec<Mistake> {
    let is_wrong =
        |table: &PrintedTable| table.rows.iter().any(|row| row.has_wrong_count(table.code));
    if !tables.iter().any(is_wrong) {
        return Vec::new();
    }
    let mut search = ScorerSearch::new(known, tables);
    for mistakes in 1..=MOST_MISTAKES_IN_A_SAMPLE {
        search.try_scorers(mistakes);
        if let Some(likeliest) = search.explanations.first() {
            return likeliest.scorer.mistakes();
        }
    }
    Vec::new()
}

/// Finds the scorers with one mistake that print `table`, in case a different program printed the
/// rest of `all_tables`. The result is never certain.
pub(super) fn search_alone(
    known: &KnownScorers,
    table: &PrintedTable,
    all_tables: &[PrintedTable],
) -> MatchingScorers {
    let mut search = ScorerSearch::new(known, std::slice::from_ref(table));
    search.try_scorers(1);
    search.into_uncertain_result(all_tables)
}

/// How many different codes, weak ones aside, have a mostly complete table among `tables`.
fn strong_codes(known: &KnownScorers, tables: &[PrintedTable]) -> usize {
    let complete = tables.iter().filter(|table| table.is_mostly_complete(known.size()));
    let strong = complete.map(|table| table.code).filter(|&code| !known.exposure(code).is_weak());
    strong.collect::<HashSet<Code>>().len()
}

/// How many strong codes it takes to be certain of a `scorer` that has so many `mistakes`.
fn codes_needed(scorer: Scorer, mistakes: usize) -> usize {
    if scorer.singles_out_a_spot_or_symbol() { mistakes + 1 } else { mistakes }
}

/// A scorer that will be reported, and its fingerprint on each probe.
struct Explanation {
    scorer: Scorer,
    fingerprints: Vec<u64>,
}

/// The state of a search through the known scorers.
struct ScorerSearch<'a> {
    known: &'a KnownScorers,
    matchers: Vec<TableMatcher<'a>>,
    /// Whether any row has a wrong number right.
    has_wrong_right: bool,
    /// Every scorer so far that prints the tables.
    matching: HashSet<Scorer>,
    /// Those of them that differ from all earlier ones, both in behaviour and in description.
    explanations: Vec<Explanation>,
}

impl<'a> ScorerSearch<'a> {
    fn new(known: &'a KnownScorers, tables: &'a [PrintedTable]) -> Self {
        let has_wrong_right = tables.iter().any(|table| {
            table
                .rows
                .iter()
                .any(|row| row.right() != i32::from(score(table.code, row.guess).right))
        });
        Self {
            known,
            matchers: tables.iter().map(|table| TableMatcher::new(known.size(), table)).collect(),
            has_wrong_right,
            matching: HashSet::new(),
            explanations: Vec::new(),
        }
    }

    /// Tries the scorers that have this many `mistakes`, until there are enough explanations.
    fn try_scorers(&mut self, mistakes: usize) {
        for &scorer in self.known.with_mistakes(mistakes) {
            if self.explanations.len() == MOST_EXPLANATIONS {
                break;
            }
            // There are too many combinations of mistakes to try them all. One is tried only if it
            // can change the number right exactly when that column is wrong.
            if mistakes > 1 && scorer.affects_right() != self.has_wrong_right {
                continue;
            }
            if self.matchers.iter_mut().all(|matcher| matcher.may_match(scorer))
                && !self.has_a_needless_mistake(scorer)
                && self.matchers.iter_mut().all(|matcher| matcher.matches(scorer))
            {
                self.add_match(scorer);
            }
        }
    }

    /// Whether the tables are also printed by `scorer` with one of its mistakes fixed.
    fn has_a_needless_mistake(&self, scorer: Scorer) -> bool {
        scorer.with_each_mistake_fixed().any(|simpler| self.matching.contains(&simpler))
    }

    fn add_match(&mut self, scorer: Scorer) {
        self.matching.insert(scorer);
        let fingerprints = self.known.fingerprints(scorer);
        let is_duplicate = self.explanations.iter().any(|earlier| {
            earlier.fingerprints == fingerprints || earlier.scorer.mistakes() == scorer.mistakes()
        });
        if !is_duplicate {
            self.explanations.push(Explanation { scorer, fingerprints });
        }
    }

    fn scorers(&self) -> Vec<Scorer> {
        self.explanations.iter().map(|explanation| explanation.scorer).collect()
    }

    fn into_certain_result(self) -> MatchingScorers {
        MatchingScorers { scorers: self.scorers(), is_certain: true, deciding_code: None }
    }

    fn into_uncertain_result(self, checked: &[PrintedTable]) -> MatchingScorers {
        let deciding_code = self.deciding_code(checked);
        MatchingScorers { scorers: self.scorers(), is_certain: false, deciding_code }
    }

    /// The best code to check next, other than those of the `checked` tables.
    ///
    /// A single explanation is best tested by a code that exposes many faults. Several are best
    /// tested by the code on which they disagree most.
    fn deciding_code(&self, checked: &[PrintedTable]) -> Option<Code> {
        let is_unchecked = |code: &Code| checked.iter().all(|table| table.code != *code);
        match self.explanations.len() {
            0 => None,
            1 => self.known.searching_codes().iter().copied().find(is_unchecked),
            _ => {
                let probes = self.known.probes();
                let best = (0..probes.len())
                    .filter(|&probe| is_unchecked(&probes[probe].code))
                    .max_by_key(|&probe| self.behaviours_on(probe))?;
                (self.behaviours_on(best) > 1).then_some(probes[best].code)
            }
        }
    }

    /// In how many different ways the explanations behave on the probe with this index.
    fn behaviours_on(&self, probe: usize) -> usize {
        let fingerprints =
            self.explanations.iter().map(|explanation| explanation.fingerprints[probe]);
        fingerprints.collect::<HashSet<u64>>().len()
    }
}
