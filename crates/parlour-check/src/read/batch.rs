//! Some thousands of lines, held so that they can be judged together.

use super::tokens::{Token, Tokens};
use super::vocabulary::Heading;
use std::ops::Range;

/// A line that is not blank.
#[derive(Clone, Debug)]
pub(super) struct Line {
    /// Its number, from 1.
    pub number: usize,
    /// The words of plain text on it.
    pub words: usize,
    /// The latest heading, which may be its own labels.
    pub heading: Option<Heading>,
    /// Its text, unless it is one of a long run of rows.
    pub text: Option<String>,
    /// Where its tokens are: read plainly, and read with marks.
    tokens: [Range<usize>; 2],
}

/// Lines, and all their tokens.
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
        self.lines.push(Line {
            number,
            words: tokens.words,
            heading,
            text,
            tokens: [plain, with_marks],
        });
    }

    /// The tokens of one of its lines.
    #[inline]
    pub fn tokens(&self, line: &Line, with_marks: bool) -> &[Token] {
        &self.tokens[line.tokens[usize::from(with_marks)].clone()]
    }

    /// Whether any line reads otherwise with marks.
    pub fn has_marks(&self) -> bool {
        self.lines.iter().any(|line| line.tokens[0] != line.tokens[1])
    }

    /// Forgets the first `count` lines.
    pub fn drop_first(&mut self, count: usize) {
        self.lines.drain(..count);
        let used = self.lines.first().map_or(self.tokens.len(), |line| line.tokens[0].start);
        self.tokens.drain(..used);
        for range in self.lines.iter_mut().flat_map(|line| &mut line.tokens) {
            *range = range.start - used..range.end - used;
        }
    }
}
