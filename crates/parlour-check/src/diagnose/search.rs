//! Finding the simplest scorers that fit some tables, and judging whether the tables settle it.

use super::Diagnoser;
use super::family::MOST_MISTAKES;
use super::scorer::Scorer;
use super::trial::Trial;
use crate::PrintedTable;
use parlour_games::mastermind::{Code, score};
use std::collections::HashSet;

/// The most explanations that are reported.
const MOST_EXPLANATIONS: usize = 4;

/// What a search found.
pub(super) struct Finding {
    /// Those that fit and really differ, the simplest first.
    pub scorers: Vec<Scorer>,
    pub is_certain: bool,
    pub deciding_code: Option<Code>,
}

/// A search that is under way.
struct Search<'a> {
    diagnoser: &'a Diagnoser,
    trials: Vec<Trial<'a>>,
    /// Whether any row has a wrong number right.
    right_is_wrong: bool,
    /// Every scorer that fits.
    fits: HashSet<Scorer>,
    /// Those of them that differ both in what they do and in how they are told.
    distinct: Vec<(Scorer, Vec<u64>)>,
}

impl<'a> Search<'a> {
    fn new(diagnoser: &'a Diagnoser, tables: &'a [PrintedTable]) -> Self {
        let trials = tables.iter().map(|table| Trial::new(diagnoser.codes.size(), table)).collect();
        let right_is_wrong = tables.iter().any(|table| {
            table
                .rows
                .iter()
                .any(|row| row.counts[0] != i32::from(score(table.code, row.guess).right))
        });
        Self { diagnoser, trials, right_is_wrong, fits: HashSet::new(), distinct: Vec::new() }
    }

    /// Tries the scorers with this many `mistakes`, and says whether any fit so far.
    fn try_with(&mut self, mistakes: usize) -> bool {
        let diagnoser = self.diagnoser;
        for &scorer in diagnoser.family.with(mistakes) {
            if self.distinct.len() == MOST_EXPLANATIONS {
                break;
            }
            // Among several mistakes, one about the number right would have shown in that column.
            if mistakes > 1 && scorer.touches_right() != self.right_is_wrong {
                continue;
            }
            // A scorer that fits just as well without one of its mistakes explains nothing more.
            let is_padded = || scorer.mended().any(|it| self.fits.contains(&it));
            let trials = &mut self.trials;
            if !trials.iter_mut().all(|it| it.may_fit(scorer))
                || is_padded()
                || !trials.iter_mut().all(|it| it.fits(scorer))
            {
                continue;
            }
            self.fits.insert(scorer);
            let behaviour = diagnoser.behaviours.get(scorer, |&scorer| {
                diagnoser.probes().iter().map(|probe| probe.fingerprint(scorer)).collect()
            });
            let differs = |(other, known): &(Scorer, _)| {
                *known != behaviour && other.mistakes() != scorer.mistakes()
            };
            if self.distinct.iter().all(differs) {
                self.distinct.push((scorer, behaviour));
            }
        }
        !self.distinct.is_empty()
    }

    /// What has been found. The deciding code is none of those that have been `checked`.
    fn finish(self, is_certain: bool, checked: &[PrintedTable]) -> Finding {
        let is_new = |code: &Code| checked.iter().all(|table| table.code != *code);
        let told_apart = |index: usize| {
            self.distinct.iter().map(|(_, all)| all[index]).collect::<HashSet<_>>().len()
        };
        let probes = self.diagnoser.probes().iter().map(|probe| probe.code).enumerate();
        let deciding_code = match self.distinct.len() {
            0 => None,
            1 if is_certain => None,
            1 => self.diagnoser.searching_codes().iter().copied().find(is_new),
            _ => (probes.filter(|(index, code)| is_new(code) && told_apart(*index) > 1))
                .max_by_key(|&(index, _)| told_apart(index))
                .map(|(_, code)| code),
        };
        let scorers = self.distinct.into_iter().map(|(scorer, _)| scorer).collect();
        Finding { scorers, is_certain, deciding_code }
    }
}

impl Diagnoser {
    /// The simplest scorers that print all the `tables`. One is certain only if no other fits,
    /// not even with a mistake more, on at least one strong code for each of its mistakes, and one
    /// more if it [singles out](Scorer::singles_out) a spot or a symbol.
    pub(super) fn search(&self, tables: &[PrintedTable]) -> Finding {
        let mut search = Search::new(self, tables);
        let Some(mistakes) = (1..=MOST_MISTAKES).find(|&mistakes| search.try_with(mistakes)) else {
            return search.finish(false, tables);
        };
        let telling = tables
            .iter()
            .filter(|it| self.is_mostly_there(it) && !self.exposure(it.code).is_weak());
        let codes: HashSet<Code> = telling.map(|table| table.code).collect();
        let needed = mistakes + usize::from(search.distinct[0].0.singles_out());
        let is_certain =
            mistakes < MOST_MISTAKES && needed <= codes.len() && search.distinct.len() == 1 && {
                search.try_with(mistakes + 1);
                search.distinct.len() == 1
            };
        search.finish(is_certain, tables)
    }

    /// The single mistakes that print `table`, in case it is by another program than the others.
    pub(super) fn search_alone(&self, table: &PrintedTable, all: &[PrintedTable]) -> Finding {
        let mut search = Search::new(self, std::slice::from_ref(table));
        search.try_with(1);
        search.finish(false, all)
    }
}
