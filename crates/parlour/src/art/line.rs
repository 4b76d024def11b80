//! A line of styled text. Whatever goes into one is made printable on the way.

use super::ink;
use anstyle::Style;
use parlour_play::text::printable;
use parlour_play::words::Phrase;
use std::fmt;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Pieces of text, each in one style.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line(Vec<(Style, String)>);

/// Makes a line of `text` in one `style`.
pub fn paint(style: Style, text: impl AsRef<str>) -> Line {
    Line(vec![(style, printable(text.as_ref()).into_owned())])
}

/// Joins strings and lines into one [`Line`].
macro_rules! spans {
    ($($part:expr),* $(,)?) => {
        [$($crate::art::Line::from($part)),*].into_iter().collect::<$crate::art::Line>()
    };
}
pub(crate) use spans;

/// Breaks plain `text` at spaces into lines of at most `width` columns.
pub fn paragraph(text: &str, width: usize) -> Vec<Line> {
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).iter().map(|line| line.as_ref().into()).collect()
}

/// Wraps `text` to `width`, beside a `label` that has the first `indent` columns to itself.
pub fn hanging(label: &str, indent: usize, text: &str, width: usize) -> Vec<Line> {
    let labels = std::iter::once(label).chain(std::iter::repeat(""));
    labels
        .zip(paragraph(text, width - indent))
        .map(|(label, line)| spans![Line::from(label).padded(indent), line])
        .collect()
}

impl Line {
    /// The pieces from left to right.
    pub fn pieces(&self) -> &[(Style, String)] {
        &self.0
    }

    /// The columns that it takes on a terminal.
    pub fn width(&self) -> usize {
        self.0.iter().map(|(_, text)| text.width()).sum()
    }

    /// The line with spaces after it, up to `width`.
    pub fn padded(self, width: usize) -> Self {
        let gap = width.saturating_sub(self.width());
        spans![self, " ".repeat(gap)]
    }

    /// The line with spaces before it, up to `width`.
    pub fn right_aligned(self, width: usize) -> Self {
        spans![" ".repeat(width.saturating_sub(self.width())), self]
    }

    /// The line in the middle of `width` columns.
    pub fn centred(self, width: usize) -> Self {
        let end = (width + self.width()) / 2;
        self.right_aligned(end).padded(width)
    }

    /// The line in the middle of so many columns and rows.
    pub fn in_the_middle(self, (width, height): (usize, usize)) -> Vec<Self> {
        let mut rows = vec![Self::default().padded(width); height];
        rows[height / 2] = self.centred(width);
        rows
    }

    /// The line broken at spaces to fit `width`. Later rows keep its indent.
    pub fn wrapped(self, width: usize) -> Vec<Self> {
        if self.width() <= width {
            return vec![self];
        }
        let text = self.to_string();
        let indent = &text[..(text.len() - text.trim_start_matches(' ').len()).min(width / 2)];
        let mut letters = self.letters();
        // The text is wrapped without its styles. Wrapping drops only spaces, so each letter gets
        // its style back from the next letter like it in the original.
        let restyle = |row: Self| {
            let with_style = |letter| {
                letters.find(|&(_, original)| original == letter).unwrap_or((ink::PLAIN, letter))
            };
            let styled: Vec<_> = row.to_string().chars().map(with_style).collect();
            spans![indent, Self::from_letters(&styled)]
        };
        paragraph(text.trim_start(), width - indent.width()).into_iter().map(restyle).collect()
    }

    /// The line, ending in three dots if it has to be shortened to `width`.
    pub fn shortened(self, width: usize) -> Self {
        if self.width() <= width {
            return self;
        }
        let mut used = "...".len();
        let fitting = self.letters().take_while(|(_, letter)| {
            used += letter.width().unwrap_or(0);
            used <= width
        });
        spans![Self::from_letters(&fitting.collect::<Vec<_>>()), "..."]
    }

    fn letters(&self) -> impl Iterator<Item = (Style, char)> {
        self.0.iter().flat_map(|(style, text)| text.chars().map(|letter| (*style, letter)))
    }

    fn from_letters(letters: &[(Style, char)]) -> Self {
        let mut pieces: Vec<(Style, String)> = Vec::new();
        for &(style, letter) in letters {
            match pieces.last_mut() {
                Some((last_style, text)) if *last_style == style => text.push(letter),
                _ => pieces.push((style, letter.into())),
            }
        }
        Self(pieces)
    }

    /// The line with each piece's style changed.
    pub fn restyled(mut self, change: impl Fn(Style) -> Style) -> Self {
        for (style, _) in &mut self.0 {
            *style = change(*style);
        }
        self
    }

    /// The line with the colours and effects of `base` wherever it has none of its own.
    pub fn over(self, base: Style) -> Self {
        self.restyled(|style| {
            let text = style.get_fg_color().or(base.get_fg_color());
            let background = style.get_bg_color().or(base.get_bg_color());
            style.fg_color(text).bg_color(background) | base.get_effects()
        })
    }

    /// The line without spaces at its end, unless they are coloured in.
    pub fn trimmed(mut self) -> Self {
        while let Some((_, text)) = self.0.last_mut().filter(|(style, _)| *style == ink::PLAIN) {
            text.truncate(text.trim_end().len());
            if !text.is_empty() {
                break;
            }
            self.0.pop();
        }
        self
    }
}

impl From<&str> for Line {
    fn from(text: &str) -> Self {
        paint(ink::PLAIN, text)
    }
}

impl From<String> for Line {
    fn from(text: String) -> Self {
        paint(ink::PLAIN, text)
    }
}

impl From<&Phrase> for Line {
    fn from(Phrase(parts): &Phrase) -> Self {
        parts.iter().map(|(tone, words)| paint(ink::of_tone(*tone), words)).collect()
    }
}

impl From<Phrase> for Line {
    fn from(phrase: Phrase) -> Self {
        Self::from(&phrase)
    }
}

impl FromIterator<Line> for Line {
    fn from_iter<I: IntoIterator<Item = Line>>(lines: I) -> Self {
        Self(lines.into_iter().flat_map(|line| line.0).collect())
    }
}

/// A line displays as its text, without styles.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(_, text)| f.write_str(text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_is_wrapped_or_shortened_and_keeps_its_styles() {
        let line = spans!["  a b ", paint(ink::GOOD, "a 王 a"), " b"];
        let rows = line.clone().wrapped(7);
        let texts: Vec<String> = rows.iter().map(Line::to_string).collect();
        assert_eq!(texts, ["  a b a", "  王 a", "  b"]);
        assert_eq!(rows[1], spans!["  ", paint(ink::GOOD, "王 a")]);
        assert_eq!(line.shortened(12).to_string(), "  a b a ...");
    }
}
