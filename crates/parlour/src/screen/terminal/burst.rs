//! Reads keys that arrive together, such as a paste or an escape sequence, as one thing.

use crossterm::event::{self, Event, KeyCode, KeyEvent};
use std::io;
use std::time::Duration;

/// Keys this close together were not typed by hand.
const TOGETHER: Duration = Duration::from_millis(if cfg!(windows) { 1 } else { 10 });
/// The fewest keys that are taken for a paste, where the terminal does not mark one.
const SHORTEST_PASTE: usize = 4;

/// Waits for an event, and gives it together with any that are part of the same paste or sequence.
pub fn read() -> io::Result<Vec<Event>> {
    let mut events = vec![event::read()?];
    let pressed = events[0].as_key_press_event().map(|key| key.code);
    if pressed.is_some_and(|code| cfg!(windows) || code == KeyCode::Esc) {
        while event::poll(TOGETHER)? {
            events.push(event::read()?);
        }
    }
    // A moving mouse changes nothing, so it is not worth a frame.
    events.retain(|event| !event.as_mouse_event().is_some_and(|mouse| mouse.kind.is_moved()));
    Ok(if cfg!(windows) { as_paste(events) } else { without_option_keys(&events) })
}

/// Joins many keys into one paste. On Windows crossterm reports no pastes, only their keys.
fn as_paste(events: Vec<Event>) -> Vec<Event> {
    let character = |key: KeyEvent| match key.code {
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        code => code.as_char(),
    };
    let text: String =
        events.iter().filter_map(Event::as_key_press_event).filter_map(character).collect();
    if text.chars().count() >= SHORTEST_PASTE { vec![Event::Paste(text)] } else { events }
}

/// Option and an arrow sends Esc and then the arrow's own sequence, which crossterm reads as Esc,
/// `[` and a letter. Those are dropped.
fn without_option_keys(mut events: &[Event]) -> Vec<Event> {
    let code = |event: &Event| event.as_key_event().map(|key| key.code);
    // An escape sequence ends at its first character from `@` up.
    let ends_sequence = |event: &Event| {
        code(event).and_then(|key| key.as_char()).is_none_or(|character| character >= '@')
    };
    let mut kept = Vec::new();
    while let Some((first, rest)) = events.split_first() {
        events = match (code(first), rest.first().and_then(code)) {
            (Some(KeyCode::Esc), Some(KeyCode::Char('[' | 'O'))) => {
                rest[1..].splitn(2, ends_sequence).nth(1).unwrap_or_default()
            }
            _ => {
                kept.push(first.clone());
                rest
            }
        };
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(text: &str) -> Vec<Event> {
        let code = |character| match character {
            '\x1b' => KeyCode::Esc,
            '\n' => KeyCode::Enter,
            _ => KeyCode::Char(character),
        };
        text.chars().map(|character| Event::Key(code(character).into())).collect()
    }

    #[test]
    fn many_keys_at_once_are_a_paste() {
        assert_eq!(as_paste(keys("hi!y\n")), [Event::Paste("hi!y\n".into())]);
        assert_eq!(as_paste(keys("1\n")), keys("1\n"));
    }

    #[test]
    fn only_the_sequences_of_option_keys_are_dropped() {
        assert_eq!(without_option_keys(&keys("\x1b[A1\x1b[5~\x1bOB\x1b2\x1b")), keys("1\x1b2\x1b"));
    }
}
