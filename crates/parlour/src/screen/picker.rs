//! Choosing one item of a grid by arrow keys, by typing or by a click.

use super::input::Input;
use parlour_games::{Choice, Invalid, is_printable};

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
    /// Acts on `input`. Gives the item of `menu` that is chosen, or why what was typed is none.
    pub fn handle(&mut self, input: Input, menu: &[Choice]) -> Option<Result<usize, Invalid>> {
        self.handle_with(input, menu.len(), |typed| Choice::pick(menu, typed))
    }

    /// Moves to an item, and forgets what has been typed.
    pub fn move_to(&mut self, index: usize) {
        self.cursor = index;
        self.typed.clear();
    }

    /// As [`Picker::handle`], for `count` items that `read` finds from what is typed.
    pub fn handle_with(
        &mut self,
        input: Input,
        count: usize,
        read: impl Fn(&str) -> Result<usize, Invalid>,
    ) -> Option<Result<usize, Invalid>> {
        let (typed, columns) = (std::mem::take(&mut self.typed), self.columns.max(1));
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
        self.cursor = read(&self.typed).unwrap_or(self.cursor);
        None
    }
}
