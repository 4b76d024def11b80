//! Describes the columns of a table, and parses a line's tokens by that description.

use super::printed_code::PrintedCode;
use super::tokens::Token;
use parlour_games::mastermind::Size;

/// The most tokens that may follow the counts, such as a row number.
const MOST_TOKENS_AFTER: usize = 2;

/// How a code or a guess is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CodeFormat {
    /// As one word: `0120`.
    Whole,
    /// As one token for each symbol: `0 1 2 0`.
    Spaced,
    /// As a number, without its leading zeros: `120`.
    ZerosLost,
}

/// Where a row shows the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CodeColumn {
    BeforeGuess(CodeFormat),
    AfterGuess(CodeFormat),
    /// Just before the guess, with no space between: `01200001`.
    JoinedToGuess,
    /// The rows do not show the code.
    Missing,
}

/// The position of each count among a row's counts, from 0 on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CountOrder {
    pub right: usize,
    pub wrong_spot: usize,
    pub sum: usize,
}

impl CountOrder {
    pub const USUAL: Self = Self { right: 0, wrong_spot: 1, sum: 2 };
    pub const SUM_FIRST: Self = Self { sum: 0, right: 1, wrong_spot: 2 };
    pub const SUM_SECOND: Self = Self { right: 0, sum: 1, wrong_spot: 2 };

    /// This order with the number right and the number in the wrong spot exchanged.
    pub fn swapped(self) -> Self {
        Self { right: self.wrong_spot, wrong_spot: self.right, ..self }
    }
}

/// How many tokens and words of text a line has. Nearly all rows of a table have the same shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Shape {
    pub tokens: usize,
    pub words: usize,
}

impl Shape {
    #[inline]
    pub fn new(tokens: &[Token], words: usize) -> Self {
        Self { tokens: tokens.len(), words }
    }
}

/// The cells of one row.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cells {
    /// The code, which is empty if the table has no column for it.
    pub code: PrintedCode,
    pub guess: PrintedCode,
    pub right: i32,
    pub wrong_spot: i32,
    pub sum: Option<i32>,
    /// How many tokens stand on the line before the first of these cells.
    pub tokens_before: usize,
}

/// The columns of a table: the code and the guess, then two or three counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub size: Size,
    pub code: CodeColumn,
    pub guess: CodeFormat,
    /// Whether codes and guesses may have marks in place of some symbols.
    pub has_marks: bool,
    pub has_sum: bool,
    pub order: CountOrder,
    /// How many tokens follow the counts.
    pub tokens_after: usize,
    /// The shape of the lines that the layout was learnt from.
    pub shape: Shape,
}

impl Layout {
    /// Every layout that is worth trying on lines of one `shape`, the most ordinary first.
    /// All have their counts in the usual order.
    pub fn candidates(size: Size, has_marks: bool, shape: Shape) -> Vec<Self> {
        use {CodeColumn::*, CodeFormat::*};
        // A program that holds a code as a number cannot put marks in it.
        let formats: &[CodeFormat] =
            if has_marks { &[Whole, Spaced] } else { &[Whole, Spaced, ZerosLost] };
        let before = formats.iter().copied().map(BeforeGuess);
        let after = formats.iter().copied().map(AfterGuess);
        let order = CountOrder::USUAL;
        let mut layouts = Vec::new();
        for code in before.chain(after).chain([JoinedToGuess, Missing]) {
            for &guess in formats {
                let is_possible = match code {
                    JoinedToGuess => guess == Whole && !has_marks,
                    BeforeGuess(ZerosLost) | AfterGuess(ZerosLost) => guess != Spaced,
                    _ => true,
                };
                if !is_possible {
                    continue;
                }
                for tokens_after in 0..=MOST_TOKENS_AFTER {
                    layouts.extend([true, false].map(|has_sum| Self {
                        size,
                        code,
                        guess,
                        has_marks,
                        has_sum,
                        order,
                        tokens_after,
                        shape,
                    }));
                }
            }
        }
        layouts
    }

    /// How the code is printed, if it has a column of its own.
    pub fn code_format(&self) -> Option<CodeFormat> {
        match self.code {
            CodeColumn::BeforeGuess(format) | CodeColumn::AfterGuess(format) => Some(format),
            CodeColumn::JoinedToGuess | CodeColumn::Missing => None,
        }
    }

    /// Whether a line is unlikely to fit this layout by chance.
    ///
    /// That is so if it needs a whole code next to a whole guess, each of three symbols or more.
    /// Other layouts fit many lines of small numbers, so they need more evidence.
    pub fn is_distinctive(&self) -> bool {
        self.code_format() == Some(CodeFormat::Whole)
            && self.guess == CodeFormat::Whole
            && !self.has_marks
            && self.size.pegs() >= 3
    }

    /// Parses a row from the end of a line's `tokens`. Any tokens before the row are ignored.
    #[inline]
    pub fn read(&self, tokens: &[Token]) -> Option<Cells> {
        let mut rest = &tokens[..tokens.len().checked_sub(self.tokens_after)?];
        let counts = take_last(&mut rest, if self.has_sum { 3 } else { 2 })?;
        let sum = if self.has_sum { Some(counts[self.order.sum].number?) } else { None };
        let right = counts[self.order.right].number?;
        let wrong_spot = counts[self.order.wrong_spot].number?;
        let (code, guess) = match self.code {
            CodeColumn::BeforeGuess(format) => {
                let guess = self.take_code(self.guess, &mut rest)?;
                (self.take_code(format, &mut rest)?, guess)
            }
            CodeColumn::AfterGuess(format) => {
                let code = self.take_code(format, &mut rest)?;
                (code, self.take_code(self.guess, &mut rest)?)
            }
            CodeColumn::Missing => (PrintedCode::default(), self.take_code(self.guess, &mut rest)?),
            CodeColumn::JoinedToGuess => self.split_code_and_guess(rest.split_off_last()?)?,
        };
        let is_allowed =
            self.size.repeats() || guess.to_code().is_none_or(|guess| self.size.contains(guess));
        is_allowed.then_some(Cells {
            code,
            guess,
            right,
            wrong_spot,
            sum,
            tokens_before: rest.len(),
        })
    }

    /// Parses a line whose shape is not the layout's own, if there is good reason to think it a row.
    ///
    /// Under a distinctive layout, any row with a possible number right will do. Every layout
    /// allows two common cases: the first guess's row on the same line as a heading, and the
    /// winning row with a remark after it.
    pub fn read_other_shape(&self, tokens: &[Token], words: usize) -> Option<Cells> {
        let pegs = self.size.pegs() as i32;
        let first_guess = PrintedCode::from(self.size.codes().next()?);
        if let Some(cells) = self.read(tokens) {
            let is_first_row =
                first_guess.agrees_with(cells.guess) && tokens.len() >= self.shape.tokens;
            if (0..=pegs).contains(&cells.right) && (self.is_distinctive() || is_first_row) {
                return Some(cells);
            }
        }
        if words <= self.shape.words {
            return None;
        }
        let before_remark = tokens.get(..self.shape.tokens)?;
        self.read(before_remark).filter(|cells| {
            cells.right == pegs && cells.wrong_spot == 0 && cells.code.agrees_with(cells.guess)
        })
    }

    /// Splits a token of twice a code's length into the code and the guess.
    fn split_code_and_guess(&self, token: &Token) -> Option<(PrintedCode, PrintedCode)> {
        let pegs = self.size.pegs();
        let code = PrintedCode::from_symbols(token.symbols().take(pegs))?;
        let guess = PrintedCode::from_symbols(token.symbols().skip(pegs).take(pegs))?;
        (guess.len() == pegs && usize::from(token.length) == 2 * pegs).then_some((code, guess))
    }

    /// Takes a code or a guess off the end of `tokens`.
    #[inline]
    fn take_code(&self, format: CodeFormat, tokens: &mut &[Token]) -> Option<PrintedCode> {
        let pegs = self.size.pegs();
        let code = match format {
            CodeFormat::Whole => tokens.split_off_last()?.as_code()?,
            CodeFormat::ZerosLost => tokens.split_off_last()?.as_code()?.zero_padded(pegs)?,
            CodeFormat::Spaced => take_last(tokens, pegs)?
                .iter()
                .try_fold(PrintedCode::default(), |code, token| code.joined(token.as_code()?))?,
        };
        (code.len() == pegs && (self.has_marks || !code.has_marks())).then_some(code)
    }
}

/// Takes `count` tokens off the end of `tokens`, if there are so many.
#[inline]
fn take_last<'a>(tokens: &mut &'a [Token], count: usize) -> Option<&'a [Token]> {
    tokens.split_off(tokens.len().checked_sub(count)?..)
}
