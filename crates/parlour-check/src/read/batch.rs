//! Holds a few thousand tokenized lines, so that their layout can be learnt from all of them.

use super::tokens::{Token, Tokens};
use super::vocabulary::Heading;
use std::ops::Range;

/// A line of the output that is not blank.
#[derive(Clone, Debug)]
pub(super) struct Line {
    /// Its number in the output, from 1.
    pub number: usize,
    /// How many words of ordinary text it has.
    pub words: usize,
    /// The latest heading up to this line. A row that labels its cells is its own heading.
    pub heading: Option<Heading>,
    /// Its text, which is not kept for a line within a long run of rows.
    pub text: Option<String>,
    /// Where the batch holds its [`Tokens::plain`].
    plain: Range<usize>,
    /// Where the batch holds its [`Tokens::with_marks`]. If it has none, this equals `plain`.
    with_marks: Range<usize>,
}

/// Consecutive lines. Their tokens share one buffer, so that a line needs no allocation.
#[derive(Debug, Default)]
pub(super) struct Batch {
    pub lines: Vec<Line>,
    tokens: Vec<Token>,
}

impl Batch {
    #[inline]
    pub fn push(
        &mut self,
        number: usize,
        tokens: &Tokens,
        heading: Option<Heading>,
        text: Option<String>,
    ) {
        let start = self.tokens.len();
        self.tokens.extend(&tokens.plain);
        let plain = start..self.tokens.len();
        self.tokens.extend(&tokens.with_marks);
        let with_marks =
            if tokens.with_marks.is_empty() { plain.clone() } else { plain.end..self.tokens.len() };
        self.lines.push(Line { number, words: tokens.words, heading, text, plain, with_marks });
    }

    /// The tokens of one of its lines, read with or without marks.
    #[inline]
    pub fn tokens(&self, line: &Line, with_marks: bool) -> &[Token] {
        let range = if with_marks { &line.with_marks } else { &line.plain };
        &self.tokens[range.clone()]
    }

    /// Whether any line has a word that could be a code with marks in it.
    pub fn has_marks(&self) -> bool {
        self.lines.iter().any(|line| line.plain != line.with_marks)
    }

    /// Removes the first `count` lines and their tokens.
    pub fn remove_first(&mut self, count: usize) {
        self.lines.drain(..count);
        let removed = self.lines.first().map_or(self.tokens.len(), |line| line.plain.start);
        self.tokens.drain(..removed);
        for line in &mut self.lines {
            for range in [&mut line.plain, &mut line.with_marks] {
                *range = range.start - removed..range.end - removed;
            }
        }
    }
}
