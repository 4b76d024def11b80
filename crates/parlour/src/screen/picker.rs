//! Choosing one item of a grid by arrow keys, by typing or by a click.

use super::input::Input;
use crate::art::Line;
use parlour_games::{Choice, Invalid, fold_case, is_printable};

const LONGEST_TYPED: usize = 60;

/// A cursor on a grid of items, and what has been typed towards one.
#[derive(Default)]
pub struct Picker {
    pub cursor: usize,
    pub typed: String,
    /// The items in each row, as they were last drawn.
    pub columns: usize,
}

impl Picker {
    /// Acts on `input`. If it makes a choice, returns the index in `menu`, or why the typed text
    /// matches no item.
    pub fn handle(&mut self, input: Input, menu: &[Choice]) -> Option<Result<usize, Invalid>> {
        self.handle_with(input, menu.len(), |typed| Choice::pick(menu, typed))
    }

    /// Whether the word `hint` has been typed.
    pub fn has_typed_hint(&self) -> bool {
        fold_case(&self.typed) == "hint"
    }

    /// The end of what has been typed, with a mark for the next letter, in so many `columns`.
    pub fn typing(&self, columns: usize) -> Option<Line> {
        let mut ends =
            self.typed.char_indices().map(|(at, _)| Line::from(format!("{}_", &self.typed[at..])));
        ends.find(|end| end.width() <= columns)
    }

    /// Moves to an item, and forgets what has been typed.
    pub fn move_to(&mut self, index: usize) {
        self.cursor = index;
        self.typed.clear();
    }

    /// Moves among `count` items, if `input` is a move.
    pub fn move_by(&mut self, input: Input, count: usize) {
        let columns = self.columns.max(1);
        match input {
            Input::Left => self.cursor = (self.cursor + count - 1) % count,
            Input::Right => self.cursor = (self.cursor + 1) % count,
            Input::Up | Input::Wheel(..0) => {
                self.cursor = self.cursor.checked_sub(columns).unwrap_or(self.cursor)
            }
            Input::Down | Input::Wheel(_) if self.cursor / columns < (count - 1) / columns => {
                self.cursor = (self.cursor + columns).min(count - 1)
            }
            Input::Home => self.cursor = 0,
            Input::End => self.cursor = count - 1,
            _ => {}
        }
    }

    /// As [`Picker::handle`], for `count` items that `read` finds from what is typed.
    pub fn handle_with(
        &mut self,
        input: Input,
        count: usize,
        read: impl Fn(&str) -> Result<usize, Invalid>,
    ) -> Option<Result<usize, Invalid>> {
        let typed = std::mem::take(&mut self.typed);
        match input {
            Input::Item(index) if index < count => {
                self.cursor = index;
                return Some(Ok(index));
            }
            Input::Enter | Input::Typed(' ') if typed.is_empty() => return Some(Ok(self.cursor)),
            Input::Enter => return Some(read(&typed)),
            Input::Typed(next) if is_printable(next) => {
                self.typed = typed.chars().take(LONGEST_TYPED - 1).chain([next]).collect()
            }
            Input::Backspace => {
                self.typed = typed.chars().take(typed.chars().count().saturating_sub(1)).collect()
            }
            _ => self.move_by(input, count),
        }
        self.cursor = read(&self.typed).unwrap_or(self.cursor);
        None
    }
}
