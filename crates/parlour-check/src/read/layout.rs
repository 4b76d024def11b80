//! Which token is which column.

use super::spots::Spots;
use super::tokens::Token;
use parlour_games::mastermind::Size;

/// The most tokens that may follow the counts, such as a row number.
const MOST_AFTER: usize = 2;

/// How a code is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// `0120`.
    Whole,
    /// `0 1 2 0`.
    Spaced,
    /// `120`.
    ZerosLost,
}

/// Where the code stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CodeColumn {
    BeforeGuess(Form),
    AfterGuess(Form),
    /// In one word with the guess.
    Glued,
    Missing,
}

/// The cells of one row.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cells {
    /// Empty if the table has no such column.
    pub code: Spots,
    pub guess: Spots,
    pub counts: [i32; 2],
    pub sum: Option<i32>,
    /// The tokens before all these.
    pub before: usize,
}

/// The columns of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub size: Size,
    pub code: CodeColumn,
    pub guess: Form,
    /// Whether a scorer has overwritten spots of the codes.
    pub has_marks: bool,
    pub has_sum: bool,
    /// Where the number right, the number in the wrong spot and Sum stand among the counts.
    pub order: [usize; 3],
    /// The tokens after the counts.
    pub after: usize,
    /// The tokens and the words in a typical row.
    pub shape: (usize, usize),
}

impl Layout {
    /// Every layout for rows of one `shape`, with the counts in order; the most ordinary first.
    pub fn all(size: Size, has_marks: bool, shape: (usize, usize)) -> Vec<Self> {
        use {CodeColumn::*, Form::*};
        // A code that is held as a number has no spots to overwrite.
        let forms = &[Whole, Spaced, ZerosLost][..if has_marks { 2 } else { 3 }];
        let codes = (forms.iter().map(|&form| BeforeGuess(form)))
            .chain(forms.iter().map(|&form| AfterGuess(form)))
            .chain([Glued, Missing]);
        let mut all = Vec::new();
        for (code, guess) in codes.flat_map(|code| forms.iter().map(move |&guess| (code, guess))) {
            for (after, has_sum) in (0..=MOST_AFTER).flat_map(|it| [(it, true), (it, false)]) {
                all.push(Self {
                    size,
                    code,
                    guess,
                    has_marks,
                    has_sum,
                    order: [0, 1, 2],
                    after,
                    shape,
                });
            }
        }
        all.retain(|it| match (it.code, it.guess) {
            (Glued, guess) => guess == Whole && !has_marks,
            (BeforeGuess(ZerosLost) | AfterGuess(ZerosLost), Spaced) => false,
            _ => true,
        });
        all
    }

    /// How its code is printed, if it has a column of its own.
    pub fn code_form(&self) -> Option<Form> {
        match self.code {
            CodeColumn::BeforeGuess(form) | CodeColumn::AfterGuess(form) => Some(form),
            CodeColumn::Glued | CodeColumn::Missing => None,
        }
    }

    /// Whether it has two whole codes side by side, which little but a row has.
    pub fn is_strict(&self) -> bool {
        let is_whole = self.code_form() == Some(Form::Whole) && self.guess == Form::Whole;
        is_whole && !self.has_marks && self.size.pegs() >= 3
    }

    /// Reads a line that is not of the typical shape. The first row may be glued to a heading, and
    /// the winning one may have a remark after it; only a strict layout allows more.
    pub fn read_unusual(&self, tokens: &[Token], words: usize) -> Option<Cells> {
        let pegs = self.size.pegs() as i32;
        let first = Spots::of(self.size.codes().next()?);
        let wins =
            |cells: &Cells| cells.counts == [pegs, 0] && cells.code.merge(cells.guess).is_some();
        let is_credible = |cells: &Cells| {
            let is_first = first.merge(cells.guess).is_some() && tokens.len() >= self.shape.0;
            (0..=pegs).contains(&cells.counts[0]) && (self.is_strict() || is_first)
        };
        let before_remark = tokens.get(..self.shape.0).filter(|_| words > self.shape.1);
        let winning = || self.read(before_remark?).filter(wins);
        self.read(tokens).filter(is_credible).or_else(winning)
    }

    /// Reads a row from the end of a line, whatever comes before it.
    #[inline]
    pub fn read(&self, tokens: &[Token]) -> Option<Cells> {
        let mut rest = &tokens[..tokens.len().checked_sub(self.after)?];
        let counts = rest.split_off(rest.len().checked_sub(2 + usize::from(self.has_sum))?..)?;
        let count = |column: usize| counts[self.order[column]].number;
        let sum = if self.has_sum { Some(count(2)?) } else { None };
        let counts = [count(0)?, count(1)?];
        let mut take = |form| self.take_code(form, &mut rest);
        let (guess, code) = match self.code {
            CodeColumn::BeforeGuess(form) => (take(self.guess)?, take(form)?),
            CodeColumn::AfterGuess(form) => {
                take(form).and_then(|code| Some((take(self.guess)?, code)))?
            }
            CodeColumn::Missing => (take(self.guess)?, Spots::default()),
            CodeColumn::Glued => self.halves(rest.split_off_last()?)?,
        };
        let is_allowed =
            self.size.repeats() || guess.code().is_none_or(|it| self.size.contains(it));
        is_allowed.then_some(Cells { code, guess, counts, sum, before: rest.len() })
    }

    /// The second half of a word, and the first.
    fn halves(&self, both: &Token) -> Option<(Spots, Spots)> {
        let pegs = self.size.pegs();
        let half = |start| {
            both.symbols().skip(start).take(pegs).map(Some).try_fold(Spots::default(), Spots::then)
        };
        half(pegs)
            .zip(half(0))
            .filter(|(guess, _)| guess.len() == pegs && usize::from(both.length) == 2 * pegs)
    }

    /// Takes a code off the end of `tokens`.
    #[inline]
    fn take_code(&self, form: Form, tokens: &mut &[Token]) -> Option<Spots> {
        let pegs = self.size.pegs();
        let spots = match form {
            Form::Whole => tokens.split_off_last()?.spots()?,
            Form::ZerosLost => tokens.split_off_last()?.spots()?.padded(pegs)?,
            Form::Spaced => {
                let mut each = tokens.split_off(tokens.len().checked_sub(pegs)?..)?.iter();
                each.try_fold(Spots::default(), |spots, token| {
                    spots.then(token.spots()?.single()?)
                })?
            }
        };
        (spots.len() == pegs && (self.has_marks || !spots.has_marks())).then_some(spots)
    }
}
