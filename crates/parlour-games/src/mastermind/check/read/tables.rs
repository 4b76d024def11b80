//! Which rows belong to which table.
//!
//! A row that has another code, or goes back to an earlier guess, may start a new table. It may
//! also be a slip, or a turn of a game played before or after. It waits until more rows tell.

use super::layout::{Cells, Layout};
use super::spots::Spots;
use super::{Candidate, PrintedRow, PrintedTable, Remainder};
use crate::invalid::{Invalid, require};
use crate::mastermind::{Code, Codes, Size};

/// Rows in any order make a table from this many on.
const ENOUGH_ROWS: usize = 20;
/// A table may have each row twice, and this many more.
const SPARE_ROWS: usize = 100_000;
const MOST_TABLES: usize = 2500;
/// How far to look for the guess that an overwritten one stands for.
const LONGEST_SKIP: usize = 100;

/// Rows that belong together.
#[derive(Debug, Default)]
struct Run {
    code: Spots,
    rows: Vec<PrintedRow>,
    unreadable: Vec<usize>,
    /// The lines of text before its first row, and before its last.
    texts_before: (usize, usize),
}

impl Run {
    fn last_guess(&self) -> Option<Code> {
        self.rows.last().map(|row| row.guess)
    }

    /// Whether a row is the next of this run rather than the first of another.
    #[inline]
    fn takes(&self, code: Spots, guess: Code, texts_before: usize) -> bool {
        let (Some(first), Some(last)) = (self.rows.first(), self.rows.last()) else { return true };
        let goes_back =
            guess < last.guess && (guess == first.guess || texts_before > self.texts_before.1);
        self.code.merge(code).is_some() && !goes_back
    }

    #[inline]
    fn push(&mut self, code: Spots, row: PrintedRow, texts_before: usize) {
        if self.rows.is_empty() {
            self.texts_before.0 = texts_before;
        }
        self.texts_before.1 = texts_before;
        self.code = self.code.merge(code).unwrap_or(code);
        self.rows.push(row);
    }

    fn is_a_table(&self, size: Size) -> bool {
        let counts_up = |rows: &[PrintedRow]| {
            rows.windows(2).all(|two| size.after(two[0].guess) == Some(two[1].guess))
        };
        self.rows.len() >= ENOUGH_ROWS || self.rows.get(..3).is_some_and(counts_up)
    }

    fn lines(&self) -> impl Iterator<Item = usize> {
        self.rows.iter().map(|row| row.line)
    }
}

/// Gathers rows into tables.
#[derive(Debug)]
pub(super) struct Tables {
    codes: Codes,
    given_code: Option<Code>,
    current: Run,
    /// Rows that did not follow on from the current table.
    waiting: Run,
    /// Runs too short to be tables.
    scraps: Vec<Run>,
    /// Lines since the last row that have numbers and are no rows.
    misfits: Vec<Candidate>,
    most_rows: usize,
    found: usize,
    pub finished: Vec<PrintedTable>,
}

impl Tables {
    pub fn new(codes: Codes, given_code: Option<Code>) -> Self {
        let (current, waiting) = Default::default();
        Self {
            codes,
            given_code,
            current,
            waiting,
            scraps: vec![],
            misfits: vec![],

            most_rows: 2 * codes.size().count() as usize + SPARE_ROWS,
            found: 0,
            finished: vec![],
        }
    }

    /// Adds a row.
    pub fn add(&mut self, cells: Cells, at: &Candidate, layout: Layout) -> Result<(), Invalid> {
        let Some(guess) = cells.guess.code().or_else(|| self.restore(cells.guess, at)) else {
            self.current.unreadable.push(at.line);
            return self.check_limits();
        };
        let row = PrintedRow { line: at.line, guess, counts: cells.counts, sum: cells.sum };
        let is_tallies =
            at.tokens.words > layout.words() && cells.counts[0] > Size::MOST_PEGS.into();
        let resumes = self.waiting.rows.is_empty() || self.current.last_guess() < Some(guess);
        if resumes && self.current.takes(cells.code, guess, at.texts_before) {
            let is_inside = !self.current.rows.is_empty();
            self.end_waiting(is_inside);
            self.current.push(cells.code, row, at.texts_before);
            self.judge_misfits(layout, is_inside);
        } else if !is_tallies {
            if !self.waiting.takes(cells.code, guess, at.texts_before) {
                self.end_waiting(false);
            }
            self.waiting.push(cells.code, row, at.texts_before);
            if self.waiting.is_a_table(self.codes.size()) {
                self.judge_misfits(layout, false);
                let next = std::mem::take(&mut self.waiting);
                self.end_current(next)?;
            }
        }
        self.check_limits()
    }

    /// Adds a line that has numbers and is no whole row.
    pub fn add_misfit(&mut self, line: Candidate) {
        self.misfits.push(line);
    }

    /// The guess that overwritten `spots` stand for: the next in order that fits them.
    fn restore(&self, spots: Spots, at: &Candidate) -> Option<Code> {
        let size = self.codes.size();
        let run = if self.waiting.rows.is_empty() { &self.current } else { &self.waiting };
        let next = run.last_guess().and_then(|last| size.after(last));
        let onwards = std::iter::successors(next, |&guess| size.after(guess)).take(LONGEST_SKIP);
        let may_restart = next.is_none() || at.texts_before > run.texts_before.1;
        let afresh = size.codes().take(if may_restart { LONGEST_SKIP } else { 0 });
        onwards.chain(afresh).find(|&guess| Spots::of(guess).merge(spots).is_some())
    }

    /// Reports those misfits that look like rows: they touch the table, are mostly numbers, and
    /// either start with its code or have rows on both sides.
    #[inline]
    fn judge_misfits(&mut self, layout: Layout, is_inside: bool) {
        let edge = self.current.rows.last().map(|row| row.line);
        for Candidate { tokens, line, .. } in self.misfits.drain(..) {
            let shows_code =
                tokens.list.iter().take(2).any(|token| token.spots == Some(self.current.code));
            let damaged = if is_inside {
                tokens.words <= layout.words() + 2 && (shows_code || tokens.list.len() >= 3)
            } else {
                tokens.words <= layout.words() + 1
                    && shows_code
                    && edge.is_some_and(|edge| edge.abs_diff(line) <= 2)
            };
            if damaged {
                self.current.unreadable.push(line);
            }
        }
    }

    /// The waiting rows came to nothing: they are repeats, damaged rows, or a scrap.
    #[inline]
    fn end_waiting(&mut self, is_inside: bool) {
        if self.waiting.rows.is_empty() {
            return;
        }
        let run = std::mem::take(&mut self.waiting);
        let touches = is_inside || run.texts_before.0 == self.current.texts_before.1;
        if touches && self.current.code.merge(run.code).is_some() {
            self.current.rows.extend(run.rows);
        } else if is_inside {
            self.current.unreadable.extend(run.lines());
        } else {
            self.scraps.push(run);
        }
    }

    fn end_current(&mut self, next: Run) -> Result<(), Invalid> {
        let run = std::mem::replace(&mut self.current, next);
        if run.is_a_table(self.codes.size()) {
            return self.deliver(run);
        }
        self.scraps.push(run);
        Ok(())
    }

    /// Settles a run's code, and hands it over as a table.
    fn deliver(&mut self, mut run: Run) -> Result<(), Invalid> {
        let pegs = self.codes.size().pegs();
        let shown = run.code.code().filter(|code| code.pegs() == pegs);
        if let Some((shown, given)) =
            shown.zip(self.given_code).filter(|(shown, given)| shown != given)
        {
            let (shown, given) = (self.codes.spell(shown), self.codes.spell(given));
            return Err(Invalid::new(format!(
                "the rows are for the code {shown}, but --code says {given}"
            )));
        }
        let mut winners = run.rows.iter().filter(|row| row.counts[0] == pegs as i32);
        let winner = winners.next().filter(|_| winners.next().is_none()).map(|row| row.guess);
        let Some(code) = shown.or(self.given_code).or(winner) else {
            return Err(Invalid::new("the rows do not show the code; give it with --code"));
        };
        require!(
            self.codes.size().contains(code),
            "the code {} does not fit the rules",
            self.codes.spell(code)
        );
        run.unreadable.sort_unstable();
        self.found += 1;
        self.finished.push(PrintedTable { code, rows: run.rows, unreadable: run.unreadable });
        Ok(())
    }

    #[inline]
    fn check_limits(&self) -> Result<(), Invalid> {
        let stuck = "is the program in an endless loop?";
        let rows = self.current.rows.len() + self.current.unreadable.len();
        require!(
            rows <= self.most_rows,
            "stopped at the limit of {} rows in a table: {stuck}",
            self.most_rows
        );
        require!(self.found < MOST_TABLES, "stopped at the limit of {MOST_TABLES} tables: {stuck}");
        require!(
            self.scraps.len() < MOST_TABLES,
            "stopped at the limit of {MOST_TABLES} stray rows: {stuck}"
        );
        Ok(())
    }

    /// Ends the last table. If there is none, the scraps are all there is to check.
    pub fn finish(mut self, layout: Option<Layout>) -> Result<Remainder, Invalid> {
        self.end_waiting(false);
        if let Some(layout) = layout {
            self.judge_misfits(layout, false);
        }
        self.end_current(Run::default())?;
        let mut scraps = std::mem::take(&mut self.scraps);
        scraps.retain(|scrap| !scrap.rows.is_empty());
        scraps.sort_by_key(|scrap| scrap.rows[0].line);
        if self.found == 0 {
            scraps.dedup_by(|next, scrap| {
                let same = next.code == scrap.code;
                if same {
                    scrap.rows.append(&mut next.rows);
                }
                same
            });
            scraps.drain(..).try_for_each(|scrap| self.deliver(scrap))?;
        }
        require!(
            self.found > 0,
            "no table found: a row is a code and a guess of {} symbols from {}, then the counts",
            self.codes.size().pegs(),
            self.codes.describe()
        );
        Ok(Remainder {
            tables: self.finished,
            strays: scraps.iter().flat_map(Run::lines).collect(),
        })
    }
}
