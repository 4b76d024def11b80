//! Drawing cards as they lie on the table: filled in where there is colour, and outlined otherwise.

use super::ink::{self, BLACK, WHITE};
use super::{Line, Look, cards, digits, paint, spans};
use anstyle::Style;
use parlour_games::genie::Deck;

/// The table that cards lie on.
pub const FELT: Style = ink::on(151, 22);
/// A card's face.
pub const FACE: Style = ink::on(BLACK, WHITE);
/// A card's back.
pub const BACK: Style = ink::on(WHITE, 25);
/// The card under the cursor.
pub const CHOSEN: Style = ink::on(BLACK, 220);
/// A card that is out of play.
pub const SPENT: Style = ink::on(114, 28);

/// The columns and rows inside a card of some size. A card has no outline if it is filled in or
/// too low for one; then its last column is left as a gap.
fn room((width, height): (usize, usize), look: Look) -> (usize, usize) {
    if look.is_solid() || height < 3 {
        (width.saturating_sub(1), height)
    } else {
        (width.saturating_sub(2), height - 2)
    }
}

/// A card of `size` in the colours of `surface`, with the rows of `middle` in its middle. Every
/// other row is drawn by `background`, from its number and its width.
fn tile(
    middle: &[Line],
    background: impl Fn(usize, usize) -> Line,
    size: (usize, usize),
    surface: Style,
    look: Look,
) -> Vec<Line> {
    let (width, height) = room(size, look);
    let top = height.saturating_sub(middle.len()) / 2;
    let row = |y: usize| match y.checked_sub(top).and_then(|y| middle.get(y)) {
        Some(line) => line.clone().centred(width).over(surface),
        None => background(y, width).padded(width).over(surface),
    };
    let rows = (0..height).map(row).collect();
    let (_, outer_height) = size;
    if height == outer_height { rows } else { cards::outlined(rows, surface, look) }
}

/// A plain card with `label` in its middle.
pub fn labelled(label: Line, size: (usize, usize), surface: Style, look: Look) -> Vec<Line> {
    tile(&[label], |_, _| Line::default(), size, surface, look)
}

/// A card's patterned back, with `label` in its middle.
pub fn back(label: Line, size: (usize, usize), surface: Style, look: Look) -> Vec<Line> {
    let (marks, pattern) = (look.pick(['◇', ' '], ['x', ' ']), ink::on(68, 25));
    let weave = |y: usize, width: usize| {
        let row: String = (0..width).map(|x| marks[(x + y + 1) % 2]).collect();
        paint(pattern.bg_color(surface.get_bg_color()), row)
    };
    tile(&[label], weave, size, surface, look)
}

/// The face of a playing card, whose value may be unknown: 8 rows, and usually 15 columns.
pub fn playing_card(deck: &Deck, suit: usize, value: Option<usize>, look: Look) -> Vec<Line> {
    let on_face = |rows: Vec<Line>| rows.into_iter().map(|row| row.over(FACE)).collect();
    if look.is_solid() {
        on_face(cards::solid(deck, suit, value, look))
    } else {
        cards::outlined(on_face(cards::inside(deck, suit, value, look)), FACE, look)
    }
}

/// Puts `label` between the marks that show the cursor, or between spaces if it is not pointed at.
pub fn pointed(label: impl Into<Line>, is_pointed_at: bool, look: Look) -> Line {
    let [before, after] =
        if is_pointed_at { look.pick(["▸", "◂"], [">", "<"]) } else { [" ", " "] };
    spans![before, label.into(), after]
}

/// The face of a Memory card: its value, as large as it fits. The values up to 10 each have a
/// colour of their own, and the rest are black.
pub fn numbered(value: u8, is_pointed_at: bool, size: (usize, usize), look: Look) -> Vec<Line> {
    const COLOURS: [u8; 10] = [160, 26, 28, 166, 91, 30, 162, 94, 240, 64];
    let colour = COLOURS.get(usize::from(value) - 1).copied().unwrap_or(BLACK);
    let (surface, style) =
        if is_pointed_at { (CHOSEN, CHOSEN.bold()) } else { (FACE, ink::on(colour, WHITE).bold()) };
    let (width, height) = room(size, look);
    let large = |margin: usize| {
        digits::large(value, (width.saturating_sub(margin), height.saturating_sub(margin)), look)
    };
    let rows = large(2).or_else(|| large(0)).unwrap_or_else(|| vec![format!("={value}=")]);
    let rows: Vec<Line> = rows.iter().map(|row| paint(style, row)).collect();
    tile(&rows, |_, _| Line::default(), size, surface, look)
}
