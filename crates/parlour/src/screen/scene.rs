//! The trait for something that fills the screen, such as the menu or a game.

use super::canvas::Canvas;
use super::input::{Input, Key};
use crate::art::Look;
use anyhow::Result;
use parlour_games::Invalid;

/// The columns and rows of the smallest terminal that every scene fits.
pub const SMALLEST_WIDTH: usize = 78;
pub const SMALLEST_HEIGHT: usize = 22;
/// The width that the text of a page is wrapped to.
pub const PAGE_WIDTH: usize = SMALLEST_WIDTH - 4;

/// Where to go after an input.
pub enum Step {
    Stay,
    Back,
    Open(Box<dyn Scene>),
    Replace(Box<dyn Scene>),
}

/// What the top bar says.
pub struct Title {
    /// The scene's name, on the left.
    pub name: String,
    /// How things stand in it, on the right.
    pub status: String,
}

impl Title {
    /// A title with nothing on the right.
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), status: String::new() }
    }
}

/// Something that fills the screen.
pub trait Scene {
    /// What the top bar says.
    fn title(&self) -> Title;
    /// What the bottom bar lists.
    fn keys(&self) -> Vec<Key>;
    /// The text that `?` shows, with each paragraph on one line.
    fn rules(&self) -> String;
    /// Draws it between the bars.
    fn draw(&mut self, canvas: &mut Canvas);
    /// Acts on an input.
    fn handle(&mut self, input: Input, look: Look) -> Result<Step>;

    /// Puts in a pasted line where something is being typed. A paste is never read as key presses.
    fn paste(&mut self, _line: &str) -> Result<(), Invalid> {
        Ok(())
    }

    /// Called after each frame to bring the disk up to date. Returns any warning to show.
    fn keep(&mut self) -> Option<String> {
        None
    }

    /// Reads again what it shows from the disk. Called when the scene above it has been closed.
    fn refresh(&mut self) {}

    /// What to print once the full screen has been left.
    fn closing_lines(&self, _look: Look) -> Vec<String> {
        Vec::new()
    }
}
