//! The report on one table, and the counting of its missing, repeated and wrong rows.

use crate::diagnosis::Diagnosis;
use crate::printed_tallies::{self, PrintedTally};
use crate::read::{PrintedRow, PrintedTable};
use parlour_games::mastermind::{Code, Column, Size, Tally, score};

/// The most ranges of missing guesses, and the most repeated guesses, that a report lists.
const MOST_LISTED: usize = 12;

/// All that was found out about one table.
#[derive(Clone, Debug)]
pub struct Report {
    /// The code that the table is for.
    pub code: Code,
    /// How many rows were read.
    pub rows: u64,
    /// How many guesses have no row.
    pub missing: u64,
    /// The first few ranges of missing guesses, each as its first and last guess.
    pub missing_ranges: Vec<(Code, Code)>,
    /// How many rows have a guess that an earlier row has too.
    pub repeated: u64,
    /// The lowest few of the guesses that have more than one row.
    pub repeated_guesses: Vec<Code>,
    /// Whether `missing_ranges`, and whether `repeated_guesses`, is only part of the whole list.
    pub lists_are_cut: [bool; 2],
    /// How many rows are wrong in any column.
    pub wrong: u64,
    /// How many rows are wrong in each column, in the order of [`Column::ALL`].
    pub wrong_in: [u64; 3],
    /// How many rows have a Sum that is not their own two counts added up, if there is a Sum column.
    pub bad_sums: Option<u64>,
    /// The numbers of the lines that look like rows but cannot be read.
    pub unreadable: Vec<usize>,
    /// How often each count appears in the rows.
    pub tally: Tally,
    /// The tallies that the program itself printed, as far as they are understood.
    pub printed_tallies: Vec<PrintedTally>,
    /// Sentences that tell of each assumption that was made in reading the rows.
    pub notes: Vec<String>,
    /// The wrong row that is easiest to work through by hand, among those that show the diagnosis.
    pub simplest: Option<PrintedRow>,
    /// What is wrong with the scorer.
    pub diagnosis: Diagnosis,
}

impl Report {
    /// Whether the table is right and complete.
    pub fn is_ok(&self) -> bool {
        self.wrong == 0 && self.missing == 0 && self.repeated == 0 && self.unreadable.is_empty()
    }

    /// Whether the tallies that the program printed are right, if any are understood.
    pub fn are_printed_tallies_right(&self) -> Option<bool> {
        let tallies = &self.printed_tallies;
        (!tallies.is_empty()).then(|| tallies.iter().all(PrintedTally::is_right))
    }

    /// The report on `table`, with an empty diagnosis. `next` is the table after it in the output.
    pub(crate) fn without_diagnosis(
        size: Size,
        table: &PrintedTable,
        next: Option<&PrintedTable>,
    ) -> Self {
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
        report.count_wrong_rows(table);
        report.count_missing_and_repeated(size, table);
        report.judge_printed_tallies(size, table, next);
        report
    }

    /// Tallies the rows, counts the wrong ones, and picks the simplest of those.
    fn count_wrong_rows(&mut self, table: &PrintedTable) {
        let mut least_difficulty = None;
        for row in &table.rows {
            let truth = score(self.code, row.guess);
            let mut is_wrong = false;
            for column in Column::ALL {
                let Some(printed) = row.printed(column) else { continue };
                self.tally.add(column, usize::try_from(printed).unwrap_or(usize::MAX), 1);
                if printed != i32::from(column.of(truth)) {
                    self.wrong_in[column as usize] += 1;
                    is_wrong = true;
                }
            }
            if row.sum.is_some() {
                *self.bad_sums.get_or_insert(0) += u64::from(row.has_bad_sum());
            }
            if is_wrong {
                self.wrong += 1;
                let difficulty = Difficulty::of(self.code, row);
                if least_difficulty.is_none_or(|least| difficulty < least) {
                    least_difficulty = Some(difficulty);
                    self.simplest = Some(*row);
                }
            }
        }
    }

    /// Goes through every guess in order, to find those that have no row or several.
    fn count_missing_and_repeated(&mut self, size: Size, table: &PrintedTable) {
        let mut printed: Vec<Code> = table.rows.iter().map(|row| row.guess).collect();
        printed.sort_unstable();
        let mut equal_guesses = printed.chunk_by(|one, other| one == other).peekable();
        let (mut has_more_ranges, mut has_more_repeats) = (false, false);
        let mut gap_start = None;
        for guess in size.codes() {
            let Some(copies) = equal_guesses.next_if(|copies| copies[0] == guess) else {
                self.missing += 1;
                let start = *gap_start.get_or_insert(guess);
                // If this gap is already listed, its range is replaced with a longer one.
                self.missing_ranges.pop_if(|(first, _)| *first == start);
                if self.missing_ranges.len() < MOST_LISTED {
                    self.missing_ranges.push((start, guess));
                } else {
                    has_more_ranges = true;
                }
                continue;
            };
            gap_start = None;
            if copies.len() > 1 {
                self.repeated += copies.len() as u64 - 1;
                if self.repeated_guesses.len() < MOST_LISTED {
                    self.repeated_guesses.push(guess);
                } else {
                    has_more_repeats = true;
                }
            }
        }
        self.lists_are_cut = [has_more_ranges, has_more_repeats];
    }

    /// Judges the tallies after `table`. A program may also print its tallies before each table, so
    /// those that are wrong for this table and right for the `next` are dropped.
    fn judge_printed_tallies(
        &mut self,
        size: Size,
        table: &PrintedTable,
        next: Option<&PrintedTable>,
    ) {
        let lists = &table.tallies;
        self.printed_tallies = printed_tallies::judge(size, table.code, lists, &self.tally);
        if self.are_printed_tallies_right() == Some(false)
            && let Some(next) = next
        {
            let for_next = printed_tallies::judge(size, next.code, lists, &Tally::empty(size));
            if !for_next.is_empty() && for_next.iter().all(PrintedTally::is_right) {
                self.printed_tallies.clear();
            }
        }
    }
}

/// How poor an example a wrong row makes. The fields are compared in order, and less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Difficulty {
    is_only_sum_wrong: bool,
    /// How many of the guess's symbols occur in the code.
    symbols_in_code: usize,
    true_sum: u8,
}

impl Difficulty {
    pub fn of(code: Code, row: &PrintedRow) -> Self {
        let copies_in_code = code.counts();
        let is_in_code = |&symbol: &u8| copies_in_code[usize::from(symbol)] > 0;
        Self {
            is_only_sum_wrong: !row.has_wrong_count(code),
            symbols_in_code: row.guess.symbols().filter(is_in_code).count(),
            true_sum: score(code, row.guess).sum(),
        }
    }
}
