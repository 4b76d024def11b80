//! What the player can do, whether by key or by mouse.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// One thing that the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
    Enter,
    Escape,
    Tab,
    Backspace,
    Typed(char),
    /// A click on the item with this index, such as a card.
    Item(usize),
    /// A click on this spot of a code.
    Spot(usize),
    /// A click on this row of a board.
    Row(usize),
    /// A click on nothing in particular.
    Elsewhere,
    /// The wheel, by so many lines down.
    Wheel(isize),
}

impl Input {
    /// What a key means, if anything.
    pub fn of_key(key: KeyEvent) -> Option<Self> {
        let holds = |modifier| key.modifiers.contains(modifier);
        Some(match key.code {
            // Line feed and backspace, as some terminals send them.
            _ if is_control(key, 'j') => Self::Enter,
            _ if is_control(key, 'h') => Self::Backspace,
            // Ctrl or Alt makes a shortcut of a letter. Both together are how Windows reports AltGr.
            KeyCode::Char(_) if holds(KeyModifiers::CONTROL) != holds(KeyModifiers::ALT) => {
                return None;
            }
            KeyCode::Char(character) => Self::Typed(character),
            KeyCode::Up => Self::Up,
            KeyCode::Down => Self::Down,
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
            KeyCode::PageUp => Self::PageUp,
            KeyCode::PageDown => Self::PageDown,
            KeyCode::Home => Self::Home,
            KeyCode::End => Self::End,
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Escape,
            KeyCode::Tab => Self::Tab,
            KeyCode::Backspace | KeyCode::Delete => Self::Backspace,
            _ => return None,
        })
    }
}

/// Whether `key` is Ctrl and `letter`, whatever Shift and Caps Lock make of it.
pub fn is_control(key: KeyEvent, letter: char) -> bool {
    key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL
        && key.code.as_char().is_some_and(|typed| typed.eq_ignore_ascii_case(&letter))
}

/// An entry in the bar of keys at the bottom of the screen.
#[derive(Clone)]
pub struct Key {
    /// What is printed on the key.
    pub name: String,
    /// What it does.
    pub meaning: &'static str,
    /// The input that a click on the entry stands for.
    pub click: Input,
}

impl Key {
    /// An entry that can be clicked.
    pub fn new(name: &str, meaning: &'static str, click: Input) -> Self {
        Self { name: name.into(), meaning, click }
    }

    /// An entry that a click does nothing on.
    pub fn label(name: &str, meaning: &'static str) -> Self {
        Self::new(name, meaning, Input::Elsewhere)
    }

    /// The entry for leaving a scene.
    pub fn back() -> Self {
        Self::new("Esc", "back", Input::Escape)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn modifiers_as_windows_reports_them() {
        let key = |letter, modifiers| KeyEvent::new(KeyCode::Char(letter), modifiers);
        let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        assert!(is_control(key('C', KeyModifiers::CONTROL), 'c'));
        assert!(is_control(key('C', KeyModifiers::CONTROL | KeyModifiers::SHIFT), 'c'));
        assert!(!is_control(key('c', alt_gr), 'c'));
        assert_eq!(Input::of_key(key('ą', alt_gr)), Some(Input::Typed('ą')));
    }
}
