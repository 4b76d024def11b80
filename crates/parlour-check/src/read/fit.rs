//! Measures how well one layout fits a sample of lines.
//!
//! A layout fits if the lines, read that way, behave like a table: the code stays the same, each
//! row has a new guess, and the counts are possible. The counts need not be correct, since the
//! program may be faulty.

use super::layout::{Cells, CodeColumn, CodeFormat, CountOrder, Layout};
use super::tokens::Token;
use super::vocabulary::{Heading, SumPosition};
use parlour_games::mastermind::{Code, score};
use std::collections::HashSet;

/// How many rows it takes to rule out a list of tallies, which has one for each count from 0 to 8.
const ENOUGH_ROWS: usize = 10;

/// A line of the sample that the layout can read.
#[derive(Clone, Copy, Debug)]
struct SampleRow<'a> {
    tokens: &'a [Token],
    cells: Cells,
}

/// How many columns a layout ignores although they are neither constant nor row numbers.
#[derive(Clone, Copy)]
pub(super) struct UnexplainedColumns {
    pub before_guess: usize,
    pub after_counts: usize,
}

/// What one layout makes of a sample of lines that all have the same shape.
#[derive(Debug)]
pub(super) struct LayoutFit<'a> {
    /// The layout, with its counts put in the order that the lines show.
    pub layout: Layout,
    /// The lines that it reads. There is at least one.
    rows: Vec<SampleRow<'a>>,
    sample_size: usize,
    /// How many rows have the same code as the row before.
    same_code_rows: usize,
    /// How many of those also have a guess that is new for that code.
    pub new_guess_rows: usize,
    /// How many rows have the guess that comes next after the one in the row before.
    consecutive_rows: usize,
    /// Whether the number right is correct on nearly every row, which hardly happens by chance.
    pub is_confirmed: bool,
}

/// Whether `part` is at least `percent` per cent of `whole`.
fn is_at_least(part: usize, percent: usize, whole: usize) -> bool {
    100 * part >= percent * whole
}

impl<'a> LayoutFit<'a> {
    /// Reads the `sample` by `layout`. Gives `None` if too few of its lines can be read.
    pub fn measure(
        mut layout: Layout,
        sample: &[&'a [Token]],
        heading: Option<Heading>,
        given_code: Option<Code>,
    ) -> Option<Self> {
        let mut rows = read_sample(&layout, sample)?;
        let order = order_by_sum(&rows, heading);
        if order != layout.order {
            layout.order = order;
            rows = read_sample(&layout, sample)?;
        }
        let mut is_confirmed = has_correct_rights(&layout, &rows, given_code);
        // A heading is easily misread, so the counts are swapped only if the numbers agree with it.
        if !is_confirmed && heading.is_some_and(|heading| heading.wrong_spot_is_first) {
            let swapped = Layout { order: layout.order.swapped(), ..layout };
            let swapped_rows = read_sample(&swapped, sample)?;
            if has_correct_rights(&swapped, &swapped_rows, given_code) {
                (layout, rows, is_confirmed) = (swapped, swapped_rows, true);
            }
        }
        let mut fit = Self {
            layout,
            rows,
            sample_size: sample.len(),
            same_code_rows: 0,
            new_guess_rows: 0,
            consecutive_rows: 0,
            is_confirmed,
        };
        fit.compare_neighbouring_rows();
        Some(fit)
    }

    /// Fills in the three counts of how each row follows from the row before.
    fn compare_neighbouring_rows(&mut self) {
        let size = self.layout.size;
        let mut seen = HashSet::new();
        let mut previous = self.rows[0].cells;
        for &SampleRow { cells, .. } in &self.rows {
            let has_same_code = previous.code.agrees_with(cells.code);
            if !has_same_code || seen.len() as u64 == size.count() {
                seen.clear();
            }
            let guess = cells.guess.to_code();
            // A guess with marks in it cannot be compared, so it is assumed to be new.
            let is_new = guess.is_none_or(|guess| seen.insert(guess));
            let next_guess = previous.guess.to_code().and_then(|guess| size.after(guess));
            self.same_code_rows += usize::from(has_same_code);
            self.new_guess_rows += usize::from(has_same_code && is_new);
            self.consecutive_rows += usize::from(guess.is_some() && guess == next_guess);
            previous = cells;
        }
    }

    fn cells(&self) -> impl Iterator<Item = &Cells> {
        self.rows.iter().map(|row| &row.cells)
    }

    /// Whether at least half of the rows have a number right from 0 to the number of pegs.
    pub fn has_possible_rights(&self) -> bool {
        let possible = 0..=self.layout.size.pegs() as i32;
        let rows = self.cells().filter(|cells| possible.contains(&cells.right)).count();
        is_at_least(rows, 50, self.rows.len())
    }

    /// Whether at least half of the guesses count up one by one.
    pub fn guesses_count_up(&self) -> bool {
        is_at_least(self.consecutive_rows + 1, 50, self.rows.len())
    }

    /// Whether the two counts are the number right and Sum, by both the `heading` and their values.
    pub fn lacks_wrong_spot(&self, heading: Option<Heading>) -> bool {
        heading.is_some_and(|heading| heading.lacks_wrong_spot)
            && !self.layout.has_sum
            && self.cells().all(|cells| cells.right <= cells.wrong_spot)
    }

    /// Whether there is enough evidence that the lines are rows in this layout.
    pub fn is_convincing(&self) -> bool {
        let rows = self.rows.len();
        let enough = ENOUGH_ROWS.min(self.layout.size.count() as usize);
        if self.layout.is_distinctive() {
            return if rows < enough {
                self.has_possible_rights() && self.layout.tokens_after == 0
            } else {
                is_at_least(self.same_code_rows, 50, rows)
            };
        }
        let behaves_like_a_table = self.new_guess_rows >= enough
            && is_at_least(self.new_guess_rows, 40, self.sample_size)
            && is_at_least(self.same_code_rows, 70, rows);
        if !behaves_like_a_table {
            false
        } else if self.layout.has_marks {
            self.has_possible_rights() && self.rows_in_order_from_the_start() >= enough
        } else if self.layout.guess == CodeFormat::ZerosLost {
            // Guesses that are all equally short are more likely from a game with fewer pegs.
            self.is_confirmed || (self.guesses_count_up() && self.guess_lengths_differ())
        } else {
            self.has_possible_rights() || self.guesses_count_up()
        }
    }

    /// Whether the guesses, printed without their leading zeros, are of more than one length.
    fn guess_lengths_differ(&self) -> bool {
        let leading_zeros = |cells: &Cells| {
            Some(cells.guess.to_code()?.symbols().take_while(|&symbol| symbol == 0).count())
        };
        self.cells().any(|cells| leading_zeros(cells) != leading_zeros(&self.rows[0].cells))
    }

    /// How many rows agree, in spite of their marks, with the guesses counted up from the lowest.
    fn rows_in_order_from_the_start(&self) -> usize {
        // A guess that is nothing but marks would agree with every guess in turn.
        if self.cells().all(|cells| cells.guess == self.rows[0].cells.guess) {
            return 0;
        }
        let agreeing_rows = |skipped_guesses: usize| {
            let mut guesses = self.layout.size.codes().skip(skipped_guesses).peekable();
            let mut count = 0;
            for cells in self.cells() {
                if guesses.next_if(|&guess| cells.guess.agrees_with(guess.into())).is_some() {
                    count += 1;
                }
            }
            count
        };
        // The first row is not in the sample if it shares its line with a heading.
        agreeing_rows(0).max(agreeing_rows(1))
    }

    /// An estimate of how many rows there are among the `lines` that the sample was taken from.
    pub fn estimated_rows(&self, lines: usize) -> usize {
        lines * self.rows.len() / self.sample_size
    }

    /// Whether `holds` is true of nearly every two neighbouring tokens in a `column`.
    fn nearly_always(&self, column: usize, holds: impl Fn(Token, Token) -> bool) -> bool {
        let pairs = self.rows.windows(2);
        let count = pairs.filter(|pair| holds(pair[0].tokens[column], pair[1].tokens[column]));
        is_at_least(count.count(), 90, self.rows.len() - 1)
    }

    fn is_constant(&self, column: usize) -> bool {
        self.nearly_always(column, |above, below| above == below)
    }

    fn is_a_row_number(&self, column: usize) -> bool {
        let value = |token: Token| match token.number {
            Some(number) => i64::from(number),
            // A row number with leading zeros is tokenized as a code.
            None => token.symbols().fold(0, |number, digit| 10 * number + i64::from(digit)),
        };
        self.rows.len() > 2
            && self.nearly_always(column, |above, below| value(above) + 1 == value(below))
    }

    pub fn unexplained_columns(&self) -> UnexplainedColumns {
        let is_unexplained =
            |&column: &usize| !self.is_constant(column) && !self.is_a_row_number(column);
        let columns = self.layout.shape.tokens;
        let before = 0..self.rows[0].cells.tokens_before;
        let after = columns - self.layout.tokens_after..columns;
        UnexplainedColumns {
            before_guess: before.filter(is_unexplained).count(),
            after_counts: after.filter(is_unexplained).count(),
        }
    }

    /// Whether the column that the layout takes for Sum is something else. That is so if it does
    /// not add up, and either the `heading` names no Sum or the column numbers the rows.
    pub fn has_a_false_sum(&self, heading: Option<Heading>) -> bool {
        let adds_up = |cells: &Cells| cells.right.checked_add(cells.wrong_spot) == cells.sum;
        if !self.layout.has_sum || self.cells().all(adds_up) {
            return false;
        }
        let last_count = self.layout.shape.tokens - self.layout.tokens_after - 1;
        heading.is_some_and(|heading| heading.sum == SumPosition::Absent)
            || self.is_a_row_number(last_count)
    }

    /// The symbols of the code, if the rows seem to show one that is longer than a guess.
    ///
    /// The layout cannot read such a code, so its symbols, or the first of them, appear as constant
    /// columns just before the cells.
    pub fn overlong_code(&self) -> Option<Vec<u8>> {
        let SampleRow { tokens, cells } = self.rows[0];
        let mut constant_columns =
            (0..cells.tokens_before).rev().take_while(|&column| self.is_constant(column));
        let single_symbols =
            constant_columns.clone().take_while(|&column| tokens[column].length == 1).count();
        let start = match self.layout.code {
            CodeColumn::Missing if single_symbols == 0 => constant_columns.next()?,
            CodeColumn::Missing | CodeColumn::BeforeGuess(CodeFormat::Spaced)
                if !self.is_confirmed =>
            {
                cells.tokens_before - single_symbols
            }
            _ => return None,
        };
        let mut symbols: Vec<u8> =
            tokens[start..cells.tokens_before].iter().flat_map(Token::symbols).collect();
        if let Some(code) = cells.code.to_code() {
            symbols.extend(code.symbols());
        }
        (symbols.len() > self.layout.size.pegs()).then_some(symbols)
    }
}

/// The lines of `sample` that `layout` can read, if they are enough. A distinctive layout needs
/// only one, and any other must read nine in ten.
fn read_sample<'a>(layout: &Layout, sample: &[&'a [Token]]) -> Option<Vec<SampleRow<'a>>> {
    let mut rows = Vec::new();
    let mut unread = 0;
    for &tokens in sample {
        if let Some(cells) = layout.read(tokens) {
            rows.push(SampleRow { tokens, cells });
            continue;
        }
        unread += 1;
        if !layout.is_distinctive() && !is_at_least(sample.len() - unread, 90, sample.len()) {
            return None;
        }
    }
    (!rows.is_empty()).then_some(rows)
}

/// Whether the number right is correct on nine in ten of the rows whose code and guess are known.
fn has_correct_rights(layout: &Layout, rows: &[SampleRow], given_code: Option<Code>) -> bool {
    let (mut known, mut correct) = (0, 0);
    for SampleRow { cells, .. } in rows {
        let code =
            if layout.code == CodeColumn::Missing { given_code } else { cells.code.to_code() };
        if let (Some(code), Some(guess)) = (code, cells.guess.to_code()) {
            known += 1;
            correct += usize::from(cells.right == i32::from(score(code, guess).right));
        }
    }
    known > 0 && is_at_least(correct, 90, known)
}

/// The order of the counts in which Sum adds up on all the `rows`, which were read in the usual
/// order. The usual order stands if no other fits, the rows are few, or the `heading` has Sum last.
fn order_by_sum(rows: &[SampleRow], heading: Option<Heading>) -> CountOrder {
    if rows.len() < ENOUGH_ROWS || heading.is_some_and(|heading| heading.sum == SumPosition::Last) {
        return CountOrder::USUAL;
    }
    let adds_up = |order: &CountOrder| {
        rows.iter().all(|SampleRow { cells, .. }| {
            let Some(sum) = cells.sum else { return false };
            let counts = [cells.right, cells.wrong_spot, sum];
            counts[order.right].checked_add(counts[order.wrong_spot]) == Some(counts[order.sum])
        })
    };
    let orders = [CountOrder::USUAL, CountOrder::SUM_FIRST, CountOrder::SUM_SECOND];
    orders.into_iter().find(adds_up).unwrap_or(CountOrder::USUAL)
}
