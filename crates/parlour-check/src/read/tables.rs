//! Which rows belong to which table.
//!
//! A table goes on for as long as its code gets new guesses, in any order and whatever text comes
//! between. A row with another code, or with a guess that has had its row, may start a new table.
//! It may also be a slip, or a turn of a played game. It waits until more rows tell.

use super::batch::Line;
use super::layout::Cells;
use super::learn::Learnt;
use super::run::{ENOUGH_ROWS, Guesses, Run};
use super::spots::Spots;
use super::tokens::Token;
use super::{PrintedRow, PrintedTable, Remainder, tallies};
use parlour_games::mastermind::{Code, Codes};
use parlour_games::{Invalid, require};

/// A table may have each row twice, and this many more.
const SPARE_ROWS: usize = 100_000;
const MOST_TABLES: usize = 2500;
/// How far to look for the guess that an overwritten one stands for.
const LONGEST_SKIP: usize = 100;
/// The lines after a table that are searched for its tallies.
const LONGEST_EPILOGUE: usize = 200;

/// A line since the last row that has numbers and is no row.
#[derive(Debug)]
struct Misfit {
    line: usize,
    tokens: usize,
    /// Its words beyond those of a row.
    extra_words: usize,
    start: [Option<Spots>; 2],
}

/// Gathers rows into tables.
#[derive(Debug)]
pub(super) struct Tables {
    codes: Codes,
    given_code: Option<Code>,
    current: Run,
    /// The guesses of the current run.
    seen: Guesses,
    /// Rows that did not follow on from it.
    waiting: Run,
    /// Runs too short to be tables.
    scraps: Vec<Run>,
    misfits: Vec<Misfit>,
    /// The lines of text so far, and the words in the latest row.
    texts: usize,
    row_words: usize,
    most_rows: usize,
    found: usize,
    pub finished: Vec<PrintedTable>,
}

impl Tables {
    pub fn new(codes: Codes, given_code: Option<Code>) -> Self {
        Self {
            codes,
            given_code,
            current: Run::default(),
            seen: Guesses::new(codes.size()),
            waiting: Run::default(),
            scraps: vec![],
            misfits: vec![],
            texts: 0,
            row_words: 0,
            most_rows: 2 * codes.size().count() as usize + SPARE_ROWS,
            found: 0,
            finished: vec![],
        }
    }

    /// Whether there are rows that make a table.
    pub fn has_a_table(&self) -> bool {
        self.found > 0 || self.current.is_a_table(self.codes.size())
    }

    /// Whether `cells` may be a row here. A line of tallies can look like one for some other code.
    #[inline]
    pub fn admits(&self, cells: &Cells) -> bool {
        let goes_on = |run: &Run| run.code.merge(cells.code).is_some();
        cells.counts[0] <= self.codes.size().pegs() as i32
            || goes_on(&self.current)
            || (!self.waiting.rows.is_empty() && goes_on(&self.waiting))
    }

    /// Adds a row.
    pub fn add_row(&mut self, cells: Cells, line: &Line, learnt: &Learnt) -> Result<(), Invalid> {
        self.row_words = learnt.layout.shape.1;
        self.texts += usize::from(line.words > self.row_words);
        let Some(guess) = cells.guess.code().or_else(|| self.restore(cells.guess)) else {
            self.current.unreadable.push(line.number);
            return self.check_limits();
        };
        let row = PrintedRow { line: line.number, guess, counts: cells.counts, sum: cells.sum };
        let is_new = self.current.code.merge(cells.code).is_some() && !self.seen.contains(guess);
        let run = if is_new {
            let is_inside = !self.current.rows.is_empty();
            self.end_waiting(is_inside)?;
            self.seen.insert(guess);
            self.current.push(cells.code, row, self.texts)?;
            self.current.epilogue.clear();
            self.judge_misfits(is_inside);
            &mut self.current
        } else {
            let is_repeat = self.waiting.rows.iter().any(|row| row.guess == guess);
            if is_repeat || self.waiting.code.merge(cells.code).is_none() {
                self.end_waiting(false)?;
            }
            self.waiting.push(cells.code, row, self.texts)?;
            &mut self.waiting
        };
        for note in &learnt.notes {
            if !run.notes.contains(note) {
                run.notes.push(note.clone());
            }
        }
        if !is_new && self.waiting_is_a_table() {
            self.start_with_waiting()?;
        } else if self.waiting.rows.len() >= ENOUGH_ROWS {
            self.end_waiting(true)?;
        }
        self.check_limits()
    }

    /// Adds a line that is no whole row.
    pub fn add_other(&mut self, line: &Line, tokens: &[Token]) {
        let extra_words = line.words.saturating_sub(self.row_words);
        if tokens.len() >= 2 {
            let start = [0, 1].map(|place| tokens[place].spots());
            self.misfits.push(Misfit {
                line: line.number,
                tokens: tokens.len(),
                extra_words,
                start,
            });
        }
        self.texts += usize::from(if tokens.len() >= 2 { extra_words } else { line.words } > 0);
        let text = line.text.as_ref().filter(|_| self.current.epilogue.len() < LONGEST_EPILOGUE);
        self.current.epilogue.extend(text.map(|text| (line.number, text.clone())));
    }

    /// The guess that overwritten `spots` stand for: the next in order that fits them.
    fn restore(&self, spots: Spots) -> Option<Code> {
        let size = self.codes.size();
        let run = if self.waiting.rows.is_empty() { &self.current } else { &self.waiting };
        let next = run.last_guess().and_then(|last| size.after(last));
        let onwards = std::iter::successors(next, |&guess| size.after(guess)).take(LONGEST_SKIP);
        let may_restart = next.is_none() || self.texts > run.texts_before.1;
        let afresh = size.codes().take(if may_restart { LONGEST_SKIP } else { 0 });
        onwards.chain(afresh).find(|&guess| Spots::of(guess).merge(spots).is_some())
    }

    /// Whether the waiting rows start a table: for another code, or for this one all over again.
    fn waiting_is_a_table(&self) -> bool {
        let size = self.codes.size();
        if self.current.code.merge(self.waiting.code).is_none() {
            return self.waiting.is_a_table(size);
        }
        let starts_again = self.waiting.rows[0].guess == self.current.rows[0].guess;
        self.waiting.rows.len() as u64 >= self.seen.count.min(ENOUGH_ROWS as u64)
            && (self.seen.count == size.count() || (starts_again && self.seen.count >= 3))
            && self.current.is_a_table(size)
    }

    fn start_with_waiting(&mut self) -> Result<(), Invalid> {
        self.judge_misfits(false);
        let mut next = std::mem::take(&mut self.waiting);
        // Its first rows may have filled gaps in the table before it.
        let last_break = self.current.breaks.1;
        let is_same_code = self.current.code.merge(next.code).is_some();
        let is_unbroken = next.texts_before.0 == self.current.texts_before.1;
        let since_break = self.current.rows.len() - last_break;
        if is_same_code && is_unbroken && last_break >= ENOUGH_ROWS && since_break < ENOUGH_ROWS {
            next.rows.splice(..0, self.current.rows.drain(last_break..));
        }
        self.seen = Guesses::new(self.codes.size());
        next.rows.iter().for_each(|row| self.seen.insert(row.guess));
        self.end_current(next)
    }

    /// Reports those misfits that look like rows: they touch the table, are mostly numbers, and
    /// either start with its code or have rows on both sides.
    #[inline]
    fn judge_misfits(&mut self, is_inside: bool) {
        let edge = self.current.rows.last().map(|row| row.line);
        for Misfit { line, tokens, extra_words, start } in self.misfits.drain(..) {
            let shows_code = start.contains(&Some(self.current.code));
            let is_damaged = match is_inside {
                true => extra_words <= 2 && (shows_code || (tokens >= 3 && extra_words == 0)),
                false => {
                    extra_words <= 1
                        && shows_code
                        && edge.is_some_and(|edge| edge.abs_diff(line) <= 2)
                }
            };
            self.current.unreadable.extend(is_damaged.then_some(line));
        }
    }

    /// The waiting rows came to nothing: they are repeats, damaged rows, or a scrap.
    #[inline]
    fn end_waiting(&mut self, is_inside: bool) -> Result<(), Invalid> {
        if self.waiting.rows.is_empty() {
            return Ok(());
        }
        let run = std::mem::take(&mut self.waiting);
        let touches = is_inside || run.texts_before.0 == self.current.texts_before.1;
        if touches && self.current.code.merge(run.code).is_some() {
            for row in run.rows {
                self.current.push(run.code, row, run.texts_before.1)?;
            }
        } else if is_inside && self.current.is_a_table(self.codes.size()) {
            self.current.unreadable.extend(run.lines());
        } else {
            self.scraps.push(run);
        }
        Ok(())
    }

    fn end_current(&mut self, next: Run) -> Result<(), Invalid> {
        let mut run = std::mem::replace(&mut self.current, next);
        if !run.is_a_table(self.codes.size()) {
            self.scraps.extend(Some(run).filter(|run| !run.rows.is_empty()));
            return Ok(());
        }
        let game = Run { code: run.code, rows: run.take_played_game(), ..Run::default() };
        self.scraps.extend(Some(game).filter(|game| !game.rows.is_empty()));
        self.deliver(run)
    }

    fn shown_code(&self, run: &Run) -> Option<Code> {
        run.code.code().filter(|code| code.pegs() == self.codes.size().pegs())
    }

    /// Settles a run's code, and hands it over as a table.
    fn deliver(&mut self, mut run: Run) -> Result<(), Invalid> {
        let size = self.codes.size();
        let shown = self.shown_code(&run);
        if let Some((shown, given)) =
            shown.zip(self.given_code).filter(|(shown, given)| shown != given)
        {
            let [shown, given] = [shown, given].map(|code| self.codes.spell(code));
            return Err(Invalid::new(format!(
                "the rows are for the code {shown}, but --code says {given}"
            )));
        }
        let mut winners = run.rows.iter().filter(|row| row.counts[0] == size.pegs() as i32);
        let winner = || winners.next().filter(|_| winners.next().is_none()).map(|row| row.guess);
        let Some(code) = shown.or(self.given_code).or_else(winner) else {
            return Err(Invalid::new("the rows do not show the code; give it with --code"));
        };
        require!(size.contains(code), "the code {} does not fit the rules", self.codes.spell(code));
        if shown.or(self.given_code).is_none() {
            run.notes.push(
                "The rows do not show the code, so it is taken to be the guess that wins.".into(),
            );
        }
        run.unreadable.sort_unstable();
        self.found += 1;
        let Run { rows, unreadable, notes, epilogue, .. } = run;
        let tallies = tallies::read(&epilogue, size.pegs());
        self.finished.push(PrintedTable { code, rows, unreadable, notes, tallies });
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

    /// Ends the last table. If there is none, and `scraps_will_do`, the scraps for one code make
    /// one, provided that they are most of them. `None` if there is still none.
    pub fn finish(mut self, scraps_will_do: bool) -> Result<Option<Remainder>, Invalid> {
        self.end_waiting(false)?;
        self.judge_misfits(false);
        self.end_current(Run::default())?;
        let mut scraps = std::mem::take(&mut self.scraps);
        scraps.sort_by_key(|scrap| scrap.rows[0].line);
        let rows_for = |code: Option<Spots>| -> usize {
            scraps
                .iter()
                .filter(|it| code.is_none_or(|code| it.code == code))
                .map(|it| it.rows.len())
                .sum()
        };
        let is_most = |code: &Spots| 2 * rows_for(Some(*code)) > rows_for(None);
        if let Some(code) = scraps
            .iter()
            .map(|it| it.code)
            .filter(|_| self.found == 0 && scraps_will_do)
            .find(is_most)
        {
            let joined =
                scraps.extract_if(.., |scrap| scrap.code == code).reduce(|mut all, scrap| {
                    all.rows.extend(scrap.rows);
                    all
                });
            joined.into_iter().try_for_each(|run| self.deliver(run))?;
        }
        let wrong_lines = |scrap: &Run| {
            let code = self.shown_code(scrap);
            Vec::from_iter(
                scrap
                    .rows
                    .iter()
                    .filter(|row| code.is_some_and(|it| row.is_wrong(it)))
                    .map(|row| row.line),
            )
        };
        let mut wrong_strays = Vec::from_iter(scraps.iter().flat_map(wrong_lines));
        wrong_strays.sort_unstable();
        let strays = scraps.iter().flat_map(Run::lines).collect();
        Ok((self.found > 0).then_some(Remainder { tables: self.finished, strays, wrong_strays }))
    }
}
