//! Splits a line into the numbers and codes on it. Other words are only counted.

use super::printed_code::PrintedCode;
use parlour_games::mastermind::Codes;

/// Only this many tokens at the end of a line are kept. That is ample for a row number, two codes
/// with spaces between their symbols, and three counts.
const MOST_TOKENS: usize = 40;

/// What a spreadsheet may add to a whole number, as in `2.0` or `2E+00`.
const SPREADSHEET_SUFFIXES: [&str; 4] = [".00E+00", "E+00", ".00", ".0"];

/// Up to 16 symbols or marks, which is enough for a code and a guess with no space between.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Symbols {
    first_eight: PrintedCode,
    rest: PrintedCode,
}

impl Symbols {
    /// These symbols and one more, unless there is no room.
    #[inline]
    fn appended(self, symbol: u8) -> Option<Self> {
        match self.first_eight.appended(Some(symbol)) {
            Some(first_eight) => Some(Self { first_eight, ..self }),
            None => Some(Self { rest: self.rest.appended(Some(symbol))?, ..self }),
        }
    }
}

/// A word that can be read as a number, as a code or part of one, or as both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Token {
    /// Its value, if it can be a count.
    pub number: Option<i32>,
    /// Its symbols, if it has nothing but symbols and marks, and no more than 16.
    symbols: Option<Symbols>,
    /// Its length in symbols or digits.
    pub length: u8,
}

impl Token {
    /// The whole token as a code or part of one, if it can be read so.
    #[inline]
    pub fn as_code(&self) -> Option<PrintedCode> {
        let Symbols { first_eight, rest } = self.symbols?;
        (rest.len() == 0).then_some(first_eight)
    }

    /// Its symbols, which may be too many for one code. A token with marks gives none.
    pub fn symbols(&self) -> impl Iterator<Item = u8> + use<> {
        let halves = self.symbols.into_iter().flat_map(|all| [all.first_eight, all.rest]);
        halves.filter_map(PrintedCode::to_code).flat_map(|code| code.symbols())
    }
}

/// The tokens of one line.
///
/// Some words have two readings. `2A0B` may be the counts 2 and 0, or a code in which the marks
/// `A` and `B` have overwritten two symbols. Both readings are kept until the layout is known.
#[derive(Clone, Debug, Default)]
pub(super) struct Tokens {
    /// The tokens if no word has marks in it.
    pub plain: Vec<Token>,
    /// The tokens if every word that could be a code with marks is one. Empty if no word could.
    pub with_marks: Vec<Token>,
    /// How many words of ordinary text the line has.
    pub words: usize,
}

impl Tokens {
    /// Whether the line holds neither tokens nor words.
    pub fn is_empty(&self) -> bool {
        self.plain.is_empty() && self.with_marks.is_empty() && self.words == 0
    }

    /// Adds a token that is the same in both readings.
    #[inline]
    fn push(&mut self, token: Token) {
        self.plain.push(token);
        if !self.with_marks.is_empty() {
            self.with_marks.push(token);
        }
    }

    /// Adds a token to the reading with marks only.
    fn push_marked(&mut self, token: Token) {
        if self.with_marks.is_empty() {
            self.with_marks.extend(&self.plain);
        }
        self.with_marks.push(token);
    }
}

/// Splits lines whose codes are written in one alphabet.
#[derive(Debug)]
pub(super) struct Tokenizer {
    codes: Codes,
    /// The result of [`Codes::symbol`] for each ASCII character, worked out in advance for speed.
    ascii_symbols: [Option<u8>; 128],
}

#[inline]
fn is_separator(character: char) -> bool {
    let box_drawing = '\u{2500}'..='\u{257f}';
    "/<>,;|:=\"'[](){}".contains(character)
        || character.is_whitespace()
        || box_drawing.contains(&character)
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
        if let Some(&symbol) = self.ascii_symbols.get(character as usize) {
            return symbol;
        }
        let position = self.codes.alphabet().iter().position(|&letter| letter == character)?;
        Some(position as u8)
    }

    #[inline]
    fn is_digit_or_symbol(&self, character: char) -> bool {
        character.is_ascii_digit() || self.symbol(character).is_some()
    }

    /// Replaces `tokens` with those of `line`.
    pub fn split(&self, line: &str, tokens: &mut Tokens) {
        tokens.plain.clear();
        tokens.with_marks.clear();
        tokens.words = 0;
        // Most tables have only spaces between their cells, so this quick split is tried first.
        for piece in line.split_ascii_whitespace() {
            if let Some(token) = self.simple_token(piece) {
                tokens.push(token);
                continue;
            }
            for word in piece.split(is_separator).filter(|word| !word.is_empty()) {
                self.add_word(word, tokens);
            }
        }
        for list in [&mut tokens.plain, &mut tokens.with_marks] {
            list.drain(..list.len().saturating_sub(MOST_TOKENS));
        }
    }

    /// Adds what `word` holds to `tokens`. It has no separators, but may hold anything else.
    fn add_word(&self, word: &str, tokens: &mut Tokens) {
        let word = SPREADSHEET_SUFFIXES
            .iter()
            .find_map(|suffix| word.strip_suffix(suffix))
            .unwrap_or(word);
        if let Some(token) = self.simple_token(word).filter(|token| token.length > 0) {
            tokens.push(token);
            return;
        }
        let negative = word.parse::<i64>().ok().filter(|&number| number < 0);
        let number = negative.map(|number| number.max(i32::MIN.into()) as i32);
        if let Some(code) = self.code_with_marks(word) {
            let symbols = Some(Symbols { first_eight: code, ..Symbols::default() });
            let token = Token { number, symbols, length: code.len() as u8 };
            tokens.push_marked(token);
            if number.is_some() {
                tokens.plain.push(token);
            } else {
                self.add_embedded_tokens(word, |token| tokens.plain.push(token));
            }
        } else if number.is_some() {
            tokens.push(Token { number, symbols: None, length: 1 });
        } else {
            let has_text = self.add_embedded_tokens(word, |token| tokens.push(token));
            tokens.words += usize::from(has_text);
        }
    }

    /// Calls `add` for each number or code within `word`, such as the `0120` of `Sum0120`, and
    /// says whether the word also holds ordinary text.
    ///
    /// Symbols that are letters also occur in ordinary words, so they count only where there are
    /// enough of them together for a whole code.
    fn add_embedded_tokens(&self, word: &str, mut add: impl FnMut(Token)) -> bool {
        let is_other = |character: char| !self.is_digit_or_symbol(character);
        let mut has_text =
            word.chars().any(|character| character.is_alphabetic() && is_other(character));
        for part in word.split(is_other).filter(|part| !part.is_empty()) {
            let number_or_code = if part.bytes().all(|byte| byte.is_ascii_digit()) {
                Some(part)
            } else {
                let code_start = part.char_indices().rev().nth(self.codes.size().pegs() - 1);
                code_start.map(|(start, _)| &part[start..])
            };
            match number_or_code.and_then(|text| self.simple_token(text)) {
                Some(token) => add(token),
                None => has_text = true,
            }
        }
        has_text
    }

    /// The token for `text`, if it has nothing but digits and symbols.
    #[inline]
    fn simple_token(&self, text: &str) -> Option<Token> {
        let mut token = Token { number: Some(0), symbols: Some(Symbols::default()), length: 0 };
        for character in text.chars() {
            let (digit, symbol) = (character.to_digit(10), self.symbol(character));
            if digit.is_none() && symbol.is_none() {
                return None;
            }
            token.number = token
                .number
                .zip(digit)
                .map(|(number, digit)| number.saturating_mul(10).saturating_add(digit as i32));
            token.symbols = token.symbols.and_then(|symbols| symbols.appended(symbol?));
            token.length = token.length.saturating_add(1);
        }
        // A count may be printed as `02`, but `002` can only be a code.
        if token.length > 2 && text.starts_with('0') {
            token.number = None;
        }
        Some(token)
    }

    /// Reads `word` as a single mark, such as `X`, or as a code with marks, such as `0**3`.
    ///
    /// A scorer uses at most two different marks. A negative digit is one mark, as in `-10-12`,
    /// unless the word already has one character for each peg.
    fn code_with_marks(&self, word: &str) -> Option<PrintedCode> {
        let pegs = self.codes.size().pegs();
        let mut marks = Vec::new();
        let mut code = PrintedCode::default();
        let mut characters = word.chars().peekable();
        while let Some(character) = characters.next() {
            let symbol = self.symbol(character);
            if symbol.is_none() && !marks.contains(&character) {
                marks.push(character);
            }
            if character == '-' && word.chars().count() != pegs {
                characters.next_if(char::is_ascii_digit);
            }
            code = code.appended(symbol)?;
        }
        (marks.len() <= 2 && (code.len() == 1 || code.len() == pegs)).then_some(code)
    }
}
