//! Switches the terminal between its usual modes and those of the full screen.

use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, event, execute};
use std::io;

/// Turns on raw mode, the alternate screen, the mouse and marked pastes, and hides the cursor.
pub fn take_over() -> io::Result<()> {
    enable_raw_mode()?;
    #[cfg(unix)]
    execute!(io::stdout(), event::EnableBracketedPaste)?;
    execute!(io::stdout(), EnterAlternateScreen, event::EnableMouseCapture, cursor::Hide)
}

/// Undoes [`take_over`]. Errors are ignored, since the terminal may have closed.
pub fn give_back() {
    #[cfg(unix)]
    let _ = execute!(io::stdout(), event::DisableBracketedPaste);
    let _ = execute!(io::stdout(), event::DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    let _ = disable_raw_mode();
}
