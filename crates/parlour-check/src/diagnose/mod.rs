//! Searching the [`family`] of faulty scorers for one that prints all of a program's tables.

mod columns;
mod exposure;
mod family;
mod faults;
mod formula;
mod lookup;
mod loops;
mod memo;
mod probes;
mod scorer;
mod search;
mod sides;
mod symptoms;
mod trial;

pub use exposure::Exposure;

use super::report::difficulty;
use super::{PrintedRow, PrintedTable, Report};
use family::Family;
use memo::Memo;
use parlour_games::mastermind::{Code, Codes};
use probes::Probe;
use scorer::{Carried, Scorer};
use search::Finding;
use std::sync::OnceLock;

/// Guesses for each code when scorers are compared.
const FEW_GUESSES: usize = 120;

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

impl Mistake {
    /// The name for right counts whose columns stand in another order.
    pub const OUT_OF_ORDER: &str = "columns-out-of-order";

    fn new(name: &str, account: &str, hint: &str) -> Self {
        Self { name: name.into(), account: account.into(), hint: hint.into() }
    }
}

/// What is wrong with a scorer.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Diagnosis {
    /// Each set of mistakes that gives both counts of every row, the simplest first.
    pub explanations: Vec<Vec<Mistake>>,
    /// Whether the tables single out the mistakes of [`Diagnosis::names`].
    pub is_certain: bool,
    /// If they do not, a code that has not been checked and whose table would tell most.
    pub deciding_code: Option<Code>,
    /// If they do not, what the wrong rows have in common.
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

/// Diagnoses tables of one size. What it needs is worked out when it is first needed.
#[derive(Debug)]
pub(super) struct Diagnoser {
    codes: Codes,
    family: Family,
    probes: OnceLock<Vec<Probe>>,
    single_faults: OnceLock<Vec<Scorer>>,
    searching_codes: OnceLock<Vec<Code>>,
    exposures: Memo<Code, Exposure>,
    /// A scorer's fingerprint on each probe.
    behaviours: Memo<Scorer, Vec<u64>>,
}

impl Diagnoser {
    pub fn new(codes: Codes) -> Self {
        let (family, probes, single_faults, searching_codes, exposures, behaviours) =
            Default::default();
        Self { codes, family, probes, single_faults, searching_codes, exposures, behaviours }
    }

    fn probes(&self) -> &[Probe] {
        self.probes.get_or_init(|| Probe::spread(self.codes.size(), FEW_GUESSES))
    }

    /// Completes the `reports` on the `tables` of one program.
    pub fn diagnose(&self, tables: &[PrintedTable], reports: &mut [Report]) {
        let mut together = None;
        for (table, report) in tables.iter().zip(reports).filter(|(_, report)| report.wrong > 0) {
            let miscounts = report.wrong_in[..2] != [0, 0];
            let diagnosis = &mut report.diagnosis;
            if let Some(mistake) = columns::out_of_order(table) {
                diagnosis.explanations.push(vec![mistake]);
                diagnosis.is_certain = self.is_mostly_there(table);
                continue;
            }
            diagnosis.sum = columns::wrong_sum(&table.rows);
            diagnosis.explanations.extend(columns::never_scored(table).map(|it| vec![it]));
            if !miscounts || !diagnosis.explanations.is_empty() {
                diagnosis.is_certain = !diagnosis.names().is_empty() && self.is_mostly_there(table);
                continue;
            }
            let together: &Finding = together.get_or_insert_with(|| self.search(tables));
            let alone = (together.scorers.is_empty() && tables.len() > 1)
                .then(|| self.search_alone(table, tables));
            let finding = alone.as_ref().unwrap_or(together);
            diagnosis.explanations = finding.scorers.iter().map(|it| it.mistakes()).collect();
            (diagnosis.is_certain, diagnosis.deciding_code) =
                (finding.is_certain, finding.deciding_code);
            if !finding.is_certain {
                diagnosis.symptoms = symptoms::describe(&self.codes, table);
            }
            if alone.is_some() && !finding.scorers.is_empty() {
                diagnosis.symptoms.push(
                    "No one scorer that Parlour knows prints this table and the others too.".into(),
                );
            }
            let example = finding.scorers.first().and_then(|&scorer| self.example(scorer, table));
            report.simplest = example.or(report.simplest);
        }
    }

    /// Whether `table` has at least half of its rows.
    fn is_mostly_there(&self, table: &PrintedTable) -> bool {
        2 * table.rows.len() as u64 >= self.codes.size().count()
    }

    /// The simplest wrong row in which as many as possible of the scorer's mistakes play a part.
    fn example(&self, scorer: Scorer, table: &PrintedTable) -> Option<PrintedRow> {
        let mended: Vec<Scorer> = scorer.mended().collect();
        if mended.len() == 1 || scorer.carries_over() {
            return None;
        }
        let idle = |row: &PrintedRow| {
            let counts = |it: &Scorer| {
                it.score(self.codes.size(), table.code, row.guess, &mut Carried::default())
            };
            mended.iter().filter(|it| counts(it) == row.counts).count()
        };
        let wrong = table.rows.iter().filter(|row| row.miscounts(table.code));
        wrong.min_by_key(|row| (idle(row), difficulty(table.code, row))).copied()
    }
}
