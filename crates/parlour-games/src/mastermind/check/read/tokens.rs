//! A line as the numbers and codes on it. Everything else is dropped, and only counted.

use super::spots::Spots;
use crate::mastermind::Codes;

/// A row has at most a number, two codes spelled out and three counts; more is not looked at.
const MOST_TOKENS: usize = 40;

/// A word that can be read as a count, as a code or part of one, or as both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Token {
    pub number: Option<i32>,
    pub spots: Option<Spots>,
}

impl Token {
    /// Whether it means anything in a table that has no marks.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.number.is_some() || self.spots.is_none_or(|spots| !spots.has_marks())
    }
}

/// The tokens of one line.
#[derive(Clone, Debug, Default)]
pub(super) struct Tokens {
    pub list: Vec<Token>,
    /// The words of plain text among them.
    pub words: usize,
}

impl Tokens {
    /// A first impression, before any layout is known.
    pub fn resembles_a_row(&self, pegs: usize) -> bool {
        let is_code = |token: &&Token| {
            token.spots.is_some_and(|spots| spots.len() == pegs) && token.is_plain()
        };
        let codes = self.list.iter().filter(is_code).count();
        self.list.len() >= 3
            && (self.words == 0 || (codes >= 2 && self.list.len() >= 4 && self.words <= 1))
    }

    #[inline]
    fn push(&mut self, number: Option<i32>, spots: Option<Spots>) {
        if self.list.len() == MOST_TOKENS {
            self.list.drain(..MOST_TOKENS / 4);
        }
        self.list.push(Token { number, spots });
    }
}

/// Splits lines for one alphabet.
#[derive(Debug)]
pub(super) struct Tokenizer {
    codes: Codes,
    /// [`Codes::symbol`] for ASCII, looked up once.
    ascii_symbols: [Option<u8>; 128],
}

#[inline]
fn is_separator(character: char) -> bool {
    matches!(
        character,
        ' ' | '/'
            | '<'
            | '>'
            | ','
            | ';'
            | '|'
            | ':'
            | '='
            | '"'
            | '\''
            | '['
            | ']'
            | '('
            | ')'
            | '{'
            | '}'
    ) || character.is_whitespace()
        || ('\u{2500}'..='\u{257f}').contains(&character)
}

impl Tokenizer {
    pub fn new(codes: Codes) -> Self {
        Self {
            codes,
            ascii_symbols: std::array::from_fn(|byte| codes.symbol(char::from(byte as u8))),
        }
    }

    #[inline]
    fn symbol(&self, character: char) -> Option<u8> {
        match self.ascii_symbols.get(character as usize) {
            Some(&symbol) => symbol,
            None => self.codes.alphabet().iter().position(|&it| it == character).map(|at| at as u8),
        }
    }

    #[inline]
    fn is_data(&self, character: char) -> bool {
        character.is_ascii_digit() || self.symbol(character).is_some()
    }

    /// Replaces `tokens` with those of `line`.
    pub fn split(&self, line: &str, tokens: &mut Tokens) {
        tokens.list.clear();
        tokens.words = 0;
        // Most of a table is spaces, which are quicker to skip as bytes.
        for word in line.split_ascii_whitespace() {
            if word.chars().all(|character| self.is_data(character)) {
                self.add_run(word, tokens);
            } else {
                word.split(is_separator)
                    .filter(|part| !part.is_empty())
                    .for_each(|part| self.add_word(part, tokens));
            }
        }
    }

    fn add_word(&self, word: &str, tokens: &mut Tokens) {
        // A spreadsheet may have made 2 into 2.0 or 2E+00.
        let word = [".0", ".00", "E+00", ".00E+00"]
            .iter()
            .rev()
            .find_map(|tail| word.strip_suffix(tail))
            .unwrap_or(word);
        if word.chars().all(|character| self.is_data(character)) {
            return self.add_run(word, tokens);
        }
        let negative = word.parse::<i64>().ok().filter(|&number| number < 0).map(clamp);
        let marked = self.with_marks(word);
        if negative.is_some() || marked.is_some() {
            return tokens.push(negative, marked);
        }
        // Digits may be glued to a heading or to junk. Letters count only as a whole code.
        let mut is_text = false;
        for run in word.split(|character| !self.is_data(character)).filter(|run| !run.is_empty()) {
            let tail = run.char_indices().rev().nth(self.codes.size().pegs() - 1);
            if run.bytes().all(|byte| byte.is_ascii_digit()) {
                self.add_run(run, tokens);
            } else if let Some((start, _)) = tail {
                self.add_run(&run[start..], tokens);
            } else {
                is_text = true;
            }
        }
        is_text |=
            word.chars().any(|character| character.is_alphabetic() && !self.is_data(character));
        tokens.words += usize::from(is_text);
    }

    /// Adds a run of digits and symbols.
    #[inline]
    fn add_run(&self, run: &str, tokens: &mut Tokens) {
        let pegs = self.codes.size().pegs();
        let spots = |text: &str| {
            text.chars().try_fold(Spots::default(), |spots, c| spots.then(Some(self.symbol(c)?)))
        };
        // A code and a guess with nothing between them start a row; later on it is a huge count.
        let is_code = |token: &Token| {
            token.spots.is_some_and(|spots| spots.len() == pegs) && token.is_plain()
        };
        if pegs >= 3
            && run.len() == 2 * pegs
            && run.is_ascii()
            && !tokens.list.iter().rev().take(4).any(is_code)
            && tokens.words + 1 >= tokens.list.len()
        {
            return [&run[..pegs], &run[pegs..]]
                .iter()
                .for_each(|half| tokens.push(None, spots(half)));
        }
        let is_padded = run.len() > 2 && run.starts_with('0');
        let digits = run.bytes().try_fold(0_i32, |number, byte| {
            Some(number.saturating_mul(10).saturating_add(char::from(byte).to_digit(10)? as i32))
        });
        tokens.push(digits.filter(|_| !is_padded), spots(run));
    }

    /// `word` as one overwritten spot, or as a code in which some are: `X`, `0**3`, `-10-12`.
    fn with_marks(&self, word: &str) -> Option<Spots> {
        let mut marks = Vec::new();
        let mut spots = Spots::default();
        let mut characters = word.chars().peekable();
        while let Some(character) = characters.next() {
            let symbol = self.symbol(character);
            if symbol.is_none() && !marks.contains(&character) {
                marks.push(character);
            }
            if character == '-' && word.chars().count() != self.codes.size().pegs() {
                characters.next_if(char::is_ascii_digit);
            }
            spots = spots.then(symbol)?;
        }
        (marks.len() <= 2 && [1, self.codes.size().pegs()].contains(&spots.len())).then_some(spots)
    }
}

fn clamp(number: i64) -> i32 {
    number.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}
