//! Which token is which column.
//!
//! One line alone is often ambiguous: `120 3 1 1` may or may not start with a code. So every
//! layout is tried on a few lines, and the one under which they behave like a table wins.
//! Rows are read from the right, which steps over row numbers and glued headings.

use super::spots::Spots;
use super::tokens::{Token, Tokens};
use crate::mastermind::{Code, Size, score};
use std::collections::HashSet;

/// A line of tallies has at most 9 counts, so this many rows in order are something else.
const ENOUGH_LOOSE_ROWS: usize = 10;

/// How a code is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    /// `0120`.
    Whole,
    /// `0 1 2 0`.
    Spaced,
    /// `120`.
    ZerosLost,
}

/// The cells of one row.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cells {
    /// Empty if the table has no such column.
    pub code: Spots,
    pub guess: Spots,
    pub counts: [i32; 2],
    pub sum: Option<i32>,
}

/// The columns of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    size: Size,
    code: Option<Form>,
    guess: Form,
    guess_first: bool,
    has_sum: bool,
    has_marks: bool,
    /// The tokens and the words in a typical row.
    shape: (usize, usize),
}

impl Layout {
    /// Every layout, the most ordinary first.
    fn all(size: Size) -> Vec<Self> {
        let mut all = Vec::new();
        for (has_marks, guess_first) in [(false, false), (false, true), (true, false)] {
            // A code that is held as a number has no spots to overwrite.
            let forms = [Form::Whole, Form::Spaced]
                .into_iter()
                .chain((!has_marks).then_some(Form::ZerosLost));
            for code in forms.clone().map(Some).chain((!guess_first).then_some(None)) {
                for guess in
                    forms.clone().filter(|&it| (code, it) != (Some(Form::ZerosLost), Form::Spaced))
                {
                    let layout = |has_sum| Self {
                        size,
                        code,
                        guess,
                        guess_first,
                        has_sum,
                        has_marks,
                        shape: (0, 0),
                    };
                    all.extend([true, false].map(layout));
                }
            }
        }
        all
    }

    /// The layout that makes a table of `lines`, if any does. A few odd lines do not unseat
    /// the `current` one.
    pub fn learn(
        lines: &[&Tokens],
        size: Size,
        code: Option<Code>,
        current: Option<Self>,
    ) -> Option<Self> {
        let mut best = None;
        for layout in Self::all(size) {
            let fit = layout.fit(lines, code, current.is_some());
            if fit > best.map(|(fit, _)| fit) {
                best = fit.zip(Some(layout));
            }
        }
        let (_, layout) = best?;
        let mut shapes: Vec<_> = lines
            .iter()
            .filter(|line| layout.read_leniently(line).is_some())
            .map(|line| layout.shape_of(line))
            .collect();
        shapes.sort_unstable();
        Some(Self { shape: shapes[(shapes.len() - 1) / 2], ..layout })
    }

    /// How well `lines` fit, if they do: the rows that bring a new guess for the same code, and
    /// the rows whose number right is true.
    fn fit(
        self,
        lines: &[&Tokens],
        given: Option<Code>,
        has_rival: bool,
    ) -> Option<(usize, usize)> {
        let rows: Vec<Cells> = lines.iter().filter_map(|line| self.read_leniently(line)).collect();
        let (mut new, mut in_order, mut plausible, mut true_rights) = (0, 0, 0, 0);
        let mut seen = HashSet::new();
        for (index, row) in rows.iter().enumerate() {
            let before = rows[index.saturating_sub(1)];
            let (guess, right) = (row.guess.code(), row.counts[0]);
            let is_new = guess.is_none_or(|guess| seen.insert(guess));
            new += usize::from(is_new && before.code.merge(row.code).is_some());
            in_order += usize::from(
                guess.is_some() && before.guess.code().and_then(|it| self.size.after(it)) == guess,
            );
            plausible += usize::from((0..=self.size.pegs() as i32).contains(&right));
            let code = if self.code.is_some() { row.code.code() } else { given };
            true_rights += usize::from(
                code.zip(guess)
                    .is_some_and(|(code, guess)| right == score(code, guess).right.into()),
            );
        }
        // Loose forms fit many lines that are no rows, so they must show more.
        let enough = (self.size.count() as usize).min(ENOUGH_LOOSE_ROWS);
        let convincing = if self.has_marks {
            2 * plausible >= new && self.counts_from_the_start(&rows) >= enough.max(new / 2)
        } else if self.is_loose() {
            2 * plausible >= new && (in_order + 1 >= enough || new >= super::WINDOW)
        } else {
            plausible > 0 && (new >= 3 || !has_rival)
        };
        convincing.then_some((new, true_rights))
    }

    /// How many of `rows`, overwritten as they may be, fit the guesses in order from the first.
    fn counts_from_the_start(self, rows: &[Cells]) -> usize {
        let fitting = |skipped: usize| {
            let mut guesses = self.size.codes().skip(skipped).peekable();
            rows.iter()
                .filter_map(|row| {
                    guesses.next_if(|&guess| Spots::of(guess).merge(row.guess).is_some())
                })
                .count()
        };
        if rows.iter().all(|row| row.guess == rows[0].guess) {
            0
        } else {
            fitting(0).max(fitting(1))
        }
    }

    fn is_loose(self) -> bool {
        self.has_marks
            || self.code.is_none_or(|form| form == Form::ZerosLost)
            || self.guess == Form::ZerosLost
    }

    #[inline]
    fn meaningful(self, tokens: &Tokens) -> impl DoubleEndedIterator<Item = &Token> {
        tokens.list.iter().filter(move |token| self.has_marks || token.is_plain())
    }

    fn shape_of(self, tokens: &Tokens) -> (usize, usize) {
        (self.meaningful(tokens).count(), tokens.words)
    }

    /// The words of plain text in a typical row.
    pub fn words(self) -> usize {
        self.shape.1
    }

    /// Reads a row. Under a loose layout it must be shaped like the others, except that the first
    /// may be glued to a heading and the winning one may have a word after it.
    #[inline]
    pub fn read(self, tokens: &Tokens) -> Option<Cells> {
        let cells = self.read_leniently(tokens)?;
        let is_typical = |(length, words): (usize, usize)| {
            length.abs_diff(self.shape.0) <= 1 && words == self.shape.1
        };
        if !self.is_loose() || is_typical(self.shape_of(tokens)) {
            return Some(cells);
        }
        let pegs = self.size.pegs() as i32;
        let is_first =
            self.size.codes().next().and_then(|first| Spots::of(first).merge(cells.guess));
        let wins = cells.counts == [pegs, 0] && cells.code.merge(cells.guess).is_some();
        (wins || (is_first.is_some() && cells.counts[0] <= pegs)).then_some(cells)
    }

    /// Reads a row from the end of a line, whatever comes before it.
    #[inline]
    fn read_leniently(self, tokens: &Tokens) -> Option<Cells> {
        let from_right = &mut self.meaningful(tokens).rev();
        let sum = if self.has_sum { Some(from_right.next()?.number?) } else { None };
        let (wrong_spot, right) = (from_right.next()?.number?, from_right.next()?.number?);
        let mut next = |form: Option<Form>| {
            form.map_or(Some(Spots::default()), |form| self.read_code(form, from_right))
        };
        let (code, guess) = if self.guess_first {
            (next(self.code)?, next(Some(self.guess))?)
        } else {
            let guess = next(Some(self.guess))?;
            (next(self.code)?, guess)
        };
        let is_allowed =
            self.size.repeats() || guess.code().is_none_or(|guess| self.size.contains(guess));
        is_allowed.then_some(Cells { code, guess, counts: [right, wrong_spot], sum })
    }

    #[inline]
    fn read_code<'a>(
        self,
        form: Form,
        from_right: &mut impl Iterator<Item = &'a Token>,
    ) -> Option<Spots> {
        let pegs = self.size.pegs();
        let spots = match form {
            Form::Whole => from_right.next()?.spots?,
            Form::ZerosLost => from_right.next()?.spots?.padded(pegs),
            Form::Spaced => {
                let mut symbols = [None; Size::MOST_PEGS as usize];
                for symbol in symbols[..pegs].iter_mut().rev() {
                    *symbol = from_right.next()?.spots?.single()?;
                }
                symbols[..pegs].iter().copied().try_fold(Spots::default(), Spots::then)?
            }
        };
        (spots.len() == pegs && (self.has_marks || !spots.has_marks())).then_some(spots)
    }
}
