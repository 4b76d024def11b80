//! A line as the numbers and codes on it. Everything else is dropped, and only counted.

use super::spots::Spots;
use parlour_games::mastermind::Codes;

/// A row has at most a number, two codes spelled out and three counts; more is not looked at.
const MOST_TOKENS: usize = 40;

/// A word that can be read as a count, as a code or part of one, or as both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Token {
    pub number: Option<i32>,
    /// Its first 8 symbols, and the next 8, if it is all symbols or marks and has no more.
    spots: Option<[Spots; 2]>,
    /// Its characters.
    pub length: u8,
}

impl Token {
    /// The whole of it, if it can be a code or part of one.
    #[inline]
    pub fn spots(&self) -> Option<Spots> {
        self.spots.filter(|[_, rest]| rest.len() == 0).map(|[first, _]| first)
    }

    /// Its symbols, however many, unless it has none.
    pub fn symbols(&self) -> impl Iterator<Item = u8> + use<> {
        self.spots.into_iter().flatten().filter_map(Spots::code).flat_map(|code| code.symbols())
    }
}

/// The tokens of one line.
#[derive(Clone, Debug, Default)]
pub(super) struct Tokens {
    pub plain: Vec<Token>,
    /// If some word could be a code with spots overwritten: the tokens when it is read so.
    /// `2A0B` is that, or else two counts.
    pub with_marks: Vec<Token>,
    /// The words of plain text among them.
    pub words: usize,
}

impl Tokens {
    /// Whether the line holds neither tokens nor words.
    pub fn is_empty(&self) -> bool {
        self.plain.len() + self.with_marks.len() + self.words == 0
    }

    #[inline]
    fn push(&mut self, token: Token) {
        self.plain.push(token);
        if !self.with_marks.is_empty() {
            self.with_marks.push(token);
        }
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
    "/<>,;|:=\"'[](){}".contains(character)
        || character.is_whitespace()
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
        tokens.plain.clear();
        tokens.with_marks.clear();
        tokens.words = 0;
        // Most of a table is spaces, which are quicker to skip as bytes.
        for word in line.split_ascii_whitespace() {
            match self.read_run(word) {
                Some(token) => tokens.push(token),
                None => word
                    .split(is_separator)
                    .filter(|it| !it.is_empty())
                    .for_each(|it| self.add_word(it, tokens)),
            }
        }
        for list in [&mut tokens.plain, &mut tokens.with_marks] {
            list.drain(..list.len().saturating_sub(MOST_TOKENS));
        }
    }

    fn add_word(&self, word: &str, tokens: &mut Tokens) {
        // A spreadsheet may have made 2 into 2.0 or 2E+00.
        let tails = [".00E+00", "E+00", ".00", ".0"];
        let word = tails.iter().find_map(|tail| word.strip_suffix(tail)).unwrap_or(word);
        if let Some(token) = self.read_run(word).filter(|token| token.length > 0) {
            return tokens.push(token);
        }
        let negative = word.parse::<i64>().ok().filter(|&number| number < 0);
        let number = negative.map(|number| number.max(i32::MIN.into()) as i32);
        let Some(spots) = self.with_marks(word) else {
            return match number {
                Some(_) => tokens.push(Token { number, spots: None, length: 1 }),
                None => {
                    let is_text = self.add_runs_in(word, |it| tokens.push(it));
                    tokens.words += usize::from(is_text);
                }
            };
        };
        let token =
            Token { number, spots: Some([spots, Spots::default()]), length: spots.len() as u8 };
        if tokens.with_marks.is_empty() {
            tokens.with_marks.extend(&tokens.plain);
        }
        tokens.with_marks.push(token);
        match number {
            Some(_) => tokens.plain.push(token),
            None => _ = self.add_runs_in(word, |it| tokens.plain.push(it)),
        }
    }

    /// Adds what is glued to a heading or to junk in `word`, and says whether any of it is text.
    /// Letters count only as a whole code.
    fn add_runs_in(&self, word: &str, mut add: impl FnMut(Token)) -> bool {
        let mut is_text = word.chars().any(|it| it.is_alphabetic() && !self.is_data(it));
        for run in word.split(|character| !self.is_data(character)).filter(|run| !run.is_empty()) {
            let tail = run.char_indices().rev().nth(self.codes.size().pegs() - 1);
            let is_number = run.bytes().all(|byte| byte.is_ascii_digit());
            let data = if is_number { Some(run) } else { tail.map(|(start, _)| &run[start..]) };
            match data.and_then(|data| self.read_run(data)) {
                Some(token) => add(token),
                None => is_text = true,
            }
        }
        is_text
    }

    /// The token for `run`, if it is nothing but digits and symbols.
    #[inline]
    fn read_run(&self, run: &str) -> Option<Token> {
        let mut token = Token { number: Some(0), spots: Some(Default::default()), length: 0 };
        for character in run.chars() {
            let (digit, symbol) = (character.to_digit(10), self.symbol(character));
            if digit.is_none() && symbol.is_none() {
                return None;
            }
            token.number = token
                .number
                .zip(digit)
                .map(|(it, digit)| it.saturating_mul(10).saturating_add(digit as i32));
            token.spots =
                token.spots.zip(symbol).and_then(|([first, rest], _)| match first.then(symbol) {
                    Some(first) => Some([first, rest]),
                    None => Some([first, rest.then(symbol)?]),
                });
            token.length = token.length.saturating_add(1);
        }
        let is_padded = token.length > 2 && run.starts_with('0');
        Some(Token { number: token.number.filter(|_| !is_padded), ..token })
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
