//! What a line seems to be as it arrives, before any layout is known.

use super::tokens::Tokens;

/// From this many like lines on they are taken for rows, until their batch is judged.
const LONG_RUN: usize = 30;
/// This many lines under a title may be a grid of tallies, however like rows they are.
const LONGEST_GRID: usize = 10;
/// How the first and the last line of Parlour's own answer key start.
const KEY_FIRST_LINE: &str = "Answer key for the code";
const KEY_LAST_LINE: &str = "  0 in the wrong spot:";

/// What the lines so far suggest of the latest one.
#[derive(Debug, Default)]
pub(super) struct Impression {
    /// The words on each line of the present run of like lines, and its length.
    run_words: usize,
    run_length: usize,
    last_text_line: usize,
    pub is_in_a_run: bool,
    /// Whether the lines are Parlour's own answer key, whose many small numbers are no rows.
    pub is_in_the_key: bool,
    more_of_the_key: bool,
}

impl Impression {
    /// Takes in the next line, and says whether it seems to be a row for codes of so many `pegs`.
    #[inline]
    pub fn take_in(&mut self, text: &str, tokens: &Tokens, pegs: usize) -> bool {
        let Tokens { plain, with_marks, words } = tokens;
        let tokens = if with_marks.is_empty() { plain } else { with_marks };
        let codes = tokens.iter().filter(|token| usize::from(token.length) >= pegs).count();
        let has_enough = tokens.len().max(plain.len()) >= 3;
        // A short line of tallies must not pass for the end of a run.
        let is_like_the_last = has_enough && *words == self.run_words;
        if has_enough {
            self.run_words = *words;
            self.run_length = if is_like_the_last { self.run_length + 1 } else { 1 };
        }
        self.is_in_a_run = is_like_the_last
            && self.run_length > LONG_RUN
            && (codes > 0 || tokens.len() > pegs + 1);
        let is_row =
            self.is_in_a_run || (has_enough && (*words == 0 || (codes >= 2 && *words <= 1)));
        let key_goes_on = self.more_of_the_key
            && (text.starts_with(' ') || !(is_row || text.starts_with("Code")));
        self.is_in_the_key = key_goes_on || text.starts_with(KEY_FIRST_LINE);
        self.more_of_the_key = self.is_in_the_key && !text.starts_with(KEY_LAST_LINE);
        is_row
    }

    /// Whether the latest `line` may be a heading or tallies, so that its text is worth keeping.
    #[inline]
    pub fn may_be_text(&mut self, line: usize, tokens: &Tokens) -> bool {
        if tokens.words != self.run_words {
            self.last_text_line = line;
        }
        !self.is_in_a_run || line - self.last_text_line <= LONGEST_GRID
    }
}
