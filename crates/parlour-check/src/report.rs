//! Counting what is missing, repeated and wrong in a printed table.

use super::claims::{self, PrintedTally};
use super::{Diagnosis, PrintedRow, PrintedTable};
use parlour_games::mastermind::{Code, Column, Size, Tally, score};

/// The most ranges and guesses that a report lists.
const MOST_LISTED: usize = 12;

/// All that was found out about one table.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The code that the table is for.
    pub code: Code,
    /// The rows read.
    pub rows: u64,
    /// The guesses that have no row.
    pub missing: u64,
    /// The first few runs of them, each as its first and last guess.
    pub missing_ranges: Vec<(Code, Code)>,
    /// The rows whose guess had a row already.
    pub repeated: u64,
    /// The first few of their guesses.
    pub repeated_guesses: Vec<Code>,
    /// Whether there are more missing runs, and more repeated guesses, than are listed.
    pub lists_are_cut: [bool; 2],
    /// The rows that are wrong in any column.
    pub wrong: u64,
    /// The rows that are wrong in each column, in the order of [`Column::ALL`].
    pub wrong_in: [u64; 3],
    /// The rows whose Sum is not their own two counts added up; `None` with no Sum column.
    pub bad_sums: Option<u64>,
    /// The lines that look like rows and cannot be read.
    pub unreadable: Vec<usize>,
    /// How often each count was printed.
    pub tally: Tally,
    /// The tallies that the program itself printed, as far as they are understood.
    pub printed_tallies: Vec<PrintedTally>,
    /// Each way in which the rows were not read just as they stand.
    pub notes: Vec<String>,
    /// The wrong row that is easiest to think about, among those that show the diagnosis.
    pub simplest: Option<PrintedRow>,
    /// What is wrong with the scorer.
    pub diagnosis: Diagnosis,
}

impl Report {
    /// Whether the table is right and complete.
    pub fn is_ok(&self) -> bool {
        self.wrong + self.missing + self.repeated == 0 && self.unreadable.is_empty()
    }

    /// Whether the tallies that the program printed are right, if any are understood.
    pub fn are_printed_tallies_right(&self) -> Option<bool> {
        let is_right = |tally: &PrintedTally| tally.printed == tally.expected;
        (!self.printed_tallies.is_empty()).then(|| self.printed_tallies.iter().all(is_right))
    }

    /// Everything but the diagnosis, for a `table` that may be followed by a `next` one.
    pub(super) fn count(size: Size, table: &PrintedTable, next: Option<&PrintedTable>) -> Self {
        let mut report = Self {
            code: table.code,
            rows: table.rows.len() as u64,
            missing: 0,
            missing_ranges: Vec::new(),
            repeated: 0,
            repeated_guesses: Vec::new(),
            lists_are_cut: [false; 2],
            wrong: 0,
            wrong_in: [0; 3],
            bad_sums: None,
            unreadable: table.unreadable.clone(),
            tally: Tally::empty(size),
            printed_tallies: Vec::new(),
            notes: table.notes.clone(),
            simplest: None,
            diagnosis: Diagnosis::default(),
        };
        let wrong_rows = table.rows.iter().filter(|row| !report.add_row(row));
        let simplest = wrong_rows.min_by_key(|row| difficulty(table.code, row)).copied();
        report.simplest = simplest;
        report.find_gaps(size, table);
        report.printed_tallies = claims::judge(size, table.code, &table.tallies, &report.tally);
        // What stands between two tables may belong to the second.
        let are_for = |next: &PrintedTable| {
            let tallies = claims::judge(size, next.code, &table.tallies, &Tally::empty(size));
            !tallies.is_empty() && tallies.iter().all(|it| it.printed == it.expected)
        };
        if report.are_printed_tallies_right() == Some(false) && next.is_some_and(are_for) {
            report.printed_tallies.clear();
        }
        report
    }

    /// Counts one row, and says whether it is right.
    fn add_row(&mut self, row: &PrintedRow) -> bool {
        let truth = score(self.code, row.guess);
        let mut is_right = true;
        for column in Column::ALL {
            let Some(printed) = row.printed(column) else { continue };
            self.tally.add(column, usize::try_from(printed).unwrap_or(usize::MAX), 1);
            if printed != i32::from(column.of(truth)) {
                self.wrong_in[column as usize] += 1;
                is_right = false;
            }
        }
        if let ([right, wrong_spot], Some(sum)) = (row.counts, row.sum) {
            *self.bad_sums.get_or_insert(0) += u64::from(right.wrapping_add(wrong_spot) != sum);
        }
        self.wrong += u64::from(!is_right);
        is_right
    }

    /// Walks every guess beside the sorted rows, to find those with no row or with several.
    fn find_gaps(&mut self, size: Size, table: &PrintedTable) {
        let mut printed: Vec<Code> = table.rows.iter().map(|row| row.guess).collect();
        printed.sort_unstable();
        let mut runs = printed.chunk_by(|a, b| a == b).peekable();
        let mut gap_start = None;
        for guess in size.codes() {
            let Some(run) = runs.next_if(|run| run[0] == guess) else {
                self.missing += 1;
                let start = *gap_start.get_or_insert(guess);
                self.missing_ranges.pop_if(|range| range.0 == start);
                if self.missing_ranges.len() < MOST_LISTED {
                    self.missing_ranges.push((start, guess));
                } else {
                    self.lists_are_cut[0] = true;
                }
                continue;
            };
            gap_start = None;
            self.repeated += run.len() as u64 - 1;
            if run.len() > 1 && self.repeated_guesses.len() < MOST_LISTED {
                self.repeated_guesses.push(guess);
            } else if run.len() > 1 {
                self.lists_are_cut[1] = true;
            }
        }
    }
}

/// A wrong count comes before a wrong Sum; then the fewer symbols that meet the code, the better.
pub(super) fn difficulty(code: Code, row: &PrintedRow) -> (bool, usize, u8) {
    let in_code = code.counts();
    let meetings = row.guess.symbols().filter(|&symbol| in_code[usize::from(symbol)] > 0).count();
    (!row.miscounts(code), meetings, score(code, row.guess).sum())
}
