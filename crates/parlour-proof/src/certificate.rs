//! Reads and writes the text of a certificate.

use parlour_games::mastermind::{Code, Score, Size};
use parlour_games::{Invalid, require};
use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};
use std::str::FromStr;

const VERSION: &str = "1";
const LONGEST_LINE: u64 = 64;

/// The claim that no strategy for a game has a total below some bound, with its proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certificate {
    /// The game. Any code of it may be guessed, and there is no limit on turns.
    pub size: Size,
    /// Lemma 1: the set of all codes costs at least this much.
    pub bound: u32,
    /// Lemmas 2, 3 and so on. In a file they are in ascending order.
    pub lemmas: Vec<Lemma>,
}

/// The claim that one part of an earlier lemma's set costs at least some bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lemma {
    /// The number of the earlier lemma.
    pub parent: u32,
    /// The guess that splits the earlier lemma's set.
    pub guess: Code,
    /// The score that the codes of the part give to that guess.
    pub score: Score,
    /// The part costs at least this much.
    pub bound: u32,
}

impl Certificate {
    /// The start of the first line, which the version follows.
    pub const FORMAT: &str = "parlour certificate ";
    /// The most codes in the game.
    pub const MOST_CODES: u64 = 1 << 18;
    /// The most lemmas.
    pub const MOST_LEMMAS: usize = 50_000_000;
    /// The most codes in the sets of all the lemmas together.
    pub const MOST_CODES_IN_SETS: usize = 1_000_000_000;

    /// The number of lemmas, counting the first.
    pub fn lemma_count(&self) -> usize {
        1 + self.lemmas.len()
    }

    pub(crate) fn check_size(size: Size) -> Result<(), Invalid> {
        let most = Self::MOST_CODES;
        require!(size.count() <= most, "{size} is past the limit of {most} codes");
        Ok(())
    }

    /// Reads the text. That shows nothing of whether it is true.
    ///
    /// # Errors
    /// If it is damaged, of a later version, or past a limit. The error names the line and the lemma.
    pub fn read(source: impl BufRead) -> Result<Self, Invalid> {
        let mut lines = Lines { source, line: String::new(), number: 0 };
        Self::from_lines(&mut lines).map_err(|why| why.on_line(lines.number))
    }

    fn from_lines(lines: &mut Lines<impl BufRead>) -> Result<Self, Invalid> {
        let version = lines.next()?.strip_prefix(Self::FORMAT);
        require!(version.is_some(), "it is no certificate");
        require!(
            version == Some(VERSION),
            "the certificate is damaged, or from a newer Parlour; this one reads version {VERSION}"
        );
        let (pegs, symbols) = (lines.field("pegs")?, lines.field("symbols")?);
        let repeats: String = lines.field("repeats")?;
        require!(repeats == "yes" || repeats == "no", "\"repeats\" is yes or no");
        let size = Size::new(pegs, symbols, repeats == "yes")?;
        Self::check_size(size)?;
        let bound = lines.field("bound").map_err(|why| in_lemma(1, why))?;
        let mut lemmas = Vec::new();
        loop {
            let number = lemmas.len() + 2;
            let line = lines.next().map_err(|why| in_lemma(number, why))?;
            if line == "end" {
                break;
            }
            require!(number <= Self::MOST_LEMMAS, "the limit is {} lemmas", Self::MOST_LEMMAS);
            let lemma = parse_lemma(line)
                .ok_or_else(|| in_lemma(number, "it is not PARENT GUESS RIGHT,WRONG_SPOT BOUND"))?;
            // As no line can repeat, a small compressed file cannot hold a vast number of them.
            if lemmas.last().is_some_and(|last| *last >= lemma) {
                return Err(in_lemma(number, "it does not sort after the lemma before it"));
            }
            lemmas.push(lemma);
        }
        require!(lines.source.fill_buf().map_err(unreadable)?.is_empty(), "text follows \"end\"");
        Ok(Self { size, bound, lemmas })
    }

    /// Writes the text.
    ///
    /// # Errors
    /// If `out` gives one.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        writeln!(out, "{}{VERSION}", Self::FORMAT)?;
        writeln!(out, "pegs: {}\nsymbols: {}", self.size.pegs(), self.size.symbols())?;
        writeln!(out, "repeats: {}", if self.size.repeats() { "yes" } else { "no" })?;
        writeln!(out, "bound: {}", self.bound)?;
        for Lemma { parent, guess, score, bound } in &self.lemmas {
            writeln!(out, "{parent} {guess:?} {},{} {bound}", score.right, score.wrong_spot)?;
        }
        writeln!(out, "end")
    }
}

fn parse_lemma(line: &str) -> Option<Lemma> {
    let words: Vec<&str> = line.split(' ').collect();
    let [parent, guess, score, bound] = words[..] else { return None };
    let symbols: Option<Vec<u8>> =
        guess.chars().map(|digit| digit.to_digit(16).map(|symbol| symbol as u8)).collect();
    let (right, wrong_spot) = score.split_once(',')?;
    Some(Lemma {
        parent: parent.parse().ok()?,
        guess: Code::from_symbols(symbols?)?,
        score: Score { right: right.parse().ok()?, wrong_spot: wrong_spot.parse().ok()? },
        bound: bound.parse().ok()?,
    })
}

fn in_lemma(number: usize, why: impl Display) -> Invalid {
    Invalid::new(format!("lemma {number}: {why}"))
}

fn unreadable(error: io::Error) -> Invalid {
    Invalid::new(format!("it is damaged, or no certificate: {error}"))
}

/// A text that is read one short line at a time, so that no input can fill the memory.
struct Lines<R> {
    source: R,
    line: String,
    /// The number of the latest line.
    number: usize,
}

impl<R: BufRead> Lines<R> {
    fn next(&mut self) -> Result<&str, Invalid> {
        self.number += 1;
        self.line.clear();
        let mut source = self.source.by_ref().take(LONGEST_LINE + 1);
        let bytes = source.read_line(&mut self.line).map_err(unreadable)? as u64;
        require!(bytes > 0, "the text stops before \"end\"");
        require!(bytes <= LONGEST_LINE, "a certificate has no line of over {LONGEST_LINE} bytes");
        Ok(self.line.trim_end())
    }

    /// The value on the next line, which must be `name: value`.
    fn field<T: FromStr>(&mut self, name: &str) -> Result<T, Invalid> {
        let value = self.next()?.strip_prefix(&format!("{name}: "));
        let value = value.and_then(|value| value.parse().ok());
        value.ok_or_else(|| Invalid::new(format!("\"{name}\" is missing, or has a bad value")))
    }
}
