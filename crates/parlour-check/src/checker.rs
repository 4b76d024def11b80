//! Checks tables that have been read: counts what is wrong in them, and then diagnoses it.

use crate::diagnose::{self, Exposure, KnownScorers};
use crate::diagnosis::Mistake;
use crate::read::PrintedTable;
use crate::report::Report;
use parlour_games::mastermind::{Code, Codes};

/// Checks tables of one size.
///
/// It caches what it works out about faulty scorers, so one checker should be used for many tables.
/// It can be shared between threads.
#[derive(Debug)]
pub struct Checker {
    codes: Codes,
    known_scorers: KnownScorers,
}

impl Checker {
    /// A checker for tables of `codes`.
    pub fn new(codes: Codes) -> Self {
        Self { codes, known_scorers: KnownScorers::new(codes.size()) }
    }

    /// Compares `table` with the true scores and, if it is wrong, works out why.
    pub fn check(&self, table: &PrintedTable) -> Report {
        self.check_together(std::slice::from_ref(table)).remove(0)
    }

    /// Checks several `tables` that one program printed, and gives a report on each.
    ///
    /// The diagnosis looks for one faulty scorer that prints all of them, so more tables make it
    /// more certain.
    pub fn check_together(&self, tables: &[PrintedTable]) -> Vec<Report> {
        let mut reports = Vec::with_capacity(tables.len());
        for (index, table) in tables.iter().enumerate() {
            reports.push(self.check_without_diagnosis(table, tables.get(index + 1)));
        }
        diagnose::add_diagnoses(&self.known_scorers, &self.codes, tables, &mut reports);
        reports
    }

    /// Counts what is wrong in `table`, without the search for why. `next` is the table after it in
    /// the same output, as the tallies between the two may belong to either.
    pub fn check_without_diagnosis(
        &self,
        table: &PrintedTable,
        next: Option<&PrintedTable>,
    ) -> Report {
        Report::without_diagnosis(self.codes.size(), table, next)
    }

    /// The likeliest mistakes of a scorer that gives every row of all the `tables`, which may have
    /// only a few rows each. There are none if every row is right, or if no known scorer fits.
    ///
    /// Unlike a check, this takes no longer for a larger game.
    pub fn mistakes_that_fit(&self, tables: &[PrintedTable]) -> Vec<Mistake> {
        diagnose::mistakes_that_fit(&self.known_scorers, tables)
    }

    /// How many of the known faults would go unnoticed in the table for `code`.
    pub fn exposure(&self, code: Code) -> Exposure {
        self.known_scorers.exposure(code)
    }

    /// A few codes whose tables between them expose every known fault.
    pub fn searching_codes(&self) -> &[Code] {
        self.known_scorers.searching_codes()
    }
}
