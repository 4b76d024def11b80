//! Trying tens of thousands of scorers against one table, on as few rows as will do.

use super::formula::Formula;
use super::probes::matters;
use super::scorer::{Carried, Scorer};
use crate::{PrintedRow, PrintedTable};
use parlour_games::mastermind::{Code, Size};

/// One table, ready to test scorers.
pub(super) struct Trial<'a> {
    size: Size,
    code: Code,
    rows: &'a [PrintedRow],
    /// The rows in order, from the first that can tell a scorer which carries things over.
    in_order: &'a [PrintedRow],
    /// Whether the number in the wrong spot ever goes down, as a running total does not.
    falls: bool,
    /// One row of each kind. Symbols that do not matter are alike to nearly every scorer.
    kinds: Vec<PrintedRow>,
    /// Rows that earlier scorers failed on. Most of the others fail on one of these too.
    hard_rows: Vec<PrintedRow>,
}

impl<'a> Trial<'a> {
    pub fn new(size: Size, table: &'a PrintedTable) -> Self {
        let code = table.code;
        let classes: Vec<u64> = (0..Size::MOST_SYMBOLS)
            .map(|symbol| if matters(size, code, symbol) { u64::from(symbol) + 1 } else { 0 })
            .collect();
        let kind = |row: &PrintedRow| {
            row.guess.symbols().fold(0, |kind, symbol| 32 * kind + classes[usize::from(symbol)])
        };
        let mut sorted: Vec<(u64, [i32; 2], usize)> =
            table.rows.iter().enumerate().map(|(at, row)| (kind(row), row.counts, at)).collect();
        sorted.sort_unstable_by_key(|&(kind, ..)| kind);
        sorted.dedup_by_key(|&mut (kind, counts, _)| (kind, counts));
        let kinds = sorted.into_iter().map(|(.., at)| table.rows[at]).collect();
        let in_code = code.counts();
        let is_blank = |row: &&PrintedRow| {
            row.counts == [0, 0]
                && row.guess.symbols().all(|symbol| in_code[usize::from(symbol)] == 0)
        };
        let in_order = &table.rows[table.rows.iter().take_while(is_blank).count()..];
        let falls = !table.rows.is_sorted_by_key(|row| row.counts[1]);
        let hard_rows = Vec::from_iter(table.rows.iter().find(|row| row.miscounts(code)).copied());
        Self { size, code, rows: &table.rows, in_order, falls, kinds, hard_rows }
    }

    /// Whether `scorer` passes the quick tests, which nearly all fail.
    pub fn may_fit(&mut self, scorer: Scorer) -> bool {
        if scorer.carries_over() {
            return !(scorer.runs_up() && self.falls);
        }
        let failure = self.first_failure(scorer, &self.hard_rows);
        failure.inspect(|&index| self.hard_rows.swap(index, index / 2)).is_none()
    }

    /// Whether `scorer` gives both counts of every row.
    pub fn fits(&mut self, scorer: Scorer) -> bool {
        if scorer.carries_over() {
            return self.first_failure(scorer, self.in_order).is_none();
        }
        let sees_strangers = scorer.formula().is_some_and(Formula::sees_strangers);
        let rows = if sees_strangers { self.rows } else { &self.kinds };
        let failure = self.first_failure(scorer, rows).map(|index| rows[index]);
        self.hard_rows.extend(failure);
        failure.is_none()
    }

    fn first_failure(&self, scorer: Scorer, rows: &[PrintedRow]) -> Option<usize> {
        let mut carried = Carried::default();
        rows.iter().position(|row| {
            scorer.score(self.size, self.code, row.guess, &mut carried) != row.counts
        })
    }
}
