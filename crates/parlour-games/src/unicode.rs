//! The two questions about text that need Unicode's large tables.
//!
//! With the feature `js`, a build for a browser asks the browser, which has those tables already. They
//! would be a sixth of the page's first download.

/// `text` in the normal form NFKC, which has one way to write each letter and accent.
pub fn normalised(text: &str) -> String {
    if text.is_ascii() { text.into() } else { tables::normalised(text) }
}

/// Whether `character` is an accent or another mark, which joins the character before it.
pub fn is_combining_mark(character: char) -> bool {
    !character.is_ascii() && tables::is_combining_mark(character)
}

#[cfg(not(all(feature = "js", target_arch = "wasm32")))]
mod tables {
    use unicode_normalization::UnicodeNormalization;
    pub use unicode_normalization::char::is_combining_mark;

    pub fn normalised(text: &str) -> String {
        text.nfkc().collect()
    }
}

#[cfg(all(feature = "js", target_arch = "wasm32"))]
mod tables {
    use js_sys::{JsString, RegExp};

    pub fn normalised(text: &str) -> String {
        JsString::from(text).normalize("NFKC").into()
    }

    pub fn is_combining_mark(character: char) -> bool {
        RegExp::new(r"\p{Mark}", "u").test(&character.to_string())
    }
}
