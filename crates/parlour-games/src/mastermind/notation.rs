//! Writes codes as text in a game's alphabet, and reads them as people type them.

use super::{Code, Size};
use crate::invalid::{Invalid, quoted, require};
use crate::unicode::is_combining_mark;
use crate::{fold_case, is_printable};

const NUMERALS: &str = "0123456789ABCDEF";

/// The letters that stand for colours.
const COLOURS: [(char, &str); 8] = [
    ('R', "red"),
    ('G', "green"),
    ('B', "blue"),
    ('Y', "yellow"),
    ('O', "orange"),
    ('P', "purple"),
    ('W', "white"),
    ('K', "black"),
];

/// The codes of one game: their [`Size`], and the character for each symbol.
///
/// ```
/// use parlour_games::mastermind::Codes;
///
/// let codes = Codes::with_alphabet(4, "RGBY", true)?;
/// assert_eq!(codes.spell(codes.parse("red, blue, y, g")?), "RBYG");
/// # Ok::<(), parlour_games::Invalid>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Codes {
    size: Size,
    letters: [char; Size::MOST_SYMBOLS as usize],
}

impl Codes {
    /// Codes written with 0 to 9, then A to F.
    pub fn numbered(size: Size) -> Self {
        Self::from_letters(size, NUMERALS.chars())
    }

    /// Codes written with the characters of `alphabet`; spaces and commas in it are skipped.
    ///
    /// # Errors
    /// As [`Size::new`], and if a character is repeated or cannot stand alone as a symbol.
    pub fn with_alphabet(pegs: usize, alphabet: &str, repeats: bool) -> Result<Self, Invalid> {
        let letters: Vec<char> = alphabet.chars().filter(|&c| c != ',' && c != ' ').collect();
        let size = Size::new(pegs, letters.len(), repeats)?;
        for (index, &letter) in letters.iter().enumerate() {
            let is_picture = !letter.is_ascii() && is_printable(letter) && !letter.is_whitespace();
            let stands_alone = !is_combining_mark(letter) && letter != '\u{fffd}';
            require!(
                (letter.is_alphanumeric() || is_picture) && stands_alone,
                "{letter:?} cannot be a symbol; use letters, digits or pictures"
            );
            let repeated = letters[..index].iter().any(|&other| same_letter(letter, other));
            require!(!repeated, "the symbol {letter} is repeated in the alphabet");
        }
        Ok(Self::from_letters(size, letters))
    }

    fn from_letters(size: Size, given: impl IntoIterator<Item = char>) -> Self {
        let mut letters = ['?'; Size::MOST_SYMBOLS as usize];
        for (slot, letter) in letters[..size.symbols()].iter_mut().zip(given) {
            *slot = letter;
        }
        Self { size, letters }
    }

    /// The number of pegs and of symbols, and whether symbols may repeat.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The character for each symbol, in order.
    pub fn alphabet(&self) -> &[char] {
        &self.letters[..self.size.symbols()]
    }

    /// The character for a symbol.
    #[inline]
    pub fn letter(&self, symbol: u8) -> char {
        self.letters[usize::from(symbol)]
    }

    /// The symbol that a character stands for, in either letter case.
    #[inline]
    pub fn symbol(&self, typed: char) -> Option<u8> {
        self.alphabet().iter().position(|&letter| same_letter(letter, typed)).map(|at| at as u8)
    }

    /// The name of each symbol's colour, if every symbol is the letter of one.
    pub fn colours(&self) -> Option<Vec<&'static str>> {
        let colour = |&letter: &char| {
            let (_, name) = COLOURS.iter().find(|(initial, _)| same_letter(*initial, letter))?;
            Some(*name)
        };
        self.alphabet().iter().map(colour).collect()
    }

    /// What a player calls one of the symbols: a digit, a colour, or else a symbol.
    pub fn noun(&self) -> &'static str {
        if self.alphabet().iter().all(char::is_ascii_digit) {
            "digit"
        } else if self.colours().is_some() {
            "colour"
        } else {
            "symbol"
        }
    }

    /// A code as text: `0120`.
    pub fn spell(&self, code: Code) -> String {
        code.symbols().map(|symbol| self.letter(symbol)).collect()
    }

    /// The symbols in brief: `0 to 9`, or `R G B Y`.
    pub fn describe(&self) -> String {
        match self.alphabet() {
            [first, _, .., last] if *self == Self::numbered(self.size) => {
                format!("{first} to {last}")
            }
            letters => letters.iter().map(char::to_string).collect::<Vec<_>>().join(" "),
        }
    }

    /// Reads a code as people type it: `0120`, `0 1 2 0`, `r,b,y,g`, `red blue yellow green`.
    ///
    /// # Errors
    /// If a symbol is unknown, the length is wrong, or a repeat is not allowed.
    pub fn parse(&self, text: &str) -> Result<Code, Invalid> {
        let (colours, noun) = (self.colours().unwrap_or_default(), self.noun());
        let mut symbols = Vec::new();
        for word in text.split(|c: char| c.is_whitespace() || ",;|[]()".contains(c)) {
            if let Some(named) = colours.iter().position(|name| *name == fold_case(word)) {
                symbols.push(named as u8);
                continue;
            }
            for typed in word.chars() {
                let Some(symbol) = self.symbol(typed) else {
                    let (typed, known) = (quoted(&typed.to_string()), self.describe());
                    return Err(Invalid::new(format!("{typed} is not one of the {noun}s {known}")));
                };
                symbols.push(symbol);
            }
        }
        let (wanted, given, shown) = (self.size.pegs(), symbols.len(), quoted(text.trim()));
        let zeros =
            if self.letter(0) == '0' && given < wanted { " (leading zeros count)" } else { "" };
        require!(given == wanted, "a code has {wanted} {noun}s and {shown} has {given}{zeros}");
        let code = symbols.into_iter().fold(Code::EMPTY, Code::then);
        if !self.size.repeats()
            && let Some(twice) = code.repeated_symbol()
        {
            let twice = self.letter(twice);
            return Err(Invalid::new(format!(
                "{shown} repeats {twice}; these rules allow no repeats"
            )));
        }
        Ok(code)
    }
}

#[inline]
fn same_letter(one: char, other: char) -> bool {
    if one.is_ascii() && other.is_ascii() {
        return one.eq_ignore_ascii_case(&other);
    }
    fold_case(&one.to_string()) == fold_case(&other.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mastermind::Preset;

    #[test]
    fn codes_are_read_as_people_type_them() {
        let read = |preset: Preset, text| {
            let codes = preset.rules().codes;
            codes.parse(text).map_or_else(|why| why.to_string(), |code| codes.spell(code))
        };
        for text in ["0012", " 0 0 1 2 ", "[0,0,1,2]", "００１２"] {
            assert_eq!(read(Preset::Digits, text), "0012");
        }
        for text in ["rbyg", "r,b,y,g", "Red BLUE yellow green", "red bY green"] {
            assert_eq!(read(Preset::Beginner, text), "RBYG");
        }
        let short = "a code has 4 digits and \"12\" has 2 (leading zeros count)";
        assert_eq!(read(Preset::Digits, "12"), short);
        assert_eq!(read(Preset::Digits, "01234"), "a code has 4 digits and \"01234\" has 5");
        assert_eq!(read(Preset::Classic, "rg"), "a code has 4 colours and \"rg\" has 2");
        assert_eq!(read(Preset::Digits, "01x2"), "\"x\" is not one of the digits 0 to 9");
        assert_eq!(read(Preset::Classic, "RGBW"), "\"W\" is not one of the colours R G B Y O P");
        assert_eq!(read(Preset::Bulls, "0121"), "\"0121\" repeats 1; these rules allow no repeats");
    }

    #[test]
    fn an_alphabet_holds_distinct_symbols_that_can_be_shown() {
        assert_eq!(Codes::with_alphabet(2, "α, β, 🔴", true).unwrap().alphabet(), ['α', 'β', '🔴']);
        for alphabet in
            ["RGr", "αΑ", "AB=", "A\x1b", "A\u{202e}", "A\u{301}", "A\u{a0}", "A\u{fffd}", ""]
        {
            assert!(Codes::with_alphabet(2, alphabet, true).is_err(), "{alphabet:?}");
        }
    }
}
