//! The one way from bytes to text, for every file and for standard input.
//!
//! It reads no further ahead than it must, so it serves a person at a keyboard too.

use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;
use std::io::{self, BufRead};

/// A line with no end in this many bytes is taken for an endless one.
const ENDLESS_LINE: u64 = 4_000_000_000;

/// A line of text, without its ending.
#[derive(Debug, PartialEq, Eq)]
pub struct TextLine<'a> {
    /// The text, or its start if it was too long.
    pub text: Cow<'a, str>,
    /// Whether the rest of it was dropped.
    pub too_long: bool,
}

/// How the source is encoded, as far as is known.
enum Coding {
    Unknown,
    /// UTF-8, or an older code page; each line is judged alone.
    Bytes,
    Utf16(Decoder),
}

/// Lines from UTF-8, UTF-16 or Windows-1252, ended by LF, CRLF or CR, in bounded memory.
pub struct Lines<R> {
    source: R,
    coding: Coding,
    /// The latest bytes from the source (as UTF-8 if it is UTF-16), and how many are used.
    chunk: Vec<u8>,
    used: usize,
    /// The start of the line being read, and its whole length so far.
    line: Vec<u8>,
    length: u64,
    longest: usize,
    endless: u64,
    line_is_finished: bool,
    after_cr: bool,
}

impl<R: BufRead> Lines<R> {
    /// Reads `source`, keeping the first `longest` bytes of each line.
    pub fn new(source: R, longest: usize) -> Self {
        Self {
            source,
            coding: Coding::Unknown,
            chunk: Vec::new(),
            used: 0,
            line: Vec::new(),
            length: 0,
            longest,
            endless: ENDLESS_LINE,
            line_is_finished: false,
            after_cr: false,
        }
    }

    /// Makes it an error for a line to pass `bytes` without ending.
    pub fn endless_after(self, bytes: u64) -> Self {
        Self { endless: bytes, ..self }
    }

    /// The next line, or `None` at the end. After an error the same line can be tried again.
    pub fn next_line(&mut self) -> io::Result<Option<TextLine<'_>>> {
        if std::mem::take(&mut self.line_is_finished) {
            self.line.clear();
            self.length = 0;
        }
        while !self.line_is_finished {
            if self.used < self.chunk.len() {
                self.take_from_chunk()?;
            } else if !self.next_chunk()? {
                if self.length == 0 {
                    return Ok(None);
                }
                self.line_is_finished = true;
            }
        }
        let too_long = self.length > self.line.len() as u64;
        Ok(Some(TextLine { text: self.line_so_far(), too_long }))
    }

    /// The part of the current line that has arrived.
    pub fn line_so_far(&self) -> Cow<'_, str> {
        decode(self.line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.line))
    }

    /// Moves bytes from the chunk to the line, up to the end of either.
    fn take_from_chunk(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.after_cr) && self.chunk[self.used] == b'\n' {
            self.used += 1;
        }
        let rest = &self.chunk[self.used..];
        let end = memchr::memchr2(b'\n', b'\r', rest);
        let piece = &rest[..end.unwrap_or(rest.len())];
        let room = self.longest - self.line.len();
        self.line.try_reserve(piece.len().min(room))?;
        self.line.extend_from_slice(&piece[..piece.len().min(room)]);
        self.length += piece.len() as u64;
        self.used += piece.len() + usize::from(end.is_some());
        self.after_cr = end.is_some_and(|end| rest[end] == b'\r');
        self.line_is_finished = end.is_some();
        if self.length > self.endless {
            let limit = self.endless / 1_000_000;
            return Err(io::Error::other(format!("a line has passed the limit of {limit} MB")));
        }
        Ok(())
    }

    /// Fetches more bytes; false at the end of the source.
    fn next_chunk(&mut self) -> io::Result<bool> {
        let bytes = match self.source.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
            other => other?,
        };
        if matches!(self.coding, Coding::Unknown) {
            self.coding = sniff(bytes)?;
        }
        self.chunk.clear();
        self.used = 0;
        if let Coding::Utf16(decoder) = &mut self.coding {
            // A unit of two bytes makes at most three; the decoder may hold a few more.
            self.chunk.resize(2 * bytes.len() + 16, 0);
            let (_, _, written, _) = decoder.decode_to_utf8(bytes, &mut self.chunk, false);
            self.chunk.truncate(written);
        } else {
            self.chunk.extend_from_slice(bytes);
        }
        let taken = bytes.len();
        self.source.consume(taken);
        Ok(taken > 0)
    }
}

/// Tells UTF-16 by its byte order mark, or by the zeros beside its first characters.
fn sniff(start: &[u8]) -> io::Result<Coding> {
    let utf16 =
        |encoding: &'static Encoding| Coding::Utf16(encoding.new_decoder_without_bom_handling());
    Ok(match start {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            return Err(io::Error::other("it is UTF-32; save it as UTF-8"));
        }
        [b'P', b'K', 3, 4, ..]
        | [0xd0, 0xcf, 0x11, 0xe0, ..]
        | [b'%', b'P', b'D', b'F', b'-', ..] => {
            return Err(io::Error::other(
                "it is an office file, PDF or archive; save it as plain text or CSV",
            ));
        }
        // Bytes that only look like a mark are followed by a line that ends in one byte.
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] if start.contains(&b'\n') && !start.contains(&0) => {
            Coding::Bytes
        }
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => utf16(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => utf16(UTF_16BE),
        _ => Coding::Bytes,
    })
}

/// The text of one line. What is not UTF-8 is taken for Windows-1252, unless it has whole words
/// of such bytes: those are from some other code page, and become replacement characters.
fn decode(line: &[u8]) -> Cow<'_, str> {
    match std::str::from_utf8(line) {
        Ok(text) => text.into(),
        Err(_) if line.windows(3).any(|run| run.iter().all(|byte| !byte.is_ascii())) => {
            String::from_utf8_lossy(line)
        }
        Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bytes: &[u8], buffer: usize) -> Vec<String> {
        let mut lines = Lines::new(io::BufReader::with_capacity(buffer, bytes), 12);
        let mut next = || {
            let line = lines.next_line().unwrap()?;
            Some(format!("{}{}", line.text, if line.too_long { "..." } else { "" }))
        };
        std::iter::from_fn(&mut next).collect()
    }

    #[test]
    fn every_encoding_and_line_ending_gives_the_same_lines() {
        for ending in ["\n", "\r\n", "\r"] {
            let text = ["one", "", "corazón"].join(ending);
            let marked = format!("\u{feff}{text}{ending}");
            let mut forms = vec![WINDOWS_1252.encode(&text).0.into_owned()];
            for text in [&text, &marked] {
                forms.push(text.clone().into_bytes());
                forms.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
                forms.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
            }
            for (form, buffer) in forms.iter().flat_map(|form| [(form, 7), (form, 64)]) {
                assert_eq!(lines(form, buffer), ["one", "", "corazón"], "{form:?}");
            }
        }
    }

    #[test]
    fn a_long_line_is_cut_and_the_next_is_whole() {
        assert_eq!(
            lines(b"1234567890123456\n123456789012\n", 5),
            ["123456789012...", "123456789012"]
        );
    }

    #[test]
    fn stray_bytes_do_not_turn_the_rest_into_utf16() {
        assert_eq!(lines(b"\xff\xfe\n0120\n", 64), ["ÿþ", "0120"]);
        assert_eq!(lines(b"\xff\xfe\xfd\n0120\n", 64), ["\u{fffd}\u{fffd}\u{fffd}", "0120"]);
    }
}
