//! Defines what the listening threads send to the thread that draws.

use crossterm::event::Event;
use std::io;

/// Something that a listening thread has seen.
pub enum Message {
    Input(Event),
    /// The terminal cannot be read any more.
    Failed(io::Error),
    #[cfg(unix)]
    Signal(i32),
}
