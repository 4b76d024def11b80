//! Decodes bytes into lines of text, for every file and for standard input.
//!
//! The encoding is the one that a byte order mark names, or else chardetng's guess. Nothing is
//! read ahead of need, so this also serves a person who types one answer at a time.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Decoder;
use std::io::{self, BufRead};

/// A line that passes this many bytes is an error, so that endless input cannot hang a reader.
const ENDLESS_LINE: u64 = 4_000_000_000;
/// Only this many bytes at the start are checked for NULs, so that a file which begins as text can
/// be read as text: a checkpoint, or a record that a crash has damaged.
const CHECKED_FOR_NULS: usize = 64;

/// A line of text, without its ending.
#[derive(Debug, PartialEq, Eq)]
pub struct TextLine<'a> {
    /// The text, or its start if it was too long.
    pub text: &'a str,
    /// Whether the rest of it was dropped.
    pub too_long: bool,
}

/// Reads lines in any usual encoding, ended by LF, CRLF or CR, in bounded memory.
pub struct Lines<R> {
    source: R,
    /// This is chosen when the first bytes arrive.
    decoder: Option<Decoder>,
    has_ended: bool,
    /// The latest text from the source, and how much of it is used.
    chunk: String,
    used: usize,
    /// The start of the line being read, and its whole length so far.
    line: String,
    length: u64,
    /// The most bytes of a line that are kept.
    longest: usize,
    /// The most bytes that a line may have.
    endless: u64,
    line_is_finished: bool,
    /// Whether the last line ended in CR, so that an LF which follows is part of the same ending.
    after_cr: bool,
}

impl<R: BufRead> Lines<R> {
    /// Reads `source`, keeping the first `longest` bytes of each line.
    pub fn new(source: R, longest: usize) -> Self {
        Self {
            source,
            decoder: None,
            has_ended: false,
            chunk: String::new(),
            used: 0,
            line: String::new(),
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
            } else if !self.has_ended {
                self.next_chunk()?;
            } else if self.length == 0 {
                return Ok(None);
            } else {
                self.line_is_finished = true;
            }
        }
        let too_long = self.length > self.line.len() as u64;
        Ok(Some(TextLine { text: self.line_so_far(), too_long }))
    }

    /// The part of the current line that has arrived.
    pub fn line_so_far(&self) -> &str {
        // Where files have been joined, a byte order mark can begin any line.
        self.line.trim_start_matches('\u{feff}')
    }

    /// Moves text from the chunk to the line, up to the end of either.
    fn take_from_chunk(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.after_cr) && self.chunk[self.used..].starts_with('\n') {
            self.used += 1;
        }
        let rest = &self.chunk[self.used..];
        let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes());
        let piece = &rest[..end.unwrap_or(rest.len())];
        let room = (self.longest as u64).saturating_sub(self.length) as usize;
        // A line is cut between characters, never inside one.
        let kept = (0..=room.min(piece.len())).rev().find_map(|length| piece.get(..length));
        self.line.try_reserve(room.min(piece.len()))?;
        self.line += kept.unwrap_or_default();
        self.length += piece.len() as u64;
        self.used += piece.len() + usize::from(end.is_some());
        self.after_cr = rest[piece.len()..].starts_with('\r');
        self.line_is_finished = end.is_some();
        if self.length > self.endless {
            let limit = self.endless / 1_000_000;
            return Err(io::Error::other(format!("a line has passed the limit of {limit} MB")));
        }
        Ok(())
    }

    /// Decodes whatever bytes the source has ready.
    fn next_chunk(&mut self) -> io::Result<()> {
        let bytes = match self.source.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            other => other?,
        };
        let decoder = match &mut self.decoder {
            Some(decoder) => decoder,
            unset => unset.insert(decoder_for(bytes)?),
        };
        self.has_ended = bytes.is_empty();
        self.used = 0;
        self.chunk.clear();
        self.chunk
            .try_reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(usize::MAX))?;
        let (_, taken, _) = decoder.decode_to_string(bytes, &mut self.chunk, self.has_ended);
        self.source.consume(taken);
        Ok(())
    }
}

/// The decoder for text that begins with `start`, unless that is plainly no text.
fn decoder_for(start: &[u8]) -> io::Result<Decoder> {
    let magic = &start[..start.len().min(8)];
    if infer::archive::is_zip(magic) || infer::archive::is_pdf(magic) || infer::doc::is_doc(magic) {
        let advice = "it is an office file, PDF or archive; save it as plain text or CSV";
        return Err(io::Error::other(advice));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(start, false);
    // encoding_rs lets a byte order mark overrule this guess.
    let encoding = detector.guess(None, Utf8Detection::Allow);
    let (text, ..) = encoding.decode(&start[..start.len().min(CHECKED_FOR_NULS)]);
    let is_all_nuls = !start.is_empty() && start.iter().all(|&byte| byte == 0);
    // A stray NUL is let through, since a student's program may print one.
    let has_padded_letters =
        text.as_bytes().windows(3).any(|bytes| matches!(bytes, [0, b'\t'..=b'~', 0]));
    if is_all_nuls || has_padded_letters {
        return Err(io::Error::other(
            "it has NUL bytes, so it is binary, UTF-16 with no byte order mark, or UTF-32; \
             save it as UTF-8",
        ));
    }
    Ok(encoding.new_decoder())
}

#[cfg(test)]
mod tests {
    use super::*;
    use encoding_rs::{GBK, WINDOWS_1252};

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
            let forms: [Vec<u8>; 4] = [
                text.into_bytes(),
                marked.clone().into_bytes(),
                marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            ];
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
    fn older_code_pages_are_recognised() {
        for (encoding, text) in [
            (WINDOWS_1252, "suits: corazón, bastos\nvalues: as\n"),
            (WINDOWS_1252, "suits: cœur, trèfle\nvalues: valet\n"),
            (WINDOWS_1252, "suits: Grün, Eichel\nvalues: König, Daus\n"),
            (GBK, "suits: 红桃, 黑桃, 梅花\nvalues: 大王\n"),
        ] {
            let (bytes, ..) = encoding.encode(text);
            assert_eq!(crate::text::read_all(&*bytes, 1).unwrap(), text);
        }
    }

    #[test]
    fn a_short_answer_is_read_without_waiting_for_more() {
        let keyboard = io::Read::chain(&b"1\n"[..], io::repeat(b'x'));
        let mut lines = Lines::new(io::BufReader::new(keyboard), 12);
        assert_eq!(lines.next_line().unwrap().unwrap().text, "1");
        assert!(lines.source.buffer().is_empty());
    }

    #[test]
    fn utf_16_with_no_mark_and_utf_32_are_refused_by_name() {
        let mut forms = vec![vec![0; 100]];
        for text in ["1\n", "Code Guess\n", "密码猜测正确数量\n0120 0000 2 0\n"] {
            forms.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            forms.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        for text in ["Code Guess\n", "\u{feff}Code Guess\n"] {
            forms.push(text.chars().map(u32::from).flat_map(u32::to_le_bytes).collect());
            forms.push(text.chars().map(u32::from).flat_map(u32::to_be_bytes).collect());
        }
        for form in forms {
            let refusal = crate::text::read_all(&form[..], 1).unwrap_err().to_string();
            assert!(refusal.contains("UTF-16 with no byte order mark, or UTF-32"), "{form:?}");
        }
    }

    #[test]
    fn a_stray_nul_is_read_as_text() {
        assert_eq!(lines(b"Code\n\0one\0\0\n", 64), ["Code", "\0one\0\0"]);
    }

    #[test]
    fn an_office_file_or_a_pdf_is_refused_by_name() {
        for start in [&b"PK\x03\x04 xlsx"[..], b"%PDF-1.7", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1 xls"]
        {
            let refusal = crate::text::read_all(start, 1).unwrap_err().to_string();
            assert!(refusal.contains("office file, PDF or archive"));
        }
    }
}
