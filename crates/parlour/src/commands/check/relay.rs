//! Showing a piped program's prompts to the student, while its table goes to the checker.

use parlour_check::output::OutputListener;
use parlour_play::text::printable;
use std::io::{self, Write};

/// Passes a program's menus and prompts on to standard error, so that they can be answered.
#[derive(Default)]
pub struct Relay {
    /// The part of the current line that has been shown.
    shown: String,
    last_line: String,
    after_a_row: bool,
}

impl OutputListener for Relay {
    /// Shows an unfinished line, unless it seems to be half of a row.
    fn pause(&mut self, text: &str, in_a_table: bool) {
        let is_half_a_row =
            in_a_table && text.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '{');
        if !is_half_a_row {
            self.show(text, "");
            self.shown = text.into();
        }
    }

    /// Shows a line of text. Blank lines between rows, and a line said twice running, are dropped.
    fn line(&mut self, text: &str, is_row: bool) {
        let is_noise =
            is_row || text == self.last_line || (self.after_a_row && text.trim().is_empty());
        if !is_noise {
            self.show(text, "\n");
        } else if !self.shown.is_empty() {
            self.show("", "\n");
        }
        self.after_a_row = is_row;
        self.shown.clear();
        text.clone_into(&mut self.last_line);
    }
}

impl Relay {
    /// Writes what has not yet been shown of the current line, and then its `ending`.
    fn show(&self, text: &str, ending: &str) {
        let new = text.strip_prefix(&self.shown).unwrap_or(text);
        let _ = io::stderr().write_all(format!("{}{ending}", printable(new)).as_bytes());
    }
}
