//! Menus: a list of items, with Quit last.

use crate::art::{Line, ink, paint, spans};
use parlour_games::{Choice, Invalid};
use parlour_play::menu::with_quit;

/// The index of the one of `items` that `answer` picks, or nothing for Quit.
pub fn pick(items: &[Choice], answer: &str) -> Result<Option<usize>, Invalid> {
    Choice::pick(&with_quit(items), answer).map(|index| (index < items.len()).then_some(index))
}

/// The rows of the menu. `entry` draws what follows each label.
pub fn rows(items: &[Choice], entry: impl Fn(usize) -> Line) -> Vec<Line> {
    let menu = with_quit(items);
    let labels: Vec<Line> = menu.iter().map(|item| paint(ink::ACCENT, &item.label)).collect();
    let width = 2 + labels.iter().map(Line::width).max().unwrap_or(0);
    let entries = (0..items.len()).map(entry).chain(["Quit".into()]);
    let rows = labels.into_iter().zip(entries);
    rows.map(|(label, entry)| spans![label.right_aligned(width), " ", entry]).collect()
}
