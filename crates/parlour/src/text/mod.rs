//! Users' bytes into text, and users' text made safe to show.

mod lines;

pub use lines::Lines;

use anyhow::{Context, Result, ensure};
use parlour_games::is_printable;
use std::borrow::Cow;
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

/// The whole text of a file of at most `most_megabytes`, with `\n` after each line.
pub fn read_file(path: &Path, most_megabytes: usize) -> Result<String> {
    let text = File::open(path).map_err(Into::into).and_then(|file| read_all(file, most_megabytes));
    text.with_context(|| format!("cannot read {}", path.display()))
}

/// As [`read_file`], from any source.
pub fn read_all(source: impl Read, most_megabytes: usize) -> Result<String> {
    let most_bytes = most_megabytes * 1_000_000;
    let mut limited = source.take(most_bytes as u64 + 1);
    let mut lines = Lines::new(BufReader::new(&mut limited), usize::MAX);
    let mut text = String::new();
    while let Some(line) = lines.next_line()? {
        text.try_reserve(line.text.len() + 1).context("there is not enough memory for it")?;
        text += &line.text;
        text.push('\n');
    }
    ensure!(limited.limit() > 0, "it is past the limit of {most_megabytes} MB");
    Ok(text)
}

/// `text` with everything that a terminal would obey replaced by something that it shows.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.chars().all(is_printable) {
        return text.into();
    }
    let stand_in = |character| if character == '\t' { ' ' } else { '?' };
    text.chars().map(|c| if is_printable(c) { c } else { stand_in(c) }).collect()
}

/// `1 turn`, `2 turns`, `2 guesses`, `2 tries`.
pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    match noun.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o'])) {
        _ if count == "1" => format!("1 {noun}"),
        Some(stem) => format!("{count} {stem}ies"),
        None if noun.ends_with('s') => format!("{count} {noun}es"),
        None => format!("{count} {noun}s"),
    }
}

/// `word` as it is typed at a shell: bare if that is safe, else in quotation marks.
pub fn shell_word(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_.,/=+:".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else if word.contains(['"', '$', '`', '\\', '!']) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        format!("\"{word}\"")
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
    fn plurals() {
        assert_eq!(
            ["way", "try", "guess"].map(|noun| counted(2, noun)),
            ["2 ways", "2 tries", "2 guesses"]
        );
        assert_eq!(counted(1, "try"), "1 try");
    }

    #[test]
    fn words_are_quoted_for_a_shell() {
        assert_eq!(
            ["k-3", "", "a b", "it's $5"].map(shell_word),
            ["k-3", "\"\"", "\"a b\"", r"'it'\''s $5'"]
        );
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
