//! The error type for all input that the rules refuse.

/// Why a move, a code, a deal or a deck was refused, in words for the person who wrote it.
///
/// The reason may quote that person's text, so a front end makes it safe before showing it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(String);

impl Invalid {
    /// A refusal for `reason`: a clause in lower case, with no full stop.
    pub fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }

    /// The same refusal, with the number of the line that it concerns in front.
    #[must_use]
    pub fn on_line(self, number: usize) -> Self {
        Self(format!("line {number}: {}", self.0))
    }
}

/// Returns early with an [`Invalid`] unless the condition holds.
#[macro_export]
macro_rules! require {
    ($condition:expr, $($reason:tt)+) => {
        if !$condition {
            return Err($crate::Invalid::new(format!($($reason)+)));
        }
    };
}
pub(crate) use require;

/// Someone's text in quotation marks, cut short enough for a one-line message.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("\"{}...\"", &text[..cut]),
        None => format!("\"{text}\""),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_text_is_cut_between_characters() {
        assert_eq!(quoted(&"é".repeat(40)), format!("\"{}\"", "é".repeat(40)));
        assert_eq!(quoted(&"é".repeat(41)), format!("\"{}...\"", "é".repeat(40)));
    }
}
