//! Decides which rows belong to which table.
//!
//! The current table goes on for as long as its code gets new guesses, in any order and whatever
//! text comes between. A row with another code, or with a guess that already has a row, is
//! ambiguous: it may start a new table, be a slip in this one, or be a turn of a game. Such rows
//! are *pending* until later rows show which. Rows that end up in no table are *strays*.

use super::batch::Line;
use super::guess_set::GuessSet;
use super::layout::Cells;
use super::learn::LearntLayout;
use super::printed::{PrintedRow, PrintedTable, Remainder};
use super::printed_code::PrintedCode;
use super::row_group::{ROWS_FOR_A_TABLE, RowGroup};
use super::tallies::{self, TextLine};
use super::tokens::Token;
use crate::Controls;
use parlour_games::mastermind::{Code, Codes};
use parlour_games::{Invalid, require};

/// A table may have every row twice and this many more, before the program is taken to be stuck.
const SPARE_ROWS: usize = 100_000;
/// The most tables in one output, and also the most groups of strays.
const MOST_TABLES: usize = 2500;
/// How many guesses are tried in search of the one that a guess with marks stands for.
const MOST_GUESSES_TRIED: usize = 100;
/// How many lines after a table are searched for its tallies.
const MOST_LINES_AFTER: usize = 200;

/// A line that no layout reads, but which has two tokens or more and so may be a damaged row.
#[derive(Debug)]
struct UnreadLine {
    number: usize,
    tokens: usize,
    /// How many more words it has than a row.
    extra_words: usize,
    /// Its first two tokens, each as a code if it can be one.
    leading_codes: [Option<PrintedCode>; 2],
}

/// Where some doubtful lines stand in relation to the current table.
#[derive(Clone, Copy, PartialEq)]
enum Position {
    /// The table has rows both before and after them.
    Inside,
    /// They are before its first row, or after its latest.
    Outside,
}

/// Gathers rows into tables.
#[derive(Debug)]
pub(super) struct TableBuilder {
    codes: Codes,
    given_code: Option<Code>,
    /// What an error may tell the user to give the code with.
    pub controls: Controls,
    /// The rows of the table that is under way.
    current: RowGroup,
    /// The guesses that have a row in `current`.
    seen: GuessSet,
    /// The latest rows, if they do not continue `current`.
    pending: RowGroup,
    /// The groups that were too short to be tables. None is empty.
    strays: Vec<RowGroup>,
    /// The possibly damaged rows since the last row of `current`.
    unread_lines: Vec<UnreadLine>,
    /// The number of the present section, which goes up with each line of text.
    section: usize,
    /// How many words a row has in the layout that was used last.
    words_per_row: usize,
    most_rows: usize,
    /// How many tables have been finished, including those that have been taken.
    tables_found: usize,
    finished: Vec<PrintedTable>,
}

impl TableBuilder {
    pub fn new(codes: Codes, given_code: Option<Code>) -> Self {
        Self {
            codes,
            given_code,
            controls: Controls::Absent,
            current: RowGroup::default(),
            seen: GuessSet::new(codes.size()),
            pending: RowGroup::default(),
            strays: Vec::new(),
            unread_lines: Vec::new(),
            section: 0,
            words_per_row: 0,
            most_rows: 2 * codes.size().count() as usize + SPARE_ROWS,
            tables_found: 0,
            finished: Vec::new(),
        }
    }

    /// Whether a table has been finished or is under way.
    pub fn has_a_table(&self) -> bool {
        self.tables_found > 0 || self.current.is_a_table(self.codes.size())
    }

    /// Takes the tables that have been finished since the last call.
    pub fn take_finished(&mut self) -> Vec<PrintedTable> {
        std::mem::take(&mut self.finished)
    }

    /// Whether `cells` can be a row at this point.
    ///
    /// A line of tallies can look like a row for a new code, with a large number right. So a number
    /// right that is too large is accepted only for a code that is already in use.
    #[inline]
    pub fn accepts(&self, cells: &Cells) -> bool {
        cells.right <= self.codes.size().pegs() as i32
            || self.current.code.agrees_with(cells.code)
            || (!self.pending.rows.is_empty() && self.pending.code.agrees_with(cells.code))
    }

    /// Adds the row that the `learnt` layout has parsed from `line`.
    ///
    /// # Errors
    /// If a limit is passed, or the row ends a table whose code cannot be settled.
    pub fn add_row(
        &mut self,
        cells: Cells,
        line: &Line,
        learnt: &LearntLayout,
    ) -> Result<(), Invalid> {
        self.words_per_row = learnt.layout.shape.words;
        if line.words > self.words_per_row {
            self.section += 1;
        }
        let Some(guess) = cells.guess.to_code().or_else(|| self.restore_guess(cells.guess)) else {
            self.current.unreadable.push(line.number);
            return self.check_limits();
        };
        let counts = [cells.right, cells.wrong_spot];
        let row = PrintedRow { line: line.number, guess, counts, sum: cells.sum };
        if self.current.code.agrees_with(cells.code) && !self.seen.contains(guess) {
            self.add_to_current(cells.code, row, &learnt.notes)?;
        } else {
            self.add_to_pending(cells.code, row, &learnt.notes)?;
        }
        self.check_limits()
    }

    /// Adds a row that continues the current table, which settles the lines since its last row.
    #[inline]
    fn add_to_current(
        &mut self,
        code: PrintedCode,
        row: PrintedRow,
        notes: &[String],
    ) -> Result<(), Invalid> {
        let position =
            if self.current.rows.is_empty() { Position::Outside } else { Position::Inside };
        self.settle_pending(position)?;
        self.seen.insert(row.guess);
        self.current.push(code, row, self.section)?;
        self.current.lines_after.clear();
        self.settle_unread_lines(position);
        self.current.add_notes(notes);
        Ok(())
    }

    /// Adds a row that does not continue the current table, and starts a new table if it is time.
    fn add_to_pending(
        &mut self,
        code: PrintedCode,
        row: PrintedRow,
        notes: &[String],
    ) -> Result<(), Invalid> {
        let is_repeat = self.pending.rows.iter().any(|pending| pending.guess == row.guess);
        if is_repeat || !self.pending.code.agrees_with(code) {
            self.settle_pending(Position::Outside)?;
        }
        self.pending.push(code, row, self.section)?;
        self.pending.add_notes(notes);
        if self.pending_is_a_new_table() {
            self.start_table_from_pending()?;
        } else if self.pending.rows.len() >= ROWS_FOR_A_TABLE {
            self.settle_pending(Position::Inside)?;
        }
        Ok(())
    }

    /// Adds a line that is not a row. It may be text, tallies or a damaged row.
    pub fn add_other_line(&mut self, line: &Line, tokens: &[Token]) {
        let is_text = if let [first, second, ..] = tokens {
            let extra_words = line.words.saturating_sub(self.words_per_row);
            self.unread_lines.push(UnreadLine {
                number: line.number,
                tokens: tokens.len(),
                extra_words,
                leading_codes: [first.as_code(), second.as_code()],
            });
            extra_words > 0
        } else {
            line.words > 0
        };
        if is_text {
            self.section += 1;
        }
        if let Some(text) = &line.text
            && self.current.lines_after.len() < MOST_LINES_AFTER
        {
            self.current.lines_after.push(TextLine { number: line.number, text: text.clone() });
        }
    }

    /// The guess that a guess with marks stands for, assuming that the guesses count up.
    ///
    /// It is the first after the previous row's that agrees with what is shown. Where a new table
    /// may be starting, the lowest guesses are tried as well.
    fn restore_guess(&self, shown: PrintedCode) -> Option<Code> {
        let size = self.codes.size();
        let group = if self.pending.rows.is_empty() { &self.current } else { &self.pending };
        let next = group.last_guess().and_then(|last| size.after(last));
        let agrees = |&guess: &Code| shown.agrees_with(guess.into());
        let following = std::iter::successors(next, |&guess| size.after(guess));
        if let Some(guess) = following.take(MOST_GUESSES_TRIED).find(agrees) {
            return Some(guess);
        }
        let may_be_a_new_table = next.is_none() || self.section > group.last_section;
        if may_be_a_new_table { size.codes().take(MOST_GUESSES_TRIED).find(agrees) } else { None }
    }

    /// Whether the pending rows start a table, either for another code or for the same code again.
    fn pending_is_a_new_table(&self) -> bool {
        let size = self.codes.size();
        if !self.current.code.agrees_with(self.pending.code) {
            return self.pending.is_a_table(size);
        }
        let guesses_seen = self.seen.len();
        let is_complete = guesses_seen == size.count();
        let starts_again = self.pending.rows[0].guess == self.current.rows[0].guess;
        self.pending.rows.len() as u64 >= guesses_seen.min(ROWS_FOR_A_TABLE as u64)
            && (is_complete || (starts_again && guesses_seen >= 3))
            && self.current.is_a_table(size)
    }

    /// Ends the current table, and makes the pending rows the start of the next.
    fn start_table_from_pending(&mut self) -> Result<(), Invalid> {
        self.settle_unread_lines(Position::Outside);
        let mut next = std::mem::take(&mut self.pending);
        // If the old table lacked the new one's first few guesses, it has taken those rows for its
        // own. They are recognised by standing after the last text, and are moved to the new table.
        let section_start = self.current.last_section_start;
        let rows_in_section = self.current.rows.len() - section_start;
        if self.current.code.agrees_with(next.code)
            && next.first_section == self.current.last_section
            && section_start >= ROWS_FOR_A_TABLE
            && rows_in_section < ROWS_FOR_A_TABLE
        {
            next.rows.splice(..0, self.current.rows.drain(section_start..));
        }
        self.seen = GuessSet::new(self.codes.size());
        for row in &next.rows {
            self.seen.insert(row.guess);
        }
        self.replace_current(next)
    }

    /// Records as unreadable the unread lines that look like damaged rows, and forgets the others.
    ///
    /// Inside a table, a line must show the code and have few extra words, or have several tokens
    /// and none. Outside, it must show the code and be within two lines of the latest row.
    #[inline]
    fn settle_unread_lines(&mut self, position: Position) {
        let last_row_line = self.current.rows.last().map(|row| row.line);
        for UnreadLine { number, tokens, extra_words, leading_codes } in self.unread_lines.drain(..)
        {
            let shows_code = leading_codes.contains(&Some(self.current.code));
            let is_damaged_row = match position {
                Position::Inside => {
                    (shows_code && extra_words <= 2) || (tokens >= 3 && extra_words == 0)
                }
                Position::Outside => {
                    let is_near = last_row_line.is_some_and(|line| line.abs_diff(number) <= 2);
                    shows_code && extra_words <= 1 && is_near
                }
            };
            if is_damaged_row {
                self.current.unreadable.push(number);
            }
        }
    }

    /// Disposes of the pending rows, once it is clear that they do not start a new table.
    ///
    /// If they have the current table's code, and are inside it or follow it with no text between,
    /// they are its repeated rows. If they are inside it with another code, they are damaged rows.
    /// Otherwise they are strays.
    #[inline]
    fn settle_pending(&mut self, position: Position) -> Result<(), Invalid> {
        if self.pending.rows.is_empty() {
            return Ok(());
        }
        let group = std::mem::take(&mut self.pending);
        let is_inside = position == Position::Inside;
        let adjoins_table = is_inside || group.first_section == self.current.last_section;
        if adjoins_table && self.current.code.agrees_with(group.code) {
            for row in group.rows {
                self.current.push(group.code, row, group.last_section)?;
            }
        } else if is_inside && self.current.is_a_table(self.codes.size()) {
            self.current.unreadable.extend(group.line_numbers());
        } else {
            self.strays.push(group);
        }
        Ok(())
    }

    /// Makes `next` the current group. The old one becomes a table, or strays if it is too short.
    fn replace_current(&mut self, next: RowGroup) -> Result<(), Invalid> {
        let mut group = std::mem::replace(&mut self.current, next);
        if group.is_a_table(self.codes.size()) {
            if let Some(game) = group.split_off_game() {
                self.strays.push(game);
            }
            self.finish_table(group)?;
        } else if !group.rows.is_empty() {
            self.strays.push(group);
        }
        Ok(())
    }

    /// Adds `group` to the finished tables.
    fn finish_table(&mut self, mut group: RowGroup) -> Result<(), Invalid> {
        let code = self.settle_code(&mut group)?;
        let size = self.codes.size();
        require!(size.contains(code), "the code {} does not fit the rules", self.codes.spell(code));
        let RowGroup { rows, mut unreadable, notes, lines_after, .. } = group;
        unreadable.sort_unstable();
        let tallies = tallies::read(&lines_after, size.pegs());
        self.tables_found += 1;
        self.finished.push(PrintedTable { code, rows, unreadable, notes, tallies });
        Ok(())
    }

    /// The code that `group` is for: the one that its rows show or the user gave. Failing both,
    /// it is the winning guess, and the group gets a note that says so.
    fn settle_code(&self, group: &mut RowGroup) -> Result<Code, Invalid> {
        let size = self.codes.size();
        match (group.shown_code(size), self.given_code) {
            (Some(shown), Some(given)) if shown != given => {
                let (shown, given) = (self.codes.spell(shown), self.codes.spell(given));
                Err(Invalid::new(format!(
                    "the rows are for the code {shown}, but you gave the code {given}"
                )))
            }
            (Some(code), _) | (None, Some(code)) => Ok(code),
            (None, None) => {
                let Some(code) = group.winning_guess(size) else {
                    return Err(Invalid::new(format!(
                        "the rows do not show the code; print it in each row{}",
                        self.controls.or_give_the_code()
                    )));
                };
                let note =
                    "The rows do not show the code, so it is taken to be the guess that wins.";
                group.notes.push(note.into());
                Ok(code)
            }
        }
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
        require!(
            self.tables_found < MOST_TABLES,
            "stopped at the limit of {MOST_TABLES} tables: {stuck}"
        );
        require!(
            self.strays.len() < MOST_TABLES,
            "stopped at the limit of {MOST_TABLES} stray rows: {stuck}"
        );
        Ok(())
    }

    /// Ends the last table. Gives `None` if the whole output had no table.
    ///
    /// If `may_join_strays`, an output with nothing but strays can still have one table, so that a
    /// few sample rows can be checked.
    pub fn finish(mut self, may_join_strays: bool) -> Result<Option<Remainder>, Invalid> {
        self.settle_pending(Position::Outside)?;
        self.settle_unread_lines(Position::Outside);
        self.replace_current(RowGroup::default())?;
        self.strays.sort_by_key(|group| group.rows[0].line);
        if self.tables_found == 0
            && may_join_strays
            && let Some(group) = self.take_majority_of_strays()
        {
            self.finish_table(group)?;
        }
        if self.tables_found == 0 {
            return Ok(None);
        }
        let strays = self.strays.iter().flat_map(RowGroup::line_numbers).collect();
        let wrong_strays = self.wrong_stray_lines();
        Ok(Some(Remainder { tables: self.finished, strays, wrong_strays }))
    }

    /// Takes out, as one group, the strays for the code that more than half of the stray rows have.
    fn take_majority_of_strays(&mut self) -> Option<RowGroup> {
        let all_rows: usize = self.strays.iter().map(|group| group.rows.len()).sum();
        let has_majority = |&code: &PrintedCode| {
            let groups = self.strays.iter().filter(|group| group.code == code);
            2 * groups.map(|group| group.rows.len()).sum::<usize>() > all_rows
        };
        let code = self.strays.iter().map(|group| group.code).find(has_majority)?;
        let mut groups = self.strays.extract_if(.., |group| group.code == code);
        let mut joined = groups.next()?;
        joined.rows.extend(groups.flat_map(|group| group.rows));
        Some(joined)
    }

    /// The line numbers of the strays that are wrong for the code that they show, in order.
    fn wrong_stray_lines(&self) -> Vec<usize> {
        let mut lines = Vec::new();
        for group in &self.strays {
            if let Some(code) = group.shown_code(self.codes.size()) {
                lines
                    .extend(group.rows.iter().filter(|row| row.is_wrong(code)).map(|row| row.line));
            }
        }
        lines.sort_unstable();
        lines
    }
}
