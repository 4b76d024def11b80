//! Menus: a list of items, with Quit last.

use super::console::{Console, Question, Stop};
use crate::art::{Line, ink, paint, spans};
use parlour_games::Choice;

/// Asks for one of `items` and gives its index. `entry` draws what follows each label.
pub fn choose(
    console: &mut Console,
    mut question: Question,
    items: &[Choice],
    entry: impl Fn(usize) -> Line,
) -> Result<usize, Stop> {
    let menu = [items, &[Choice::new(0, "Quit")]].concat();
    let labels: Vec<Line> = menu.iter().map(|item| paint(ink::ACCENT, &item.label)).collect();
    let width = 2 + labels.iter().map(Line::width).max().unwrap_or(0);
    let entries = (0..items.len()).map(entry).chain(["Quit".into()]);
    let rows = labels.into_iter().zip(entries);
    question
        .above
        .extend(rows.map(|(label, entry)| spans![label.right_aligned(width), " ", entry]));
    let index = console.ask(&question, |answer| Choice::pick(&menu, answer))?;
    if index == items.len() { Err(Stop::Quit) } else { Ok(index) }
}
