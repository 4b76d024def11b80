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
    /// A click on nothing in particular.
    Elsewhere,
    /// The wheel, by so many lines down.
    Wheel(isize),
}

impl Input {
    /// What a key means, if anything.
    pub fn of_key(key: KeyEvent) -> Option<Self> {
        Some(match key.code {
            // Line feed and backspace, as some terminals and pastes send them.
            KeyCode::Char('j') if key.modifiers == KeyModifiers::CONTROL => Self::Enter,
            KeyCode::Char('h') if key.modifiers == KeyModifiers::CONTROL => Self::Backspace,
            KeyCode::Char(_) if key.modifiers == KeyModifiers::CONTROL => return None,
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

/// An entry in the bar of keys: the keys, what they do, and what a click on it does.
pub type Key = (&'static str, &'static str, Option<Input>);
