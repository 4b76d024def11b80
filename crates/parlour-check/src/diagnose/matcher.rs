//! Tests whether a scorer prints one table, on as few rows as possible.
//!
//! A search tries tens of thousands of scorers, and nearly all of them fail. So each is first tried
//! on the few rows that other scorers have failed on, and only then on the whole table.

use super::formula::Formula;
use super::probes::is_significant;
use super::scorer::Scorer;
use super::simulate::CarriedOver;
use crate::read::{PrintedRow, PrintedTable};
use parlour_games::mastermind::{Code, Size};

/// One table, prepared for testing many scorers against it.
pub(super) struct TableMatcher<'a> {
    size: Size,
    code: Code,
    rows: &'a [PrintedRow],
    /// The rows for a scorer that carries state from row to row, and so must see them in order.
    /// Any first rows that score nothing and share no symbol with the code are left out, so that a
    /// scorer that does not match fails sooner.
    rows_in_order: &'a [PrintedRow],
    /// Whether the number in the wrong spot ever goes down, which rules out a running total.
    wrong_spot_falls: bool,
    /// The rows, without those that differ from another only in insignificant symbols.
    distinct_rows: Vec<PrintedRow>,
    /// Rows that earlier scorers failed on. Most other scorers fail on one of these too.
    counterexamples: Vec<PrintedRow>,
}

impl<'a> TableMatcher<'a> {
    pub fn new(size: Size, table: &'a PrintedTable) -> Self {
        let (code, rows) = (table.code, &table.rows[..]);
        let copies_in_code = code.counts();
        let has_no_effect = |row: &&PrintedRow| {
            row.counts == [0, 0]
                && row.guess.symbols().all(|symbol| copies_in_code[usize::from(symbol)] == 0)
        };
        let first_wrong_row = rows.iter().find(|row| row.has_wrong_count(code));
        Self {
            size,
            code,
            rows,
            rows_in_order: &rows[rows.iter().take_while(has_no_effect).count()..],
            wrong_spot_falls: !rows.is_sorted_by_key(PrintedRow::wrong_spot),
            distinct_rows: distinct_rows(size, table),
            counterexamples: first_wrong_row.copied().into_iter().collect(),
        }
    }

    /// A quick test that nearly all scorers fail. One that passes must go on to [`Self::matches`].
    pub fn may_match(&mut self, scorer: Scorer) -> bool {
        if scorer.carries_over() {
            return !(scorer.keeps_running_total() && self.wrong_spot_falls);
        }
        let Some(index) = self.first_mismatch(scorer, &self.counterexamples) else { return true };
        // Rows that often rule a scorer out move to the front, where they are tried first.
        self.counterexamples.swap(index, index / 2);
        false
    }

    /// Whether `scorer` prints both counts of every row.
    pub fn matches(&mut self, scorer: Scorer) -> bool {
        if scorer.carries_over() {
            return self.first_mismatch(scorer, self.rows_in_order).is_none()
                && self.first_mismatch(scorer, self.rows).is_none();
        }
        let needs_every_row = scorer.formula().is_some_and(Formula::tells_absent_symbols_apart);
        let rows = if needs_every_row { self.rows } else { &self.distinct_rows };
        let Some(index) = self.first_mismatch(scorer, rows) else { return true };
        self.counterexamples.push(rows[index]);
        false
    }

    /// The index of the first of `rows` for which `scorer` prints other counts.
    fn first_mismatch(&self, scorer: Scorer, rows: &[PrintedRow]) -> Option<usize> {
        let mut carried = CarriedOver::default();
        rows.iter().position(|row| {
            scorer.score(self.size, self.code, row.guess, &mut carried) != row.counts
        })
    }
}

/// What makes a row distinct from others, and its index in the table.
#[derive(Clone, Copy)]
struct RowKey {
    pattern: u64,
    counts: [i32; 2],
    index: usize,
}

/// The rows of `table`, keeping only one of any that have the same counts and the same guess apart
/// from its insignificant symbols.
fn distinct_rows(size: Size, table: &PrintedTable) -> Vec<PrintedRow> {
    // A guess's pattern is a number in base 32, in which every insignificant symbol is the digit 0.
    let digit = |symbol: u8| {
        if is_significant(size, table.code, symbol) { u64::from(symbol) + 1 } else { 0 }
    };
    let digits: Vec<u64> = (0..Size::MOST_SYMBOLS).map(digit).collect();
    let pattern = |guess: Code| {
        guess.symbols().fold(0, |pattern, symbol| 32 * pattern + digits[usize::from(symbol)])
    };
    let mut keys: Vec<RowKey> = Vec::with_capacity(table.rows.len());
    for (index, row) in table.rows.iter().enumerate() {
        keys.push(RowKey { pattern: pattern(row.guess), counts: row.counts, index });
    }
    keys.sort_unstable_by_key(|key| key.pattern);
    keys.dedup_by_key(|key| (key.pattern, key.counts));
    keys.into_iter().map(|key| table.rows[key.index]).collect()
}
