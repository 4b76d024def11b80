//! Turns users' bytes into text, and makes users' text safe to show or to type at a shell.

pub mod csv_line;
mod lines;

pub use lines::{Lines, TextLine};

use parlour_games::is_printable;
use std::borrow::Cow;
use std::io::{self, BufReader, Read};

/// The byte order mark. Without it in front, Excel reads a CSV in the system's old encoding.
pub const BOM: &str = "\u{feff}";
/// The encoding is guessed from this much of a file, which is the whole of any deck.
const GUESSED_FROM: usize = 1 << 20;

/// The whole text of a `source` of at most `most_megabytes`, with `\n` after each line.
pub fn read_all(source: impl Read, most_megabytes: usize) -> io::Result<String> {
    let mut limited = source.take(most_megabytes as u64 * 1_000_000 + 1);
    let mut lines = Lines::new(BufReader::with_capacity(GUESSED_FROM, &mut limited), usize::MAX);
    let mut text = String::new();
    while let Some(line) = lines.next_line()? {
        text.try_reserve(line.text.len() + 1)?;
        text += line.text;
        text.push('\n');
    }
    if limited.limit() == 0 {
        return Err(io::Error::other(format!("it is past the limit of {most_megabytes} MB")));
    }
    Ok(text)
}

/// `text` with everything that a terminal would obey replaced by something that it shows.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.chars().all(is_printable) {
        return text.into();
    }
    let shown = |character| match character {
        _ if is_printable(character) => character,
        '\t' => ' ',
        _ => '?',
    };
    text.chars().map(shown).collect()
}

/// `word` as it is typed at this system's shell: bare if that is safe, else in quotation marks.
pub fn shell_word(word: &str) -> Cow<'_, str> {
    if cfg!(windows) { cmd_word(word) } else { shell_escape::unix::escape(word.into()) }
}

/// As [`shell_word`], for Windows' cmd.
fn cmd_word(word: &str) -> Cow<'_, str> {
    match shell_escape::windows::escape(word.into()) {
        // The library quotes what the program's own parser needs, but not what cmd itself obeys.
        Cow::Borrowed(word) if word.contains(['&', '|', '<', '>', '^', '(', ')']) => {
            // Backslashes at the end are doubled, or they would escape the closing quotation mark.
            let backslashes = &word[word.trim_end_matches('\\').len()..];
            format!("\"{word}{backslashes}\"").into()
        }
        escaped => escaped,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_sequences_are_disarmed() {
        assert_eq!(printable("a\x1b[2J\tb\u{9b}\u{202e}♥"), "a?[2J b??♥");
    }

    #[test]
    #[cfg(unix)]
    fn words_are_quoted_for_a_posix_shell() {
        let quoted = ["k-3", "", "a b", "it's $5"].map(shell_word);
        assert_eq!(quoted, ["k-3", "''", "'a b'", r"'it'\''s $5'"]);
    }

    #[test]
    fn words_are_quoted_for_cmd() {
        let quoted = [r"jobs\1.json", "it's a b", r"R&D\"].map(cmd_word);
        assert_eq!(quoted, [r"jobs\1.json", r#""it's a b""#, r#""R&D\\""#]);
    }

    #[test]
    fn a_file_is_read_up_to_its_limit() {
        let source = |bytes| std::io::repeat(b'x').take(bytes);
        assert_eq!(read_all(source(1_000_000), 1).unwrap().len(), 1_000_001);
        assert_eq!(
            read_all(source(u64::MAX), 1).unwrap_err().to_string(),
            "it is past the limit of 1 MB"
        );
    }
}
